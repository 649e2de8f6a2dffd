#pragma once

#include "core/audit/options.h"
#include "core/scenario/scenario.h"

#include <set>

namespace turnscope::scenario {

/// A scenario made from a journal, and how near a run of it comes to that journal.
struct Reproduction {
    Scenario scenario;
    bool sameIdentity = false;
    bool sameChain = false;
    /// The digests that differ, for want of the seed, the observations and the like.
    std::set<std::string_view> differingKeys = {};
    /// The journal's first entry that the run does not repeat, digests aside.
    std::optional<EntryIndex> departsAt = std::nullopt;
};

/// What is known of a journal's invocation from elsewhere. Any may be null.
struct Known {
    SharedScenario scenario; ///< One with its identity. Its script is not used.
    std::shared_ptr<const audit::Binding> binding = nullptr;
    std::shared_ptr<const policy::Grammar> grammar = nullptr;
};

[[nodiscard]] bool canReproduce(const audit::Inspection &journal);

/// Scripts the journal's replies and failures, and the cancellation, deadline or crash that ended
/// it.
[[nodiscard]] Reproduction reproduce(const audit::SharedInspection &journal, Known known);

} // namespace turnscope::scenario
