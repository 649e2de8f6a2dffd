#include "views/window/teach_commands.h"

#include "models/files/lessons.h"
#include "models/wording/plain_text.h"
#include "views/common/file_dialogs.h"
#include "views/teach/lesson_panel.h"
#include "views/window/workbench.h"

#include <QMenu>

namespace turnscope::views {

using models::RunDocument;
using models::TamperDocument;

TeachCommands::TeachCommands(Workbench &workbench, ScenarioCommands &scenarios)
    : Commands(*workbench.tabs), m_workbench(workbench), m_scenarios(scenarios)
{}

void TeachCommands::addTo(QMenu *menu)
{
    m_present = add({"present", tr("&Presentation Mode"), tr("F12"), [] {}});
    m_present->setCheckable(true);
    connect(m_present, &QAction::toggled, this, &TeachCommands::setPresenting);
    const auto clicks = [this] {
        return m_lesson != nullptr || (m_present->isChecked() && current<RunDocument>() != nullptr);
    };
    m_forward =
        add({"forward", tr("&Next Slide or Step"), tr("PgDown"), [this] { click(1); }, clicks});
    m_back =
        add({"back", tr("Pre&vious Slide or Step"), tr("PgUp"), [this] { click(-1); }, clicks});
    window()->addAction(
        add({"stop-presenting", tr("Leave Presentation Mode"), tr("Esc"),
             [this] { m_present->setChecked(false); }, [this] { return m_present->isChecked(); }}));

    const auto openLab = [this] {
        const models::Document *original = tabs().current();
        tabs().add(std::make_unique<TamperDocument>(original->inspection(), original->title(),
                                                    original->inputs()));
    };
    menu->addActions({add({"lessons", tr("&Lessons"), {}, [this] { m_workbench.showLessons(); }}),
                      add({"open-lesson", tr("&Open Lesson…"), {}, [this] { openLessonFile(); }}),
                      add({"tamper", tr("&Tamper With a Copy"), tr("Ctrl+T"), openLab, [this] {
                               return journal() != nullptr && audit::canTamperWith(*journal());
                           }})});
    menu->addSeparator();
    menu->addActions({m_present, m_forward, m_back});
}

void TeachCommands::openLessonFile()
{
    if (const auto path = FileDialogs::file(window(), tr("Open Lesson")))
        readOrWarn(window(), *path, tr("%1 cannot be used as a lesson."), files::readLessonFile,
                   [this](const scenario::Lesson &lesson) { start(lesson); });
}

void TeachCommands::start(const scenario::Lesson &lesson)
{
    auto *panel = new LessonPanel(lesson);
    m_workbench.showGuide(panel);
    m_lesson = panel;
    connect(panel, &LessonPanel::sceneChanged, this, &TeachCommands::stageScene);
    connect(panel, &QObject::destroyed, &tabs(), &DocumentTabs::stateChanged, Qt::QueuedConnection);
    stageScene();
}

void TeachCommands::stageScene()
{
    const scenario::Scene &scene = m_lesson->scene();
    tabs().discard(std::exchange(m_copy, nullptr));
    if (m_run == nullptr || m_run->scenario() != scene.scenario) {
        const QPointer earlier = m_run;
        m_run = m_scenarios.openTrial({scene.scenario},
                                      {scene.scenario->title.empty()
                                           ? tr("Lesson")
                                           : wording::oneLine(scene.scenario->title, 80)});
        connect(m_run, &RunDocument::changed, this, &TeachCommands::stageTampering);
        tabs().discard(earlier);
    }
    tabs().activate(m_run);
    m_run->goTo(scene.moves);
}

void TeachCommands::stageTampering()
{
    if (m_lesson == nullptr || m_run == nullptr || m_copy != nullptr)
        return;
    const scenario::Scene &scene = m_lesson->scene();
    if (!scene.tampering || m_run->state().events.size() != scene.moves.size() ||
        !audit::canTamperWith(*m_run->inspection()))
        return;
    auto copy =
        std::make_unique<TamperDocument>(m_run->inspection(), m_run->title(), m_run->inputs());
    copy->setTampering(*scene.tampering);
    m_copy = copy.get();
    tabs().add(std::move(copy));
}

void TeachCommands::click(int by)
{
    if (m_lesson != nullptr)
        m_lesson->turn(by);
    else if (by > 0)
        current<RunDocument>()->apply(scenario::Move::Step);
    else
        current<RunDocument>()->stepBack();
}

void TeachCommands::setPresenting(bool presenting)
{
    // Some clickers send arrows, which at other times belong to the tree.
    for (const auto &[action, arrow] :
         {std::pair{m_forward, Qt::Key_Right}, {m_back, Qt::Key_Left}})
        action->setShortcuts(presenting ? QList<QKeySequence>{action->shortcut(), arrow}
                                        : QList{action->shortcut()});
    emit presentingChanged(presenting);
    emit tabs().stateChanged();
}

} // namespace turnscope::views
