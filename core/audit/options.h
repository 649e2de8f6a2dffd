#pragma once

#include "core/audit/inspection.h"

#include <functional>
#include <stop_token>

namespace turnscope::audit {

/// What the caller knows that the file does not hold, or may not be trusted on.
struct Expectations {
    std::optional<Digest> invocation; ///< Without it, a file is held to the identity that it names.
    std::optional<Head> head;         ///< The file must be this history or extend it.
    std::optional<std::int64_t> ceiling;
    std::optional<std::uint64_t> maxResponseBytes;
};

/// Lets long work be watched and stopped.
struct Progress {
    std::stop_token stop;
    std::function<void(double fractionDone)> report;
};

/// A file's text.
struct Source {
    wire::SharedBuffer text; ///< UTF-8, if it is sound.
    /// The encoding that the caller converted it from, if it had to.
    std::optional<std::string> convertedFrom = std::nullopt;
    std::size_t fileBytes = text->size();
};

} // namespace turnscope::audit
