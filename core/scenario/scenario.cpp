#include "core/scenario/scenario.h"

#include "core/kernel/kernel_run.h"

namespace turnscope::scenario {

std::span<const kernel::StageInfo> stagesOf(Route /*route*/)
{
    return kernel::kernelStages;
}

std::uint32_t turnCount(const Scenario &scenario)
{
    std::uint32_t count = 0;
    for (const ScriptedTurn &turn : scenario.turns)
        count = saturatingAdd(count, turn.repeat);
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
    return last != nullptr ? last->millis : 0;
}

Script::Script(SharedScenario scenario) : m_scenario(std::move(scenario)), m_ends{0}
{
    for (const ScriptedTurn &turn : m_scenario->turns)
        m_ends.push_back(saturatingAdd(m_ends.back(), turn.repeat));
}

const ScriptedTurn &Script::at(Turn turn) const
{
    const auto item = std::ranges::upper_bound(m_ends, turn.value) - m_ends.begin() - 1;
    return m_scenario->turns.at(static_cast<std::size_t>(item));
}

journal::Case Script::caseOf(Turn turn) const
{
    return at(turn).then.value_or(has(turn.next()) ? journal::Case::Continue
                                                   : journal::Case::Complete);
}

} // namespace turnscope::scenario
