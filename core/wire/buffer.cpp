#include "core/wire/buffer.h"

#include <sys/mman.h>

#include <new>
#include <utility>

#include <cstddef>

namespace turnscope::wire {

void Buffer::reserve(std::size_t capacityBytes)
{
    constexpr std::size_t hugePageBytes = std::size_t{2} << 20U;
    constexpr std::size_t leastBytes = 256;
    if (m_data && capacityBytes <= m_capacity)
        return;

    const std::size_t wanted = std::max(capacityBytes + paddingBytes, leastBytes);
    const bool huge = wanted >= hugePageBytes / 2;
    const std::size_t alignment = huge ? hugePageBytes : alignof(std::max_align_t);
    const std::size_t allocated = (wanted + alignment - 1) / alignment * alignment;
    std::unique_ptr<char, Free> grown(
        static_cast<char *>(std::aligned_alloc(alignment, allocated)));
    if (!grown)
        throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    if (huge)
        ::madvise(grown.get(), allocated, MADV_HUGEPAGE);
#endif
    std::copy_n(m_data.get(), m_size, grown.get());
    m_data = std::move(grown);
    m_capacity = allocated - paddingBytes;
}

void Buffer::prepend(std::string_view bytes)
{
    char *oldEnd = extend(bytes.size());
    std::copy_backward(m_data.get(), oldEnd, oldEnd + bytes.size());
    std::ranges::copy(bytes, m_data.get());
}

void Buffer::swap(Buffer &other) noexcept
{
    std::swap(m_data, other.m_data);
    std::swap(m_size, other.m_size);
    std::swap(m_capacity, other.m_capacity);
}

} // namespace turnscope::wire
