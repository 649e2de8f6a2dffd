#pragma once

#include "tests/support/samples.h"

/// Inputs of any size, for every format.
namespace turnscope::bench {

/// A built-in scenario stretched to this many turns, or on the retry route, attempts.
[[nodiscard]] scenario::SharedScenario stretched(std::string_view builtIn, std::uint32_t turns);
[[nodiscard]] Bytes standardJournal(std::size_t turns, std::size_t replyBytes = 100);
[[nodiscard]] Bytes prettyPrinted(BytesView journal);
/// Every turn of a causal journal gets three findings.
[[nodiscard]] Bytes fullOfFindings(const Bytes &journal);

} // namespace turnscope::bench
