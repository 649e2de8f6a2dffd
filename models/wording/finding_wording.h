#pragma once

#include "models/wording/format_wording.h"

namespace turnscope::wording {

struct FindingWording {
    Q_DECLARE_TR_FUNCTIONS(FindingWording)

public:
    [[nodiscard]] static QString severity(audit::Severity severity);
    /// What is wrong, what was expected and what was found. `format` words its own rules.
    [[nodiscard]] static QString message(const audit::Finding &finding,
                                         const FormatWording &format);
    /// What a reader accepts, given in the codecs' shorthand, in words.
    [[nodiscard]] static QString expectation(std::string_view shorthand);
    /// The entry, if there is one, and the byte.
    [[nodiscard]] static QString place(const audit::Finding &finding);
    /// Whether the reference would accept the file, and if not, the name of its error.
    [[nodiscard]] static QString referenceVerdict(const audit::Inspection &inspection);
};

} // namespace turnscope::wording
