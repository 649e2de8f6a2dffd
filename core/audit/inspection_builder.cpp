#include "core/audit/inspection_builder.h"

#include "core/audit/rules.h"

namespace turnscope::audit {

void InspectionBuilder::report(Finding finding)
{
    constexpr std::size_t maxQuotedBytes = 400;
    const Rule &rule = *finding.rule;
    refuse(rule, finding.entry);
    if (rule.severity == Severity::Error) {
        // These two say that something is wrong, but not where.
        const bool anywhere = &rule == &rules::chainMismatch || &rule == &rules::headMismatch;
        const std::size_t offset = anywhere ? 0 : finding.range.offset;
        m_firstErrorOffset = std::min(offset, m_firstErrorOffset.value_or(offset));
        m_anyEntryChanged = m_anyEntryChanged || (finding.entry && &rule != &rules::repeatedKey &&
                                                  &rule != &rules::tooManyEntries);
    }
    if (finding.entry == nextIndex())
        m_nextEntryMarks.push_back({rule.severity, finding.key});

    const std::size_t times = ++m_timesBroken[&rule];
    if (times == maxListedPerRule + 1)
        m_findings.push_back(
            {&rules::moreFindings, finding.entry, {}, {}, std::string(rule.name), finding.range});
    if (times > maxListedPerRule)
        return;
    for (std::string *text : {&finding.key, &finding.expected, &finding.found})
        *text = text->substr(0, maxQuotedBytes);
    m_findings.push_back(std::move(finding));
}

void InspectionBuilder::refuse(const Rule &rule, std::optional<EntryIndex> entry)
{
    auto error = rule.referenceError;
    const auto renamings =
        m_format != nullptr ? m_format->renamedErrors : std::span<const RenamedError>();
    const auto renamed = std::ranges::find_if(renamings, [&](const RenamedError &one) {
        return one.from == rule.name || (error && one.from == error->name);
    });
    if (renamed != renamings.end())
        error = renamed->to;
    if (error && (!m_refusal || error->rank < m_refusal->error.rank))
        m_refusal = {*error, entry};
}

void InspectionBuilder::addEntry(InspectedEntry &entry, std::span<const wire::JsonValue> fields,
                                 std::optional<Group> opens)
{
    // Splitting a longer group bounds the cost of drawing one.
    constexpr std::size_t maxGroupEntries = 4096;
    const auto &groups = m_groups.items();
    if (!opens && groups.empty())
        opens = {.turn = entry.turn};
    else if (!opens && m_entries.size() - groups.back().first.value == maxGroupEntries)
        opens = groups.back();
    if (opens) {
        opens->first = nextIndex();
        m_groups.append(*opens);
    }

    for (const Mark &mark : m_nextEntryMarks) {
        entry.worstFinding = std::max(mark.severity, entry.worstFinding.value_or(mark.severity));
        if (const auto position =
                entry.kind != nullptr ? entry.kind->positionOf(mark.key) : std::nullopt)
            entry.faultyFields |= 1U << *position;
    }
    m_nextEntryMarks.clear();

    entry.firstField = static_cast<std::uint32_t>(m_fields.size());
    for (std::size_t i = 0; entry.kind != nullptr && i < fields.size(); ++i)
        m_fields.append(entry.kind->fields[i].type == wire::FieldType::Bytes ? unescaped(fields[i])
                                                                             : fields[i]);
    m_entries.append(entry);
}

/// Views slice hex by position, which escapes would throw off.
wire::JsonValue InspectionBuilder::unescaped(wire::JsonValue hex)
{
    std::string scratch;
    if (!hex.string(scratch) || scratch.empty())
        return hex;
    keep(wire::share(wire::Buffer('"' + scratch + '"')));
    return {m_texts.items().back()->view()};
}

Inspection InspectionBuilder::snapshot() const
{
    Inspection inspection;
    inspection.format = m_format;
    inspection.texts = m_texts.items();
    inspection.entries = m_entries.items();
    inspection.fields = m_fields.items();
    inspection.groups = m_groups.items();
    inspection.referenceRefusal = m_refusal;
    inspection.findings = m_findings;
    std::ranges::stable_sort(inspection.findings, {},
                             [](const Finding &finding) { return finding.range.offset; });
    for (const auto &[rule, times] : m_timesBroken)
        inspection.findingCounts[static_cast<std::size_t>(rule->severity)] += times;
    inspection.vouchedEntries = inspection.entries.countWhile([&](const InspectedEntry &entry) {
        return !m_firstErrorOffset || entry.offsetBytes + entry.text.size() <= *m_firstErrorOffset;
    });
    return inspection;
}

} // namespace turnscope::audit
