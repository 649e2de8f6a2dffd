#pragma once

#include "core/wire/buffer.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace turnscope::wire {

/// What two threads write for every entry is kept this far apart, or each would slow the other.
inline constexpr std::size_t cacheLineBytes = 64;

/// Passes a series of texts to a consumer, in order. Hashing is the largest cost of reading or
/// writing a journal, so once there is much text the consumer runs on a second thread while the
/// caller goes on to the next entries.
class BatchWorker
{
public:
    explicit BatchWorker(std::function<void(std::string_view)> consume)
        : m_consume(std::move(consume))
    {}
    BatchWorker(const BatchWorker &) = delete;
    BatchWorker &operator=(const BatchWorker &) = delete;
    ~BatchWorker() = default;

    /// Adds the text that `write` appends to a buffer, and returns it; it is valid until the next
    /// call. If it equals `likely`, which must outlive this, that is passed on instead: handing
    /// freshly written memory to another core costs as much as hashing it.
    template <class Write>
    std::string_view add(std::string_view likely, Write write)
    {
        const std::size_t start = makeRoom(likely.size());
        write(m_open.text);
        return keep(start, likely);
    }

    /// Returns once every text has been consumed. The consumer's state can then be read. Throws
    /// what the consumer threw.
    void drain();

private:
    struct Item {
        const char *elsewhere; ///< Null if it is next in the batch's text.
        std::size_t size;
    };
    struct Batch {
        Buffer text;
        std::vector<Item> items;
        std::size_t bytes = 0;
    };

    std::size_t makeRoom(std::size_t likelyBytes);
    std::string_view keep(std::size_t start, std::string_view likely);
    void consume(Batch &batch);
    void handOver();
    void work(const std::stop_token &stop);

    std::function<void(std::string_view)> m_consume;

    alignas(cacheLineBytes) Batch m_open;

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::deque<Batch> m_waiting;    ///< The front one is being consumed.
    std::size_t m_waitingBytes = 0; ///< Those that the batches hold themselves.
    std::vector<Batch> m_spare;
    std::exception_ptr m_failure;
    std::jthread m_worker; ///< Last, so that it stops before what it uses is destroyed.
};

} // namespace turnscope::wire
