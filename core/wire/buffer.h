#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <string_view>

namespace turnscope::wire {

/// Growable bytes followed by readable padding, so that any view into a Buffer can be given to
/// JsonReader. Large buffers ask for huge pages, which makes filling them several times cheaper.
class Buffer
{
public:
    static constexpr std::size_t paddingBytes = 64;

    Buffer() = default;
    explicit Buffer(std::string_view bytes) { append(bytes); }
    Buffer(Buffer &&other) noexcept { swap(other); }
    Buffer &operator=(Buffer &&other) noexcept
    {
        swap(other);
        return *this;
    }
    Buffer(const Buffer &) = delete;
    Buffer &operator=(const Buffer &) = delete;
    ~Buffer() = default;

    [[nodiscard]] std::string_view view() const { return {m_data.get(), m_size}; }
    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] std::size_t capacity() const { return m_capacity; }

    void reserve(std::size_t capacityBytes);
    void truncate(std::size_t sizeBytes) { m_size = sizeBytes; }

    /// Grows by `count` bytes, which the caller must fill. Invalidates views.
    char *extend(std::size_t count)
    {
        if (!m_data || count > m_capacity - m_size)
            reserve(std::max(m_size + count, 2 * m_capacity));
        m_size += count;
        return m_data.get() + m_size - count;
    }
    void append(std::string_view bytes) { std::ranges::copy(bytes, extend(bytes.size())); }
    void append(char byte) { *extend(1) = byte; }
    void prepend(std::string_view bytes);

private:
    struct Free {
        void operator()(char *memory) const { std::free(memory); }
    };
    void swap(Buffer &other) noexcept;

    std::unique_ptr<char, Free> m_data;
    std::size_t m_size = 0;
    std::size_t m_capacity = 0;
};

using SharedBuffer = std::shared_ptr<const Buffer>;

inline SharedBuffer share(Buffer buffer)
{
    return std::make_shared<const Buffer>(std::move(buffer));
}

} // namespace turnscope::wire
