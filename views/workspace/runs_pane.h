#pragma once

#include "core/store/runs.h"
#include "models/items/table_model.h"
#include "models/job.h"
#include "views/common/label.h"

#include <QTimer>

class QPushButton;
class QTableView;

namespace turnscope::views {

/// The saved runs, newest first, with what each one's state allows.
class RunsPane : public QWidget
{
    Q_OBJECT

public:
    explicit RunsPane(QWidget *parent = nullptr);

signals:
    void chosen(turnscope::store::RunId run);
    /// Once, at the start: how many runs had stopped short with no writer left.
    void foundInterrupted(int runs);

protected:
    void showEvent(QShowEvent *event) override;

private:
    [[nodiscard]] const store::RunSummary *current() const;
    [[nodiscard]] static wording::Marked describe(const store::RunSummary &run);
    void reload();
    void setRuns(std::vector<store::RunSummary> runs);
    void showChoices();
    void rename();
    void remove();
    void change(const std::function<void(store::Workspace &)> &work);

    std::vector<store::RunSummary> m_runs;
    models::TableModel *m_model;
    QTableView *m_table;
    Label *m_status = new Label(Label::Look::Paragraph);
    QPushButton *m_open;
    QPushButton *m_rename;
    QPushButton *m_delete;
    bool m_loadedOnce = false;
    models::Job m_load;
    QTimer m_poll;
};

} // namespace turnscope::views
