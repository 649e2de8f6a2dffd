#pragma once

#include "core/journal/entry.h"
#include "core/wire/chunks.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace turnscope::journal {

/// Computes the links of a journal's hash chain. The chain is serial and is the largest cost of
/// reading or writing a journal, so a long one is hashed on a second thread while the caller
/// goes on to the next entries.
class ChainBuilder
{
public:
    ChainBuilder() = default;
    ChainBuilder(const ChainBuilder &) = delete;
    ChainBuilder &operator=(const ChainBuilder &) = delete;
    ~ChainBuilder() = default;

    /// Adds the next entry. Returns its canonical text, which is valid until the next call.
    std::string_view append(const Entry &entry);

    /// One link for each entry so far. Waits for the hashing to catch up.
    const wire::Chunks<Digest> &links();

private:
    struct Batch {
        wire::Buffer text;
        std::vector<std::size_t> ends;
    };

    void hash(Batch &batch);
    void handOver();
    void work(const std::stop_token &stop);

    EntryIndex m_next;
    Batch m_open;
    wire::ChunkWriter<Digest> m_links; ///< The worker's, while batches are waiting.

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::deque<Batch> m_waiting; ///< The front one is being hashed.
    std::size_t m_waitingBytes = 0;
    std::vector<Batch> m_spare;
    std::jthread m_worker; ///< Last, so that it stops before what it uses is destroyed.
};

} // namespace turnscope::journal
