#include "views/runner/model_panes.h"

#include "models/documents/run_document.h"
#include "models/wording/model_wording.h"
#include "views/common/meaning_delegate.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using wording::ModelWording;

ModelPane::ModelPane(const QString &name, const QStringList &titles)
    : m_model(new models::TableModel(titles, this)),
      m_table(makeListTable(m_model)),
      m_summary(new Label(Label::Look::Paragraph))
{
    m_table->setAccessibleName(name);
    m_table->setWordWrap(false);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    m_table->horizontalHeader()->setResizeContentsPrecision(20);
    m_summary->setObjectName(u"model-summary"_s);
    m_summary->setMargin(3);
    m_summary->setMinimumWidth(1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_summary);
}

void ModelPane::refresh()
{
    const auto *run = qobject_cast<models::RunDocument *>(document());
    const int scrolled = m_table->verticalScrollBar()->value();
    describe(run != nullptr ? run->state().model : scenario::ModelDetails());
    m_table->resizeColumnsToContents();
    m_table->verticalScrollBar()->setValue(scrolled);
}

EvidencePane::EvidencePane() : ModelPane(tr("Attempts"), ModelWording::evidenceTitles()) {}

void EvidencePane::describe(const scenario::ModelDetails &details)
{
    m_model->show(details.evidence.size(),
                  [evidence = details.evidence](std::size_t row, int column) {
                      return ModelWording::evidenceCell(evidence, row, column);
                  });
    m_summary->setText(ModelWording::evidenceSummary(details));
    m_summary->setToolTip(details.root
                              ? wording::toolTip(QString::fromStdString(details.root->document()))
                              : QString());
}

PolicyPane::PolicyPane() : ModelPane(tr("Limits"), ModelWording::policyTitles())
{
    m_summary->hide();
}

void PolicyPane::describe(const scenario::ModelDetails &details)
{
    const auto rows =
        ModelWording::policyRows(details.limits.value_or(policy::LimitSets()), details.totals);
    m_model->show(rows.size(), [rows](std::size_t row, int column) {
        return rows[row].at(static_cast<std::size_t>(column));
    });
}

} // namespace turnscope::views
