#include "core/journal/journal_writer.h"

#include "core/journal/chain_builder.h"

namespace turnscope::journal {
namespace {

std::size_t likelyBytes(std::span<const Entry> entries)
{
    constexpr std::size_t entryBytes = 220;
    std::size_t bytes = entryBytes * (entries.size() + 2);
    for (const Entry &entry : entries) {
        if (const auto *reply = entry.as<ResponseRecorded>())
            bytes += reply->response.hex().size();
    }
    return bytes;
}

void appendEntries(JournalFile &file, std::span<const Entry> entries)
{
    file.text.reserve(likelyBytes(entries));
    ChainBuilder chain;
    wire::JsonWriter json(file.text);
    json.beginArray();
    for (const Entry &entry : entries)
        json.raw(chain.append(entry));
    json.endArray();
    if (!entries.empty())
        file.chain = chain.links().back();
}

} // namespace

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

JournalFile writeBare(std::span<const Entry> entries)
{
    JournalFile file;
    appendEntries(file, entries);
    file.text.append('\n');
    return file;
}

JournalFile writeEnvelope(const Digest &invocation, std::uint64_t generation,
                          std::span<const Entry> entries)
{
    // The chain comes before the entries it covers. Every digest has the same length, so the
    // header is written with a stand-in first and written over once the chain is known.
    EnvelopeHeader header = {invocation, generation,
                             entries.empty() ? std::nullopt : std::optional(Digest())};
    JournalFile file;
    header.write(file.text);
    appendEntries(file, entries);
    file.text.append("}\n");

    const std::size_t fileBytes = file.text.size();
    header.chain = file.chain;
    file.text.truncate(0);
    header.write(file.text);
    file.text.extend(fileBytes - file.text.size());
    return file;
}

} // namespace turnscope::journal
