#pragma once

#include "core/wire/names.h"

/// The closed vocabularies of source journals.
namespace turnscope::source {

enum class AttemptFailure {
    Timeout,
    Cancelled,
    CapacityExceeded,
    ProviderError,
    MalformedResponse,
    Refused,
    DeadlineExceeded
};
constexpr auto wireNames(AttemptFailure /*tag*/)
{
    return nameList("timeout", "cancelled", "capacity_exceeded", "provider_error",
                    "malformed_response", "refused", "deadline_exceeded");
}

enum class ProposalRefusal { MalformedDecode, InvalidUtf8, DeadlineExceeded, ProjectionFailed };
constexpr auto wireNames(ProposalRefusal /*tag*/)
{
    return nameList("malformed_decode", "invalid_utf8", "deadline_exceeded", "projection_failed");
}

enum class GateRefusal { GateDenied, Undecided, Cancelled, DeadlineExceeded };
constexpr auto wireNames(GateRefusal /*tag*/)
{
    return nameList("gate_denied", "undecided", "cancelled", "deadline_exceeded");
}

enum class EffectFailure { HandlerFailed, ResultLimit, Cancelled, DeadlineExceeded };
constexpr auto wireNames(EffectFailure /*tag*/)
{
    return nameList("handler_failed", "result_limit", "cancelled", "deadline_exceeded");
}

enum class MigrationFailure { CheckedCall, Cancelled, DeadlineExceeded, FuelExhausted };
constexpr auto wireNames(MigrationFailure /*tag*/)
{
    return nameList("checked_call", "cancelled", "deadline_exceeded", "fuel_exhausted");
}

/// Why a run was stopped. StopReason and Status share its values.
enum class StopStatus {
    Rejected,
    ModelFailed,
    EffectFailed,
    Cancelled,
    BudgetExhausted,
    DeadlineExceeded
};
constexpr auto wireNames(StopStatus /*tag*/)
{
    return nameList("rejected", "model_failed", "effect_failed", "cancelled", "budget_exhausted",
                    "deadline_exceeded");
}

enum class StopReason {
    StageRefused,
    ModelFailed,
    EffectFailed,
    Cancelled,
    BudgetExhausted,
    DeadlineExceeded
};
constexpr auto wireNames(StopReason /*tag*/)
{
    return nameList("stage_refused", "model_failed", "effect_failed", "cancelled",
                    "budget_exhausted", "deadline_exceeded");
}

enum class Status {
    Rejected,
    ModelFailed,
    EffectFailed,
    Cancelled,
    BudgetExhausted,
    DeadlineExceeded,
    Complete,
    Suspend,
    Fail
};
constexpr auto wireNames(Status /*tag*/)
{
    return nameList("rejected", "model_failed", "effect_failed", "cancelled", "budget_exhausted",
                    "deadline_exceeded", "complete", "suspend", "fail");
}

enum class Role { Initialize, Observe, Authorize, Reduce };
constexpr auto wireNames(Role /*tag*/)
{
    return nameList("initialize", "observe", "authorize", "reduce");
}

enum class StageOutcome { Returned, LanguageFailure, FuelExhausted, CallDepthExceeded, GuardError };
constexpr auto wireNames(StageOutcome /*tag*/)
{
    return nameList("returned", "language_failure", "fuel_exhausted", "call_depth_exceeded",
                    "guard_error");
}

enum class WaitPhase { Start, Resume };
constexpr auto wireNames(WaitPhase /*tag*/)
{
    return nameList("start", "resume");
}

enum class PolicyKind { Fresh };
constexpr auto wireNames(PolicyKind /*tag*/)
{
    return nameList("fresh");
}

} // namespace turnscope::source
