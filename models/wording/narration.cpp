#include "models/wording/narration.h"

#include "models/wording/causal_wording.h"
#include "models/wording/finding_wording.h"
#include "models/wording/narration_phrases.h"

namespace turnscope::wording {
namespace {

using scenario::Intervention;
using Verdict = kernel::Step::Verdict;

Meaning meaningOf(const kernel::Step &step)
{
    switch (step.verdict) {
    case Verdict::Checked:
    case Verdict::Called:
    case Verdict::Recorded:
        return Meaning::Neutral;
    case Verdict::Resumed:
        return Meaning::Active;
    case Verdict::Replayed:
    case Verdict::Concluded:
    case Verdict::Closed:
        return step.reason == nameOf(journal::Outcome::Fail) ? Meaning::Bad : Meaning::Good;
    default:
        return Meaning::Bad;
    }
}

} // namespace

Words Narration::stage(kernel::Stage stage)
{
    return lookUp(narration::stages, nameOf(stage)).value_or(Words());
}

QString Narration::cancellationPoint(kernel::Stage stage)
{
    return lookUp(narration::points, nameOf(stage)).value_or(Words()).text;
}

QString Narration::position(const kernel::Position &position)
{
    if (position.stage == kernel::Stage::Recover)
        return tr("Checking the kept entries");
    const QString sentence = position.moment == kernel::Moment::Before ? tr("Turn %1, before “%2”")
                                                                       : tr("Turn %1, during “%2”");
    return sentence.arg(QString::number(position.turn.value), stage(position.stage).text);
}

Marked Narration::event(const scenario::Event &event)
{
    return std::visit([](const auto &happened) { return describe(happened); }, event);
}

Marked Narration::describe(const kernel::Step &step)
{
    const std::string verdict(nameOf(step.verdict));
    const std::string atStage = verdict + '/' + std::string(nameOf(step.position.stage));
    auto words =
        lookUp(narration::steps, atStage + '/' + std::string(nameOf(step.position.moment)));
    for (const std::string &key : {atStage + '/' + step.reason, atStage, verdict}) {
        if (!words)
            words = lookUp(narration::steps, key);
    }
    return {fill(words.value_or(Words()).text,
                 {{"turn", QString::number(step.position.turn.value)},
                  {"amount", QString::number(step.amount)},
                  {"reason", oneLine(step.reason)},
                  {"entry", QString::number(step.entry.value_or(EntryIndex()).value)}}),
            meaningOf(step)};
}

Marked Narration::describe(const Intervention &intervention)
{
    const int entries = asCount(static_cast<std::uint64_t>(intervention.amount));
    const kernel::Position &at = intervention.position;
    const bool callInFlight =
        at.moment == kernel::Moment::During &&
        (at.stage == kernel::Stage::Invoke || at.stage == kernel::Stage::Effect);
    switch (intervention.kind) {
    case Intervention::Kind::Cancel:
        return {tr("Cancellation was requested. Nothing stops yet: the kernel looks for it only at "
                   "its five cancellation points."),
                Meaning::Doubtful};
    case Intervention::Kind::Crash:
        return {callInFlight ? tr("The process crashed with a call in flight, and its result is "
                                  "lost. The store holds %n entry(s).",
                                  nullptr, entries)
                             : tr("The process crashed, and all that was not committed is lost. "
                                  "The store holds %n entry(s).",
                                  nullptr, entries),
                Meaning::Bad};
    case Intervention::Kind::RefuseWrite:
        return {tr("The store will refuse the next commit, as a full disk would."),
                Meaning::Doubtful};
    case Intervention::Kind::SetClock:
        return {tr("The clock now reads %1 ms.").arg(intervention.amount)};
    case Intervention::Kind::Recover:
        break;
    }
    return {recoveryStart(static_cast<std::size_t>(intervention.amount)), Meaning::Active};
}

QString Narration::recoveryStart(std::size_t keptEntries)
{
    return tr("A new process starts with nothing but the %n stored entry(s). It checks each one "
              "before it does anything else.",
              nullptr, asCount(keptEntries));
}

QString Narration::missedFault(const kernel::Position &at)
{
    return tr("An injected fault never fired, because the run did not come to its place: %1.")
        .arg(position(at));
}

Marked Narration::outcome(const kernel::Ending &ending)
{
    if (const auto outcome = kernel::outcomeOf(ending))
        return Overview::outcomeOf(*outcome);
    if (std::holds_alternative<kernel::Cancelled>(ending))
        return {tr("Cancelled"), Meaning::Doubtful};
    return {std::holds_alternative<kernel::Crashed>(ending) ? tr("Crashed") : tr("Refused"),
            Meaning::Bad};
}

QString Narration::ending(const kernel::Ending &ending)
{
    return std::visit(
        Overloaded{[](const kernel::Finished &finished) {
                       return tr("The run returned: %1").arg(oneLine(finished.payload));
                   },
                   [](const kernel::Replayed &) {
                       return tr("The stored outcome was replayed, and nothing was called.");
                   },
                   [](const kernel::Cancelled &) { return tr("The run stopped with no outcome."); },
                   [](const kernel::Crashed &) {
                       return tr("Only the committed entries survive the crash.");
                   },
                   [](const kernel::Refused &refused) { return refusal(refused); }},
        ending);
}

QString Narration::refusal(const kernel::Refused &refused)
{
    const QString cause =
        refused.cause ? FindingWording::message(*refused.cause, CausalWording()) : QString();
    const Words words = lookUp(narration::refusals, nameOf(refused.error)).value_or(Words());
    return tr("%1 (%2)").arg(fill(words.text, {{"cause", cause}}), ascii(nameOf(refused.error)));
}

} // namespace turnscope::wording
