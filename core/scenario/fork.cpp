#include "core/scenario/fork.h"

#include "core/scenario/checkpoints.h"
#include "core/scenario/plans.h"

namespace turnscope::scenario {
namespace {

/// The first entry of the turn or of a later one, or the end.
EntryIndex startOf(const audit::Inspection &journal, Turn turn)
{
    EntryIndex index;
    while (index.value < journal.entries.size() && scriptTurnOf(journal, index) < turn)
        index = index.next();
    return index;
}

bool resumesBefore(const audit::Inspection &journal, EntryIndex index)
{
    if (index.value == 0)
        return false;
    const audit::InspectedEntry &last = journal.entries[index.value - 1];
    // A source journal can resume in the middle of a turn too, but that is no place to fork.
    return last.recovery == journal::RecoveryState::Resumable &&
           (routeOf(*journal.format) != Route::Source || last.kind->phase == journal::Phase::None ||
            journal.field({index.value - 1}, "case").equals("continue"));
}

} // namespace

Turn scriptTurnOf(const audit::Inspection &journal, EntryIndex index)
{
    std::size_t group = journal.groupOf(index);
    if (routeOf(*journal.format) == Route::Retry)
        return {journal.groups[group].number};
    const auto first = journal.groups.countWhile(
        [](const audit::Group &earlier) { return earlier.role == audit::Group::Role::Start; });
    while (group > first && !journal.groups[group].turn)
        --group;
    // A migrated source journal does not start at turn 0, but its scenario does.
    const bool inTurn = group >= first && journal.groups[group].turn && journal.groups[first].turn;
    return {inTurn ? journal.groups[group].turn->value - journal.groups[first].turn->value : 0};
}

Turn lastTurnToFork(const Scenario &scenario, const audit::Inspection &original)
{
    if (original.entries.empty())
        return {};
    const EntryIndex end = EntryIndex::at(original.entries.size());
    const Turn last = scriptTurnOf(original, {end.value - 1});
    const bool isBetweenTurns =
        resumesBefore(original, end) && original.entries.back().kind->phase != journal::Phase::None;
    return std::min(isBetweenTurns ? last.next() : last, Turn{turnCount(scenario) - 1});
}

std::pair<Scenario, std::size_t> forkAt(const Scenario &original, Turn turn)
{
    Scenario scenario = withoutFaults(original);
    auto item = scenario.turns.begin();
    std::uint32_t before = turn.value;
    for (; item->again || before >= item->repeat; ++item)
        before -= item->again ? 0 : item->repeat;
    std::vector<ScriptedTurn> parts;
    for (const std::uint32_t repeat : {before, 1U, item->repeat - before - 1}) {
        if (repeat > 0)
            parts.emplace_back(*item).repeat = repeat;
    }
    item = scenario.turns.insert(scenario.turns.erase(item), parts.begin(), parts.end());
    const auto position =
        static_cast<std::size_t>(item - scenario.turns.begin()) + (before > 0 ? 1 : 0);
    return {std::move(scenario), position};
}

Setup forkSetup(SharedScenario fork, const audit::SharedInspection &original, Turn turn)
{
    Setup setup = {std::move(fork)};
    const EntryIndex start = startOf(*original, turn);
    if (identityOf(*setup.scenario) != original->invocation || !resumesBefore(*original, start))
        return setup;
    setup.kept = checkpointOf(original, start.value);
    if (auto *kept = std::get_if<source::Checkpoint>(&*setup.kept))
        kept->clockMillis = lastClockSetting(
            *setup.scenario, [turn](const kernel::Position &at) { return at.turn < turn; });
    return setup;
}

EarlierCall callIn(const audit::Inspection &original, Turn turn)
{
    using Result = EarlierCall::Result;
    EarlierCall call;
    const EntryIndex end = startOf(original, turn.next());
    for (EntryIndex index = startOf(original, turn); index < end; index = index.next()) {
        const audit::InspectedEntry &entry = original.entry(index);
        const journal::Phase phase = entry.kind->phase;
        if (phase == journal::Phase::Intent) {
            const audit::Budget &budget = original.budgets.front();
            call.reserved += budget.totalAt(index) -
                             (index.value > 0 ? budget.totalAt({index.value - 1}) : budget.carried);
        }
        if (phase == journal::Phase::Intent || phase == journal::Phase::Response ||
            phase == journal::Phase::Effect)
            call.result = !entry.answers                         ? Result::Uncertain
                          : entry.tone == journal::Tone::Failure ? Result::Failed
                                                                 : Result::Answered;
    }
    return call;
}

} // namespace turnscope::scenario
