#pragma once

#include "core/policy/retry_run.h"
#include "core/scenario/scenario.h"

/// What a scenario binds its run to, on each route.
namespace turnscope::scenario {

/// The scenario's schema, or else its route's fixture.
[[nodiscard]] const policy::Grammar &grammarOf(const Scenario &scenario);
/// Whether its replies follow that grammar.
[[nodiscard]] bool usesGrammar(const Scenario &scenario);
/// What the model does when a turn's item says `reply`.
[[nodiscard]] tl::expected<Bytes, kernel::ModelFailure> replyOf(const Scenario &scenario, Turn turn,
                                                                const Reply &reply);
/// With the earlier of its own deadline and its policy's.
[[nodiscard]] std::optional<std::int64_t> deadlineOf(const Scenario &scenario);

[[nodiscard]] policy::RetryPlan retryPlanOf(const Scenario &scenario);

struct SourcePlan {
    explicit SourcePlan(const Scenario &scenario);

    source::Runtime runtime;
    source::ModelBinding model;
    source::Binding binding;
};

[[nodiscard]] wire::Digest identityOf(const Scenario &scenario);

} // namespace turnscope::scenario
