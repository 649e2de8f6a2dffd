#include "views/workspace/runs_pane.h"

#include "models/wording/phrase.h"
#include "models/wording/run_wording.h"
#include "models/workspace/access.h"
#include "views/common/meaning_delegate.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>
#include <QTableView>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using journal::RecoveryState;
using store::RunSummary;
using wording::Meaning;

RunsPane::RunsPane(QWidget *parent)
    : QWidget(parent),
      m_model(new models::TableModel({tr("Run")}, this)),
      m_table(makeListTable(m_model)),
      m_open(new QPushButton),
      m_rename(new QPushButton(tr("Rename…"))),
      m_delete(new QPushButton(tr("Delete…")))
{
    m_table->setAccessibleName(tr("Saved runs"));
    m_table->horizontalHeader()->hide();
    m_table->setWordWrap(false);
    m_status->setObjectName(u"runs-status"_s);
    m_status->setMinimumWidth(1);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(2, 0, 2, 4);
    layout->addWidget(m_table, 0, 0, 1, 2);
    layout->addWidget(m_status, 1, 0, 1, 2);
    layout->addWidget(m_open, 2, 0, 1, 2);
    layout->addWidget(m_rename, 3, 0);
    layout->addWidget(m_delete, 3, 1);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &RunsPane::showChoices);
    connect(m_table, &QTableView::activated, m_open, &QPushButton::click);
    connect(m_open, &QPushButton::clicked, this, [this] { emit chosen(current()->id); });
    connect(m_rename, &QPushButton::clicked, this, &RunsPane::rename);
    connect(m_delete, &QPushButton::clicked, this, &RunsPane::remove);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (isVisible() && !m_load.isRunning())
            reload();
    });
    m_poll.start(std::chrono::milliseconds(500));
    showChoices();
    reload();
}

void RunsPane::showEvent(QShowEvent * /*event*/)
{
    reload();
}

const RunSummary *RunsPane::current() const
{
    const QModelIndex index = m_table->currentIndex();
    return index.isValid() ? &m_runs.at(static_cast<std::size_t>(index.row())) : nullptr;
}

wording::Marked RunsPane::describe(const RunSummary &run)
{
    const wording::Marked state = wording::RunWording::state(run);
    const QString name =
        QString::number(static_cast<qint64>(run.id)) + u' ' + wording::oneLine(run.title, 80);
    return {name + u'\n' +
                tr("%1, %n entry(s)", nullptr, wording::asCount(run.entries)).arg(state.text),
            state.meaning};
}

void RunsPane::reload()
{
    m_load.start([](const models::Job::Control &) { return workspace::savedRuns(); },
                 [this](files::Result<std::vector<RunSummary>> runs) {
                     setRuns(runs.value_or(std::vector<RunSummary>()));
                     if (!runs)
                         m_status->setMarked({runs.error(), Meaning::Bad});
                 });
}

void RunsPane::setRuns(std::vector<RunSummary> runs)
{
    std::ranges::reverse(runs);
    if (!std::exchange(m_loadedOnce, true))
        emit foundInterrupted(
            static_cast<int>(std::ranges::count_if(runs, [](const RunSummary &run) {
                return !run.inUse && run.state != RecoveryState::Terminal;
            })));
    if (runs != m_runs) {
        const auto selected = current() != nullptr ? std::optional(current()->id) : std::nullopt;
        m_runs = std::move(runs);
        m_model->show(m_runs.size(),
                      [shown = m_runs](std::size_t row, int) { return describe(shown[row]); });
        const auto found = std::ranges::find(m_runs, selected, &RunSummary::id);
        m_table->setCurrentIndex(m_model->index(
            found == m_runs.end() ? 0 : static_cast<int>(found - m_runs.begin()), 0));
    }
    showChoices();
}

void RunsPane::showChoices()
{
    const RunSummary *run = current();
    // The state of a run that has a writer changes with every commit, and says nothing yet.
    const bool inUse = run != nullptr && run->inUse;
    const RecoveryState state = run != nullptr && !inUse ? run->state : RecoveryState::Resumable;
    m_open->setText(
        state == RecoveryState::Resumable
            ? tr("Resume Run")
            : (state == RecoveryState::Terminal ? tr("Replay Run") : tr("Inspect Run")));
    for (QPushButton *button : {m_open, m_rename, m_delete})
        button->setEnabled(run != nullptr);
    QString status = run == nullptr ? tr("Runs are saved here as they go.") : QString();
    if (state != RecoveryState::Resumable && state != RecoveryState::Terminal)
        status = tr("It stopped in the middle of a turn, so recovery will refuse it.");
    if (inUse)
        m_open->setText(tr("Show Run"));
    m_status->setMarked({status});
}

void RunsPane::change(const std::function<void(store::Workspace &)> &work)
{
    models::detach(
        this, models::Purpose::Writes,
        [work](const models::Job::Control &) { return workspace::with(work); },
        [this](const files::Result<void> &changed) {
            if (!changed)
                warn(this, tr("The run was not changed."), changed.error());
            reload();
        });
}

void RunsPane::rename()
{
    const RunSummary run = *current();
    const QString title = QInputDialog::getText(
        this, tr("Rename Run"), tr("Title:"), QLineEdit::Normal, QString::fromStdString(run.title));
    if (!title.isEmpty())
        change([=](store::Workspace &workspace) {
            store::renameRun(workspace, run.id, title.toStdString());
        });
}

void RunsPane::remove()
{
    const store::RunId run = current()->id;
    if (QMessageBox::question(
            this, tr("Delete Run"),
            tr("Delete run %1 and its journal for good?").arg(static_cast<qint64>(run)),
            QMessageBox::Yes | QMessageBox::Cancel, QMessageBox::Cancel) == QMessageBox::Yes)
        change([run](store::Workspace &workspace) { store::deleteRun(workspace, run); });
}

} // namespace turnscope::views
