#pragma once

#include <QStyledItemDelegate>

class QTableView;

namespace turnscope::views {

/// Colours a cell's text by its JournalModel::MeaningRole, over a selection light enough for that.
class MeaningDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;
};

/// A read-only table of two-line rows that uses a MeaningDelegate.
[[nodiscard]] QTableView *makeListTable(QAbstractItemModel *model);

} // namespace turnscope::views
