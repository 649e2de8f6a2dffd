#include "core/scenario/scenario.h"

#include "core/kernel/kernel_run.h"
#include "core/scenario/plans.h"
#include "core/source/source_run.h"

namespace turnscope::scenario {

std::span<const kernel::StageInfo> stagesOf(Route route)
{
    if (route == Route::Source)
        return source::sourceStages;
    return route == Route::Retry ? std::span<const kernel::StageInfo>(policy::retryStages)
                                 : kernel::kernelStages;
}

std::vector<DecoderKind> decodersOf(Route route)
{
    std::vector kinds = {DecoderKind::Fixture, DecoderKind::Any};
    if (route != Route::Retry)
        kinds.push_back(route == Route::Source ? DecoderKind::Final : DecoderKind::Interaction);
    return kinds;
}

std::string Scenario::decoderSchema() const
{
    return decoderSchemaDigest.value_or(usesGrammar(*this) ? grammarOf(*this).digest.toString()
                                                           : seed.interactionSchemaDigest);
}

Scenario withoutFaults(Scenario scenario)
{
    scenario.injections.clear();
    scenario.source.resumeClock = {};
    return scenario;
}

Scenario withoutScript(const Scenario &scenario)
{
    Scenario bare = withoutFaults(scenario);
    bare.turns.clear();
    bare.clock.clear();
    return bare;
}

std::uint32_t turnCount(const Scenario &scenario)
{
    std::uint32_t count = 0;
    for (const ScriptedTurn &turn : scenario.turns)
        count = saturatingAdd(count, turn.again ? 0 : turn.repeat);
    return count;
}

std::int64_t lastClockSetting(const Scenario &scenario,
                              const std::function<bool(const kernel::Position &)> &reached)
{
    const ClockSetting *last = nullptr;
    for (const ClockSetting &setting : scenario.clock) {
        if (reached(setting.position) && (last == nullptr || setting.position >= last->position))
            last = &setting;
    }
    return last != nullptr ? last->millis : scenario.startMillis;
}

Script::Script(SharedScenario scenario) : m_scenario(std::move(scenario)), m_ends{0}
{
    for (const ScriptedTurn &turn : m_scenario->turns)
        m_ends.push_back(saturatingAdd(m_ends.back(), turn.again ? 0 : turn.repeat));
}

const ScriptedTurn &Script::at(Turn turn) const
{
    const auto item = std::ranges::upper_bound(m_ends, turn.value) - m_ends.begin() - 1;
    return m_scenario->turns.at(static_cast<std::size_t>(item));
}

const ScriptedTurn &Script::at(Turn turn, std::uint32_t attempt) const
{
    if (m_scenario->route == Route::Retry)
        return at({std::min(attempt, turns() - 1)});
    const ScriptedTurn *const first = m_scenario->turns.data();
    const ScriptedTurn *item = &at(turn);
    // Earlier attempts belong to the first of the turns that an item stands for.
    while (item != first && item[-1].again &&
           m_ends[static_cast<std::size_t>(item - first)] == turn.value)
        --item;
    for (; item->again && attempt >= item->repeat; ++item)
        attempt -= item->repeat;
    return *item;
}

journal::Case Script::caseOf(Turn turn) const
{
    return at(turn).then.value_or(has(turn.next()) ? journal::Case::Continue
                                                   : journal::Case::Complete);
}

} // namespace turnscope::scenario
