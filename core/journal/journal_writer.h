#pragma once

#include "core/journal/chain_builder.h"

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

/// Writes a journal as it grows, so that its chain is ready soon after its last entry.
class JournalWriter
{
public:
    /// `journal` must extend the one that was given last.
    void update(std::span<const Entry> journal);

    [[nodiscard]] JournalFile bare() &&;
    [[nodiscard]] JournalFile envelope(const Digest &invocation, std::uint64_t generation) &&;

private:
    std::optional<Digest> chain();
    JournalFile wrap(std::string_view opening, std::string_view closing);

    ChainBuilder m_chain;
    wire::Buffer m_text; ///< The entries, with commas between them.
    std::size_t m_entries = 0;
};

[[nodiscard]] JournalFile writeBare(std::span<const Entry> entries);
[[nodiscard]] JournalFile writeEnvelope(const Digest &invocation, std::uint64_t generation,
                                        std::span<const Entry> entries);

} // namespace turnscope::journal
