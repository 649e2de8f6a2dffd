#pragma once

#include "core/wire/buffer.h"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace turnscope::wire {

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
    /// call. Giving the size of a huge text saves holding it twice while the buffer grows.
    template <class Write>
    std::string_view add(std::size_t likelyBytes, Write write)
    {
        const std::size_t start = makeRoom(likelyBytes);
        write(m_open.text);
        m_open.ends.push_back(m_open.text.size());
        return m_open.text.view().substr(start);
    }

    /// Returns once every text has been consumed. The consumer's state can then be read.
    void drain();

private:
    struct Batch {
        Buffer text;
        std::vector<std::size_t> ends;
    };

    std::size_t makeRoom(std::size_t likelyBytes);
    void consume(Batch &batch);
    void handOver();
    void work(const std::stop_token &stop);

    std::function<void(std::string_view)> m_consume;
    Batch m_open;

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::deque<Batch> m_waiting; ///< The front one is being consumed.
    std::size_t m_waitingBytes = 0;
    std::vector<Batch> m_spare;
    std::jthread m_worker; ///< Last, so that it stops before what it uses is destroyed.
};

} // namespace turnscope::wire
