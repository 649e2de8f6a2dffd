#pragma once

#include "core/journal/journal_writer.h"
#include "core/kernel/run.h"
#include "core/kernel/seams.h"
#include "core/source/validator.h"

namespace turnscope::source {

using Checkpoint = kernel::CheckpointOf<Entry>;

/// The version that a run under this binding writes.
[[nodiscard]] Version versionFor(const Binding &binding);
/// The whole document. Its hash is worked out here, and not as entries are added.
[[nodiscard]] journal::JournalFile writeJournal(const Binding &binding,
                                                const Checkpoint &checkpoint);

/// A run's journal. Each entry passes the reader's own validator before it is committed.
class SourceWriter
{
public:
    using Result = tl::expected<void, kernel::Refused>;

    /// Both must outlive it. Without a sink, the journal is only kept in memory.
    SourceWriter(const Binding &binding, Checkpoint kept, const kernel::Clock &clock,
                 kernel::SinkOf<Entry> *sink);

    /// The kept entry that is to be checked next, if any is left.
    [[nodiscard]] std::optional<EntryIndex> unchecked() const;
    [[nodiscard]] Result checkNext();
    /// Refuses a time below that of the last commit.
    [[nodiscard]] Result checkClock() const;
    /// Adds the entries in one commit. After a refusal it must not be called again.
    [[nodiscard]] Result append(std::vector<Entry> entries);

    /// Whether the entry would stay within every ceiling.
    [[nodiscard]] bool affords(const Entry &entry) const;
    /// Whether a whole attempt, its effect and the last row would still fit the file.
    [[nodiscard]] bool hasRoom() const;

    [[nodiscard]] const Digest &invocation() const { return m_invocation; }
    [[nodiscard]] const Checkpoint &checkpoint() const { return m_journal; }
    [[nodiscard]] const Validator &validator() const { return m_validator; }

private:
    Digest m_invocation;
    std::uint64_t m_responseLimit;
    Checkpoint m_journal;
    const kernel::Clock &m_clock;
    kernel::SinkOf<Entry> *m_sink;
    Validator m_validator;
    EntryIndex m_checked;
    std::size_t m_bytes = 0;
    wire::Buffer m_scratch;
};

} // namespace turnscope::source
