#pragma once

#include "core/policy/grammar.h"
#include "core/scenario/object_reader.h"

namespace turnscope::scenario {

/// Reads a proposal schema or an interaction schema. Its digest is that of its canonical form,
/// however it was laid out.
[[nodiscard]] tl::expected<policy::Grammar, ScenarioError> readGrammar(const wire::Buffer &text);
[[nodiscard]] policy::Grammar grammarIn(ObjectReader &in);

} // namespace turnscope::scenario
