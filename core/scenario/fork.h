#pragma once

#include "core/scenario/session.h"

/// Going another way from one turn of a run.
namespace turnscope::scenario {

/// The scenario with `turn` as an item of its own, and with none of the faults that it injected.
/// Returns that item's position too. The turn must be in the script.
[[nodiscard]] std::pair<Scenario, std::size_t> forkAt(const Scenario &original, Turn turn);

/// Where a fork starts: from the original's entries before `turn` if it is the same invocation, so
/// that none of their calls is made again, or else from nothing.
[[nodiscard]] Setup forkSetup(SharedScenario fork, const audit::SharedInspection &original,
                              Turn turn);

/// The turn of a script that wrote the entry. On the retry route, that is its attempt.
[[nodiscard]] Turn scriptTurnOf(const audit::Inspection &journal, EntryIndex index);
/// The turn after the original's last if that one ended, so that no call is passed over unsaid.
[[nodiscard]] Turn lastTurnToFork(const Scenario &scenario, const audit::Inspection &original);

/// What the original holds of the turn's model call.
struct EarlierCall {
    enum class Result { None, Answered, Failed, Uncertain };
    Result result = Result::None;
    std::int64_t reserved = 0;
};
[[nodiscard]] EarlierCall callIn(const audit::Inspection &original, Turn turn);

} // namespace turnscope::scenario
