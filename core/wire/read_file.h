#pragma once

#include "core/wire/buffer.h"
#include "core/wire/limits.h"

#include <tl/expected.hpp>

#include <filesystem>

namespace turnscope::wire {

/// Copies a file into memory. It takes no lock and maps nothing, as the file may be growing or
/// shrinking under a live writer.
[[nodiscard]] tl::expected<Buffer, InputError> readFile(const std::filesystem::path &path);

/// The same for an open descriptor, such as standard input, which stays open.
[[nodiscard]] tl::expected<Buffer, InputError> readDescriptor(int descriptor);

} // namespace turnscope::wire
