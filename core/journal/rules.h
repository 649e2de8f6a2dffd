#pragma once

#include "core/journal/finding.h"

/// The rules on the order and content of a causal journal's entries.
namespace turnscope::journal::rules {

inline constexpr int orderRank = 8;

inline constexpr Rule afterOutcome = {
    "after-outcome", Severity::Error, {{"PostTerminal", orderRank}}};
inline constexpr Rule outOfOrder = {
    "out-of-order", Severity::Error, {{"UnexpectedEntry", orderRank}}};
inline constexpr Rule foreignTurn = {
    "foreign-turn", Severity::Error, {{"CrossInvocation", orderRank}}};
inline constexpr Rule turnSkipped = {
    "turn-skipped", Severity::Error, {{"NonSequentialTurn", orderRank}}};
inline constexpr Rule wrongTurn = {"wrong-turn", Severity::Error, {{"UnexpectedEntry", orderRank}}};
inline constexpr Rule operationMismatch = {
    "operation-mismatch", Severity::Error, {{"EffectOperationMismatch", orderRank}}};

// The contract forbids these, though the reference accepts them.
inline constexpr Rule outcomeMismatch = {"outcome-mismatch", Severity::Error};
inline constexpr Rule effectAfterFailure = {"effect-after-failure", Severity::Error};
inline constexpr Rule successAfterFailure = {"success-after-failure", Severity::Error};
inline constexpr Rule responseDigest = {"response-digest", Severity::Error};
inline constexpr Rule grantReused = {"grant-reused", Severity::Error};
inline constexpr Rule negativeReservation = {"negative-reservation", Severity::Error};

inline constexpr Rule continueAfterFailure = {"continue-after-failure", Severity::Warning};
inline constexpr Rule derivedDigest = {"derived-digest", Severity::Warning};
inline constexpr Rule emptyText = {"empty-text", Severity::Warning};
inline constexpr Rule unknownFailure = {"unknown-failure", Severity::Warning};
inline constexpr Rule bytesOverCap = {"bytes-over-cap", Severity::Warning};

} // namespace turnscope::journal::rules
