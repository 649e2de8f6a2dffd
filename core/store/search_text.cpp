#include "core/store/search_text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

namespace turnscope::store {
namespace {

constexpr char separator = '\x1f';

/// A private-use character, which the tokenizer takes for a word. Between two runs of unspaced text
/// it keeps a phrase from matching across the punctuation.
constexpr std::string_view gap = "\xee\x80\x80";

/// The bytes taken by a letter of an unspaced script at the start of `text`, or 0.
std::size_t unspacedBytes(std::string_view text)
{
    const auto byte = [&](std::size_t at) {
        return char32_t{static_cast<unsigned char>(text[at])};
    };
    if (text.size() >= 4 && byte(0) == 0xf0 && byte(1) >= 0xa0) // U+20000 and up.
        return 4;
    if (text.size() < 3 || (byte(0) & 0xf0U) != 0xe0)
        return 0;
    const char32_t code = (byte(0) & 0xfU) << 12U | (byte(1) & 0x3fU) << 6U | (byte(2) & 0x3fU);
    constexpr std::array<std::pair<char32_t, char32_t>, 7> scripts = {{
        {0x0e00, 0x0eff}, // Thai and Lao
        {0x1000, 0x109f}, // Myanmar
        {0x1780, 0x17ff}, // Khmer
        {0x3005, 0x3007}, // The letters among CJK punctuation
        {0x3040, 0x30fa}, // Kana, up to the middle dot
        {0x30fc, 0xd7ff}, // Ideographs and Hangul
        {0xf900, 0xfaff}, // Compatibility ideographs
    }};
    return std::ranges::any_of(
               scripts,
               [code](const auto &range) { return range.first <= code && code <= range.second; })
               ? 3
               : 0;
}

} // namespace

std::string separateCharacters(std::string_view text)
{
    enum class After { Other, Letter, Punctuation };
    std::string separated;
    separated.reserve(text.size());
    for (After after = After::Other; !text.empty();) {
        const std::size_t bytes = unspacedBytes(text);
        if (bytes == 0) {
            separated += text.front() == '\0' ? ' ' : text.front();
            const bool isWord = std::isalnum(static_cast<unsigned char>(text.front())) != 0;
            after = after == After::Other || isWord ? After::Other : After::Punctuation;
        } else {
            if (std::exchange(after, After::Letter) == After::Punctuation)
                separated.append(1, separator).append(gap);
            separated.append(1, separator).append(text.substr(0, bytes)).append(1, separator);
        }
        text.remove_prefix(std::max<std::size_t>(bytes, 1));
    }
    return separated;
}

std::string joinCharacters(std::string text)
{
    for (std::size_t at = 0; (at = text.find(gap, at)) != std::string::npos;)
        text.replace(at, gap.size(), gap.size(), separator);
    std::erase(text, separator);
    std::ranges::replace(text, '\n', ' ');
    text.erase(text.find_last_not_of(' ') + 1);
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
