#pragma once

#include <cstddef>
#include <system_error>
#include <variant>

namespace turnscope {

inline constexpr std::size_t maxFileBytes = std::size_t{512} << 20U;
inline constexpr std::size_t maxFileEntries = std::size_t{1} << 20U;
inline constexpr std::size_t maxJsonDepth = 128;

enum class Limit { FileBytes, FileEntries, JsonDepth };

/// The caller asked for the work to stop.
struct Interrupted {
};

/// Why an input gave no result at all. Damage inside an input is a finding instead.
using InputError = std::variant<std::error_code, Limit, Interrupted>;

} // namespace turnscope
