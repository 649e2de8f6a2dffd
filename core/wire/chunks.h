#pragma once

#include <cstddef>
#include <memory>
#include <ranges>
#include <vector>

namespace turnscope::wire {

template <class Item>
class ChunkWriter;

/// An immutable sequence whose storage is shared with the longer sequences that grew from it.
/// It can be read on one thread while its ChunkWriter appends on another.
template <class Item>
class Chunks
{
public:
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    const Item &operator[](std::size_t index) const
    {
        return m_chunks[index / chunkItems].get()[index % chunkItems];
    }
    [[nodiscard]] const Item &back() const { return (*this)[m_size - 1]; }

    /// How many items at the front satisfy `predicate`, which must hold for a prefix only.
    template <class Predicate>
    [[nodiscard]] std::size_t countWhile(Predicate predicate) const
    {
        std::size_t low = 0;
        for (std::size_t high = m_size; low < high;) {
            const std::size_t middle = low + (high - low) / 2;
            if (predicate((*this)[middle]))
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }

private:
    friend class ChunkWriter<Item>;
    static constexpr std::size_t chunkItems = 512;

    std::vector<std::shared_ptr<const Item>> m_chunks;
    std::size_t m_size = 0;
};

/// The one appender of a sequence. Items never move once they are appended.
template <class Item>
class ChunkWriter
{
public:
    ChunkWriter() = default;
    ChunkWriter(const ChunkWriter &) = delete;
    ChunkWriter &operator=(const ChunkWriter &) = delete;
    ~ChunkWriter() = default;

    void append(const Item &item)
    {
        if (m_items.m_size % Chunks<Item>::chunkItems == 0) {
            m_open = std::make_shared<std::vector<Item>>();
            m_open->reserve(Chunks<Item>::chunkItems);
            m_items.m_chunks.emplace_back(m_open, m_open->data());
        }
        m_open->push_back(item);
        ++m_items.m_size;
    }

    /// Copy this to take a snapshot.
    [[nodiscard]] const Chunks<Item> &items() const { return m_items; }
    [[nodiscard]] std::size_t size() const { return m_items.size(); }

private:
    Chunks<Item> m_items;
    std::shared_ptr<std::vector<Item>> m_open;
};

} // namespace turnscope::wire
