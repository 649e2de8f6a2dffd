#pragma once

#include "core/journal/finding.h"

/// The rules of retry checkpoints, priced envelopes and migration checkpoints.
namespace turnscope::policy::rules {

using journal::ReferenceError;
using journal::Rule;
using journal::Severity;

inline constexpr ReferenceError invalidSequence = {"InvalidSequence", 7};

inline constexpr Rule otherBinding = {"other-binding", Severity::Error, {{"HeaderMismatch", 2}}};
inline constexpr Rule otherRequest = {"other-request", Severity::Error, {{"RequestMismatch", 3}}};
inline constexpr Rule foreignRequest = {
    "foreign-request", Severity::Error, {{"RequestBindingMismatch", 3}}};
inline constexpr Rule badRequest = {"bad-request", Severity::Error, {{"RequestMismatch", 3}}};
inline constexpr Rule responseTooLarge = {"too-large", Severity::Error, {{"ResponseTooLarge", 5}}};
inline constexpr Rule attemptOrder = {"attempt-order", Severity::Error, invalidSequence};
inline constexpr Rule afterLastAttempt = {"after-outcome", Severity::Error, invalidSequence};
inline constexpr Rule attemptMismatch = {"attempt-mismatch", Severity::Error, invalidSequence};
inline constexpr Rule attemptOverLimit = {"over-limit", Severity::Error, invalidSequence};
inline constexpr Rule sumOverflow = {"sum-overflow", Severity::Error, invalidSequence};
inline constexpr Rule unsafeRetry = {"unsafe-retry", Severity::Error, {{"UnsafePrefix", 7}}};
inline constexpr Rule unsettledIntent = {"unsettled-intent", Severity::Warning};

inline constexpr Rule badPricing = {"bad-pricing", Severity::Error, {{"Pricing", 8}}};
inline constexpr Rule pricedAttempt = {"priced-attempt", Severity::Error, {{"Pricing", 8}}};
inline constexpr Rule pricedHandoff = {"handoff-mismatch", Severity::Error, {{"Pricing", 8}}};

inline constexpr Rule migrationHandoff = {
    "handoff-mismatch", Severity::Error, {{"HandoffMismatch", 5}}};
inline constexpr Rule handoffSchema = {"handoff-mismatch", Severity::Error, {{"Malformed", 4}}};
inline constexpr Rule handoffDestination = {
    "handoff-mismatch", Severity::Error, {{"DestinationMismatch", 5}}};
inline constexpr Rule migrationGeneration = {
    "wrong-generation", Severity::Error, {{"Generation", 5}}};
inline constexpr Rule stateTooLarge = {"too-large", Severity::Error, {{"StateMismatch", 5}}};
inline constexpr Rule migratedState = {"state-mismatch", Severity::Error, {{"StateMismatch", 5}}};

} // namespace turnscope::policy::rules
