#include "views/window/main_window.h"

#include "views/common/theme.h"
#include "views/details/payload_pane.h"
#include "views/runner/runner_pane.h"
#include "views/runner/scenario_list.h"
#include "views/teach/lesson_list.h"
#include "views/window/debug_commands.h"
#include "views/window/filter_box.h"
#include "views/window/language_menu.h"
#include "views/window/review_commands.h"
#include "views/window/run_commands.h"
#include "views/window/teach_commands.h"
#include "views/window/view_commands.h"
#include "views/window/welcome_page.h"
#include "views/window/workbench.h"
#include "views/workspace/runs_pane.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace turnscope::views {

using namespace Qt::StringLiterals;

MainWindow::MainWindow(QWidget *parent)
    : QMainWindow(parent),
      m_workbench(new Workbench),
      m_files(new FileCommands(*m_workbench->tabs)),
      m_scenarios(new ScenarioCommands(*m_workbench->tabs, *m_files)),
      m_recovery(new RecoveryCommands(*m_workbench->tabs, *m_scenarios)),
      m_run(new RunCommands(*m_workbench->tabs, *m_recovery)),
      m_view(new ViewCommands(*m_workbench->tabs)),
      m_review(new ReviewCommands(*m_workbench->tabs, *m_files)),
      m_debug(new DebugCommands(*m_workbench, *m_scenarios)),
      m_teach(new TeachCommands(*m_workbench, *m_scenarios)),
      m_filter(new FilterBox(*m_workbench->tabs)),
      m_status(new Label(Label::Look::Caption))
{
    setCentralWidget(m_workbench);
    setWindowIcon(QIcon(u":/icons/turnscope.svg"_s));
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    statusBar()->addPermanentWidget(m_status);
    buildMenus();
    buildToolBar();
    connectPanes();
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(8, 40)));
    m_workbench->restoreLayout();
    showCurrent();
}

MainWindow::~MainWindow()
{
    m_workbench->tabs->blockSignals(true); // Its tabs go after the things that listen to it.
}

void MainWindow::open(const files::Path &path)
{
    m_files->open(path);
}

void MainWindow::buildMenus()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addActions({m_files->openAction, m_files->openFolderAction});
    QMenu *recent = file->addMenu(tr("Open &Recent"));
    recent->setObjectName(u"recent"_s);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { m_files->fillRecent(recent); });
    file->addActions(
        {m_files->reloadAction, m_files->bindAction, m_files->unbindAction, m_files->schemaAction});
    file->addSeparator();
    file->addAction(m_scenarios->newAction);
    m_scenarios->addRoutesTo(file->addMenu(tr("New Scenario on Another Rou&te")));
    file->addActions({m_scenarios->openAction, m_scenarios->saveAction});
    file->addSeparator();
    file->addActions(
        {m_files->saveEnvelopeAction, m_files->saveBareAction, m_workbench->payload->saveAction()});
    file->addSeparator();
    file->addAction(m_files->closeAction);
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions({m_workbench->payload->copyAction(), m_scenarios->editAction});
    edit->addAction(tr("&Filter"), QKeySequence::Find, this, [this] {
        m_filter->setFocus();
        m_filter->selectAll();
    });

    QMenu *view = menuBar()->addMenu(tr("&View"));
    m_view->addAppearanceTo(view);
    view->addSeparator();
    view->addMenu(new LanguageMenu(this));
    view->addAction(tr("&Reset Layout"), m_workbench, &Workbench::resetLayout);
    m_view->addNavigationTo(menuBar()->addMenu(tr("&Go")));

    QMenu *run = menuBar()->addMenu(tr("&Run"));
    for (const QList<QAction *> &group : m_run->groups()) {
        run->addActions(group);
        run->addSeparator();
    }
    run->addAction(m_recovery->handOverAction);
    m_workbench->runner->offer(m_recovery->handOverAction);
    run->addSeparator();
    m_run->addTrapsTo(run);
    run->addSeparator();
    run->addAction(m_scenarios->savingAction);
    m_debug->addTo(menuBar()->addMenu(tr("&Debug")));
    m_review->addTo(menuBar()->addMenu(tr("Revie&w")));
    m_teach->addTo(menuBar()->addMenu(tr("&Teach")));

    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&About Turnscope"), this, &MainWindow::showAbout);
    help->addAction(tr("About &Qt"), qApp, &QApplication::aboutQt);
    // The shortcuts must also work while the menus are hidden.
    for (const QMenu *menu : menuBar()->findChildren<QMenu *>())
        addActions(menu->actions());
}

void MainWindow::buildToolBar()
{
    QToolBar *bar = m_toolBar = addToolBar(tr("Commands"));
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addAction(m_files->openAction);
    for (const QList<QAction *> &group : m_run->groups()) {
        bar->addSeparator();
        bar->addActions(group);
    }

    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    m_filter->setMaximumWidth(380);
    m_filter->setMinimumWidth(250);
    bar->addWidget(m_filter);
    m_filter->setEnabled(false);
}

void MainWindow::connectPanes()
{
    const auto announce = [this](const QString &message) {
        statusBar()->showMessage(message, 10000);
    };
    for (const Commands *commands :
         std::initializer_list<const Commands *>{m_files, m_scenarios, m_view, m_review, m_debug})
        connect(commands, &Commands::announced, this, announce);
    connect(&models::StrayFailures::instance(), &models::StrayFailures::failed, this,
            [this](const QString &why) { warn(this, tr("Something was left undone."), why); });
    connect(m_workbench->lessons, &LessonList::chosen, m_teach, &TeachCommands::start);
    connect(m_teach, &TeachCommands::presentingChanged, this, &MainWindow::setPresenting);
    connect(m_filter, &FilterBox::judged, this, announce);
    connect(m_workbench->runs, &RunsPane::chosen, m_scenarios, &ScenarioCommands::openSaved);
    connect(m_workbench->runs, &RunsPane::foundInterrupted, this, [announce](int runs) {
        if (runs > 0)
            announce(tr("The Runs tab lists %n interrupted run(s).", nullptr, runs));
    });
    connect(m_workbench->tabs, &DocumentTabs::stateChanged, this, &MainWindow::showCurrent);
    connect(m_workbench->payload, &PayloadPane::saveRequested, m_files, &FileCommands::savePayload);
    connect(m_workbench->scenarios, &ScenarioList::chosen, m_scenarios,
            &ScenarioCommands::openBuiltIn);
    connect(m_workbench->welcome, &WelcomePage::openRequested, m_files->openAction,
            &QAction::trigger);
    connect(m_workbench->welcome, &WelcomePage::demonstrationRequested, this,
            [this] { m_scenarios->openBuiltIn(files::builtIns().front())->play(); });
    connect(m_scenarios, &ScenarioCommands::runOpened, this,
            [this, runner = m_workbench->runner](models::RunDocument *run) {
                m_workbench->showRunner();
                run->setPace(runner->pace());
                connect(runner, &RunnerPane::paceChanged, run,
                        [runner, run] { run->setPace(runner->pace()); });
            });
}

void MainWindow::showCurrent()
{
    const models::Document *document = m_workbench->tabs->current();
    const audit::Inspection *inspection =
        document != nullptr ? document->inspection().get() : nullptr;
    setWindowTitle(document != nullptr ? tr("%1 – Turnscope").arg(document->title())
                                       : tr("Turnscope"));
    QStringList parts;
    if (inspection != nullptr && inspection->format != nullptr)
        parts += wording::wordingFor(*inspection).title(*inspection->format);
    if (inspection != nullptr && inspection->invocation)
        parts += tr("Invocation %1").arg(wording::shortDigest(*inspection->invocation));
    if (const auto *run = qobject_cast<const models::RunDocument *>(document);
        run != nullptr && run->savedAs())
        parts += tr("Saved as run %1").arg(static_cast<qint64>(*run->savedAs()));
    m_status->setText(parts.join(u"   "_s));
}

void MainWindow::setPresenting(bool presenting)
{
    menuBar()->setVisible(!presenting);
    statusBar()->setVisible(!presenting);
    m_filter->setFocusPolicy(presenting ? Qt::ClickFocus
                                        : Qt::StrongFocus); // It would take a clicker's arrows.
    m_filter->clearFocus();
    m_workbench->setPresenting(presenting);
    m_view->setPresenting(presenting);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
}

void MainWindow::showAbout()
{
    QMessageBox::about(this, tr("About Turnscope"),
                       tr("Turnscope %1\n\nAn inspector and runner for the journals of AI-agent "
                          "invocations, in the formats of SEMAPRAX.")
                           .arg(QApplication::applicationVersion()));
}

bool MainWindow::event(QEvent *event)
{
    if (m_toolBar != nullptr &&
        (event->type() == QEvent::Resize || event->type() == theme::changeEvent()))
        fitToolBar();
    return QMainWindow::event(event);
}

/// With large text or long words, buttons give up their words to the filter, the best known first.
void MainWindow::fitToolBar()
{
    constexpr int iconWidth = 36;
    QList<QAction *> buttons = m_toolBar->actions();
    int spare = width() - m_filter->minimumWidth();
    for (const QAction *action : std::as_const(buttons))
        spare -= action->text().isEmpty() ? 8 : iconWidth;
    buttons.removeIf([](const QAction *action) { return action->text().isEmpty(); });
    QAction *play = m_run->groups().first().first();
    std::ranges::reverse(buttons);
    for (QAction *action : std::as_const(buttons)) {
        // Run and Pause share a button, which must not move the others as its word changes.
        const int words = action == play ? RunCommands::playWidth(fontMetrics())
                                         : fontMetrics().horizontalAdvance(action->iconText());
        const bool fits = words + 4 <= spare;
        spare -= fits ? words + 4 : 0;
        action->setPriority(fits ? QAction::NormalPriority : QAction::LowPriority);
        if (action == play)
            m_toolBar->widgetForAction(play)->setMinimumWidth(fits ? words + iconWidth : 0);
    }
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_workbench->tabs->mayLose(m_workbench->tabs->documents()));
    if (menuBar()->isHidden()) // A presentation's layout is not the one to start with next time.
        return;
    QSettings().setValue("layout/window", saveGeometry());
    m_workbench->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction); // A move would let the source delete the file.
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    for (const QUrl &url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            open(files::toPath(url.toLocalFile()));
    }
}

} // namespace turnscope::views
