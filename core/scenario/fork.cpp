#include "core/scenario/fork.h"

#include "core/audit/load_checkpoint.h"

namespace turnscope::scenario {
namespace {

/// The first entry of the turn or of a later one, or the end.
EntryIndex startOf(const audit::Inspection &journal, Turn turn)
{
    EntryIndex index;
    while (index.value < journal.entries.size() && journal.entry(index).turn < turn)
        index = index.next();
    return index;
}

} // namespace

std::pair<Scenario, std::size_t> forkAt(Scenario scenario, Turn turn)
{
    scenario.injections.clear();
    auto item = scenario.turns.begin();
    std::uint32_t before = turn.value;
    for (; before >= item->repeat; ++item)
        before -= item->repeat;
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

wire::Digest identityOf(const Scenario &scenario)
{
    return scenario.seed.identity();
}

Setup forkSetup(SharedScenario fork, const audit::SharedInspection &original, Turn turn)
{
    Setup setup = {std::move(fork)};
    const std::size_t kept = startOf(*original, turn).value;
    if (kept == 0 || identityOf(*setup.scenario) != original->invocation ||
        original->entries[kept - 1].recovery != journal::RecoveryState::Resumable)
        return setup;
    kernel::Checkpoint prefix = audit::loadCheckpoint(original).value();
    prefix.entries.resize(kept);
    prefix.generation = kept; // Between turns, every entry has had a commit of its own.
    setup.kept = std::move(prefix);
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
            phase == journal::Phase::Effect) {
            const bool isIntent = !entry.answers;
            call.result = isIntent                               ? Result::Uncertain
                          : entry.tone == journal::Tone::Failure ? Result::Failed
                                                                 : Result::Answered;
        }
    }
    return call;
}

} // namespace turnscope::scenario
