#pragma once

#include "core/wire/names.h"

/// The closed vocabularies that entries and closing payloads are written in.
namespace turnscope::journal {

/// The only ways in which a model call can fail. Provider text never reaches a journal.
enum class FailureTag {
    Timeout,
    Cancelled,
    CapacityExceeded,
    ProviderError,
    MalformedResponse,
    Refused
};
constexpr auto wireNames(FailureTag /*tag*/)
{
    return nameList("timeout", "cancelled", "capacity_exceeded", "provider_error",
                    "malformed_response", "refused");
}

/// Why the budget ledger refuses a reservation.
enum class LedgerRefusal { DeadlineExceeded, NegativeRequest, BudgetExhausted };
constexpr auto wireNames(LedgerRefusal /*tag*/)
{
    return nameList("deadline_exceeded", "negative_request", "budget_exhausted");
}

/// The payloads with which the kernel itself fails a run. A journal keeps only their digest.
enum class FailurePayload {
    BudgetRefused,
    ModelCallFailed,
    DeadlineExceeded,
    ProposalRefused,
    AuthorizationRefused,
    EffectFailed,
    TurnBudgetExhausted,
};
constexpr auto wireNames(FailurePayload /*tag*/)
{
    return nameList("budget_refused", "model_call_failed", "deadline_exceeded", "proposal_refused",
                    "authorization_refused", "effect_failed", "turn_budget_exhausted");
}

/// Whether a `response_failed` entry may hold this text: a model's failure, or a refusal by one of
/// the reference's budget hooks.
constexpr bool isKnownFailure(std::string_view text)
{
    return fromName<FailureTag>(text) || fromName<LedgerRefusal>(text) ||
           text == "fixture_refuses_all" || text == "reservation_mismatch" ||
           text == "priced_reservation_mismatch" || text.starts_with("model_policy_") ||
           text.starts_with("pricing_");
}

} // namespace turnscope::journal
