#pragma once

#include "core/scenario/session.h"

#include <set>

/// Every fault at every place in a scenario, each followed by recovery.
namespace turnscope::scenario {

/// What a case is held to. Calls are counted at the seams, not read from the journal.
enum class Promise {
    NoRepeat,    ///< No model call or effect is made twice.
    IntentFirst, ///< Each has a stored intent.
    GrantFirst,  ///< No effect runs without a grant from the gate.
    NoRefund,    ///< What a call was charged is still charged after recovery.
    NoTouch,     ///< A replay or a refusal calls nothing and writes nothing.
    SameEnd,     ///< A resumed run ends as an unbroken one does.
    ValidJournal,
};
constexpr auto wireNames(Promise /*tag*/)
{
    return nameList("no_repeat", "intent_first", "grant_first", "no_refund", "no_touch", "same_end",
                    "valid_journal");
}

struct SweepCase {
    Injection fault;
    journal::RecoveryState state =
        journal::RecoveryState::Invalid; ///< Of what the fault left stored.
    std::uint64_t repeatedCalls = 0;
    std::set<Promise> broken = {};
};

/// The cases in the order of the run. The scenario's own injections are left out, and its clock is
/// kept. It uses every core, and reports from the calling thread.
[[nodiscard]] tl::expected<std::vector<SweepCase>, Interrupted>
sweep(const SharedScenario &scenario, const audit::Progress &progress = {},
      const Substitutes &substitutes = {});

} // namespace turnscope::scenario
