#pragma once

#include "core/scenario/session.h"

/// From stored entries, on any route, to something that a session can start from.
namespace turnscope::scenario {

/// `texts` must be valid JSON, and stay valid while `owner` lives. Nothing if one is no entry.
[[nodiscard]] std::optional<Checkpoint>
readCheckpoint(Route route, std::span<const std::string_view> texts, const wire::TextOwner &owner,
               std::uint64_t generation, std::int64_t clockMillis);

/// The route that writes a format.
[[nodiscard]] Route routeOf(const audit::Format &format);
/// The first `count` entries of a journal without errors.
[[nodiscard]] Checkpoint checkpointOf(const audit::SharedInspection &journal,
                                      std::size_t count = std::numeric_limits<std::size_t>::max());

/// A resume or replay of the journal under the scenario, which may be null for a causal journal. It
/// takes any hand-off from the journal. A journal with an error, or one that the scenario could not
/// have written, gives a finding instead.
[[nodiscard]] tl::expected<Setup, audit::Finding> setupFrom(SharedScenario scenario,
                                                            const audit::SharedInspection &journal);

/// Gives the scenario the hand-off that the journal starts from, if it has one.
void adoptHandoff(Scenario &scenario, const audit::Inspection &journal);

} // namespace turnscope::scenario
