#include "core/journal/chain_builder.h"

#include "core/journal/entry_codec.h"

namespace turnscope::journal {
namespace {

constexpr std::size_t batchBytes = std::size_t{96} << 10U;
constexpr std::size_t maxWaitingBytes = std::size_t{1} << 20U;

} // namespace

std::string_view ChainBuilder::append(const Entry &entry)
{
    if (m_open.text.size() >= batchBytes)
        handOver();
    const std::size_t start = m_open.text.size();
    // Sized in one go, so that a huge reply is never held twice while the buffer doubles.
    const auto *reply = entry.as<ResponseRecorded>();
    m_open.text.reserve(batchBytes + 1024 + (reply != nullptr ? reply->response.hex().size() : 0));

    wire::JsonWriter json(m_open.text);
    writeEntry(json, m_next, entry);
    m_next = m_next.next();
    m_open.ends.push_back(m_open.text.size());
    return m_open.text.view().substr(start);
}

const wire::Chunks<Digest> &ChainBuilder::links()
{
    {
        std::unique_lock lock(m_mutex);
        m_changed.wait(lock, [&] { return m_waiting.empty(); });
    }
    hash(m_open);
    return m_links.items();
}

void ChainBuilder::hash(Batch &batch)
{
    std::size_t start = 0;
    for (const std::size_t end : batch.ends) {
        const Digest *previous = m_links.items().empty() ? nullptr : &m_links.items().back();
        m_links.append(chainLink(previous, batch.text.view().substr(start, end - start)));
        start = end;
    }
    batch.text.truncate(0);
    batch.ends.clear();
}

void ChainBuilder::handOver()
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

void ChainBuilder::work(const std::stop_token &stop)
{
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, stop, [&] { return !m_waiting.empty(); })) {
        Batch &batch = m_waiting.front();
        const std::size_t bytes = batch.text.size();
        lock.unlock();
        hash(batch);
        lock.lock();
        if (bytes <= maxWaitingBytes)
            m_spare.push_back(std::move(batch));
        m_waiting.pop_front();
        m_waitingBytes -= bytes;
        m_changed.notify_all();
    }
}

} // namespace turnscope::journal
