#include "models/items/journal_model.h"

#include "models/items/journal_cells.h"

namespace turnscope::models {
namespace {

/// A turn's id is 0, and an entry's is one more than its turn's row.
bool isTurn(const QModelIndex &index)
{
    return index.internalId() == 0;
}

int turnRow(const QModelIndex &index)
{
    return isTurn(index) ? index.row() : static_cast<int>(index.internalId() - 1);
}

int alignmentOf(int column)
{
    const bool isAmount =
        column == JournalModel::ReservedColumn || column == JournalModel::BalanceColumn;
    const Qt::Alignment text =
        column >= JournalModel::LinkColumn ? Qt::AlignHCenter : Qt::AlignLeft;
    return static_cast<int>(Qt::AlignVCenter | (isAmount ? Qt::AlignRight : text));
}

bool startsWith(const audit::Inspection &longer, const audit::Inspection &shorter)
{
    const std::size_t entries = shorter.entries.size();
    return entries == 0 ||
           (shorter.chain && !shorter.links.empty() && longer.links.size() >= entries &&
            longer.links[entries - 1] == shorter.chain);
}

} // namespace

Matches::Matches(const audit::Inspection &inspection, std::vector<EntryIndex> chosen)
    : entries(std::move(chosen))
{
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (groups.empty() || entries[i] >= inspection.groupEnd(groups.back())) {
            groups.push_back(inspection.groupOf(entries[i]));
            starts.push_back(i);
        }
    }
    starts.push_back(entries.size());
}

void JournalModel::show(audit::SharedInspection inspection, std::shared_ptr<const Matches> matches)
{
    const bool comparable = m_inspection && inspection && !m_matches && !matches;
    if (comparable && startsWith(*inspection, *m_inspection)) {
        m_inspection = std::move(inspection);
        grow();
    } else if (comparable && startsWith(*m_inspection, *inspection)) {
        shrinkTo(*inspection);
        m_inspection = std::move(inspection);
        refreshRows(rowCount() - 1);
    } else {
        beginResetModel();
        m_inspection = std::move(inspection);
        m_matches = std::move(matches);
        m_groups = m_inspection ? m_inspection->groups.size() : 0;
        m_entries = m_inspection ? m_inspection->entries.size() : 0;
        endResetModel();
    }
    emit headerDataChanged(Qt::Horizontal, BalanceColumn, BalanceColumn);
}

void JournalModel::grow()
{
    const int lastRow = rowCount() - 1;
    if (const std::size_t end = lastRow < 0 ? 0 : m_inspection->groupEnd(m_groups - 1).value;
        end > m_entries) {
        const int rows = rowCount(index(lastRow, 0));
        beginInsertRows(index(lastRow, 0), rows, rows + static_cast<int>(end - m_entries) - 1);
        m_entries = end;
        endInsertRows();
    }
    if (m_inspection->groups.size() > m_groups) {
        beginInsertRows({}, lastRow + 1, static_cast<int>(m_inspection->groups.size()) - 1);
        m_groups = m_inspection->groups.size();
        m_entries = m_inspection->entries.size();
        endInsertRows();
    }
    refreshRows(lastRow);
}

void JournalModel::shrinkTo(const audit::Inspection &shorter)
{
    if (shorter.groups.size() < m_groups) {
        beginRemoveRows({}, static_cast<int>(shorter.groups.size()), rowCount() - 1);
        m_groups = shorter.groups.size();
        m_entries = m_inspection->groups[m_groups].first.value;
        endRemoveRows();
    }
    if (shorter.entries.size() < m_entries) {
        const QModelIndex last = index(rowCount() - 1, 0);
        beginRemoveRows(last, rowCount(last) - static_cast<int>(m_entries - shorter.entries.size()),
                        rowCount(last) - 1);
        m_entries = shorter.entries.size();
        endRemoveRows();
    }
}

void JournalModel::refreshRows(int firstRow)
{
    if (firstRow >= 0 && firstRow < rowCount())
        emit dataChanged(index(firstRow, 0), index(rowCount() - 1, ColumnCount - 1));
}

void JournalModel::setRecoveryMarks(const std::optional<RecoveryMarks> &marks)
{
    if (std::exchange(m_marks, marks) != marks)
        refreshRows(0);
}

std::size_t JournalModel::groupAt(int row) const
{
    return m_matches ? m_matches->groups[static_cast<std::size_t>(row)]
                     : static_cast<std::size_t>(row);
}

EntryIndex JournalModel::entryAt(const QModelIndex &index) const
{
    const auto turn = static_cast<std::size_t>(turnRow(index));
    const auto child = static_cast<std::size_t>(isTurn(index) ? 0 : index.row());
    return m_matches ? m_matches->entries[m_matches->starts[turn] + child]
                     : EntryIndex::at(m_inspection->groups[turn].first.value + child);
}

QModelIndex JournalModel::indexOf(EntryIndex entry) const
{
    if (entry.value >= m_entries)
        return {};
    const std::size_t group = m_inspection->groupOf(entry);
    if (!m_matches)
        return createIndex(static_cast<int>(entry.value - m_inspection->groups[group].first.value),
                           0, group + 1);
    const auto found = std::ranges::lower_bound(m_matches->entries, entry);
    if (found == m_matches->entries.end() || *found != entry)
        return {};
    const auto turn = static_cast<std::size_t>(std::ranges::lower_bound(m_matches->groups, group) -
                                               m_matches->groups.begin());
    return createIndex(static_cast<int>(found - m_matches->entries.begin()) -
                           static_cast<int>(m_matches->starts[turn]),
                       0, turn + 1);
}

std::optional<std::size_t> JournalModel::matchCount() const
{
    return m_matches ? std::optional(m_matches->entries.size()) : std::nullopt;
}

QModelIndex JournalModel::index(int row, int column, const QModelIndex &parent) const
{
    if (row < 0 || column < 0 || column >= ColumnCount || row >= rowCount(parent))
        return {};
    return createIndex(row, column, static_cast<quintptr>(parent.row()) + 1);
}

QModelIndex JournalModel::parent(const QModelIndex &child) const
{
    return isTurn(child) ? QModelIndex() : createIndex(turnRow(child), 0);
}

int JournalModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_matches ? m_matches->groups.size() : m_groups);
    if (!isTurn(parent) || parent.column() != 0)
        return 0;
    const auto turn = static_cast<std::size_t>(parent.row());
    if (m_matches)
        return static_cast<int>(m_matches->starts[turn + 1] - m_matches->starts[turn]);
    return static_cast<int>(std::min<std::size_t>(m_inspection->groupEnd(turn).value, m_entries) -
                            m_inspection->groups[turn].first.value);
}

Qt::ItemFlags JournalModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
           (isTurn(index) ? Qt::NoItemFlags : Qt::ItemNeverHasChildren);
}

JournalModel::Standing JournalModel::standing(const QModelIndex &index) const
{
    const std::size_t entry = entryAt(index).value;
    if (m_inspection->groups[groupAt(turnRow(index))].role == audit::Group::Role::Replay &&
        entry < m_inspection->vouchedEntries)
        return isTurn(index) ? Standing::FirstNew : Standing::New;
    if (m_marks && entry >= m_marks->keptEntries)
        return isTurn(index) && entry == m_marks->keptEntries && entry > 0 ? Standing::FirstNew
                                                                           : Standing::New;
    return entry >= (m_marks ? m_marks->checkedEntries : m_inspection->vouchedEntries)
               ? Standing::Doubted
               : Standing::Plain;
}

QVariant JournalModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto column = static_cast<Column>(index.column());
    const JournalCells cells(*m_inspection);
    const auto cell = [&] {
        return isTurn(index) ? cells.ofTurn(groupAt(index.row()), column)
                             : cells.ofEntry(entryAt(index), column);
    };
    switch (role) {
    case Qt::DisplayRole:
        if (column == SummaryColumn && m_marks && standing(index) == Standing::FirstNew)
            return tr("resumed here, %n entry(s) kept · %1", nullptr,
                      wording::asCount(entryAt(index).value))
                .arg(cell().text);
        return cell().text;
    case MeaningRole:
        return QVariant::fromValue(cell().meaning);
    case StandingRole:
        return QVariant::fromValue(standing(index));
    case PhasesRole:
        return isTurn(index) ? QVariant::fromValue(cells.phases(groupAt(index.row()))) : QVariant();
    case Qt::ToolTipRole:
        return wording::toolTip(isTurn(index) ? cells.turnHint(groupAt(index.row()), column)
                                              : cells.entryHint(entryAt(index), column));
    case Qt::TextAlignmentRole:
        return alignmentOf(column);
    default:
        return {};
    }
}

QVariant JournalModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (role == Qt::ToolTipRole && section == RecoveryColumn)
        return tr("What recovery would do if the journal ended at this entry");
    if (role != Qt::DisplayRole)
        return {};
    const bool hasCeiling =
        m_inspection && !m_inspection->budgets.empty() && m_inspection->budgets.front().ceiling;
    return QStringList{tr("Entry"),
                       tr("#"),
                       tr("Summary"),
                       tr("Reserved"),
                       hasCeiling ? tr("Left") : tr("Spent"),
                       tr("Chain link"),
                       tr("If cut here")}
        .at(section);
}

} // namespace turnscope::models
