#pragma once

#include "core/wire/bytes.h"
#include "core/wire/json_reader.h"

namespace turnscope::wire {

/// Where the items of a JSON array lie. A parser gives nothing from a text with one bad byte, so
/// the items are found first and then parsed one by one: damage costs only the item it is in.
struct ListLayout {
    std::size_t start = 0;                    ///< After the opening bracket.
    std::optional<std::size_t> close;         ///< The closing bracket, unless the text is cut off.
    std::vector<ByteRange> items;             ///< Damaged items included.
    std::vector<std::size_t> misplacedCommas; ///< Where one is missing or has no item.
};

/// The position after the value that starts at `start`, if its brackets and quotes balance.
[[nodiscard]] std::optional<std::size_t> findValueEnd(std::string_view text, std::size_t start);

/// Splits the array whose items begin at `start`, and looks for the next object after any damage.
[[nodiscard]] tl::expected<ListLayout, Limit> splitList(std::string_view text, std::size_t start);

/// Splits the last array stored under `key` in the object that opens at `open`, if there is one.
[[nodiscard]] tl::expected<std::optional<ListLayout>, Limit>
splitMemberList(std::string_view text, std::size_t open, std::string_view key);

} // namespace turnscope::wire
