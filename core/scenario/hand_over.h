#pragma once

#include "core/audit/inspection.h"
#include "core/scenario/scenario.h"

/// From a finished run to one that takes over from it, with its spending still charged.
namespace turnscope::scenario {

/// Whether it is a causal journal that has suspended, or a priced one that has ended.
[[nodiscard]] bool canHandOver(const audit::Inspection &journal);

/// `next`, as the invocation that takes over from `journal`, which `previous` wrote. A migration
/// keeps the state unless `state` replaces it.
[[nodiscard]] tl::expected<Scenario, policy::HandoffRefusal>
handOver(const Scenario &previous, const audit::SharedInspection &journal, Scenario next,
         const std::optional<Bytes> &state = std::nullopt);

/// A scenario to start from for `next`: the same agent under a new program root.
[[nodiscard]] Scenario draftSuccessor(const Scenario &previous);

/// After an edit, makes the scenario's hand-off one to the identity that it has now.
void readdress(Scenario &scenario);

} // namespace turnscope::scenario
