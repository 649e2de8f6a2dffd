#pragma once

#include "models/items/sweep_grid.h"
#include "models/items/table_model.h"
#include "models/job.h"
#include "views/common/guide.h"

class QProgressBar;
class QTableView;

namespace turnscope::views {

/// Sweeps a scenario, and shows what recovery does after each fault.
class SweepPanel : public Guide
{
    Q_OBJECT

public:
    SweepPanel(const scenario::SharedScenario &scenario, const QString &name);

    [[nodiscard]] QSize sizeHint() const override { return {600, 13 * fontMetrics().height()}; }

signals:
    void chosen(const turnscope::scenario::Injection &fault);

private:
    void finish(const wording::Marked &result);
    void showGrid(const std::shared_ptr<const models::SweepGrid> &grid);
    [[nodiscard]] const scenario::SweepCase *caseAt(const QModelIndex &index) const;

    models::TableModel *m_model;
    QTableView *m_table;
    QProgressBar *m_progress;
    QPushButton *m_stop;
    Label *m_explanation = new Label;
    std::shared_ptr<const models::SweepGrid> m_grid;
    models::Job m_job;
};

} // namespace turnscope::views
