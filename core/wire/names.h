#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

namespace turnscope {

/// The wire names of an enumeration whose values count from 0. An enumeration opts in with a
/// function `wireNames(Enum)` beside it that returns one name for each value.
template <class Enum>
concept NamedEnum = requires(Enum value) { wireNames(value); };

template <NamedEnum Enum>
constexpr std::string_view nameOf(Enum value)
{
    return wireNames(value)[static_cast<std::size_t>(value)];
}

template <NamedEnum Enum>
constexpr std::optional<Enum> fromName(std::string_view name)
{
    const auto names = wireNames(Enum{});
    const auto found = std::ranges::find(names, name);
    if (found == names.end())
        return std::nullopt;
    return static_cast<Enum>(found - names.begin());
}

template <class... Names>
constexpr auto nameList(const Names &...names)
{
    return std::array{std::string_view(static_cast<const char *>(names))...};
}

/// For an enumeration that lists checks in order: the first whose item in `fails` is set.
template <class Enum, std::size_t Count>
constexpr std::optional<Enum> firstThatApplies(const std::array<bool, Count> &fails)
{
    const auto found = std::ranges::find(fails, true);
    return found == fails.end() ? std::nullopt
                                : std::optional(static_cast<Enum>(found - fails.begin()));
}

/// "a, b, c", for saying what would have been accepted.
template <class Names>
std::string joinNames(const Names &names)
{
    std::string joined;
    for (const std::string_view name : names)
        joined.append(joined.empty() ? "" : ", ").append(name);
    return joined;
}

} // namespace turnscope
