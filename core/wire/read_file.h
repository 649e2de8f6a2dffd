#pragma once

#include "core/wire/buffer.h"
#include "core/wire/limits.h"

#include <tl/expected.hpp>

#include <filesystem>
#include <stop_token>

namespace turnscope::wire {

/// Copies a file into memory. It takes no lock and maps nothing, as the file may be growing or
/// shrinking under a live writer. A pipe is read to its end, or until `stop` is requested.
[[nodiscard]] tl::expected<Buffer, InputError> readFile(const std::filesystem::path &path,
                                                        const std::stop_token &stop = {});

/// The same for an open descriptor, such as standard input, which stays open.
[[nodiscard]] tl::expected<Buffer, InputError> readDescriptor(int descriptor,
                                                              const std::stop_token &stop = {});

} // namespace turnscope::wire
