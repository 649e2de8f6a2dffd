#pragma once

#include "core/scenario/lesson.h"
#include "models/documents/tamper_document.h"
#include "views/window/scenario_commands.h"

namespace turnscope::views {

class LessonPanel;
class Workbench;

/// Lessons, the tamper lab, and presenting to a room.
class TeachCommands : public Commands
{
    Q_OBJECT

public:
    TeachCommands(Workbench &workbench, ScenarioCommands &scenarios);

    void addTo(QMenu *menu);
    void start(const scenario::Lesson &lesson);

signals:
    void presentingChanged(bool presenting);

private:
    void openLessonFile();
    void stageScene();
    void stageTampering();
    /// What a clicker's button does: the next slide of a lesson, or else the next step of a run.
    void click(int by);
    void setPresenting(bool presenting);

    Workbench &m_workbench;
    ScenarioCommands &m_scenarios;
    QPointer<LessonPanel> m_lesson;
    QPointer<models::RunDocument> m_run;     ///< The lesson's.
    QPointer<models::TamperDocument> m_copy; ///< Likewise.
    QAction *m_forward = nullptr;
    QAction *m_back = nullptr;
    QAction *m_present = nullptr;
};

} // namespace turnscope::views
