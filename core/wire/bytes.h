#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

namespace turnscope {

/// Arbitrary bytes, as opposed to text that is known to be UTF-8.
using Bytes = std::string;
using BytesView = std::string_view;

struct ByteRange {
    std::size_t offset = 0;
    std::size_t length = 0;

    [[nodiscard]] std::size_t end() const { return offset + length; }
    bool operator==(const ByteRange &) const = default;
};

/// Where `part`, a view into `whole`, lies.
inline ByteRange rangeIn(std::string_view whole, std::string_view part)
{
    return {static_cast<std::size_t>(part.data() - whole.data()), part.size()};
}

/// A position counted from 0. The tag keeps positions of different things apart.
template <class Tag>
struct Ordinal {
    std::uint32_t value = 0;

    [[nodiscard]] static constexpr Ordinal at(std::size_t position)
    {
        return {static_cast<std::uint32_t>(position)};
    }
    /// Saturates at the end of the range.
    [[nodiscard]] constexpr Ordinal next() const
    {
        return {value == std::numeric_limits<std::uint32_t>::max() ? value : value + 1};
    }
    auto operator<=>(const Ordinal &) const = default;
};

using Turn = Ordinal<struct TurnTag>;
using EntryIndex = Ordinal<struct EntryIndexTag>;

template <class Integer>
constexpr Integer saturatingAdd(Integer a, Integer b)
{
    Integer sum = 0;
    if (!__builtin_add_overflow(a, b, &sum))
        return sum;
    return b > 0 ? std::numeric_limits<Integer>::max() : std::numeric_limits<Integer>::min();
}

template <class Integer>
constexpr bool fitsSum(Integer a, Integer b)
{
    Integer sum = 0;
    return !__builtin_add_overflow(a, b, &sum);
}

/// Builds a visitor for `std::visit` from lambdas.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace turnscope
