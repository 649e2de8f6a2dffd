#pragma once

#include "models/wording/phrase.h"

/// The fixed words of a run.
namespace turnscope::wording::narration {

inline constexpr auto stages = std::to_array<Phrase>({
    {"recover", QT_TRANSLATE_NOOP("Phrase", "Recover"),
     QT_TRANSLATE_NOOP("Phrase", "Checks the kept entries and rebuilds the ledger.")},
    {"initialize", QT_TRANSLATE_NOOP("Phrase", "Start"),
     QT_TRANSLATE_NOOP("Phrase", "Checks the binding, opens the run and makes the first state.")},
    {"observe", QT_TRANSLATE_NOOP("Phrase", "Observe"),
     QT_TRANSLATE_NOOP("Phrase", "Looks at the world and opens the turn.")},
    {"reserve", QT_TRANSLATE_NOOP("Phrase", "Reserve"),
     QT_TRANSLATE_NOOP("Phrase", "Charges the budget and stores the intent to call the model.")},
    {"invoke", QT_TRANSLATE_NOOP("Phrase", "Call model"),
     QT_TRANSLATE_NOOP("Phrase", "Calls the model and stores its raw reply.")},
    {"decode", QT_TRANSLATE_NOOP("Phrase", "Decode"),
     QT_TRANSLATE_NOOP("Phrase", "Turns the reply into a proposal.")},
    {"authorize", QT_TRANSLATE_NOOP("Phrase", "Authorize"),
     QT_TRANSLATE_NOOP("Phrase", "Asks the gate for a grant.")},
    {"prepare", QT_TRANSLATE_NOOP("Phrase", "Prepare"),
     QT_TRANSLATE_NOOP("Phrase", "Stores the intent to call the tool.")},
    {"effect", QT_TRANSLATE_NOOP("Phrase", "Effect"),
     QT_TRANSLATE_NOOP("Phrase", "Calls the tool and stores what came of it.")},
    {"reduce", QT_TRANSLATE_NOOP("Phrase", "Reduce"),
     QT_TRANSLATE_NOOP("Phrase", "Decides whether to continue, complete, suspend or fail.")},
    {"close", QT_TRANSLATE_NOOP("Phrase", "Close"),
     QT_TRANSLATE_NOOP("Phrase", "Stores the last transition and the outcome.")},
});

inline constexpr auto points = std::to_array<Phrase>({
    {"observe", QT_TRANSLATE_NOOP("Phrase", "Point 1, before the turn opens")},
    {"reserve", QT_TRANSLATE_NOOP("Phrase", "Point 2, before the request")},
    {"invoke", QT_TRANSLATE_NOOP("Phrase", "Point 3, before the model call")},
    {"authorize", QT_TRANSLATE_NOOP("Phrase", "Point 4, before authorization")},
    {"effect", QT_TRANSLATE_NOOP("Phrase", "Point 5, before the effect")},
});

/// By `verdict/stage/moment`, `verdict/stage/reason`, `verdict/stage` or `verdict`: the first that
/// fits.
inline constexpr auto steps = std::to_array<Phrase>({
    {"checked", QT_TRANSLATE_NOOP(
                    "Phrase", "Kept entry {entry} is in order, and nothing is sent again for it. "
                              "The ledger, rebuilt from the intents so far, stands at {amount}.")},
    {"resumed",
     QT_TRANSLATE_NOOP("Phrase", "The journal ends between turns, so the run goes on with turn "
                                 "{turn}. What was reserved before, {amount}, stays spent.")},
    {"replayed",
     QT_TRANSLATE_NOOP("Phrase", "The journal already ends in “{reason}”, so that is returned. No "
                                 "model, gate or tool was called, and nothing was written.")},
    {"called/observe",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The observer is asked what the agent sees in turn {turn}. Nothing is stored yet.")},
    {"called/reserve",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The ledger is asked to reserve this turn's budget. The charge comes before the call.")},
    {"called/invoke",
     QT_TRANSLATE_NOOP("Phrase", "The model call is in flight. Its intent is stored, so a crash "
                                 "now cannot lead to a second call.")},
    {"called/decode",
     QT_TRANSLATE_NOOP("Phrase",
                       "The decoder reads the reply, which is already safe in the journal.")},
    {"called/authorize",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The gate is asked to allow the decoded proposal. Only the gate can give a grant.")},
    {"called/effect",
     QT_TRANSLATE_NOOP("Phrase", "The tool call is in flight. After a crash now, nobody could tell "
                                 "from the journal whether it ran.")},
    {"called/reduce",
     QT_TRANSLATE_NOOP("Phrase",
                       "The reducer decides whether to continue, complete, suspend or fail.")},
    {"recorded/observe",
     QT_TRANSLATE_NOOP("Phrase", "Turn {turn} is open. The journal keeps a digest of the "
                                 "observation, not the observation.")},
    {"recorded/reserve",
     QT_TRANSLATE_NOOP("Phrase", "A reservation of {amount} is made and the intent is stored. It "
                                 "stays spent, whatever happens next.")},
    {"recorded/invoke",
     QT_TRANSLATE_NOOP("Phrase",
                       "The reply of {amount} bytes is stored whole, before anything decodes it.")},
    {"recorded/decode",
     QT_TRANSLATE_NOOP(
         "Phrase", "The reply decoded into a proposal. From here on, nothing sees the raw bytes.")},
    {"recorded/authorize",
     QT_TRANSLATE_NOOP("Phrase", "The gate gave a grant, good for this turn only.")},
    {"recorded/prepare",
     QT_TRANSLATE_NOOP("Phrase", "The intent to call the tool is stored first. Had the store "
                                 "refused, the tool would not be called.")},
    {"recorded/effect",
     QT_TRANSLATE_NOOP("Phrase", "The tool ran, and a digest of its result is stored.")},
    {"recorded/reduce",
     QT_TRANSLATE_NOOP("Phrase", "Turn {turn} ends in “continue”. This is the only kind of place "
                                 "from which a run can resume.")},
    {"cancelled/observe",
     QT_TRANSLATE_NOOP("Phrase", "Cancellation was seen at point 1, before turn {turn} opened. The "
                                 "run stops with no outcome, and can be resumed.")},
    {"cancelled/reserve",
     QT_TRANSLATE_NOOP("Phrase",
                       "Cancellation was seen at point 2, so nothing is reserved or sent. The turn "
                       "is left open, and no run can ever continue this journal.")},
    {"cancelled/invoke",
     QT_TRANSLATE_NOOP(
         "Phrase", "Cancellation was seen at point 3, so the model is never called. The intent was "
                   "already stored, so a failure is recorded and the reservation stays spent.")},
    {"cancelled/authorize",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Cancellation was seen at point 4, so the gate and the tool are never called. The "
         "proposal was already on record, so the turn must end in a recorded failure.")},
    {"cancelled/effect",
     QT_TRANSLATE_NOOP("Phrase", "Cancellation was seen at point 5, so the tool is never called. "
                                 "Its intent was already stored, so it is settled as failed.")},
    {"late/invoke/before",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The deadline has passed, so the model is not called. The reservation stays spent.")},
    {"late/invoke/during",
     QT_TRANSLATE_NOOP("Phrase", "The reply came after the deadline. Only its length is recorded, "
                                 "and the reservation stays spent.")},
    {"late/reduce",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The deadline has passed, so the run fails. What this turn already did stays recorded.")},
    {"late", QT_TRANSLATE_NOOP(
                 "Phrase",
                 "The deadline has passed, so this stage's call is never made and the run fails.")},
    {"failed/reserve/budget_exhausted",
     QT_TRANSLATE_NOOP("Phrase", "The ledger cannot cover {amount} more. An intent of 0 and "
                                 "a failure are stored, and the model is not called.")},
    {"failed/reserve",
     QT_TRANSLATE_NOOP("Phrase",
                       "The ledger refused to reserve {amount}: “{reason}”. An intent of 0 "
                       "and a failure are stored, and the model is not called.")},
    {"failed/invoke",
     QT_TRANSLATE_NOOP("Phrase", "The model call failed with “{reason}”. Only that tag is stored, "
                                 "never the provider's words, and the reservation stays spent.")},
    {"failed/decode",
     QT_TRANSLATE_NOOP("Phrase", "The decoder refused the reply: “{reason}”. The gate never sees "
                                 "it, and the refusal is committed together with the outcome.")},
    {"failed/authorize",
     QT_TRANSLATE_NOOP("Phrase",
                       "The gate refused: “{reason}”. Without a grant there is no effect.")},
    {"failed/effect",
     QT_TRANSLATE_NOOP("Phrase", "The tool failed: “{reason}”. The kernel does not try it again.")},
    {"oversized", QT_TRANSLATE_NOOP("Phrase", "The reply is longer than the cap of {amount} bytes. "
                                              "It fails without being stored or decoded.")},
    {"out_of_turns",
     QT_TRANSLATE_NOOP("Phrase",
                       "The reducer wants another turn, but the limit is {amount}, so the run "
                       "fails. The limit is tested only here, at the end of a turn.")},
    {"concluded", QT_TRANSLATE_NOOP(
                      "Phrase", "The reducer chose “{reason}”. It counts only once it is stored.")},
    {"closed",
     QT_TRANSLATE_NOOP("Phrase", "The last transition and the outcome “{reason}” are stored in one "
                                 "commit. From now on this journal can only be replayed.")},
    {"refused", QT_TRANSLATE_NOOP("Phrase", "The kernel refused to go on.")},
});

inline constexpr auto refusals = std::to_array<Phrase>({
    {"SchemaDrift",
     QT_TRANSLATE_NOOP("Phrase", "The decoder is bound to another grammar than the seed names, so "
                                 "replies could be misread. Nothing was called or stored.")},
    {"InvalidJournal", QT_TRANSLATE_NOOP("Phrase", "No run may continue this journal. {cause}")},
    {"UncertainIntent",
     QT_TRANSLATE_NOOP("Phrase", "The journal ends on a request with no result, so the model may "
                                 "have been called and billed. The kernel will not guess or send "
                                 "it again; asking again takes a new invocation.")},
    {"UnresolvedPrefix",
     QT_TRANSLATE_NOOP("Phrase", "The journal ends in the middle of a turn, and a run can go on "
                                 "only after a “continue”. Nothing was called or stored.")},
    {"PersistenceFailed",
     QT_TRANSLATE_NOOP("Phrase", "The store refused a commit, so the run stopped at once. Whatever "
                                 "that entry was meant to guard did not happen.")},
    {"JournalFull",
     QT_TRANSLATE_NOOP("Phrase", "Another turn could take the journal past 16,384 entries, which "
                                 "the reference cannot read back. The turn was not opened.")},
    {"NotFinished", QT_TRANSLATE_NOOP("Phrase", "The journal has no outcome to replay. To resume "
                                                "it, choose a scenario with the same identity.")},
    {"ScriptEnded", QT_TRANSLATE_NOOP("Phrase", "The scenario lists no reply for the next turn, so "
                                                "it was not opened. Add turns, then resume.")},
});

} // namespace turnscope::wording::narration
