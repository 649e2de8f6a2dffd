#pragma once

#include "models/wording/phrase.h"

/// The fixed words of causal journals.
namespace turnscope::wording::causal {

inline constexpr auto kinds = std::to_array<Phrase>({
    {"turn_opened", QT_TRANSLATE_NOOP("Phrase", "Turn opened"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "A turn begins. It names its invocation and keeps a digest of what the agent observed.")},
    {"request_intent", QT_TRANSLATE_NOOP("Phrase", "Request intent"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Stored before the model is called. Its reservation stays spent, whatever happens next.")},
    {"response_recorded", QT_TRANSLATE_NOOP("Phrase", "Response recorded"),
     QT_TRANSLATE_NOOP("Phrase", "The model's reply, stored whole before anything decodes it.")},
    {"response_failed", QT_TRANSLATE_NOOP("Phrase", "Response failed"),
     QT_TRANSLATE_NOOP("Phrase", "The request got no usable reply, or was never sent. Only a tag "
                                 "and a byte count are kept.")},
    {"proposal_admitted", QT_TRANSLATE_NOOP("Phrase", "Proposal admitted"),
     QT_TRANSLATE_NOOP("Phrase", "The reply decoded into a proposal. The gate and the effect see "
                                 "this, never the raw reply.")},
    {"proposal_refused", QT_TRANSLATE_NOOP("Phrase", "Proposal refused"),
     QT_TRANSLATE_NOOP("Phrase", "The reply did not become a proposal, so nothing acted on it.")},
    {"authorization_consumed", QT_TRANSLATE_NOOP("Phrase", "Authorization consumed"),
     QT_TRANSLATE_NOOP("Phrase", "The gate allowed the proposal, for this turn only. The entry "
                                 "records a grant and cannot give one.")},
    {"authorization_refused", QT_TRANSLATE_NOOP("Phrase", "Authorization refused"),
     QT_TRANSLATE_NOOP("Phrase", "The proposal got no grant, so no effect may follow.")},
    {"effect_intent", QT_TRANSLATE_NOOP("Phrase", "Effect intent"),
     QT_TRANSLATE_NOOP("Phrase", "Stored before a tool is called. With no result after it, the "
                                 "tool may or may not have run.")},
    {"effect_observed", QT_TRANSLATE_NOOP("Phrase", "Effect observed"),
     QT_TRANSLATE_NOOP("Phrase", "The tool ran. Only a digest of its result is kept.")},
    {"effect_failed", QT_TRANSLATE_NOOP("Phrase", "Effect failed"),
     QT_TRANSLATE_NOOP("Phrase", "The tool failed, or was stopped before it was called.")},
    {"transition", QT_TRANSLATE_NOOP("Phrase", "Transition"),
     QT_TRANSLATE_NOOP("Phrase", "How the turn ended. A run can resume only after “continue”.")},
    {"terminal_outcome", QT_TRANSLATE_NOOP("Phrase", "Terminal outcome"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The invocation is over. This repeats the last transition, and nothing may follow it.")},
});

inline constexpr auto phases = std::to_array<Phrase>({
    {"observation", QT_TRANSLATE_NOOP("Phrase", "O"), QT_TRANSLATE_NOOP("Phrase", "Observation")},
    {"intent", QT_TRANSLATE_NOOP("Phrase", "I"), QT_TRANSLATE_NOOP("Phrase", "Intent")},
    {"response", QT_TRANSLATE_NOOP("Phrase", "R"), QT_TRANSLATE_NOOP("Phrase", "Response")},
    {"proposal", QT_TRANSLATE_NOOP("Phrase", "P"), QT_TRANSLATE_NOOP("Phrase", "Proposal")},
    {"authorization", QT_TRANSLATE_NOOP("Phrase", "A"),
     QT_TRANSLATE_NOOP("Phrase", "Authorization")},
    {"effect", QT_TRANSLATE_NOOP("Phrase", "E"), QT_TRANSLATE_NOOP("Phrase", "Effect")},
    {"transition", QT_TRANSLATE_NOOP("Phrase", "T"), QT_TRANSLATE_NOOP("Phrase", "Transition")},
});

inline constexpr auto keys = std::to_array<Phrase>({
    {"invocation", QT_TRANSLATE_NOOP("Phrase", "Invocation")},
    {"observation_digest", QT_TRANSLATE_NOOP("Phrase", "Observation digest")},
    {"request_digest", QT_TRANSLATE_NOOP("Phrase", "Request digest")},
    {"reserved_budget", QT_TRANSLATE_NOOP("Phrase", "Reserved")},
    {"response_digest", QT_TRANSLATE_NOOP("Phrase", "Response digest")},
    {"response", QT_TRANSLATE_NOOP("Phrase", "Response")},
    {"failure", QT_TRANSLATE_NOOP("Phrase", "Failure")},
    {"attempted_bytes", QT_TRANSLATE_NOOP("Phrase", "Attempted bytes")},
    {"proposal_digest", QT_TRANSLATE_NOOP("Phrase", "Proposal digest")},
    {"reason", QT_TRANSLATE_NOOP("Phrase", "Reason")},
    {"grant_digest", QT_TRANSLATE_NOOP("Phrase", "Grant digest")},
    {"operation", QT_TRANSLATE_NOOP("Phrase", "Operation")},
    {"case", QT_TRANSLATE_NOOP("Phrase", "Case")},
    {"carrier_digest", QT_TRANSLATE_NOOP("Phrase", "Carrier digest")},
    {"schema", QT_TRANSLATE_NOOP("Phrase", "Schema")},
    {"generation", QT_TRANSLATE_NOOP("Phrase", "Generation"),
     QT_TRANSLATE_NOOP("Phrase", "Counts commits.")},
    {"chain", QT_TRANSLATE_NOOP("Phrase", "Stored chain")},
    {"turns", QT_TRANSLATE_NOOP("Phrase", "Turns")},
    {"model_calls", QT_TRANSLATE_NOOP("Phrase", "Model calls"),
     QT_TRANSLATE_NOOP("Phrase", "Replies stored. A failed call is not one.")},
    {"model_failures", QT_TRANSLATE_NOOP("Phrase", "Model failures"),
     QT_TRANSLATE_NOOP("Phrase", "Includes requests never sent, such as one the budget refused.")},
    {"effect_calls", QT_TRANSLATE_NOOP("Phrase", "Effect calls"),
     QT_TRANSLATE_NOOP("Phrase", "Effect intents, even one cancelled before it ran.")},
    {"terminal_case", QT_TRANSLATE_NOOP("Phrase", "Outcome")},
});

inline constexpr auto checks = std::to_array<Phrase>({
    {"order", QT_TRANSLATE_NOOP("Phrase", "Order of entries"),
     QT_TRANSLATE_NOOP("Phrase", "Not every entry could be read.")},
    {"digests", QT_TRANSLATE_NOOP("Phrase", "Digests of stored content"),
     QT_TRANSLATE_NOOP("Phrase", "Not every entry could be read.")},
    {"chain", QT_TRANSLATE_NOOP("Phrase", "Stored chain"),
     QT_TRANSLATE_NOOP("Phrase", "Only a whole envelope has a chain to compare with.")},
    {"identity", QT_TRANSLATE_NOOP("Phrase", "One identity throughout"),
     QT_TRANSLATE_NOOP("Phrase", "Not every entry could be read.")},
});

inline constexpr auto budgets = std::to_array<Phrase>({
    {"budget", QT_TRANSLATE_NOOP("Phrase", "Budget")},
});

inline constexpr auto recovery = std::to_array<Phrase>({
    {"terminal", QT_TRANSLATE_NOOP("Phrase", "replays"),
     QT_TRANSLATE_NOOP("Phrase", "Recovery returns the stored outcome and calls nothing.")},
    {"resumable", QT_TRANSLATE_NOOP("Phrase", "resumes"),
     QT_TRANSLATE_NOOP("Phrase", "Recovery rebuilds the ledger and goes on with the next turn.")},
    {"uncertain", QT_TRANSLATE_NOOP("Phrase", "uncertain"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Recovery refuses: the model may have been called, and the kernel never guesses.")},
    {"unresolved", QT_TRANSLATE_NOOP("Phrase", "unresolved"),
     QT_TRANSLATE_NOOP("Phrase", "Recovery refuses: a run can go on only from the end of a turn.")},
    {"invalid", QT_TRANSLATE_NOOP("Phrase", "not vouched for"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The journal is broken at or before this entry, so nothing here can be trusted.")},
});

/// What a failure's tag or reason means, by `kind/reason`, or by `kind/` for any other reason. The
/// text is a remark beside the tag, and the note says why the invocation failed.
inline constexpr auto failures = std::to_array<Phrase>({
    {"response_failed/timeout", QT_TRANSLATE_NOOP("Phrase", "the provider did not answer in time"),
     QT_TRANSLATE_NOOP("Phrase", "The model call timed out in turn {turn}")},
    {"response_failed/cancelled",
     QT_TRANSLATE_NOOP("Phrase", "cancellation point 3, or the provider's own report"),
     QT_TRANSLATE_NOOP("Phrase", "Cancelled in turn {turn}, at the model call")},
    {"response_failed/capacity_exceeded",
     QT_TRANSLATE_NOOP("Phrase", "the provider had no capacity"),
     QT_TRANSLATE_NOOP("Phrase", "The provider had no capacity in turn {turn}")},
    {"response_failed/provider_error",
     QT_TRANSLATE_NOOP("Phrase", "the provider reported an error"),
     QT_TRANSLATE_NOOP("Phrase", "The provider reported an error in turn {turn}")},
    {"response_failed/malformed_response",
     QT_TRANSLATE_NOOP("Phrase", "the reply was broken or too long"),
     QT_TRANSLATE_NOOP("Phrase", "The model's reply in turn {turn} was broken or too long")},
    {"response_failed/refused", QT_TRANSLATE_NOOP("Phrase", "the provider refused the request"),
     QT_TRANSLATE_NOOP("Phrase", "The provider refused the request in turn {turn}")},
    {"response_failed/budget_exhausted", QT_TRANSLATE_NOOP("Phrase", "the model was never called"),
     QT_TRANSLATE_NOOP("Phrase", "The budget could not cover turn {turn}")},
    {"response_failed/negative_request", QT_TRANSLATE_NOOP("Phrase", "the model was never called"),
     QT_TRANSLATE_NOOP("Phrase", "Turn {turn} asked to reserve a negative amount")},
    {"response_failed/deadline_exceeded",
     QT_TRANSLATE_NOOP("Phrase", "no reply is kept after the deadline"),
     QT_TRANSLATE_NOOP("Phrase", "The deadline passed in turn {turn}, before a reply was stored")},
    {"response_failed/", QT_TRANSLATE_NOOP("Phrase", "no reply was stored"),
     QT_TRANSLATE_NOOP("Phrase", "The request in turn {turn} failed with “{reason}”")},
    {"proposal_refused/deadline_exceeded",
     QT_TRANSLATE_NOOP("Phrase", "the reply was never decoded"),
     QT_TRANSLATE_NOOP("Phrase",
                       "The deadline passed in turn {turn}, before the reply was decoded")},
    {"proposal_refused/shape_mismatch",
     QT_TRANSLATE_NOOP("Phrase",
                       "the fixture decoder wants a JSON object that starts with the turn"),
     QT_TRANSLATE_NOOP("Phrase",
                       "The reply in turn {turn} could not be decoded: “shape_mismatch”. The "
                       "fixture decoder wants a JSON object that starts with the turn")},
    {"response_failed/pricing_budget_exhausted",
     QT_TRANSLATE_NOOP("Phrase", "the model was never called"),
     QT_TRANSLATE_NOOP("Phrase", "The money ceiling could not cover turn {turn}")},
    {"proposal_refused/", QT_TRANSLATE_NOOP("Phrase", "the decoder refused the reply"),
     QT_TRANSLATE_NOOP("Phrase", "The reply in turn {turn} could not be decoded: “{reason}”")},
    {"authorization_refused/cancelled",
     QT_TRANSLATE_NOOP("Phrase", "cancellation point 4, the gate was never called"),
     QT_TRANSLATE_NOOP("Phrase", "Cancelled in turn {turn}, before authorization")},
    {"authorization_refused/deadline_exceeded",
     QT_TRANSLATE_NOOP("Phrase", "the gate was never called"),
     QT_TRANSLATE_NOOP("Phrase", "The deadline passed in turn {turn}, before authorization")},
    {"authorization_refused/", QT_TRANSLATE_NOOP("Phrase", "the gate said no"),
     QT_TRANSLATE_NOOP("Phrase", "The gate refused the proposal in turn {turn}: “{reason}”")},
    {"effect_failed/cancelled",
     QT_TRANSLATE_NOOP("Phrase", "cancellation point 5, the tool was never called"),
     QT_TRANSLATE_NOOP("Phrase", "Cancelled in turn {turn}, before the effect")},
    {"effect_failed/deadline_exceeded", QT_TRANSLATE_NOOP("Phrase", "the tool was never called"),
     QT_TRANSLATE_NOOP("Phrase", "The deadline passed in turn {turn}, before the effect")},
    {"effect_failed/", QT_TRANSLATE_NOOP("Phrase", "the tool failed"),
     QT_TRANSLATE_NOOP("Phrase", "The tool failed in turn {turn}: “{reason}”")},
});

inline constexpr auto rules = std::to_array<Phrase>({
    {"after-outcome",
     QT_TRANSLATE_NOOP("Phrase", "A {found} entry follows the outcome. Nothing may.")},
    {"out-of-order",
     QT_TRANSLATE_NOOP("Phrase", "Found {found} where the order calls for {expected}. An "
                                 "entry is missing or out of place.")},
    {"foreign-turn",
     QT_TRANSLATE_NOOP(
         "Phrase", "This turn belongs to another invocation: it names {found}, not {expected}.")},
    {"turn-skipped",
     QT_TRANSLATE_NOOP("Phrase", "Turn {found} opens where turn {expected} should.")},
    {"wrong-turn",
     QT_TRANSLATE_NOOP("Phrase",
                       "This entry says turn {found}, but it stands in turn {expected}.")},
    {"operation-mismatch",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "This result is for operation “{found}”, but the open intent is for “{expected}”.")},
    {"outcome-mismatch",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The outcome's {key} is {found}, but its transition has {expected}. They must agree.")},
    {"effect-after-failure",
     QT_TRANSLATE_NOOP("Phrase", "An effect follows the failure in entry {expected}. After a "
                                 "failure, a turn may only end.")},
    {"success-after-failure",
     QT_TRANSLATE_NOOP("Phrase", "The turn ends in “{found}” despite the failure in entry "
                                 "{expected}. It must end in “fail”.")},
    {"response-digest",
     QT_TRANSLATE_NOOP("Phrase", "The reply does not match its digest: it hashes to {expected}, "
                                 "but the entry says {found}.")},
    {"grant-reused",
     QT_TRANSLATE_NOOP(
         "Phrase", "This grant was already used in entry {expected}. A grant serves one turn.")},
    {"negative-reservation",
     QT_TRANSLATE_NOOP("Phrase", "The reservation is {found}. A negative one would refund budget, "
                                 "and nothing is ever refunded.")},
    {"continue-after-failure",
     QT_TRANSLATE_NOOP("Phrase", "The run goes on after the failure in entry {expected}. The "
                                 "kernel would have ended it there.")},
    {"derived-digest",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "{key} should follow from the journal itself and be {expected}, but it is {found}.")},
    {"empty-text",
     QT_TRANSLATE_NOOP("Phrase", "“{key}” is empty, so the entry does not say what happened.")},
    {"unknown-failure",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "“{found}” is neither a budget refusal nor one of the failure tags: {expected}.")},
    {"bytes-over-cap",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "{key} comes to {found} bytes, which is more than the cap of {expected} allows.")},
    {"chain-mismatch",
     QT_TRANSLATE_NOOP("Phrase",
                       "The entries do not match the stored chain: they hash to {expected}, but "
                       "the file says {found}. An entry or the chain was changed. The file keeps "
                       "only one digest of them all, so it cannot show which.")},
});

} // namespace turnscope::wording::causal
