#include "models/wording/narration.h"

#include "models/wording/causal_wording.h"
#include "models/wording/finding_wording.h"
#include "models/wording/narration_phrases.h"
#include "models/wording/route_phrases.h"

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
    case Verdict::Streamed:
        return Meaning::Neutral;
    case Verdict::Retried:
        return Meaning::Doubtful;
    case Verdict::Rerun:
    case Verdict::Resumed:
        return Meaning::Active;
    case Verdict::Replayed:
    case Verdict::Concluded:
    case Verdict::Closed:
        return step.reason == "complete" || step.reason == "suspend" ? Meaning::Good : Meaning::Bad;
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
    if (position.attempt > 0) {
        return (position.moment == kernel::Moment::Before ? tr("Turn %1, attempt %2, before “%3”")
                                                          : tr("Turn %1, attempt %2, during “%3”"))
            .arg(QString::number(position.turn.value), QString::number(position.attempt),
                 stage(position.stage).text);
    }
    const QString sentence = position.moment == kernel::Moment::Before ? tr("Turn %1, before “%2”")
                                                                       : tr("Turn %1, during “%2”");
    return sentence.arg(QString::number(position.turn.value), stage(position.stage).text);
}

Marked Narration::event(const scenario::Event &event, const scenario::SharedScenario &scenario)
{
    const auto *step = std::get_if<kernel::Step>(&event);
    return step != nullptr ? describe(*step, scenario) : describe(std::get<Intervention>(event));
}

Marked Narration::describe(const kernel::Step &step, const scenario::SharedScenario &scenario)
{
    // On the other routes a reason is one of our own names, and any detail follows it.
    const bool isCausal = !scenario || scenario->isCausal();
    const std::size_t space = isCausal ? std::string::npos : step.reason.find(' ');
    const std::string reason = step.reason.substr(0, space);
    const std::string verdict(nameOf(step.verdict));
    const std::string atStage = verdict + '/' + std::string(nameOf(step.position.stage));
    std::optional<Words> words =
        step.verdict == Verdict::Streamed ? lookUp(narration::polls, reason) : std::nullopt;
    const auto tryKeys = [&](std::span<const Phrase> phrases, const std::string &prefix,
                             std::initializer_list<std::string> keys) {
        for (const auto *key = keys.begin(); !words && key != keys.end(); ++key)
            words = lookUp(phrases, prefix + *key);
    };
    if (!isCausal && !scenario->keepsJournal())
        tryKeys(narration::routeSteps, "bound/", {atStage, verdict});
    if (!isCausal)
        tryKeys(narration::routeSteps, std::string(nameOf(scenario->route)) + '/',
                {verdict + '/' + reason, atStage, verdict});
    tryKeys(narration::steps, {},
            {atStage + '/' + std::string(nameOf(step.position.moment)), atStage + '/' + reason,
             atStage, verdict});
    return {fill(words.value_or(Words()).text,
                 {{"turn", QString::number(step.position.turn.value)},
                  {"amount", QString::number(step.amount)},
                  {"reason", oneLine(reason)},
                  {"detail", oneLine(step.reason.substr(space + 1))},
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
        return {tr("Cancellation was requested. Nothing stops yet: a run stops only where it looks "
                   "for that, as at the numbered points."),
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
    const auto words = refused.error == kernel::RunError::OfRoute
                           ? lookUp(narration::routeRefusals, refused.name())
                           : lookUp(narration::refusals, refused.name());
    const std::string name =
        std::string(refused.name()) + (refused.status.empty() ? "" : ", ") + refused.status;
    return tr("%1 (%2)").arg(
        fill(words.value_or(lookUp(narration::routeRefusals, {}).value()).text, {{"cause", cause}}),
        ascii(name));
}

} // namespace turnscope::wording
