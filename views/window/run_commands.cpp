#include "views/window/run_commands.h"

#include "models/wording/narration.h"
#include "views/common/theme.h"

#include <QInputDialog>
#include <QMenu>

#include "models/documents/file_document.h"

namespace turnscope::views {

using scenario::Move;
using wording::Narration;

RunCommands::RunCommands(DocumentTabs &tabs, RecoveryCommands &recovery)
    : Commands(tabs), m_recovery(recovery)
{
    const auto canStep = [this] { return run() != nullptr && run()->allows(Move::Step); };
    const auto hasHistory = [this] { return run() != nullptr && !run()->state().events.empty(); };
    m_groups = {
        {addPlay(), addMove("step", tr("&Step"), tr("F10"), Move::Step),
         add({"step-turn", tr("Step &Turn"), tr("F11"), [this] { run()->playTurn(); }, canStep}),
         add({"step-back", tr("Step &Back"), tr("F9"), [this] { run()->stepBack(); }, hasHistory}),
         add({"restart", tr("Rest&art"), tr("Ctrl+F5"), [this] { run()->restart(); }, hasHistory})},
        {addMove("cancel", tr("&Cancel"), tr("Shift+F5"), Move::Cancel),
         addMove("crash", tr("Cras&h"), tr("Ctrl+K"), Move::Crash)},
        {addRecovery("resume", tr("Res&ume"), tr("F6"), false),
         addRecovery("replay", tr("Re&play"), tr("F7"), true)}};
}

QAction *RunCommands::addMove(const char *name, const QString &text, const QKeySequence &shortcut,
                              Move move)
{
    return add({name, text, shortcut, [this, move] { run()->apply(move); },
                [this, move] { return run() != nullptr && run()->allows(move); }});
}

int RunCommands::playWidth(const QFontMetrics &metrics)
{
    return std::max(metrics.size(Qt::TextShowMnemonic, tr("&Run")).width(),
                    metrics.size(Qt::TextShowMnemonic, tr("Paus&e")).width());
}

QAction *RunCommands::addPlay()
{
    QAction *action = add({"run", tr("&Run"), tr("F5"),
                           [this] { run()->isPlaying() ? run()->pause() : run()->play(); },
                           [this] { return run() != nullptr && run()->allows(Move::Step); }});
    action->setToolTip(
        tr("Run or pause (%1)").arg(action->shortcut().toString(QKeySequence::NativeText)));
    connect(&tabs(), &DocumentTabs::stateChanged, action, [this, action] {
        const bool playing = run() != nullptr && run()->isPlaying();
        if (const QString text = playing ? tr("Paus&e") : tr("&Run"); text != action->text()) {
            action->setText(text);
            action->setIcon(theme::icon(playing ? "pause" : "run"));
        }
    });
    return action;
}

QAction *RunCommands::addRecovery(const char *name, const QString &text,
                                  const QKeySequence &shortcut, bool forFinished)
{
    return add(
        {name, text, shortcut,
         [this] { run() != nullptr ? run()->apply(Move::Recover) : m_recovery.recoverFile(); },
         [this, forFinished] {
             return journal() != nullptr &&
                    journal()->format->use == audit::Format::Use::Runnable &&
                    (run() != nullptr ? run()->allows(Move::Recover)
                                      : current<models::FileDocument>() != nullptr) &&
                    journal()->conclusion.has_value() == forFinished;
         }});
}

QAction *RunCommands::addToggle(const Command &command, const std::function<bool()> &isOn)
{
    QAction *action = add(command);
    action->setCheckable(true);
    connect(&tabs(), &DocumentTabs::stateChanged, action,
            [this, action, isOn] { action->setChecked(run() != nullptr && isOn()); });
    return action;
}

void RunCommands::addTrapsTo(QMenu *menu)
{
    const auto isRun = [this] { return run() != nullptr; };
    QMenu *points = menu->addMenu(tr("Cancel at P&oint"));
    QMenu *stages = menu->addMenu(tr("Pause Before Sta&ge"));
    for (const kernel::StageInfo &info :
         scenario::stagesOf(scenario::Route::Source)) { // It has them all.
        const kernel::Stage stage = info.stage;
        const auto hasStage = [this, stage] {
            return run() != nullptr && std::ranges::count(scenario::stagesOf(run()->state().route),
                                                          stage, &kernel::StageInfo::stage) > 0;
        };
        const auto isArmed = [this, stage] { return run()->state().armed.contains(stage); };
        if (info.cancellationPoint) {
            points->addAction(
                addToggle({"arm", Narration::cancellationPoint(stage),
                           tr("Ctrl+%1").arg(*info.cancellationPoint),
                           [=, this] { run()->setArmed(stage, !isArmed()); }, hasStage},
                          isArmed));
        }
        stages->addAction(
            addToggle({"break-stage",
                       Narration::stage(stage).text,
                       {},
                       [this, stage] { run()->toggleBreakpoint(stage); },
                       hasStage},
                      [this, stage] { return run()->breakpoints().stages.contains(stage); }));
    }
    menu->addAction(add({"break-turn", tr("Pause Before Tur&n…"), tr("Ctrl+B"),
                         [this] { askForTurnBreakpoint(); }, isRun}));
    menu->addAction(add(
        {"clear-breakpoints", tr("C&lear Pauses"), tr("Ctrl+Shift+B"),
         [this] { run()->setBreakpoints({}); },
         [this] { return run() != nullptr && run()->breakpoints() != scenario::Breakpoints(); }}));
}

void RunCommands::askForTurnBreakpoint()
{
    const QPointer asked = run(); // Another tab may become current while the dialog is open.
    bool accepted = false;
    const int turn =
        QInputDialog::getInt(window(), tr("Pause Before Turn"), tr("Pause before this turn opens:"),
                             static_cast<int>(run()->state().position.turn.value) + 1, 1,
                             scenario::maxScenarioTurns, 1, &accepted);
    if (!accepted || asked == nullptr)
        return;
    scenario::Breakpoints breakpoints = asked->breakpoints();
    breakpoints.turns.insert(Turn::at(static_cast<std::size_t>(turn)));
    asked->setBreakpoints(breakpoints);
}

} // namespace turnscope::views
