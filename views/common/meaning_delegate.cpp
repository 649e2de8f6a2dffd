#include "views/common/meaning_delegate.h"

#include "models/items/journal_model.h"
#include "views/common/theme.h"

#include <QHeaderView>
#include <QTableView>

namespace turnscope::views {

void MeaningDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    const QColor color = theme::text(
        index.data(models::JournalModel::MeaningRole).value<wording::Meaning>(), option->palette);
    option->palette.setColor(QPalette::Highlight,
                             theme::wash(wording::Meaning::Active, option->palette));
    option->palette.setColor(QPalette::Text, color);
    option->palette.setColor(QPalette::HighlightedText, color);
}

QTableView *makeListTable(QAbstractItemModel *model)
{
    auto *table = new QTableView;
    table->setModel(model);
    table->setItemDelegate(new MeaningDelegate(table));
    table->setFrameShape(QFrame::NoFrame);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);

    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(2 * table->fontMetrics().lineSpacing() + 6);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    return table;
}

} // namespace turnscope::views
