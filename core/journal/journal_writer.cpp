#include "core/journal/journal_writer.h"

namespace turnscope::journal {

void EnvelopeHeader::write(wire::Buffer &out) const
{
    wire::JsonWriter(out)
        .beginObject()
        .member("schema", envelopeSchema)
        .member("invocation", invocation)
        .member("generation", generation)
        .member("chain", chain ? chain->toString() : std::string())
        .key("entries");
}

void JournalWriter::update(std::span<const Entry> journal)
{
    // Past a few turns, room for a full journal of short replies saves growing several times.
    constexpr std::size_t fewEntries = 512;
    constexpr std::size_t shortEntryBytes = 240;
    if (journal.size() > fewEntries)
        m_text.reserve(maxEntries * shortEntryBytes);
    for (const Entry &entry : journal.subspan(m_entries)) {
        if (m_entries++ > 0)
            m_text.append(',');
        m_text.append(m_chain.append(entry));
    }
}

std::optional<Digest> JournalWriter::chain()
{
    return m_entries > 0 ? std::optional(m_chain.links().back()) : std::nullopt;
}

JournalFile JournalWriter::wrap(std::string_view opening, std::string_view closing)
{
    m_text.append(closing);
    m_text.prepend(opening);
    return {std::move(m_text), chain()};
}

JournalFile JournalWriter::bare() &&
{
    return wrap("[", "]\n");
}

JournalFile JournalWriter::envelope(const Digest &invocation, std::uint64_t generation) &&
{
    wire::Buffer opening;
    EnvelopeHeader{invocation, generation, chain()}.write(opening);
    opening.append('[');
    return wrap(opening.view(), "]}\n");
}

JournalFile writeBare(std::span<const Entry> entries)
{
    JournalWriter writer;
    writer.update(entries);
    return std::move(writer).bare();
}

JournalFile writeEnvelope(const Digest &invocation, std::uint64_t generation,
                          std::span<const Entry> entries)
{
    JournalWriter writer;
    writer.update(entries);
    return std::move(writer).envelope(invocation, generation);
}

} // namespace turnscope::journal
