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
    std::string_view append(const Entry &entry);

    /// One link for each entry so far. Waits for the hashing to catch up.
    const wire::Chunks<Digest> &links();

private:
    EntryIndex m_next;
    wire::ChunkWriter<Digest> m_links;
    wire::BatchWorker m_hashing; ///< After the links, which it writes.
};

} // namespace turnscope::journal
