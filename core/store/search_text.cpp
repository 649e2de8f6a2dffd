#include "core/store/search_text.h"

namespace turnscope::store {
namespace {

constexpr char separator = '\x1f';

/// The bytes taken by a character of the CJK blocks at the start of `text`, or 0.
std::size_t unspacedBytes(std::string_view text)
{
    const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(text[at]); };
    if (text.size() >= 4 && byte(0) == 0xf0 && byte(1) >= 0xa0) // U+20000 and up.
        return 4;
    // U+3000 to U+DFFF, and the compatibility and half-width forms from U+F000.
    return text.size() >= 3 && ((byte(0) >= 0xe3 && byte(0) <= 0xed) || byte(0) == 0xef) ? 3 : 0;
}

} // namespace

std::string separateCharacters(std::string_view text)
{
    std::string separated;
    separated.reserve(text.size());
    while (!text.empty()) {
        const std::size_t bytes = unspacedBytes(text);
        if (bytes == 0)
            separated += text.front() == '\0' ? ' ' : text.front();
        else
            separated.append(1, separator).append(text.substr(0, bytes)).append(1, separator);
        text.remove_prefix(std::max<std::size_t>(bytes, 1));
    }
    return separated;
}

std::string joinCharacters(std::string text)
{
    std::erase(text, separator);
    return text;
}

std::string phraseQuery(std::span<const std::string> terms)
{
    std::string query;
    for (const std::string &term : terms) {
        query += '"';
        for (const char byte : separateCharacters(term))
            query += byte == '"' ? ' ' : byte;
        query += "\" ";
    }
    return query;
}

} // namespace turnscope::store
