#pragma once

#include "core/wire/names.h"
#include "models/wording/phrase.h"

namespace turnscope::wording {

/// By their wire names: the choices of a scenario's settings, and the ways in which an attempt
/// ends.
inline constexpr auto choicePhrases = std::to_array<Phrase>({
    {"timeout", QT_TRANSLATE_NOOP("Phrase", "Timed out")},
    {"cancelled", QT_TRANSLATE_NOOP("Phrase", "Cancelled")},
    {"capacity_exceeded", QT_TRANSLATE_NOOP("Phrase", "Over capacity")},
    {"provider_error", QT_TRANSLATE_NOOP("Phrase", "Provider's error")},
    {"malformed_response", QT_TRANSLATE_NOOP("Phrase", "Malformed reply")},
    {"refused", QT_TRANSLATE_NOOP("Phrase", "Refused")},
    {"policy_quote_refused", QT_TRANSLATE_NOOP("Phrase", "Quote not valid")},
    {"policy_reservation_refused", QT_TRANSLATE_NOOP("Phrase", "Over the policy's limit")},
    {"adapter_identity_refused", QT_TRANSLATE_NOOP("Phrase", "Wrong adapter")},
    {"adapter_negotiation_refused", QT_TRANSLATE_NOOP("Phrase", "Adapter unfit")},
    {"cancelled_or_timed_out", QT_TRANSLATE_NOOP("Phrase", "Cancelled or timed out")},
    {"adapter_start_refused", QT_TRANSLATE_NOOP("Phrase", "Adapter did not start")},
    {"stream_refused", QT_TRANSLATE_NOOP("Phrase", "Broke the protocol")},
    {"decode_refused", QT_TRANSLATE_NOOP("Phrase", "Left the schema")},
    {"usage_refused", QT_TRANSLATE_NOOP("Phrase", "Usage made no sense")},
    {"settlement_refused", QT_TRANSLATE_NOOP("Phrase", "Settlement differed")},
    {"poll_budget_exhausted", QT_TRANSLATE_NOOP("Phrase", "Never ended")},
    {"admitted", QT_TRANSLATE_NOOP("Phrase", "Admitted")},
    {"no_adapter", QT_TRANSLATE_NOOP("Phrase", "Cannot be made")},
    {"other_identity", QT_TRANSLATE_NOOP("Phrase", "Has another identity")},
    {"ambient_endpoint", QT_TRANSLATE_NOOP("Phrase", "Takes its endpoint from the environment")},
    {"unsafe_retryable", QT_TRANSLATE_NOOP("Phrase", "Calls an unsafe failure retryable")},
    {"no_streaming", QT_TRANSLATE_NOOP("Phrase", "Cannot stream")},
    {"no_raw_text", QT_TRANSLATE_NOOP("Phrase", "Cannot send raw text")},
    {"small_requests", QT_TRANSLATE_NOOP("Phrase", "Takes only small requests")},
    {"small_responses", QT_TRANSLATE_NOOP("Phrase", "Gives only small replies")},
    {"start_refused", QT_TRANSLATE_NOOP("Phrase", "Refuses to start")},
    {"delta_after_completion", QT_TRANSLATE_NOOP("Phrase", "Sends a chunk after completing")},
    {"usage_after_completion", QT_TRANSLATE_NOOP("Phrase", "Reports usage after completing")},
    {"duplicate_completion", QT_TRANSLATE_NOOP("Phrase", "Completes twice")},
    {"falling_usage", QT_TRANSLATE_NOOP("Phrase", "Reports usage that falls")},
    {"negative_cost", QT_TRANSLATE_NOOP("Phrase", "Reports a negative cost")},
    {"no_completion", QT_TRANSLATE_NOOP("Phrase", "Settles without completing")},
    {"other_settlement", QT_TRANSLATE_NOOP("Phrase", "Settles on another reply")},
    {"never_ends", QT_TRANSLATE_NOOP("Phrase", "Never ends")},
    {"not_dispatched", QT_TRANSLATE_NOOP("Phrase", "Never sent")},
    {"rejected_before_processing", QT_TRANSLATE_NOOP("Phrase", "Rejected before any work")},
    {"provider_reported_retryable",
     QT_TRANSLATE_NOOP("Phrase", "Safe to retry, says the provider")},
    {"completed_with_response", QT_TRANSLATE_NOOP("Phrase", "Carried out")},
    {"uncertain", QT_TRANSLATE_NOOP("Phrase", "Uncertain")},
    {"checkpointed", QT_TRANSLATE_NOOP("Phrase", "Keeps a journal")},
    {"bound", QT_TRANSLATE_NOOP("Phrase", "Keeps only evidence")},
});

template <NamedEnum Enum>
[[nodiscard]] QString choiceLabel(Enum choice)
{
    return lookUp(choicePhrases, nameOf(choice)).value().text;
}

} // namespace turnscope::wording
