#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// Helpers that find their way through JSON text without judging it.
namespace turnscope::wire {

inline constexpr std::string_view utf8ByteOrderMark = "\xef\xbb\xbf";

constexpr bool isJsonSpace(char character)
{
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

constexpr bool mayFollowValue(char character)
{
    return character == ':' || character == ',' || character == '}' || character == ']';
}

/// The first position from `at` that is not white space, or the size of the text.
constexpr std::size_t skipSpace(std::string_view text, std::size_t at)
{
    while (at < text.size() && isJsonSpace(text[at]))
        ++at;
    return at;
}

constexpr std::string_view withoutTrailingSpace(std::string_view text)
{
    while (!text.empty() && isJsonSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

constexpr std::string_view withoutByteOrderMark(std::string_view text)
{
    return text.substr(text.starts_with(utf8ByteOrderMark) ? utf8ByteOrderMark.size() : 0);
}

/// The position after the string whose opening quote is at `quote`, or `npos` if it never ends.
inline std::size_t skipString(std::string_view text, std::size_t quote)
{
    for (std::size_t at = text.find('"', quote + 1); at != std::string_view::npos;
         at = text.find('"', at + 1)) {
        std::size_t backslashes = 0;
        while (text[at - 1 - backslashes] == '\\')
            ++backslashes;
        if (backslashes % 2 == 0)
            return at + 1;
    }
    return std::string_view::npos;
}

/// The line, counted from 1, that holds byte `offset`.
[[nodiscard]] std::size_t lineAt(std::string_view text, std::size_t offset);

/// Lays valid JSON out with one member a line. Tokens are copied, so numbers keep every digit and
/// keys their order. Containers deeper than `openDepth` stay on one line. Gives nothing if the
/// result would pass `maxBytes`.
[[nodiscard]] std::optional<std::string> indentJson(std::string_view json, std::size_t openDepth,
                                                    std::size_t maxBytes = std::string::npos);

} // namespace turnscope::wire
