#pragma once

#include "core/wire/digest.h"

#include <QString>

/// Turns untrusted bytes into text that is safe in a label or a terminal.
namespace turnscope::wording {

/// Our own ASCII names and numbers.
[[nodiscard]] inline QString ascii(std::string_view text)
{
    return QString::fromLatin1(text.data(), static_cast<qsizetype>(text.size()));
}

enum class Charset {
    Utf8,
    Binary, ///< Every byte outside printable ASCII is shown as `\xNN`.
};
[[nodiscard]] Charset charsetOf(BytesView bytes);

enum class Lines { Escaped, Kept };

/// Shows control characters, and the invisible ones that reorder text, as escapes.
[[nodiscard]] QString visibleText(BytesView bytes, Charset charset, Lines lines);

/// The start of the bytes on one line, with an ellipsis if there is more.
[[nodiscard]] QString oneLine(BytesView bytes, std::size_t maxBytes = 200);
[[nodiscard]] QString oneLine(const wire::HexBytes &bytes, std::size_t maxBytes = 200);

/// The largest position up to `at` that does not split a UTF-8 character.
[[nodiscard]] std::size_t characterBoundary(BytesView bytes, std::size_t at);

/// The first hex digits of a digest's text, enough to tell two apart by eye.
[[nodiscard]] QString shortDigest(std::string_view digest);
[[nodiscard]] QString shortDigest(const wire::Digest &digest);

/// For tooltips, which would otherwise guess whether text is HTML.
[[nodiscard]] QString toolTip(const QString &plain);

} // namespace turnscope::wording
