#include "views/window/debug_commands.h"

#include "models/documents/file_document.h"
#include "models/wording/fork_wording.h"
#include "models/wording/sweep_wording.h"
#include "views/common/file_dialogs.h"
#include "views/debug/compare_window.h"
#include "views/debug/fork_dialog.h"
#include "views/debug/sweep_panel.h"
#include "views/window/workbench.h"

#include <QMenu>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using models::Document;
using models::FileDocument;
using models::RunDocument;
using models::RunOrigin;
using scenario::SharedScenario;

DebugCommands::DebugCommands(Workbench &workbench, ScenarioCommands &scenarios)
    : Commands(*workbench.tabs), m_workbench(workbench), m_scenarios(scenarios)
{}

void DebugCommands::addTo(QMenu *menu)
{
    const auto isScripted = [this] {
        return current<RunDocument>() != nullptr && current<RunDocument>()->scenario() &&
               journal() != nullptr;
    };
    const auto isReproducible = [this] {
        return current<FileDocument>() != nullptr && journal() != nullptr &&
               scenario::canReproduce(*journal());
    };
    const auto openReproduction = [this](const SharedScenario &made) {
        m_scenarios.openRun({made}, {.title = QString::fromStdString(made->title),
                                     .scenario = RunOrigin::Keeping::Unsaved});
    };
    menu->addActions({
        add({"sweep", tr("Fault &Sweep"), tr("Ctrl+Shift+F"), [this] { sweep(); }, isScripted}),
        add({"fork", tr("&Fork From This Turn…"), tr("Ctrl+D"), [this] { fork(); },
             [=] { return isScripted() || isReproducible(); }}),
        add({"reproduce", tr("&Make a Scenario of This Journal"), tr("Ctrl+M"),
             [=, this] { reproduce(openReproduction); }, isReproducible}),
    });
    menu->addSeparator();
    QMenu *others = menu->addMenu(tr("Compare With &Tab"));
    others->setObjectName(u"compare-tabs"_s);
    connect(others, &QMenu::aboutToShow, this, [this, others] { fillComparisons(others); });
    menu->addAction(add({"compare-file", tr("&Compare With File…"), tr("Ctrl+Shift+D"),
                         [this] { compareWithFile(); }, [this] { return journal() != nullptr; }}));
}

void DebugCommands::sweep()
{
    const SharedScenario swept = tabs().current()->scenario();
    auto *panel = new SweepPanel(swept, tabs().current()->title());
    connect(panel, &SweepPanel::chosen, this, [this, swept](const scenario::Injection &fault) {
        auto faulty = std::make_shared<scenario::Scenario>(scenario::withoutFaults(*swept));
        faulty->injections = {fault};
        const QPointer earlier = m_case;
        m_case =
            m_scenarios.openTrial({faulty}, {tr("Turn %1: %2")
                                                 .arg(QString::number(fault.position.turn.value),
                                                      wording::SweepWording::fault(fault))});
        m_case->hurry({.toFault = true});
        tabs().discard(earlier);
    });
    m_workbench.showGuide(panel);
    panel->setFocus();
}

void DebugCommands::reproduce(const std::function<void(const SharedScenario &)> &done)
{
    const auto *file = current<FileDocument>();
    using Made = files::Result<SharedScenario>;
    models::detach(
        this, models::Purpose::Reads,
        [inspection = file->inspection(),
         known = scenario::Known{file->scenario(), file->binding(), file->grammar()},
         name = file->title()](const models::Job::Control &) -> Made {
            return std::make_shared<const scenario::Scenario>(
                wording::ForkWording::described(scenario::reproduce(inspection, known), name));
        },
        [this, done](const Made &made) {
            made ? done(*made) : warn(window(), tr("No scenario was made."), made.error());
        });
}

void DebugCommands::fork()
{
    const Document *document = tabs().current();
    const audit::SharedInspection original = document->inspection();
    const auto entry = document->selection().entry;
    const auto ask = [this, original,
                      turn = entry ? scenario::scriptTurnOf(*original, *entry)
                                   : Turn()](const SharedScenario &script) {
        auto *dialog = new ForkDialog(script, original, turn, window());
        connect(dialog, &ForkDialog::forked, this, [this](const scenario::Setup &setup, Turn from) {
            m_scenarios
                .openRun(setup, {.title = wording::oneLine(setup.scenario->title, 80),
                                 .scenario = RunOrigin::Keeping::Unsaved})
                ->hurry({.toTurn = from});
        });
        dialog->open();
    };
    if (current<RunDocument>() != nullptr)
        ask(document->scenario());
    else
        reproduce(ask);
}

void DebugCommands::fillComparisons(QMenu *menu)
{
    menu->clear();
    for (const Document *other : tabs().documents()) {
        if (journal() == nullptr || other == tabs().current() || !other->inspection() ||
            other->inspection()->format == nullptr)
            continue;
        menu->addAction(
            other->title().replace(u'&', u"&&"_s), this, [this, right = QPointer(other)] {
                if (right != nullptr && right->inspection() &&
                    right->inspection()->format != nullptr && journal() != nullptr)
                    (new CompareWindow({tabs().current()->title(), tabs().current()->inspection(),
                                        tabs().current()},
                                       {right->title(), right->inspection(), right}, window()))
                        ->show();
            });
    }
    if (menu->isEmpty())
        menu->addAction(tr("Open two journals first"))->setEnabled(false);
}

void DebugCommands::compareWithFile()
{
    const CompareWindow::Side left = {tabs().current()->title(), tabs().current()->inspection(),
                                      tabs().current()};
    const auto path = FileDialogs::file(window(), tr("Compare With"));
    if (!path)
        return;
    const QString name = files::displayName(path->filename());
    emit announced(tr("Reading %1…").arg(name));
    models::detach(
        this, models::Purpose::Reads,
        [path = *path](const models::Job::Control &control) {
            return files::inspectJournal(path, {}, {control.stop});
        },
        [=, this](const files::Result<audit::SharedInspection> &right) {
            emit announced({});
            if (right)
                (new CompareWindow(left, {name, *right}, window()))->show();
            else
                warn(window(), tr("%1 cannot be compared.").arg(name), right.error());
        });
}

} // namespace turnscope::views
