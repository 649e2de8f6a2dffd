#pragma once

#include "core/audit/inspection.h"
#include "core/wire/batch_worker.h"

namespace turnscope::audit {

/// The digests of a format whose chain is one hash over all of its entries. Such a chain says
/// nothing about a prefix, so the head is a second hash, of the identity and the entries alone.
class FlatDigests
{
public:
    struct Result {
        Digest chain;
        std::optional<Head> head;
        std::optional<Head>
            reached; ///< The head at the length asked for, or the last if there are fewer.
    };

    /// The chain is the hash of `opening`, the entries with commas between them, and a closing.
    FlatDigests(std::string_view opening, const Digest &invocation,
                const std::optional<Head> &expected);

    /// Adds the entry that `write` writes, and returns its text, which is valid until the next
    /// call. `source` is the text that it was read from, and must outlive this.
    template <class Write>
    std::string_view add(std::string_view source, Write write)
    {
        return m_hashing.add(source, [&](wire::Buffer &text) {
            wire::JsonWriter json(text);
            write(json);
        });
    }
    [[nodiscard]] Result finish(std::string_view closing);

private:
    void consume(std::string_view entry);

    alignas(wire::cacheLineBytes) wire::Hasher m_chain;
    wire::Hasher m_head;
    std::size_t m_entries = 0;
    std::size_t m_expectedEntries;
    std::optional<Head> m_reached;
    wire::BatchWorker m_hashing; ///< Last, as it uses the rest.
};

} // namespace turnscope::audit
