#include "views/debug/sweep_panel.h"

#include "models/wording/sweep_wording.h"
#include "views/common/meaning_delegate.h"
#include "views/common/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using models::SweepGrid;
using wording::SweepWording;

SweepPanel::SweepPanel(const scenario::SharedScenario &scenario, const QString &name)
    : Guide(tr("Fault sweep of %1").arg(name)),
      m_model(new models::TableModel(SweepGrid::titles(scenario->route), this)),
      m_table(makeListTable(m_model)),
      m_progress(new QProgressBar),
      m_stop(addButton(tr("Stop"), [this] {
          m_job.cancel();
          finish({tr("The sweep was stopped.")});
      }))
{
    m_table->setAccessibleName(tr("What recovery does"));
    setFocusProxy(m_table);
    m_table->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_table->setShowGrid(true);
    m_table->setWordWrap(false);
    m_table->horizontalHeader()->setStretchLastSection(false);
    m_table->setFont(theme::scaled(font(), 0.88));
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 3);
    m_table->horizontalHeader()->setResizeContentsPrecision(40);
    m_explanation->setObjectName(u"explanation"_s);
    m_explanation->setMinimumWidth(1);
    m_explanation->setWordWrap(true);
    m_body->addWidget(m_progress);
    m_body->addWidget(m_table, 1);
    m_body->addWidget(m_explanation);

    for (const auto signal : {&QTableView::clicked, &QTableView::activated}) {
        connect(m_table, signal, this, [this](const QModelIndex &index) {
            if (const scenario::SweepCase *tried = caseAt(index))
                emit chosen(tried->fault);
        });
    }
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) {
                m_explanation->setText(
                    caseAt(index) != nullptr ? SweepWording::sentence(*caseAt(index)) : QString());
            });
    connect(&m_job, &models::Job::progressed, m_progress, &QProgressBar::setValue);
    connect(&m_job, &models::Job::failed, this,
            [this](const QString &why) { finish({why, wording::Meaning::Bad}); });
    m_job.start(
        [scenario](const models::Job::Control &control) {
            return std::make_shared<const SweepGrid>(
                scenario->route, scenario::sweep(scenario, {control.stop, control.report})
                                     .value_or(std::vector<scenario::SweepCase>()));
        },
        [this](const std::shared_ptr<const SweepGrid> &grid) { showGrid(grid); });
}

const scenario::SweepCase *SweepPanel::caseAt(const QModelIndex &index) const
{
    return index.isValid() ? m_grid->caseAt(static_cast<std::size_t>(index.row()), index.column())
                           : nullptr;
}

void SweepPanel::finish(const wording::Marked &result)
{
    m_progress->hide();
    m_stop->hide();
    m_subtitle->setMarked(result);
}

void SweepPanel::showGrid(const std::shared_ptr<const SweepGrid> &grid)
{
    m_grid = grid;
    m_model->show(grid->rows(),
                  [grid](std::size_t row, int column) { return grid->cell(row, column); });
    m_table->resizeColumnsToContents();
    m_explanation->setText(
        tr("Each cell says what recovery does. Click one, or press Enter, to open that case."));
    finish(SweepWording::summary(grid->cases()));
}

} // namespace turnscope::views
