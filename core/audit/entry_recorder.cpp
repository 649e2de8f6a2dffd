#include "core/audit/entry_recorder.h"

#include "core/audit/rules.h"
#include "core/policy/reply_decoder.h"

namespace turnscope::audit {

ByteRange EntryRecorder::rangeOf(std::string_view part) const
{
    return {m_shown.offsetBytes + rangeIn(m_shown.text, part).offset, part.size()};
}

void EntryRecorder::start(const EntryText &source, const KindInfo *kind, std::optional<Turn> turn,
                          std::span<const wire::ShapeFault> faults)
{
    m_node = source.node;
    m_shown = {.text = source.text,
               .kind = kind,
               .offsetBytes = static_cast<std::uint32_t>(source.offsetBytes),
               .turn = turn,
               .tone = kind != nullptr ? kind->tone : journal::Tone::Progress};
    if (index().value == m_maxEntries)
        m_builder.report({.rule = &rules::tooManyEntries,
                          .entry = index(),
                          .expected = std::to_string(m_maxEntries),
                          .range = rangeOf(source.text)});
    for (const wire::ShapeFault &fault : faults)
        m_builder.report(entryShapeFinding(fault, index(), rangeOf(fault.found)));
}

/// A lost, doubled, swapped or mistyped entry gives one finding, however many entries it shifts.
bool EntryRecorder::checkSeq(std::uint64_t seq, wire::JsonValue source)
{
    const std::uint64_t expected = index().value + m_seqShift;
    const bool follows = seq == expected || seq == index().value;
    if (!follows && !m_seqJustBroke)
        m_builder.report({&rules::wrongSeq, index(), "seq", std::to_string(expected),
                          std::to_string(seq), rangeOf(source.raw)});
    m_seqJustBroke = !follows;
    m_seqShift = seq - index().value; // Wraps for a doubled entry, and wraps back when added.
    return follows;
}

void EntryRecorder::compareWith(std::string_view canonical)
{
    m_canonicalBytes += canonical.size() + 1;
    if (const auto at =
            m_firstNonCanonicalByte ? std::nullopt : firstDifference(m_shown.text, canonical))
        m_firstNonCanonicalByte = m_shown.offsetBytes + *at;
}

void EntryRecorder::apply(journal::EntryVerdict verdict)
{
    for (Finding &finding : verdict.findings) {
        const wire::JsonValue *value = m_node->find(finding.key);
        finding.range = rangeOf(value != nullptr ? value->raw : m_shown.text);
        m_builder.report(std::move(finding));
    }
    m_shown.answers = verdict.answers;
    for (const std::string_view key : verdict.verifiedKeys) {
        if (const auto position = key.empty() ? std::nullopt : m_shown.kind->positionOf(key))
            m_shown.verifiedFields |= 1U << *position;
    }
}

void EntryRecorder::finish(RecoveryState recovery, std::span<const wire::JsonValue> fields,
                           std::optional<Group> opens)
{
    m_shown.recovery = recovery;
    if (m_builder.grammar() != nullptr && m_shown.kind != nullptr)
        decodeReply(*m_builder.grammar(), fields);
    m_builder.addEntry(m_shown, fields, opens);
}

void EntryRecorder::decodeReply(const policy::Grammar &grammar,
                                std::span<const wire::JsonValue> fields)
{
    const KindInfo &kind = *m_shown.kind;
    if (kind.phase == journal::Phase::Proposal && std::exchange(m_replyIsUndecodable, false) &&
        kind.tone != journal::Tone::Failure)
        m_builder.report({.rule = &rules::admittedUndecodable,
                          .entry = index(),
                          .range = rangeOf(m_shown.text)});
    const auto position = kind.positionOf("response");
    const auto reply =
        position ? wire::Codec<wire::HexBytes>::read(fields[*position], nullptr) : std::nullopt;
    const auto decoded = reply ? policy::decodeReply(grammar, reply->bytes())
                               : tl::expected<void, policy::DecodeFault>();
    if (decoded)
        return;
    m_replyIsUndecodable = true;
    const policy::DecodeFault &fault = decoded.error();
    const std::string_view hex = fields[*position].raw.substr(1);
    m_builder.report({&rules::replyUndecodable, index(), fault.field,
                      std::string(nameOf(fault.check)) + ' ' + fault.label(grammar),
                      std::to_string(fault.offsetBytes),
                      rangeOf(hex.substr(std::min(2 * fault.offsetBytes, hex.size() - 1), 2))});
}

Check::Result EntryRecorder::resultOf(std::initializer_list<const Rule *> rules) const
{
    if (std::ranges::any_of(rules, [this](const Rule *rule) { return m_builder.broke(*rule); }))
        return Check::Result::Failed;
    return m_allRead ? Check::Result::Passed : Check::Result::NotChecked;
}

} // namespace turnscope::audit
