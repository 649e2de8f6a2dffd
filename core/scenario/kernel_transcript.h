#pragma once

#include "core/scenario/reproduction.h"

namespace turnscope::scenario {

/// The scenario that comes nearest to writing these causal entries, which are `journal`'s.
[[nodiscard]] Scenario transcribe(const audit::Inspection &journal,
                                  std::span<const journal::Entry> entries, const Known &known);

} // namespace turnscope::scenario
