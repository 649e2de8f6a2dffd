#pragma once

#include "views/window/recovery_commands.h"

namespace turnscope::views {

/// Driving the current run.
class RunCommands : public Commands
{
    Q_OBJECT

public:
    RunCommands(DocumentTabs &tabs, RecoveryCommands &recovery);

    /// The actions in groups, for a tool bar or a menu.
    [[nodiscard]] const QList<QList<QAction *>> &groups() const { return m_groups; }
    /// Of the longer of the two words that the first action goes by.
    [[nodiscard]] static int playWidth(const QFontMetrics &metrics);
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

    RecoveryCommands &m_recovery;
    QList<QList<QAction *>> m_groups;
};

} // namespace turnscope::views
