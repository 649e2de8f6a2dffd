#pragma once

#include "views/window/scenario_commands.h"

namespace turnscope::views {

/// Driving the current run.
class RunCommands : public Commands
{
    Q_OBJECT

public:
    RunCommands(DocumentTabs &tabs, ScenarioCommands &scenarios);

    /// The actions in groups, for a tool bar or a menu.
    [[nodiscard]] const QList<QList<QAction *>> &groups() const { return m_groups; }
    /// Adds arming and breakpoints.
    void addTrapsTo(QMenu *menu);

private:
    [[nodiscard]] models::RunDocument *run() const { return current<models::RunDocument>(); }
    QAction *addMove(const char *name, const QString &text, const QKeySequence &shortcut,
                     scenario::Move move);
    QAction *addPlay();
    /// Resume and Replay are one call. Which it is depends on whether the journal is finished.
    QAction *addRecovery(const char *name, const QString &text, const QKeySequence &shortcut,
                         bool forFinished);
    QAction *addToggle(const Command &command, const std::function<bool()> &isOn);
    void askForTurnBreakpoint();

    ScenarioCommands &m_scenarios;
    QList<QList<QAction *>> m_groups;
};

} // namespace turnscope::views
