#pragma once

#include "core/audit/inspection.h"
#include "core/policy/grammar.h"

#include <map>

namespace turnscope::audit {

/// Collects what a format's reader finds.
class InspectionBuilder
{
public:
    /// A file that breaks one rule more often than this has the rest counted but not listed.
    static constexpr std::size_t maxListedPerRule = 1000;

    /// `format` is null for a text that is no journal.
    explicit InspectionBuilder(const Format *format, const policy::Grammar *grammar = nullptr)
        : m_format(format), m_grammar(grammar)
    {}

    /// What replies are decoded with, or null.
    [[nodiscard]] const policy::Grammar *grammar() const { return m_grammar; }

    [[nodiscard]] const Format *format() const { return m_format; }
    /// Keeps text alive for the entries that point into it.
    void keep(const wire::SharedBuffer &text) { m_texts.append(text); }

    /// A finding about an entry must come before that entry.
    void report(Finding finding);
    /// Notes that the reference would reject the file, for a fault that another finding explains.
    void refuse(const Rule &rule, std::optional<EntryIndex> entry = std::nullopt);
    void addEntry(InspectedEntry &entry, std::span<const wire::JsonValue> fields,
                  std::optional<Group> opens);

    [[nodiscard]] EntryIndex nextIndex() const { return EntryIndex::at(m_entries.size()); }
    [[nodiscard]] bool broke(const Rule &rule) const { return m_timesBroken.contains(&rule); }
    [[nodiscard]] bool ok() const { return !m_firstErrorOffset; }
    /// Whether an entry has an error that would also change the chain.
    [[nodiscard]] bool anyEntryChanged() const { return m_anyEntryChanged; }

    /// The entries and findings so far. The format's reader fills in the rest.
    [[nodiscard]] Inspection snapshot() const;

private:
    struct Mark {
        Severity severity;
        std::string key;
    };

    wire::JsonValue unescaped(wire::JsonValue hex);

    const Format *m_format;
    const policy::Grammar *m_grammar;
    wire::ChunkWriter<wire::SharedBuffer> m_texts;
    wire::ChunkWriter<InspectedEntry> m_entries;
    wire::ChunkWriter<wire::JsonValue> m_fields;
    wire::ChunkWriter<Group> m_groups;
    std::vector<Finding> m_findings;
    std::vector<Mark> m_nextEntryMarks;
    std::map<const Rule *, std::size_t> m_timesBroken;
    std::optional<std::size_t> m_firstErrorOffset;
    bool m_anyEntryChanged = false;
    std::optional<ReferenceRefusal> m_refusal;
};

} // namespace turnscope::audit
