#include "core/wire/json_text.h"

#include <algorithm>

namespace turnscope::wire {

std::size_t lineAt(std::string_view text, std::size_t offset)
{
    return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::optional<std::string> indentJson(std::string_view json, std::size_t openDepth,
                                      std::size_t maxBytes)
{
    std::string out;
    std::size_t depth = 0;
    const auto breakLine = [&](std::size_t level, std::string_view otherwise) {
        if (depth <= openDepth)
            out.append(1, '\n').append(2 * level, ' ');
        else
            out.append(otherwise);
    };
    for (std::size_t at = skipSpace(json, 0); at < json.size(); at = skipSpace(json, at)) {
        if (out.size() > maxBytes)
            return std::nullopt;
        const char token = json[at];
        if (token == '"') {
            const std::size_t end = skipString(json, at);
            out.append(json.substr(at, end - at));
            at = end;
            continue;
        }
        at = skipSpace(json, at + 1);
        if (token == '}' || token == ']') {
            breakLine(depth - 1, "");
            --depth;
        }
        out += token;
        if (token == ':') {
            out += ' ';
        } else if (token == ',') {
            breakLine(depth, " ");
        } else if ((token == '{' || token == '[') && (json[at] == '}' || json[at] == ']')) {
            out += json[at++];
        } else if (token == '{' || token == '[') {
            breakLine(++depth, "");
        }
    }
    return out;
}

} // namespace turnscope::wire
