#include "core/source/source_writer.h"

namespace turnscope::source {

using kernel::Refused;
using kernel::RunError;

Version versionFor(const Binding &binding)
{
    return binding.policy ? Version::Policy : Version::Execution;
}

journal::JournalFile writeJournal(const Binding &binding, const Checkpoint &checkpoint)
{
    wire::Buffer list;
    wire::JsonWriter json(list);
    for (std::size_t seq = 0; seq < checkpoint.entries.size(); ++seq)
        writeEntry(json, EntryIndex::at(seq), checkpoint.entries[seq]);
    const Version version = versionFor(binding);
    Header header = {std::string(schemaPrefix) + std::to_string(static_cast<int>(version)),
                     binding.identity(version).value(), checkpoint.entries.size(),
                     binding.seed.clockDomain, checkpoint.clockMillis};
    header.chain =
        Digest::of({header.chainOpening(version, checkpoint.entries.at(0)), list.view(), "]}"});
    return {journal::enclose(header, std::move(list)), header.chain};
}

SourceWriter::SourceWriter(const Binding &binding, Checkpoint kept, const kernel::Clock &clock,
                           kernel::SinkOf<Entry> *sink)
    : m_invocation(binding.identity(versionFor(binding)).value()),
      m_responseLimit(binding.seed.responseLimit),
      m_journal(std::move(kept)),
      m_clock(clock),
      m_sink(sink),
      m_validator(versionFor(binding), m_invocation, Limits(binding))
{
    m_journal.clockMillis = std::max(m_journal.clockMillis, binding.seed.initialMillis);
}

std::optional<EntryIndex> SourceWriter::unchecked() const
{
    return m_checked.value < m_journal.entries.size() ? std::optional(m_checked) : std::nullopt;
}

SourceWriter::Result SourceWriter::checkNext()
{
    const EntryIndex index = std::exchange(m_checked, m_checked.next());
    m_scratch.truncate(0);
    wire::JsonWriter json(m_scratch);
    writeEntry(json, index, m_journal.entries[index.value]);
    m_bytes += m_scratch.size() + 1;
    if (auto error = m_validator.check(index, m_journal.entries[index.value]).firstError())
        return tl::unexpected(Refused{RunError::InvalidJournal, std::move(error)});
    return {};
}

SourceWriter::Result SourceWriter::checkClock() const
{
    if (m_clock.nowMillis() < m_journal.clockMillis)
        return tl::unexpected(Refused::named("source.clock_went_back"));
    return {};
}

SourceWriter::Result SourceWriter::append(std::vector<Entry> entries)
{
    if (auto timely = checkClock(); !timely)
        return timely;
    const std::int64_t now = std::max(m_clock.nowMillis(), m_journal.clockMillis);
    const std::size_t kept = m_journal.entries.size();
    for (Entry &entry : entries) {
        m_journal.entries.push_back(std::move(entry));
        if (auto checked = checkNext(); !checked)
            return checked;
    }
    if (m_sink != nullptr &&
        !m_sink->commit({m_invocation, m_journal.entries.size(), m_journal.entries, kept, now})) {
        m_journal.entries.resize(kept);
        return tl::unexpected(Refused{RunError::PersistenceFailed});
    }
    m_journal.generation = m_journal.entries.size();
    m_journal.clockMillis = now;
    return {};
}

bool SourceWriter::affords(const Entry &entry) const
{
    EntryVerdict verdict = {};
    Folds(m_validator.folds()).add(entry, verdict);
    return !verdict.hasError();
}

bool SourceWriter::hasRoom() const
{
    // What the reference keeps free after an intent, an effect's intent and any entry, and the rows
    // between.
    constexpr std::size_t reservedBytes = 4096 + 135168 + 266240 + 16384;
    constexpr std::size_t reservedEntries = 20;
    return m_sink == nullptr || (m_bytes + 2 * m_responseLimit + reservedBytes <= maxJournalBytes &&
                                 m_journal.entries.size() + reservedEntries <= maxEntries);
}

} // namespace turnscope::source
