#include "models/items/table_model.h"

#include "models/items/journal_model.h"

namespace turnscope::models {

void TableModel::show(std::size_t rows, Cells cells)
{
    beginResetModel();
    m_rows = static_cast<int>(rows);
    m_cells = std::move(cells);
    endResetModel();
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != JournalModel::MeaningRole))
        return {};
    const wording::Marked cell = m_cells(static_cast<std::size_t>(index.row()), index.column());
    if (role == JournalModel::MeaningRole)
        return QVariant::fromValue(cell.meaning);
    return role == Qt::DisplayRole ? cell.withSign() : wording::toolTip(cell.text);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(section)
                                                                    : QVariant();
}

} // namespace turnscope::models
