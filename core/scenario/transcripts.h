#pragma once

#include "core/policy/retry_checkpoint.h"
#include "core/scenario/reproduction.h"
#include "core/source/entry.h"

/// For each kind of entry: the scenario that comes nearest to writing these, which are `journal`'s.
namespace turnscope::scenario {

[[nodiscard]] Scenario transcribe(const audit::Inspection &journal,
                                  std::span<const journal::Entry> entries, const Known &known);
[[nodiscard]] Scenario transcribe(const audit::Inspection &journal,
                                  std::span<const policy::RetryEntry> entries, const Known &known);
[[nodiscard]] Scenario transcribe(const audit::Inspection &journal,
                                  std::span<const source::Entry> entries, const Known &known);

/// The answer for a turn whose reply the journal lacks.
inline constexpr std::string_view unknownAnswer = "not in the journal";

} // namespace turnscope::scenario
