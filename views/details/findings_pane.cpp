#include "views/details/findings_pane.h"

#include "models/wording/finding_wording.h"
#include "views/common/meaning_delegate.h"

#include <QTableView>
#include <QVBoxLayout>

namespace turnscope::views {

using models::FindingsModel;

FindingsPane::FindingsPane(QWidget *parent)
    : DocumentPane(parent), m_model(new FindingsModel(this)), m_table(makeListTable(m_model))
{
    const int digit = fontMetrics().horizontalAdvance(u'0');
    m_table->setAccessibleName(tr("Findings"));
    m_table->setColumnWidth(FindingsModel::SeverityColumn, 11 * digit);
    m_table->setColumnWidth(FindingsModel::EntryColumn, 7 * digit);
    m_table->setColumnWidth(FindingsModel::OffsetColumn, 9 * digit);
    m_table->setColumnWidth(FindingsModel::RuleColumn, 19 * digit);
    m_verdict->setMargin(4);
    m_verdict->setMinimumWidth(1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_table);
    layout->addWidget(m_verdict);

    connect(m_table, &QTableView::clicked, this, &FindingsPane::goTo);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &FindingsPane::goTo);
}

void FindingsPane::refresh()
{
    const audit::Inspection *shown = inspection();
    m_model->show(shown != nullptr ? document()->inspection() : nullptr);
    m_verdict->setText(shown != nullptr && shown->fileBytes
                           ? wording::FindingWording::referenceVerdict(*shown)
                           : QString());
}

void FindingsPane::goTo(const QModelIndex &index)
{
    if (index.isValid())
        document()->reveal({m_model->findingAt(index).entry, m_model->findingAt(index).range});
}

} // namespace turnscope::views
