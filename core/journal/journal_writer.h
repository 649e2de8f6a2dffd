#pragma once

#include "core/journal/entry.h"

namespace turnscope::journal {

inline constexpr std::string_view envelopeSchema = "semaprax.live-invocation.persisted-journal.v1";

/// What an envelope says about its entries.
struct EnvelopeHeader {
    Digest invocation;
    std::uint64_t generation = 0;
    std::optional<Digest> chain; ///< None for no entries.

    /// The canonical envelope up to and including the key `entries` and its colon.
    void write(wire::Buffer &out) const;
};

/// A journal's canonical file, and the chain of its entries.
struct JournalFile {
    wire::Buffer text;
    std::optional<Digest> chain;
};

[[nodiscard]] JournalFile writeBare(std::span<const Entry> entries);
[[nodiscard]] JournalFile writeEnvelope(const Digest &invocation, std::uint64_t generation,
                                        std::span<const Entry> entries);

} // namespace turnscope::journal
