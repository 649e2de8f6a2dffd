#pragma once

#include "core/wire/bytes.h"

#include <span>
#include <vector>

namespace turnscope::fuzz {

/// One of our readers, with what the programs go on to do with whatever it accepts.
struct Reader {
    std::string_view name;
    /// Throws if the result breaks a rule that holds for every input.
    void (*feed)(BytesView input);
    /// Sound inputs to start from.
    std::vector<Bytes> (*seeds)();
};

[[nodiscard]] std::span<const Reader> readers();

} // namespace turnscope::fuzz
