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

/// The document of any format that has a header: its members, then `list`, which is the entries
/// with commas between them.
template <wire::Record Header>
[[nodiscard]] wire::Buffer enclose(const Header &header, wire::Buffer list)
{
    wire::Buffer opening;
    wire::JsonWriter json(opening);
    wire::writeFields(json.beginObject(), header);
    json.key("entries").beginArray();
    list.append("]}\n");
    list.prepend(opening.view());
    return list;
}

/// Writes a journal as it grows, so that its chain is ready soon after its last entry.
class JournalWriter
{
public:
    /// `journal` must extend the one that was given last.
    void update(std::span<const Entry> journal);

    [[nodiscard]] std::size_t bytes() const { return m_text.size(); }

    [[nodiscard]] JournalFile bare() &&;
    [[nodiscard]] JournalFile envelope(const Digest &invocation, std::uint64_t generation) &&;

    /// Inside another format's header, whose `chain` it fills in.
    template <wire::Record Header>
    [[nodiscard]] JournalFile within(Header header) &&
    {
        header.chain = chain() ? chain()->toString() : "";
        return {enclose(header, std::move(m_text)), chain()};
    }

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
