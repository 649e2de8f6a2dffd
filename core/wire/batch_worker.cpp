#include "core/wire/batch_worker.h"

#include <utility>

namespace turnscope::wire {
namespace {

constexpr std::size_t batchBytes = std::size_t{96} << 10U;
constexpr std::size_t maxWaitingBytes = std::size_t{1} << 20U;

} // namespace

std::size_t BatchWorker::makeRoom(std::size_t likelyBytes)
{
    if (m_open.text.size() >= batchBytes)
        handOver();
    m_open.text.reserve(batchBytes + 1024 + likelyBytes);
    return m_open.text.size();
}

void BatchWorker::drain()
{
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return m_waiting.empty(); });
    }
    consume(m_open);
}

void BatchWorker::consume(Batch &batch)
{
    std::size_t start = 0;
    for (const std::size_t end : batch.ends) {
        m_consume(batch.text.view().substr(start, end - start));
        start = end;
    }
    batch.text.truncate(0);
    batch.ends.clear();
}

void BatchWorker::handOver()
{
    if (!m_worker.joinable())
        m_worker = std::jthread([this](const std::stop_token &stop) { work(stop); });

    std::unique_lock lock(m_mutex);
    m_waitingBytes += m_open.text.size();
    m_waiting.push_back(std::exchange(m_open, {}));
    m_changed.notify_all();
    m_changed.wait(lock, [&] { return m_waitingBytes <= maxWaitingBytes; });
    if (!m_spare.empty()) {
        m_open = std::move(m_spare.back());
        m_spare.pop_back();
    }
}

void BatchWorker::work(const std::stop_token &stop)
{
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, stop, [&] { return !m_waiting.empty(); })) {
        Batch &batch = m_waiting.front();
        const std::size_t bytes = batch.text.size();
        lock.unlock();
        consume(batch);
        lock.lock();
        if (bytes <= maxWaitingBytes)
            m_spare.push_back(std::move(batch));
        m_waiting.pop_front();
        m_waitingBytes -= bytes;
        m_changed.notify_all();
    }
}

} // namespace turnscope::wire
