#include "views/runner/steps_pane.h"

#include "models/documents/run_document.h"
#include "views/common/meaning_delegate.h"

#include <QTableView>
#include <QVBoxLayout>

namespace turnscope::views {

StepsPane::StepsPane(QWidget *parent)
    : DocumentPane(parent), m_model(new models::StepsModel(this)), m_table(makeListTable(m_model))
{
    m_table->setAccessibleName(tr("Steps"));
    m_table->setColumnWidth(models::StepsModel::PositionColumn,
                            26 * fontMetrics().horizontalAdvance(u'0'));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table);
}

void StepsPane::refresh()
{
    const auto *run = qobject_cast<models::RunDocument *>(document());
    const int rows = m_model->rowCount();
    m_model->show(run != nullptr ? run->state().events : wire::Chunks<scenario::Event>(),
                  run != nullptr ? run->scenario() : nullptr);
    if (m_model->rowCount() != rows)
        m_table->scrollToBottom();
}

} // namespace turnscope::views
