#pragma once

#include "core/audit/file_audit.h"

/// Telling what a text is.
namespace turnscope::audit {

struct Recognized {
    const Format *format;
    FormatReader *read;
};

/// The format that a document is in, or was in before it was damaged.
[[nodiscard]] std::optional<Recognized> recognize(const ListDocument &document);

/// A document that holds another as a string.
struct Wrapper {
    std::string schema;
    wire::SharedBuffer inner;
    Format::Family holds;
    bool isCompact; ///< The reference takes no other layout.
};

/// Says what a text is that holds no journal we can read, unless it is a wrapper around one.
[[nodiscard]] std::variant<Finding, Wrapper> describeOther(std::string_view text);

} // namespace turnscope::audit
