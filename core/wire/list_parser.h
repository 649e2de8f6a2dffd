#pragma once

#include "core/wire/bytes.h"
#include "core/wire/json_reader.h"

#include <future>
#include <span>

namespace turnscope::wire {

/// Parses a list's items in order. The first batch is parsed as it is asked for. If there are
/// more, a second thread keeps one batch ahead.
class ListParser
{
public:
    /// `text` must be a view into a Buffer. It and `items` must outlive this.
    ListParser(std::string_view text, std::span<const ByteRange> items, std::size_t depthLimit);

    /// As readJson() for the next item, of which there must be one.
    [[nodiscard]] tl::expected<void, JsonFault> next(JsonNode &node);

private:
    using Ranges = std::span<const ByteRange>;

    struct Batch {
        struct Item {
            tl::expected<JsonValue, JsonFault> value;
            std::size_t members = 0;
            bool hasEscapes = false;
        };
        std::vector<Item> items;
        std::vector<JsonMember> members; ///< Those of all the items.
    };

    [[nodiscard]] Ranges takeRanges();
    void parseAhead(Batch storage);
    [[nodiscard]] static Batch parse(std::string_view text, Ranges ranges, std::size_t depthLimit,
                                     Batch batch);

    std::string_view m_text;
    std::size_t m_depthLimit;
    Ranges m_waiting;
    Ranges m_first;
    Batch m_batch;
    std::size_t m_nextItem = 0;
    std::size_t m_nextMember = 0;
    std::future<Batch> m_ahead;
};

} // namespace turnscope::wire
