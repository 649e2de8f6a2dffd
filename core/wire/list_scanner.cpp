#include "core/wire/list_scanner.h"

#include "core/wire/json_text.h"

#include <array>

namespace turnscope::wire {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// How far a value reaches. For a damaged one, `at` is where to start looking for the next.
struct Reach {
    enum class End { Whole, Damaged, CutOff, TooDeep };
    End end;
    std::size_t at;
};

/// A stray bracket does not end the list.
bool endsList(std::string_view text, std::size_t at)
{
    const std::string_view rest = text.substr(skipSpace(text, at + 1));
    return text[at] == ']' && !rest.starts_with('"') && !rest.starts_with('{');
}

Reach scanScalar(std::string_view text, std::size_t start)
{
    const std::size_t end =
        text[start] == '"' ? skipString(text, start) : text.find_first_of(",]}{ \n\r\t", start + 1);
    return end == npos ? Reach{Reach::End::CutOff, text.size()} : Reach{Reach::End::Whole, end};
}

Reach scanContainer(std::string_view text, std::size_t start)
{
    std::array<char, maxJsonDepth> closers; // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::size_t depth = 0;
    std::size_t lastString = start + 1;
    char previous = ':';
    for (std::size_t at = start; at < text.size();) {
        const char token = text[at];
        if (token == '"') {
            lastString = at;
            at = skipSpace(text, skipString(text, at));
            // With a quote lost or gained, what looks like a string is followed by text.
            if (at < text.size() && !mayFollowValue(text[at]))
                return {Reach::End::Damaged, lastString};
            previous = token;
            continue;
        }
        if (token == '{' || token == '[') {
            if (previous != ':' && closers[depth - 1] == '}')
                return {Reach::End::Damaged, lastString};
            if (depth == closers.size())
                return {Reach::End::TooDeep, at};
            closers[depth++] = token == '{' ? '}' : ']';
        } else if (token == '}' || token == ']') {
            if (closers[--depth] != token)
                return {Reach::End::Damaged, lastString};
            if (depth == 0)
                return {Reach::End::Whole, at + 1};
        }
        previous = isJsonSpace(token) ? previous : token;
        ++at;
    }
    return {Reach::End::CutOff, text.size()};
}

Reach scanValue(std::string_view text, std::size_t start)
{
    return text[start] == '{' || text[start] == '[' ? scanContainer(text, start)
                                                    : scanScalar(text, start);
}

/// The next object that is not the value of a member.
std::size_t findNextItem(std::string_view text, std::size_t from)
{
    for (std::size_t at = text.find('{', from); at != npos; at = text.find('{', at + 1)) {
        if (text.substr(skipSpace(text, at + 1)).starts_with('"') &&
            !withoutTrailingSpace(text.substr(0, at)).ends_with(':'))
            return at;
    }
    return npos;
}

/// Takes everything from `start` up to the next item or the list's end as one damaged item.
std::size_t skipDamage(std::string_view text, std::size_t start, std::size_t from, ListLayout &list)
{
    std::size_t next = findNextItem(text, std::max(from, start + 1));
    if (const std::size_t close = next == npos ? text.rfind(']') : npos;
        close != npos && close > start)
        next = close;
    next = std::min(next, text.size());
    std::string_view item = withoutTrailingSpace(text.substr(start, next - start));
    if (item.size() > 1 && item.ends_with(',') && text.substr(next).starts_with('{'))
        item.remove_suffix(1);
    list.items.push_back({start, item.size()});
    return next;
}

} // namespace

std::optional<std::size_t> findValueEnd(std::string_view text, std::size_t start)
{
    const Reach reach = scanValue(text, start);
    return reach.end == Reach::End::Whole ? std::optional(reach.at) : std::nullopt;
}

tl::expected<ListLayout, Limit> splitList(std::string_view text, std::size_t start)
{
    ListLayout list;
    list.start = start;
    std::size_t at = skipSpace(text, start);
    while (at < text.size() && !endsList(text, at)) {
        if (list.items.size() == maxFileEntries)
            return tl::unexpected(Limit::FileEntries);
        if (text[at] == ',') {
            list.misplacedCommas.push_back(at);
            at = std::min(text.find_first_not_of(", \n\r\t", at), text.size());
            continue;
        }
        const Reach reach = scanValue(text, at);
        if (reach.end == Reach::End::TooDeep)
            return tl::unexpected(Limit::JsonDepth);
        const std::size_t after = reach.end == Reach::End::Damaged ? at : skipSpace(text, reach.at);
        const char follower = after < text.size() ? text[after] : ']';
        if (reach.end == Reach::End::Damaged ||
            (follower != ',' && follower != ']' && follower != '{')) {
            at = skipDamage(text, at, reach.at, list);
            continue;
        }
        list.items.push_back({at, reach.at - at});
        at = follower == ',' ? skipSpace(text, after + 1) : after;
        if (follower == '{' || (follower == ',' && text.substr(at).starts_with(']')))
            list.misplacedCommas.push_back(after);
    }
    if (at < text.size())
        list.close = at;
    return list;
}

tl::expected<std::optional<ListLayout>, Limit>
splitMemberList(std::string_view text, std::size_t open, std::string_view key)
{
    std::optional<ListLayout> found;
    for (std::size_t at = skipSpace(text, open + 1); text.substr(at).starts_with('"');) {
        const std::size_t keyEnd = skipString(text, at);
        const std::size_t colon = skipSpace(text, keyEnd);
        if (colon >= text.size() || text[colon] != ':')
            break;
        const std::size_t value = skipSpace(text, colon + 1);
        if (value == text.size())
            break;

        Reach reach = {Reach::End::CutOff, text.size()};
        if (text[value] == '[' && JsonValue{text.substr(at, keyEnd - at)}.equals(key)) {
            auto list = splitList(text, value + 1);
            if (!list)
                return tl::unexpected(list.error());
            if (const auto close = list->close)
                reach = {Reach::End::Whole, *close + 1};
            found = std::move(*list);
        } else {
            reach = scanValue(text, value);
        }
        if (reach.end == Reach::End::TooDeep)
            return tl::unexpected(Limit::JsonDepth);
        at = skipSpace(text, reach.at);
        if (reach.end != Reach::End::Whole || !text.substr(at).starts_with(','))
            break;
        at = skipSpace(text, at + 1);
    }
    return found;
}

} // namespace turnscope::wire
