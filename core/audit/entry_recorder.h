#pragma once

#include "core/audit/list_document.h"
#include "core/journal/verdict.h"

namespace turnscope::audit {

/// An entry's place in the text that is being read.
struct EntryText {
    std::string_view text;
    std::size_t offsetBytes = 0;
    const wire::JsonNode *node = nullptr; ///< Null if the text is not JSON.
};

/// The part of auditing an entry that is the same in every format. For each entry, call begin(),
/// then anything else, then finish().
class EntryRecorder
{
public:
    /// `builder` must outlive this.
    EntryRecorder(InspectionBuilder &builder, std::size_t maxEntries)
        : m_builder(builder), m_maxEntries(maxEntries)
    {}

    /// Reports the faults of shape and numbering. Returns false if the entry is unreadable, or
    /// does not follow the one before.
    template <class Entry>
    bool begin(const EntryText &source, const journal::Reading<Entry> &reading)
    {
        start(source, reading.kind, reading.turn, reading.faults);
        const bool follows = !reading.seq || checkSeq(*reading.seq, reading.seqSource);
        m_allRead = m_allRead && reading.entry;
        m_seqJustBroke = m_seqJustBroke || !reading.entry;
        return follows && reading.entry;
    }
    void compareWith(std::string_view canonical);
    void apply(journal::EntryVerdict verdict);
    void markAsFailure() { m_shown.tone = journal::Tone::Failure; }
    void finish(RecoveryState recovery, std::span<const wire::JsonValue> fields,
                std::optional<Group> opens);

    [[nodiscard]] EntryIndex index() const { return m_builder.nextIndex(); }
    [[nodiscard]] bool allRead() const { return m_allRead; }
    [[nodiscard]] std::optional<std::size_t> firstNonCanonicalByte() const
    {
        return m_firstNonCanonicalByte;
    }
    /// Of the entries, with a comma after each.
    [[nodiscard]] std::size_t canonicalBytes() const { return m_canonicalBytes; }
    /// The result of a check that takes every entry, and that these rules would fail.
    [[nodiscard]] Check::Result resultOf(std::initializer_list<const Rule *> rules) const;

private:
    void start(const EntryText &source, const KindInfo *kind, std::optional<Turn> turn,
               std::span<const wire::ShapeFault> faults);
    void decodeReply(const policy::Grammar &grammar, std::span<const wire::JsonValue> fields);
    bool checkSeq(std::uint64_t seq, wire::JsonValue source);
    [[nodiscard]] ByteRange rangeOf(std::string_view part) const;

    InspectionBuilder &m_builder;
    std::size_t m_maxEntries;
    InspectedEntry m_shown;
    const wire::JsonNode *m_node = nullptr;
    bool m_allRead = true;
    bool m_replyIsUndecodable = false; ///< The latest.
    std::uint64_t m_seqShift = 0;
    bool m_seqJustBroke = false;
    std::optional<std::size_t> m_firstNonCanonicalByte;
    std::size_t m_canonicalBytes = 0;
};

} // namespace turnscope::audit
