#include "models/items/findings_model.h"

#include "models/wording/finding_wording.h"

namespace turnscope::models {

using wording::FindingWording;

void FindingsModel::show(audit::SharedInspection inspection)
{
    if (inspection == m_inspection)
        return;
    beginResetModel();
    m_inspection = std::move(inspection);
    endResetModel();
}

const audit::Finding &FindingsModel::findingAt(const QModelIndex &index) const
{
    return m_inspection->findings[static_cast<std::size_t>(index.row())];
}

int FindingsModel::rowCount(const QModelIndex &parent) const
{
    return m_inspection && !parent.isValid() ? static_cast<int>(m_inspection->findings.size()) : 0;
}

wording::Marked FindingsModel::cell(const QModelIndex &index) const
{
    const audit::Finding &finding = findingAt(index);
    switch (index.column()) {
    case SeverityColumn:
        return {FindingWording::severity(finding.rule->severity),
                wording::meaningOf(finding.rule->severity)};
    case EntryColumn:
        return {finding.entry ? QString::number(finding.entry->value) : QString()};
    case OffsetColumn:
        return {QString::number(finding.range.offset)};
    case RuleColumn:
        return {wording::ascii(finding.rule->name)};
    default:
        return {FindingWording::message(finding, wording::wordingFor(*m_inspection))};
    }
}

QVariant FindingsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return cell(index).withSign();
    if (role == Qt::ToolTipRole)
        return wording::toolTip(cell(index).text);
    return role == JournalModel::MeaningRole ? QVariant::fromValue(cell(index).meaning)
                                             : QVariant();
}

QVariant FindingsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Severity"), tr("Entry"), tr("Byte"), tr("Rule"), tr("What is wrong")}
        .value(section);
}

} // namespace turnscope::models
