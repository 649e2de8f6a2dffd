#pragma once

#include "models/wording/phrase.h"

/// The fixed words of source journals.
namespace turnscope::wording::sources {

inline constexpr auto kinds = std::to_array<Phrase>({
    {"run_opened", QT_TRANSLATE_NOOP("Phrase", "Run opened"),
     QT_TRANSLATE_NOOP("Phrase", "The run begins.")},
    {"stage_reservation", QT_TRANSLATE_NOOP("Phrase", "Stage reserved"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Fuel for one stage of the agent's own program, charged in full before it runs.")},
    {"replay_stage_reservation", QT_TRANSLATE_NOOP("Phrase", "Stage replayed"),
     QT_TRANSLATE_NOOP("Phrase", "A resume runs an earlier stage again, and pays for it again. No "
                                 "model or tool is called.")},
    {"turn_observed", QT_TRANSLATE_NOOP("Phrase", "Turn observed"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "A turn begins, with digests of the state, the observation and the last tool result.")},
    {"attempt_intent", QT_TRANSLATE_NOOP("Phrase", "Attempt intent"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Stored before the model is called. Its units stay spent, whatever happens next.")},
    {"policy_attempt_intent", QT_TRANSLATE_NOOP("Phrase", "Attempt intent"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Stored before the model is called, with the tokens and cost that it reserves.")},
    {"priced_attempt_intent", QT_TRANSLATE_NOOP("Phrase", "Attempt intent"),
     QT_TRANSLATE_NOOP("Phrase",
                       "Stored before the model is called, with the money that it reserves.")},
    {"attempt_settled", QT_TRANSLATE_NOOP("Phrase", "Attempt settled"),
     QT_TRANSLATE_NOOP("Phrase", "The model's reply, stored whole before anything decodes it.")},
    {"attempt_failed", QT_TRANSLATE_NOOP("Phrase", "Attempt failed"),
     QT_TRANSLATE_NOOP("Phrase",
                       "The call got no usable reply. A failed call is never tried again.")},
    {"attempt_usage", QT_TRANSLATE_NOOP("Phrase", "Usage"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The tokens that the provider reported. What it did not report is unknown, not zero.")},
    {"policy_attempt_usage", QT_TRANSLATE_NOOP("Phrase", "Usage"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The tokens and cost that the provider reported. Usage never refunds a reservation.")},
    {"priced_attempt_usage", QT_TRANSLATE_NOOP("Phrase", "Usage"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The tokens and charge that the provider reported. Usage never refunds a reservation.")},
    {"proposal_refused", QT_TRANSLATE_NOOP("Phrase", "Proposal refused"),
     QT_TRANSLATE_NOOP("Phrase", "The reply did not become a proposal. If it was only malformed, "
                                 "the model may be asked again.")},
    {"effect_observed", QT_TRANSLATE_NOOP("Phrase", "Effect observed"),
     QT_TRANSLATE_NOOP("Phrase", "The tool ran, and its result is stored whole.")},
    {"transition", QT_TRANSLATE_NOOP("Phrase", "Transition"),
     QT_TRANSLATE_NOOP("Phrase", "How the turn ended.")},
    {"stop", QT_TRANSLATE_NOOP("Phrase", "Stop"),
     QT_TRANSLATE_NOOP("Phrase", "The run was stopped from outside the agent's own program. Only "
                                 "the last row may follow.")},
    {"terminal_outcome", QT_TRANSLATE_NOOP("Phrase", "Terminal outcome"),
     QT_TRANSLATE_NOOP("Phrase", "The run is over, and nothing may follow.")},
    {"terminal_snapshot", QT_TRANSLATE_NOOP("Phrase", "Terminal snapshot"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The run is over. This holds its result, its totals and the evidence of its stages.")},
    {"migration_opened", QT_TRANSLATE_NOOP("Phrase", "Migration opened"),
     QT_TRANSLATE_NOOP("Phrase", "This journal takes over from a suspended one, with its totals.")},
    {"migration_evaluation_intent", QT_TRANSLATE_NOOP("Phrase", "Migration intent"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Fuel for converting the old state. The conversion is pure, so it may be run again.")},
    {"migration_evaluation_settled", QT_TRANSLATE_NOOP("Phrase", "Migration settled"),
     QT_TRANSLATE_NOOP("Phrase", "The state, converted for the new program.")},
    {"migration_evaluation_failed", QT_TRANSLATE_NOOP("Phrase", "Migration failed"),
     QT_TRANSLATE_NOOP("Phrase", "The state could not be converted, and nothing may follow.")},
    {"wait_evaluation_reserved", QT_TRANSLATE_NOOP("Phrase", "Wait reserved"),
     QT_TRANSLATE_NOOP("Phrase",
                       "Fuel for parking the program around a model call, or for waking it.")},
    {"wait_prepared", QT_TRANSLATE_NOOP("Phrase", "Wait prepared"),
     QT_TRANSLATE_NOOP("Phrase", "The program is parked, with a checkpoint to wake it from.")},
    {"wait_completed", QT_TRANSLATE_NOOP("Phrase", "Wait completed"),
     QT_TRANSLATE_NOOP("Phrase", "The program was woken with the model's reply.")},
    {"wait_replay_checked", QT_TRANSLATE_NOOP("Phrase", "Wait replayed"),
     QT_TRANSLATE_NOOP("Phrase", "A resume did this step again and got the same result.")},
});

inline constexpr auto recovery = std::to_array<Phrase>({
    {"terminal", QT_TRANSLATE_NOOP("Phrase", "replays"),
     QT_TRANSLATE_NOOP("Phrase",
                       "Resume returns the receipt and writes nothing, even after the deadline.")},
    {"resumable", QT_TRANSLATE_NOOP("Phrase", "resumes"),
     QT_TRANSLATE_NOOP("Phrase", "Resume pays to run the stages again, reuses the stored replies "
                                 "and results, and goes on if the deadline allows.")},
    {"uncertain", QT_TRANSLATE_NOOP("Phrase", "uncertain"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Resume refuses: the call may have happened. It stays charged and is never sent again.")},
});

/// As for causal journals: a remark beside the reason, and why the run failed.
inline constexpr auto failures = std::to_array<Phrase>({
    {"attempt_failed/timeout", QT_TRANSLATE_NOOP("Phrase", "the provider did not answer in time"),
     QT_TRANSLATE_NOOP("Phrase", "The model call timed out in turn {turn}")},
    {"attempt_failed/", QT_TRANSLATE_NOOP("Phrase", "no reply was stored"),
     QT_TRANSLATE_NOOP("Phrase", "The model call in turn {turn} failed with “{reason}”")},
    {"proposal_refused/malformed_decode", QT_TRANSLATE_NOOP("Phrase", "the reply did not decode"),
     QT_TRANSLATE_NOOP("Phrase", "No reply in turn {turn} could be decoded")},
    {"proposal_refused/", QT_TRANSLATE_NOOP("Phrase", "the reply was not usable"),
     QT_TRANSLATE_NOOP("Phrase", "The reply in turn {turn} was refused: “{reason}”")},
    {"authorization_refused/gate_denied", QT_TRANSLATE_NOOP("Phrase", "the gate said no"),
     QT_TRANSLATE_NOOP("Phrase", "The gate refused the proposal in turn {turn}")},
    {"authorization_refused/undecided",
     QT_TRANSLATE_NOOP("Phrase", "the gate ran out of fuel or could not decide"),
     QT_TRANSLATE_NOOP("Phrase", "The gate could not decide in turn {turn}")},
    {"authorization_refused/", QT_TRANSLATE_NOOP("Phrase", "the gate did not grant"),
     QT_TRANSLATE_NOOP("Phrase", "Stopped in turn {turn}, before authorization: “{reason}”")},
    {"effect_failed/", QT_TRANSLATE_NOOP("Phrase", "no result was stored"),
     QT_TRANSLATE_NOOP("Phrase", "The effect in turn {turn} failed with “{reason}”")},
    {"migration_evaluation_failed/", QT_TRANSLATE_NOOP("Phrase", "the state was not converted"),
     QT_TRANSLATE_NOOP("Phrase", "The migration failed with “{reason}”")},
    {"stop/stage_refused", QT_TRANSLATE_NOOP("Phrase", "the agent's own program refused"),
     QT_TRANSLATE_NOOP("Phrase", "A stage of the agent's program refused to go on")},
    {"stop/budget_exhausted", QT_TRANSLATE_NOOP("Phrase", "a ceiling was reached"),
     QT_TRANSLATE_NOOP("Phrase", "A budget ran out in turn {turn}")},
    {"stop/cancelled", QT_TRANSLATE_NOOP("Phrase", "the caller asked the run to stop"),
     QT_TRANSLATE_NOOP("Phrase", "Cancelled in turn {turn}")},
    {"stop/deadline_exceeded", QT_TRANSLATE_NOOP("Phrase", "the deadline passed"),
     QT_TRANSLATE_NOOP("Phrase", "The deadline passed in turn {turn}")},
    {"stop/", QT_TRANSLATE_NOOP("Phrase", "the run cannot go on"),
     QT_TRANSLATE_NOOP("Phrase", "Stopped in turn {turn}: “{reason}”")},
});

inline constexpr auto rules = std::to_array<Phrase>({
    {"other-clock",
     QT_TRANSLATE_NOOP("Phrase",
                       "The journal's clock is “{found}”, but the binding's is “{expected}”.")},
    {"clock-too-early",
     QT_TRANSLATE_NOOP("Phrase",
                       "The clock reads {found}, which is before its start at {expected}.")},
    {"wrong-generation",
     QT_TRANSLATE_NOOP("Phrase",
                       "The generation is {found}, but the number of entries is {expected}. "
                       "Entries were removed or added.")},
    {"kind-not-in-version",
     QT_TRANSLATE_NOOP("Phrase",
                       "This journal, of version {expected}, cannot hold a {found} entry.")},
    {"bad-name",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "“{key}” must be 1 to {expected} bytes with no control character, but it is “{found}”.")},
    {"stage-order", QT_TRANSLATE_NOOP("Phrase", "No {found} entry is due here.")},
    {"stage-missing",
     QT_TRANSLATE_NOOP("Phrase",
                       "The {expected} stage must be reserved before this {found} entry.")},
    {"wrong-total",
     QT_TRANSLATE_NOOP("Phrase", "“{key}” is {found}, but the entries come to {expected}.")},
    {"bad-evidence",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The evidence does not agree with this entry and the journal's stages (at “{found}”).")},
    {"content-digest",
     QT_TRANSLATE_NOOP("Phrase", "“{key}” does not match the stored bytes: they hash to "
                                 "{expected}, but the entry says {found}.")},
    {"payload-not-json", QT_TRANSLATE_NOOP("Phrase", "“{key}” must hold JSON.")},
    {"lone-carrier",
     QT_TRANSLATE_NOOP("Phrase", "The carrier and its digest must be both present or both null.")},
    {"wrong-value", QT_TRANSLATE_NOOP("Phrase", "“{key}” is {found} where it must be {expected}.")},
    {"too-small",
     QT_TRANSLATE_NOOP("Phrase", "“{key}” is {found}, but must be at least {expected}.")},
    {"wrong-reference",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "“{key}” names entry {found}, which is not the matching wait row of this attempt.")},
    {"attempt-digest",
     QT_TRANSLATE_NOOP("Phrase",
                       "The attempt's digest should be {expected}, but is {found}. The entry was "
                       "changed, or the deadline in the binding is not this run's.")},
});

} // namespace turnscope::wording::sources
