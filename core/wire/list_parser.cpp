#include "core/wire/list_parser.h"

#include <algorithm>
#include <utility>

namespace turnscope::wire {

ListParser::ListParser(std::string_view text, Ranges items, std::size_t depthLimit)
    : m_text(text), m_depthLimit(depthLimit), m_waiting(items), m_first(takeRanges())
{
    parseAhead({});
}

ListParser::Ranges ListParser::takeRanges()
{
    constexpr std::size_t batchBytes = std::size_t{384} << 10U;
    const auto end = std::ranges::partition_point(m_waiting, [this](ByteRange range) {
        return range.offset - m_waiting.front().offset < batchBytes;
    });
    const Ranges taken(m_waiting.begin(), end);
    m_waiting = m_waiting.subspan(taken.size());
    return taken;
}

void ListParser::parseAhead(Batch storage)
{
    if (!m_waiting.empty())
        m_ahead = std::async(std::launch::async, parse, m_text, takeRanges(), m_depthLimit,
                             std::move(storage));
}

ListParser::Batch ListParser::parse(std::string_view text, Ranges ranges, std::size_t depthLimit,
                                    Batch batch)
{
    batch.items.clear();
    batch.members.clear();
    JsonNode node;
    for (const ByteRange range : ranges) {
        const auto read = readJson(text.substr(range.offset, range.length), node, depthLimit);
        batch.items.push_back(
            {read.map([&] { return node.value; }), node.members.size(), node.hasEscapes});
        batch.members.insert(batch.members.end(), node.members.begin(), node.members.end());
    }
    return batch;
}

tl::expected<void, JsonFault> ListParser::next(JsonNode &node)
{
    if (!m_first.empty()) {
        const ByteRange range = std::exchange(m_first, m_first.subspan(1)).front();
        return readJson(m_text.substr(range.offset, range.length), node, m_depthLimit);
    }
    if (m_nextItem == m_batch.items.size()) {
        parseAhead(std::exchange(m_batch, m_ahead.get()));
        m_nextItem = m_nextMember = 0;
    }
    const Batch::Item &item = m_batch.items[m_nextItem++];
    const auto members = std::span(m_batch.members).subspan(m_nextMember, item.members);
    m_nextMember += item.members;
    node.members.assign(members.begin(), members.end());
    node.hasEscapes = item.hasEscapes;
    return item.value.map([&](JsonValue value) { node.value = value; });
}

} // namespace turnscope::wire
