#pragma once

#include "models/wording/phrase.h"

/// The fixed words of a run on the source and retry routes.
namespace turnscope::wording::narration {

/// By the route, or `bound` for a form without a journal, and then `verdict/reason`,
/// `verdict/stage` or `verdict`. What is not here is said as for the kernel.
inline constexpr auto routeSteps = std::to_array<Phrase>({
    {"bound/recorded",
     QT_TRANSLATE_NOOP("Phrase",
                       "The stage is done. This form keeps no journal, so nothing is stored.")},
    {"bound/called/invoke",
     QT_TRANSLATE_NOOP("Phrase", "The adapter is made, checked and started. With no journal, a "
                                 "crash now would leave no trace of the call.")},
    {"bound/called/decode", QT_TRANSLATE_NOOP("Phrase", "The reply is turned into a proposal.")},
    {"bound/closed",
     QT_TRANSLATE_NOOP("Phrase", "The run ends in “{reason}”. Only its evidence remains.")},
    {"source/recorded/initialize",
     QT_TRANSLATE_NOOP("Phrase", "The binding and both capabilities passed their checks. The run "
                                 "is open, and the first stage is paid for.")},
    {"source/called/observe",
     QT_TRANSLATE_NOOP("Phrase",
                       "The stage's fuel is reserved, and the agent observes in turn {turn}.")},
    {"source/called/reserve",
     QT_TRANSLATE_NOOP("Phrase", "The prompt is built, and the attempt is held to the ceiling and "
                                 "to any policy. No adapter exists yet.")},
    {"source/called/invoke",
     QT_TRANSLATE_NOOP("Phrase", "Now that the intent is stored, an adapter is made, checked "
                                 "against the binding and started. Each step polls it once.")},
    {"source/recorded/invoke",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The settlement agrees with the stream, and the reply of {amount} bytes is stored.")},
    {"source/recorded/prepare",
     QT_TRANSLATE_NOOP("Phrase", "The operation is in the registry and within its ceilings, and "
                                 "the intent to call it is stored.")},
    {"source/recorded/effect",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The tool ran, and its result is stored whole, so a resume need not call it again.")},
    {"source/recorded/reduce", QT_TRANSLATE_NOOP("Phrase", "Turn {turn} ends in “continue”.")},
    {"source/retried",
     QT_TRANSLATE_NOOP("Phrase", "The reply does not decode. The model is asked again, in a new "
                                 "attempt with its own reservation.")},
    {"source/resumed/stop",
     QT_TRANSLATE_NOOP(
         "Phrase", "The run had stopped already, so only its last row is still to be written.")},
    {"source/resumed",
     QT_TRANSLATE_NOOP("Phrase",
                       "No call is open, and the clock is in order. The stages now run again on "
                       "the stored replies; what was reserved, {amount}, stays spent.")},
    {"source/rerun/none",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The replay has come to the end of the kept entries, and the run goes on from there.")},
    {"source/rerun",
     QT_TRANSLATE_NOOP("Phrase", "The stage “{reason}” runs again, and pays {amount} of fuel "
                                 "again. No model or tool is called.")},
    {"source/cancelled/invoke",
     QT_TRANSLATE_NOOP("Phrase", "Cancellation was seen at the model call. Any stream is told to "
                                 "stop and is not used, and the reservation stays spent.")},
    {"source/cancelled",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Cancellation was seen, so the run stops. On this route that is an outcome, and final.")},
    {"source/late",
     QT_TRANSLATE_NOOP("Phrase",
                       "The deadline has passed, so the run stops. What was stored stays.")},
    {"source/failed/fuel",
     QT_TRANSLATE_NOOP("Phrase", "There is no room for another stage under the limits on stages "
                                 "and fuel, so the run stops.")},
    {"source/failed/turns",
     QT_TRANSLATE_NOOP("Phrase", "The agent wants another turn, but the limit is {amount}.")},
    {"source/failed/ceiling",
     QT_TRANSLATE_NOOP("Phrase", "The ceiling cannot cover {amount} more, so no intent is "
                                 "stored and no adapter is made.")},
    {"source/failed/policy_reservation_refused",
     QT_TRANSLATE_NOOP("Phrase",
                       "The model policy refuses the quote ({detail}), so no adapter is made.")},
    {"source/failed/policy_quote_refused",
     QT_TRANSLATE_NOOP("Phrase",
                       "The host's quote is not valid for this request, so no adapter is made.")},
    {"source/failed/adapter_identity_refused",
     QT_TRANSLATE_NOOP(
         "Phrase", "The adapter is not the one that the binding names, so it is never started.")},
    {"source/failed/adapter_negotiation_refused",
     QT_TRANSLATE_NOOP("Phrase",
                       "The adapter cannot do what is needed ({detail}), so it is never started.")},
    {"source/failed/decode_refused",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The stream left the schema ({detail}). It is cut off there, and reaches no effect.")},
    {"source/failed/stream_refused",
     QT_TRANSLATE_NOOP(
         "Phrase", "The adapter broke the protocol ({detail}), so its reply reaches no effect.")},
    {"source/failed/usage_refused",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The adapter's usage makes no sense ({detail}), so its reply reaches no effect.")},
    {"source/failed/settlement_refused",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The settlement does not agree with what was streamed, so it reaches no effect.")},
    {"source/failed/unregistered",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The proposal was authorized, but “{detail}” is not in the registry. Nothing is called.")},
    {"source/failed/registry",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The call would pass the registry's ceiling on calls or bytes. Nothing is called.")},
    {"source/failed/carrier",
     QT_TRANSLATE_NOOP("Phrase",
                       "The next state or the result is too large for a journal to carry.")},
    {"source/failed/reserve",
     QT_TRANSLATE_NOOP("Phrase",
                       "The attempt is refused before anything is reserved: “{reason}”.")},
    {"source/failed/decode",
     QT_TRANSLATE_NOOP(
         "Phrase", "The reply gives no proposal (“{reason}”), and no other attempt may follow.")},
    {"source/closed",
     QT_TRANSLATE_NOOP("Phrase", "The last row, with the totals and the status “{reason}”, is "
                                 "stored. From now on this journal can only be replayed.")},
    {"retry/resumed",
     QT_TRANSLATE_NOOP("Phrase", "The last attempt failed safely, so another may follow. The cost "
                                 "of {amount} reserved before stays spent.")},
    {"retry/replayed",
     QT_TRANSLATE_NOOP("Phrase", "The journal holds a reply, so that is returned. No adapter was "
                                 "made, and nothing was written.")},
    {"retry/called/fresh",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The ledger admits the first attempt, and charges its tokens and cost for good.")},
    {"retry/called/retry",
     QT_TRANSLATE_NOOP("Phrase", "The last attempt is known to have done nothing, so the ledger "
                                 "admits a retry, and charges again.")},
    {"retry/called/failover",
     QT_TRANSLATE_NOOP("Phrase", "The retries are used up, so the ledger admits the next provider "
                                 "in order, and charges again.")},
    {"retry/recorded",
     QT_TRANSLATE_NOOP("Phrase",
                       "The intent to call “{reason}” is stored, with its cost of {amount}.")},
    {"retry/failed/uncertain",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Nobody knows what the provider did with this attempt. It is never tried again.")},
    {"retry/failed/completed_with_response",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The provider did the work, but its reply does not decode. That is not retried.")},
    {"retry/failed",
     QT_TRANSLATE_NOOP("Phrase", "The attempt failed as “{reason}”: nothing was done, so another "
                                 "is safe. Its reservation stays spent.")},
    {"retry/cancelled",
     QT_TRANSLATE_NOOP(
         "Phrase", "Cancellation was seen between attempts. The run stops, and can be resumed.")},
    {"retry/closed",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The reply decodes, and is stored. From now on this journal can only be replayed.")},
});

/// By the event's name.
inline constexpr auto polls = std::to_array<Phrase>({
    {"pending",
     QT_TRANSLATE_NOOP("Phrase", "The provider has nothing new. {amount} bytes have arrived.")},
    {"delta",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "A chunk arrives, making {amount} bytes. Nothing of it is stored or acted on yet.")},
    {"usage",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The provider reports its usage. That can add to what is spent, but never refunds.")},
    {"completed",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The provider says that the stream is complete. Its settlement must still agree.")},
    {"settled", QT_TRANSLATE_NOOP(
                    "Phrase", "The settlement agrees with the {amount} bytes that were streamed.")},
});

/// By the refusal's name.
inline constexpr auto routeRefusals = std::to_array<Phrase>({
    {"source.model_binding",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The model binding does not fit: a label or limit is bad, the model is not deployed, or "
         "the schema, revision, capability or runtime is another's. No adapter was made.")},
    {"source.model_capability",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The model lacks a capability that the deployment requires. No adapter was made.")},
    {"source.model_policy",
     QT_TRANSLATE_NOOP("Phrase", "The policy allows no calls, has a negative limit, or is for "
                                 "another binding or provider. No adapter was made.")},
    {"source.model_checkpoint_binding",
     QT_TRANSLATE_NOOP("Phrase", "The budget per turn is not above 0, or the journal is bound to "
                                 "another deployment or reply limit. No adapter was made.")},
    {"source.model_preflight",
     QT_TRANSLATE_NOOP("Phrase", "A run with a live model may not also be given a list of "
                                 "proposals. No adapter was made.")},
    {"source.model_evidence_reused",
     QT_TRANSLATE_NOOP("Phrase", "The model source has been used before, and its evidence would be "
                                 "mixed with this run's. No adapter was made.")},
    {"source.model_durable_preflight",
     QT_TRANSLATE_NOOP("Phrase", "The durable entry takes only an unused, checkpointed source that "
                                 "is bound to this runtime, policy and journal, with limits in "
                                 "range. A form that keeps no journal cannot be resumed.")},
    {"source.limits",
     QT_TRANSLATE_NOOP("Phrase",
                       "A limit of the run is outside the range that the format allows.")},
    {"source.clock_domain",
     QT_TRANSLATE_NOOP("Phrase", "The clock is of another domain than the journal's, so its times "
                                 "cannot be compared. Nothing was called or stored.")},
    {"source.clock_went_back",
     QT_TRANSLATE_NOOP("Phrase", "The clock reads less than at the last commit, which could "
                                 "stretch the deadline. Nothing more was called or stored.")},
    {"source.replay_differs",
     QT_TRANSLATE_NOOP("Phrase", "Running the stages again did not give the kept entry with this "
                                 "number. The scenario's script is not the one that wrote it.")},
    {"source.replay_fuel",
     QT_TRANSLATE_NOOP("Phrase", "Too little fuel is left to run the stages again, and the journal "
                                 "cannot be closed at this point. Nothing was called.")},
    {"migration_too_large",
     QT_TRANSLATE_NOOP("Phrase", "A migration checkpoint holds 2 MiB, which leaves no room for the "
                                 "state and one reply. Lower the cap on replies.")},
    {"source.journal_full",
     QT_TRANSLATE_NOOP("Phrase", "Going on could take the journal past its limit of size, entries "
                                 "or fuel, with no room to close it.")},
    {"DeadlineExceeded",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The deadline has passed. It is the first run's, and a resume gets no more time.")},
    {"Uncertain", QT_TRANSLATE_NOOP("Phrase", "The last attempt may have been carried out, so it "
                                              "is never sent again, to this provider or another.")},
    {"Recovery",
     QT_TRANSLATE_NOOP("Phrase", "The stored reply does not decode under this schema.")},
    {"CallsExhausted", QT_TRANSLATE_NOOP("Phrase", "The policy allows no more calls.")},
    {"ProvidersExhausted",
     QT_TRANSLATE_NOOP(
         "Phrase", "The retries are used up, and the policy allows no other switch of provider.")},
    {"AlternativesExhausted",
     QT_TRANSLATE_NOOP("Phrase",
                       "The retries are used up, and there is no other provider to turn to.")},
    {"NotAuthorized",
     QT_TRANSLATE_NOOP(
         "Phrase", "The next provider is not authorized. It ends the list, and is not skipped.")},
    {"ContextTokensExceeded",
     QT_TRANSLATE_NOOP("Phrase", "The quote has more input tokens than one attempt may have.")},
    {"OutputTokensExceeded",
     QT_TRANSLATE_NOOP("Phrase", "The quote has more output tokens than one attempt may have.")},
    {"AggregateTokensExhausted",
     QT_TRANSLATE_NOOP("Phrase", "Too few tokens are left for another attempt.")},
    {"CostExhausted",
     QT_TRANSLATE_NOOP("Phrase", "The policy's cost cannot cover another attempt.")},
    {"BackoffRefused",
     QT_TRANSLATE_NOOP("Phrase",
                       "The host would not wait for another attempt, so none was stored or sent.")},
    {"RetainedAttemptLimit",
     QT_TRANSLATE_NOOP("Phrase", "The journal holds as many attempts as the format allows.")},
    {"StaleDestination",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The hand-off is for another identity or state. The seed has changed since it was made.")},
    {"UnchangedProgramRoot", QT_TRANSLATE_NOOP("Phrase", "A migration needs a new program root.")},
    {"IdentityCollision",
     QT_TRANSLATE_NOOP("Phrase", "A successor needs an identity of its own. Change its seed.")},
    {"Pricing",
     QT_TRANSLATE_NOOP("Phrase", "A successor keeps its predecessor's prices, and its ceiling may "
                                 "be no higher, nor below what is carried over.")},
    {"PreviousIdentityMismatch",
     QT_TRANSLATE_NOOP("Phrase", "The journal was not written under the old scenario's seed.")},
    {"InvalidPreviousJournal",
     QT_TRANSLATE_NOOP("Phrase", "Both scenarios must have the journal's route, which must be "
                                 "kernel or priced, and the journal must have no errors.")},
    {"NotTerminal", QT_TRANSLATE_NOOP("Phrase", "The old run has no outcome yet.")},
    {"NotSuspended", QT_TRANSLATE_NOOP("Phrase", "Only a run that has suspended can be migrated.")},
    {"StateCapacity",
     QT_TRANSLATE_NOOP("Phrase",
                       "The state is larger than the 262,144 bytes that can be handed over.")},
    {"MigrationRefused",
     QT_TRANSLATE_NOOP("Phrase", "The journal keeps only a digest of the state, and the old "
                                 "scenario has nothing that matches it. Give the state.")},
    {"", QT_TRANSLATE_NOOP("Phrase", "The providers, limits, schema or request cannot be used "
                                     "together. Nothing was called or stored.")},
});

} // namespace turnscope::wording::narration
