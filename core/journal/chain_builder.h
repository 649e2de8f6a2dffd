#pragma once

#include "core/journal/entry.h"
#include "core/wire/batch_worker.h"
#include "core/wire/chunks.h"

namespace turnscope::journal {

/// Computes the links of a journal's hash chain.
class ChainBuilder
{
public:
    ChainBuilder();

    /// Adds the next entry. Returns its canonical text, which is valid until the next call.
    /// `source` is any text that it was read from, and must outlive this.
    std::string_view append(const Entry &entry, std::string_view source = {});

    /// One link for each entry so far. Waits for the hashing to catch up.
    const wire::Chunks<Digest> &links();

private:
    alignas(wire::cacheLineBytes) wire::ChunkWriter<Digest> m_links;
    wire::BatchWorker m_hashing; ///< After the links, which it writes.
    EntryIndex m_next;
};

} // namespace turnscope::journal
