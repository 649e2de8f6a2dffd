#pragma once

#include "core/journal/verdict.h"

/// The rules of source journals, with the reference's error classes.
namespace turnscope::source {

using journal::EntryVerdict;

namespace rules {

using journal::ReferenceError;
using journal::Rule;
using journal::Severity;

inline constexpr ReferenceError causalOrder = {"Order", 10};
inline constexpr ReferenceError badSnapshot = {"Malformed", 9};

inline constexpr Rule otherClock = {"other-clock", Severity::Error, {{"Binding", 3}}};
inline constexpr Rule clockTooEarly = {"clock-too-early", Severity::Error, {{"Time", 4}}};
inline constexpr Rule wrongGeneration = {"wrong-generation", Severity::Error, {{"Generation", 4}}};
inline constexpr Rule kindNotInVersion = {
    "kind-not-in-version", Severity::Error, {{"Malformed", 5}}};
inline constexpr Rule badName = {"bad-name", Severity::Error, {{"Malformed", 5}}};
inline constexpr Rule tooLarge = {"too-large", Severity::Error, {{"Capacity", 5}}};
inline constexpr Rule stageOrder = {"stage-order", Severity::Error, {{"Order", 9}}};
inline constexpr Rule stageMissing = {"stage-missing", Severity::Error, {{"Order", 9}}};
inline constexpr Rule overLimit = {"over-limit", Severity::Error, {{"Capacity", 9}}};
inline constexpr Rule sumOverflow = {"sum-overflow", Severity::Error, {{"Capacity", 9}}};
inline constexpr Rule otherVersion = {"binding-version", Severity::Error, {{"Malformed", 2}}};
inline constexpr Rule wrongTotal = {"wrong-total", Severity::Error, badSnapshot};
inline constexpr Rule badEvidence = {"bad-evidence", Severity::Error, badSnapshot};
inline constexpr Rule snapshotDigest = {"content-digest", Severity::Error, badSnapshot};
inline constexpr Rule notJsonPayload = {"payload-not-json", Severity::Error, badSnapshot};
inline constexpr Rule outOfOrder = {"out-of-order", Severity::Error, causalOrder};
inline constexpr Rule afterOutcome = {"after-outcome", Severity::Error, causalOrder};
inline constexpr Rule wrongValue = {"wrong-value", Severity::Error, causalOrder};
inline constexpr Rule contentDigest = {"content-digest", Severity::Error, causalOrder};
inline constexpr Rule attemptDigest = {"attempt-digest", Severity::Error, causalOrder};
inline constexpr Rule tooSmall = {"too-small", Severity::Error, causalOrder};
inline constexpr Rule wrongReference = {"wrong-reference", Severity::Error, causalOrder};
inline constexpr Rule loneCarrier = {"lone-carrier", Severity::Error, badSnapshot};

} // namespace rules

/// Holds a value to the one that is known, or makes it the known one if there is none yet.
template <class Value>
bool expectSame(EntryVerdict &verdict, std::string_view key, std::optional<Value> &known,
                const Value &found)
{
    if (!known)
        known = found;
    return verdict.expect(rules::wrongValue, key, *known, found);
}

template <class Amount, class Bound>
void expectAtMost(EntryVerdict &verdict, std::string_view key, Amount amount, Bound limit)
{
    if (std::cmp_greater(amount, limit))
        verdict.report(rules::overLimit, key, limit, amount);
}

} // namespace turnscope::source
