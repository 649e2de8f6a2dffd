#include "core/wire/batch_worker.h"

#include <utility>

namespace turnscope::wire {
namespace {

constexpr std::size_t batchBytes = std::size_t{96} << 10U;
constexpr std::size_t maxWaitingBytes = std::size_t{1} << 20U;

} // namespace

std::size_t BatchWorker::makeRoom(std::size_t likelyBytes)
{
    if (m_open.bytes >= batchBytes)
        handOver();
    if (likelyBytes > batchBytes) // Or it would be held twice while the buffer grows.
        m_open.text.reserve(m_open.text.size() + likelyBytes);
    return m_open.text.size();
}

std::string_view BatchWorker::keep(std::size_t start, std::string_view likely)
{
    const std::string_view written = m_open.text.view().substr(start);
    const bool same = written == likely;
    m_open.items.push_back({same ? likely.data() : nullptr, written.size()});
    m_open.bytes += written.size();
    if (same)
        m_open.text.truncate(start);
    return same ? likely : written;
}

void BatchWorker::drain()
{
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return m_waiting.empty() || m_failure; });
        if (m_failure)
            std::rethrow_exception(m_failure);
    }
    consume(m_open);
}

void BatchWorker::consume(Batch &batch)
{
    const char *next = batch.text.view().data();
    for (const Item item : batch.items)
        m_consume(
            {item.elsewhere != nullptr ? item.elsewhere : std::exchange(next, next + item.size),
             item.size});
    batch.text.truncate(0);
    batch.items.clear();
    batch.bytes = 0;
}

void BatchWorker::handOver()
{
    if (!m_worker.joinable())
        m_worker = std::jthread([this](const std::stop_token &stop) { work(stop); });

    std::unique_lock lock(m_mutex);
    Batch &batch = m_waiting.emplace_back(std::exchange(m_open, {}));
    if (!m_spare.empty()) {
        m_open = std::move(m_spare.back());
        m_spare.pop_back();
    }
    if (batch.text.size() == 0) // It was only scratch space, and is still in this core's cache.
        std::swap(batch.text, m_open.text);
    m_waitingBytes += batch.text.size();
    m_changed.notify_all();
    m_changed.wait(lock, [&] { return m_waitingBytes <= maxWaitingBytes || m_failure; });
    if (m_failure)
        std::rethrow_exception(m_failure);
}

void BatchWorker::work(const std::stop_token &stop)
try {
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, stop, [&] { return !m_waiting.empty(); }) &&
           !stop.stop_requested()) {
        Batch &batch = m_waiting.front();
        const std::size_t bytes = batch.text.size();
        lock.unlock();
        consume(batch);
        lock.lock();
        if (batch.text.capacity() <= maxWaitingBytes)
            m_spare.push_back(std::move(batch));
        m_waiting.pop_front();
        m_waitingBytes -= bytes;
        m_changed.notify_all();
    }
} catch (...) {
    const std::scoped_lock lock(m_mutex);
    m_failure = std::current_exception();
    m_changed.notify_all();
}

} // namespace turnscope::wire
