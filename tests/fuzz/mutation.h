#pragma once

#include "core/wire/bytes.h"

#include <random>

namespace turnscope::fuzz {

/// Changes JSON a whole value at a time, and numbers any entries afresh. Changing bytes would
/// seldom get past the parser to the rules behind it.
[[nodiscard]] Bytes mutateValues(Bytes json, std::minstd_rand &random);

} // namespace turnscope::fuzz
