#pragma once

#include "models/wording/phrase.h"

/// The titles and descriptions of the built-in scenarios, by their names.
namespace turnscope::wording::scenarios {

inline constexpr auto basics = std::to_array<Phrase>({
    {"complete", QT_TRANSLATE_NOOP("Phrase", "Three turns, then complete"),
     QT_TRANSLATE_NOOP("Phrase", "A support agent looks up an order, checks the policy and refunds "
                                 "it. Every turn passes through every stage.")},
    {"suspend", QT_TRANSLATE_NOOP("Phrase", "Suspend"),
     QT_TRANSLATE_NOOP("Phrase", "An expense needs a manager's approval, so the agent suspends. "
                                 "That is final: the journal can be replayed, not resumed.")},
    {"give-up", QT_TRANSLATE_NOOP("Phrase", "The agent gives up"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "No flight fits the request. Nothing breaks, but the reducer itself chooses to fail.")},
});

inline constexpr auto cancellation = std::to_array<Phrase>({
    {"cancel-1", QT_TRANSLATE_NOOP("Phrase", "1 Before the turn opens"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Cancelled between turns. The run stops with no outcome, and Resume carries on.")},
    {"cancel-2", QT_TRANSLATE_NOOP("Phrase", "2 Before the request"),
     QT_TRANSLATE_NOOP("Phrase", "Cancelled just after a turn opens. Nothing is spent on it, but "
                                 "the open turn means that no run can continue.")},
    {"cancel-3", QT_TRANSLATE_NOOP("Phrase", "3 Before the model call"),
     QT_TRANSLATE_NOOP("Phrase", "Cancelled after the intent is stored. The model is never called, "
                                 "yet the reservation stays spent.")},
    {"cancel-4", QT_TRANSLATE_NOOP("Phrase", "4 Before authorization"),
     QT_TRANSLATE_NOOP("Phrase", "Cancelled once the model has proposed a refund. The gate is "
                                 "never asked, and no money moves.")},
    {"cancel-5", QT_TRANSLATE_NOOP("Phrase", "5 Before the effect"),
     QT_TRANSLATE_NOOP("Phrase", "Cancelled at the last moment. The deletion is authorized and its "
                                 "intent stored, but it never runs.")},
});

inline constexpr auto recovery = std::to_array<Phrase>({
    {"crash-between-turns", QT_TRANSLATE_NOOP("Phrase", "Crash between turns"),
     QT_TRANSLATE_NOOP("Phrase", "The process dies after turn 1. Resume checks the kept entries "
                                 "and finishes without repeating a call; then try Replay.")},
    {"crash-in-flight", QT_TRANSLATE_NOOP("Phrase", "Crash with a call in flight"),
     QT_TRANSLATE_NOOP("Phrase", "The process dies while the model is answering. Resume is "
                                 "refused, because nobody knows whether the call happened.")},
    {"crash-in-effect", QT_TRANSLATE_NOOP("Phrase", "Crash during a payment"),
     QT_TRANSLATE_NOOP("Phrase", "The process dies while a tool is paying an invoice. Resume is "
                                 "refused, so it cannot be paid twice.")},
    {"write-refused", QT_TRANSLATE_NOOP("Phrase", "The store refuses a write"),
     QT_TRANSLATE_NOOP("Phrase", "The disk fills up just as an intent is written. With no stored "
                                 "intent, the model is not called.")},
});

inline constexpr auto limits = std::to_array<Phrase>({
    {"budget-exhausted", QT_TRANSLATE_NOOP("Phrase", "Ceiling reached"),
     QT_TRANSLATE_NOOP(
         "Phrase", "A research agent keeps searching until the ledger cannot cover another call.")},
    {"late-response", QT_TRANSLATE_NOOP("Phrase", "Late response"),
     QT_TRANSLATE_NOOP("Phrase", "The deadline passes while the model is answering. The reply is "
                                 "thrown away, but still paid for.")},
    {"deadline-after-resume", QT_TRANSLATE_NOOP("Phrase", "A deadline survives a crash"),
     QT_TRANSLATE_NOOP("Phrase", "The deadline is an instant, not a duration. After the crash, "
                                 "Resume gets no extra time.")},
    {"out-of-turns", QT_TRANSLATE_NOOP("Phrase", "Out of turns"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "A coding agent reruns the same failing test until it reaches its limit of turns.")},
});

inline constexpr auto modelFailures = std::to_array<Phrase>({
    {"timeout", QT_TRANSLATE_NOOP("Phrase", "Provider timeout"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The provider stops answering part-way. The journal keeps a tag and a byte count.")},
    {"over-capacity", QT_TRANSLATE_NOOP("Phrase", "Provider over capacity"),
     QT_TRANSLATE_NOOP("Phrase", "The provider turns the call away. This kernel never retries, and "
                                 "the reservation stays spent.")},
    {"provider-error", QT_TRANSLATE_NOOP("Phrase", "Provider error"),
     QT_TRANSLATE_NOOP("Phrase",
                       "The provider reports an error. Its wording never reaches the journal.")},
    {"model-refuses", QT_TRANSLATE_NOOP("Phrase", "The provider refuses"),
     QT_TRANSLATE_NOOP("Phrase", "The provider declines the very first request.")},
    {"oversized", QT_TRANSLATE_NOOP("Phrase", "Oversized response"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The reply is longer than the cap, so it fails before anything stores or decodes it.")},
});

inline constexpr auto refusals = std::to_array<Phrase>({
    {"undecodable", QT_TRANSLATE_NOOP("Phrase", "Undecodable reply"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The model answers in prose. The reply is stored, but never becomes a proposal.")},
    {"gate-refuses", QT_TRANSLATE_NOOP("Phrase", "The gate refuses"),
     QT_TRANSLATE_NOOP("Phrase",
                       "The model proposes dropping a production table, and the gate says no.")},
    {"tool-fails", QT_TRANSLATE_NOOP("Phrase", "The tool fails"),
     QT_TRANSLATE_NOOP("Phrase", "An authorized deployment fails its health check.")},
    {"schema-drift", QT_TRANSLATE_NOOP("Phrase", "Schema drift"),
     QT_TRANSLATE_NOOP("Phrase", "The decoder speaks another grammar than the seed names. The run "
                                 "is refused before anything happens.")},
});

inline constexpr auto sourceRuns = std::to_array<Phrase>({
    {"source-complete", QT_TRANSLATE_NOOP("Phrase", "Streamed and checkpointed"),
     QT_TRANSLATE_NOOP("Phrase", "Each reply streams in and is decoded as it comes. The agent's "
                                 "stages are declared by the scenario, not compiled.")},
    {"source-policy", QT_TRANSLATE_NOOP("Phrase", "Usage above its quote"),
     QT_TRANSLATE_NOOP("Phrase",
                       "The first call costs far more than was quoted. Nothing is undone, but the "
                       "policy then refuses the third. See the Policy tab.")},
    {"source-bound", QT_TRANSLATE_NOOP("Phrase", "Without a journal"),
     QT_TRANSLATE_NOOP("Phrase", "The bound form runs in memory and stores nothing. See the "
                                 "Evidence tab for all that is left of it.")},
    {"source-bound-policy", QT_TRANSLATE_NOOP("Phrase", "A policy in memory"),
     QT_TRANSLATE_NOOP("Phrase", "A policy allows two calls, and the agent wants three. Nothing is "
                                 "stored, so Resume is refused by the durable entry.")},
    {"source-second-attempt", QT_TRANSLATE_NOOP("Phrase", "Asked again"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The first reply is prose. It is stored and refused, and a second attempt is paid for.")},
    {"source-crash", QT_TRANSLATE_NOOP("Phrase", "Resumed within a turn"),
     QT_TRANSLATE_NOOP("Phrase", "The process dies after a reply is stored. Resume runs the stages "
                                 "again on the stored replies, and calls only what is left.")},
});

inline constexpr auto sourceFailures = std::to_array<Phrase>({
    {"source-cancel", QT_TRANSLATE_NOOP("Phrase", "Cancelled in mid-stream"),
     QT_TRANSLATE_NOOP("Phrase", "Half of a reply has arrived when the run is cancelled. It is "
                                 "never acted on, and stays paid for.")},
    {"source-bad-stream", QT_TRANSLATE_NOOP("Phrase", "A stream leaves the schema"),
     QT_TRANSLATE_NOOP("Phrase",
                       "The model answers in prose, and is cut off after its first chunk.")},
    {"source-settlement", QT_TRANSLATE_NOOP("Phrase", "A settlement disagrees"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The adapter streams one reply and settles with another. Neither reaches an effect.")},
    {"source-unregistered", QT_TRANSLATE_NOOP("Phrase", "An unregistered tool"),
     QT_TRANSLATE_NOOP("Phrase",
                       "The gate says yes, but the operation is not in the deployed registry.")},
    {"source-expired", QT_TRANSLATE_NOOP("Phrase", "Resumed too late"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The process dies between turns, and comes back after the deadline. Resume is refused.")},
    {"source-foreign", QT_TRANSLATE_NOOP("Phrase", "Another's capability"),
     QT_TRANSLATE_NOOP("Phrase", "The host hands over the capability of another binding. The run "
                                 "is refused before any adapter is made.")},
});

inline constexpr auto retries = std::to_array<Phrase>({
    {"retry-failover", QT_TRANSLATE_NOOP("Phrase", "Retry, then fail over"),
     QT_TRANSLATE_NOOP("Phrase", "The first provider is busy twice, so the second is asked. All "
                                 "three attempts stay paid for.")},
    {"retry-uncertain", QT_TRANSLATE_NOOP("Phrase", "A timeout is not retried"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The provider stops answering. It may have done the work, so nobody is asked again.")},
    {"retry-exhausted", QT_TRANSLATE_NOOP("Phrase", "No provider is left"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Every attempt is turned away, until the next provider is one that is not authorized.")},
    {"retry-crash", QT_TRANSLATE_NOOP("Phrase", "Crash between attempts"),
     QT_TRANSLATE_NOOP("Phrase", "The process dies after a safe failure. Resume goes on with the "
                                 "retry, and forgets no charge.")},
});

inline constexpr auto extensions = std::to_array<Phrase>({
    {"priced-complete", QT_TRANSLATE_NOOP("Phrase", "Priced in euros"),
     QT_TRANSLATE_NOOP("Phrase", "Each unit of work also reserves money. When it has ended, Hand "
                                 "Over starts a successor.")},
    {"priced-exhausted", QT_TRANSLATE_NOOP("Phrase", "Out of money"),
     QT_TRANSLATE_NOOP("Phrase", "There are units left, but the money cannot cover a third call.")},
    {"priced-successor", QT_TRANSLATE_NOOP("Phrase", "A priced successor"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "It takes over from “Priced in euros”, whose spending still counts against the ceiling.")},
    {"migrated", QT_TRANSLATE_NOOP("Phrase", "Migrated after a suspend"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "A new program takes over the state of “Suspend”, and what that spent is still charged.")},
    {"policy-exhausted", QT_TRANSLATE_NOOP("Phrase", "A policy for the kernel"),
     QT_TRANSLATE_NOOP("Phrase", "The deployment allows fewer tokens than the source does, and the "
                                 "third turn would pass them.")},
    {"interaction", QT_TRANSLATE_NOOP("Phrase", "The interaction grammar"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The kernel decodes replies with a schema. The second is JSON, but not of that schema.")},
});

struct Group {
    const char *title;
    std::span<const Phrase> scenarios;
};

inline constexpr std::array groups = {
    Group{QT_TRANSLATE_NOOP("Phrase", "Basics"), basics},
    Group{QT_TRANSLATE_NOOP("Phrase", "Cancellation"), cancellation},
    Group{QT_TRANSLATE_NOOP("Phrase", "Recovery"), recovery},
    Group{QT_TRANSLATE_NOOP("Phrase", "Budget and time"), limits},
    Group{QT_TRANSLATE_NOOP("Phrase", "Model failures"), modelFailures},
    Group{QT_TRANSLATE_NOOP("Phrase", "Refusals"), refusals},
    Group{QT_TRANSLATE_NOOP("Phrase", "Source model"), sourceRuns},
    Group{QT_TRANSLATE_NOOP("Phrase", "Source failures"), sourceFailures},
    Group{QT_TRANSLATE_NOOP("Phrase", "Retry and failover"), retries},
    Group{QT_TRANSLATE_NOOP("Phrase", "Money, policy, migration"), extensions},
};

} // namespace turnscope::wording::scenarios
