#include "models/items/journal_cells.h"

#include "core/kernel/budget_ledger.h"
#include "models/wording/finding_wording.h"

namespace turnscope::models {

using namespace Qt::StringLiterals;
using wording::Marked;
using wording::Meaning;
using wording::Overview;
using Topic = wording::FormatWording::Topic;

Meaning JournalCells::meaningOf(EntryIndex index) const
{
    const audit::InspectedEntry &entry = m_inspection.entry(index);
    if (entry.tone == journal::Tone::Failure || entry.worstFinding == audit::Severity::Error)
        return Meaning::Bad;
    if (entry.worstFinding == audit::Severity::Warning)
        return Meaning::Doubtful;
    return index.value < m_inspection.vouchedEntries ? Meaning::Good : Meaning::Neutral;
}

wording::Words JournalCells::recovery(EntryIndex index) const
{
    return m_format.words(Topic::Recovery, nameOf(m_inspection.recoveryAt(index)));
}

Marked JournalCells::ofSpan(EntryIndex first, EntryIndex last, Column column) const
{
    if (column == JournalModel::NumberColumn)
        return {first == last ? QString::number(first.value)
                              : u"%1–%2"_s.arg(first.value).arg(last.value)};
    if (column == JournalModel::LinkColumn)
        return {last.value < m_inspection.links.size()
                    ? wording::shortDigest(m_inspection.links[last.value])
                    : QString()};
    if (column == JournalModel::RecoveryColumn)
        return {recovery(last).text, wording::meaningOf(m_inspection.recoveryAt(last))};
    if (m_inspection.budgets.empty())
        return {};

    const audit::Budget &budget = m_inspection.budgets.front();
    std::optional<std::int64_t> reserved;
    for (std::size_t point = budget.reserved.countWhile(
             [&](const audit::BudgetPoint &earlier) { return earlier.entry < first; });
         point < budget.reserved.size() && budget.reserved[point].entry <= last; ++point)
        reserved = saturatingAdd(reserved.value_or(0), budget.reserved[point].amount);
    if (!reserved)
        return {};
    if (column == JournalModel::ReservedColumn)
        return {QString::number(*reserved)};
    return {QString::number(budget.ceiling
                                ? kernel::budgetLeft(*budget.ceiling, budget.totalAt(last))
                                : budget.totalAt(last))};
}

Marked JournalCells::ofEntry(EntryIndex index, Column column) const
{
    if (column == JournalModel::TitleColumn)
        return {Overview::entryTitle(m_inspection, index), meaningOf(index)};
    if (column != JournalModel::SummaryColumn)
        return ofSpan(index, index, column);
    const QString summary = Overview::entrySummary(m_inspection, index);
    if (const auto severity = m_inspection.entry(index).worstFinding)
        return {u"%1 · %2"_s.arg(wording::FindingWording::severity(*severity), summary),
                wording::meaningOf(*severity)};
    return {summary};
}

Marked JournalCells::ofTurn(std::size_t group, Column column) const
{
    if (column == JournalModel::TitleColumn)
        return {Overview::groupTitle(m_inspection.groups[group])};
    if (column == JournalModel::SummaryColumn)
        return Overview::groupSummary(m_inspection, group);
    return ofSpan(m_inspection.groups[group].first, {m_inspection.groupEnd(group).value - 1},
                  column);
}

QString JournalCells::entryHint(EntryIndex index, Column column) const
{
    if (column == JournalModel::RecoveryColumn)
        return recovery(index).note;
    if (column == JournalModel::LinkColumn && index.value < m_inspection.links.size())
        return wording::ascii(m_inspection.links[index.value].toString());
    return ofEntry(index, column).text;
}

QString JournalCells::turnHint(std::size_t group, Column column) const
{
    if (column == JournalModel::LinkColumn || column == JournalModel::RecoveryColumn)
        return entryHint({m_inspection.groupEnd(group).value - 1}, column);
    QStringList lines = {ofTurn(group, column).text};
    for (const PhaseMark &phase :
         column == JournalModel::SummaryColumn ? phases(group) : QList<PhaseMark>())
        lines += u"%1  %2"_s.arg(
            phase.letter, Marked{phase.name, phase.meaning.value_or(Meaning::Neutral)}.withSign());
    return lines.join(u'\n');
}

QList<PhaseMark> JournalCells::phases(std::size_t group) const
{
    QList<PhaseMark> marks;
    const auto role = m_inspection.groups[group].role;
    const auto phases = m_inspection.format->phases.first(role == audit::Group::Role::Start ||
                                                                  role == audit::Group::Role::Replay
                                                              ? 0
                                                              : m_inspection.format->phases.size());
    for (const journal::Phase phase : phases) {
        const wording::Words words = m_format.words(Topic::Phase, nameOf(phase));
        marks.append({words.text, words.note, std::nullopt});
    }
    const EntryIndex end = m_inspection.groupEnd(group);
    for (EntryIndex index = m_inspection.groups[group].first; index < end; index = index.next()) {
        const audit::KindInfo *kind = m_inspection.entry(index).kind;
        if (const auto phase =
                kind != nullptr ? std::ranges::find(phases, kind->phase) : phases.end();
            phase != phases.end()) {
            auto &meaning = marks[phase - phases.begin()].meaning;
            meaning = std::max(meaning.value_or(Meaning::Neutral), meaningOf(index));
        }
    }
    return marks;
}

} // namespace turnscope::models
