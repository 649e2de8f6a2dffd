#include "views/window/scenario_commands.h"

#include "core/audit/load_checkpoint.h"
#include "core/scenario/checkpoints.h"
#include "core/scenario/hand_over.h"
#include "core/scenario/plans.h"
#include "core/scenario/scenario_file.h"
#include "models/documents/file_document.h"
#include "models/wording/narration.h"
#include "models/workspace/access.h"
#include "views/editor/scenario_editor.h"

#include <QFile>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace turnscope::views {
namespace {

using namespace Qt::StringLiterals;
using files::Path;
using models::RunDocument;
using models::RunOrigin;
using scenario::Scenario;
using scenario::SharedScenario;

Scenario blankOn(scenario::Route route)
{
    Scenario blank = {.route = route};
    blank.seed.budget = 100;
    blank.turns = {{scenario::Answer{ScenarioCommands::tr("first step").toStdString()}}};
    if (route == scenario::Route::Retry) {
        blank.policy.emplace().invocation.retries = 1;
        blank.seed.interactionSchemaDigest = scenario::grammarOf(blank).digest.toString();
    }
    return blank;
}

QString titleOf(const Scenario &scenario, const QString &otherwise)
{
    return scenario.title.empty() ? otherwise : wording::oneLine(scenario.title, 80);
}

} // namespace

ScenarioCommands::ScenarioCommands(DocumentTabs &tabs, FileCommands &files)
    : Commands(tabs),
      newAction(add({"new-scenario", tr("&New Scenario…"), QKeySequence::New,
                     [this] { edit(blankOn(scenario::Route::Kernel), nullptr); }})),
      openAction(add({"open-scenario", tr("Open Sc&enario…"), tr("Ctrl+Shift+O"),
                      [this] {
                          if (const auto path = m_files.askToOpen(tr("Open Scenario")))
                              openFile(*path);
                      }})),
      editAction(
          add({"edit-scenario", tr("&Edit Scenario…"), tr("Ctrl+E"),
               [this] { edit(*this->tabs().current()->scenario(), current<RunDocument>()); },
               [&tabs] { return tabs.current() != nullptr && tabs.current()->scenario(); }})),
      saveAction(add({"save-scenario",
                      tr("Save Scenario &As…"),
                      {},
                      [this] { emit this->tabs().saveRequested(current<RunDocument>()); },
                      [this] {
                          return current<RunDocument>() != nullptr &&
                                 current<RunDocument>()->scenario();
                      }})),
      handOverAction(
          add({"hand-over",
               tr("Hand Over to a New &Invocation…"),
               {},
               [this] { handOver(); },
               [this] { return journal() != nullptr && scenario::canHandOver(*journal()); }})),
      savingAction(add({"save-runs", tr("Sa&ve New Runs"), {}, [] {}})),
      m_files(files)
{
    // Not remembered: every start is back to the safe default.
    savingAction->setCheckable(true);
    savingAction->setChecked(true);
    connect(&tabs, &DocumentTabs::scenarioRequested, this, &ScenarioCommands::openFile);
    connect(&tabs, &DocumentTabs::saveRequested, this, [this](RunDocument *run) {
        save(window(), run->scenario(), run->origin().scenarioFile,
             [saved = QPointer(run)](const Path &path) {
                 if (saved != nullptr)
                     saved->noteSaved(path);
             });
    });
    connect(&m_job, &models::Job::failed, this,
            [this](const QString &why) { warn(window(), tr("Nothing was opened."), why); });
}

void ScenarioCommands::addRoutesTo(QMenu *menu)
{
    using scenario::Route;
    for (const auto &[name, title, route] :
         {std::tuple{"new-source", tr("&Source Model…"), Route::Source},
          {"new-retry", tr("&Retry and Failover…"), Route::Retry},
          {"new-priced", tr("&Priced…"), Route::Priced}})
        menu->addAction(
            add({name, title, {}, [this, chosen = route] { edit(blankOn(chosen), nullptr); }}));
}

void ScenarioCommands::handOver()
{
    const models::Document *document = tabs().current();
    const auto draft = [this, journal = document->inspection(), name = document->title()](
                           const SharedScenario &previous, const std::optional<Path> &) {
        m_job.start(
            [=](const models::Job::Control &) {
                return scenario::handOver(*previous, journal, scenario::draftSuccessor(*previous));
            },
            [this, name](tl::expected<Scenario, policy::HandoffRefusal> next) {
                if (!next)
                    return warn(
                        window(), tr("Nothing was handed over."),
                        wording::Narration::ending(kernel::Refused::named(nameOf(next.error()))));
                next->title = tr("After %1").arg(name).toStdString();
                edit(*next, nullptr);
            });
    };
    if (document->scenario())
        draft(document->scenario(), std::nullopt);
    else
        askForScenario(document->inspection()->invocation.value(), draft);
}

void ScenarioCommands::save(QWidget *parent, const SharedScenario &scenario,
                            const std::optional<Path> &original,
                            const std::function<void(const Path &)> &done)
{
    m_files.save(parent, {tr("Save Scenario"),
                          original ? QFile::decodeName(original->c_str()) : u"scenario.json"_s,
                          [scenario] { return wire::Buffer(scenario::writeScenario(*scenario)); },
                          done, original});
}

RunDocument *ScenarioCommands::openRun(scenario::Setup setup, RunOrigin origin)
{
    if (setup.scenario && setup.scenario->keepsJournal() && !setup.durable &&
        savingAction->isChecked())
        setup.durable = std::make_shared<store::RunRecorder>(
            workspace::file(), origin.title.toStdString(), setup.scenario);
    return openTrial(std::move(setup), std::move(origin));
}

RunDocument *ScenarioCommands::openTrial(scenario::Setup setup, RunOrigin origin)
{
    auto document = std::make_unique<RunDocument>(std::move(setup), std::move(origin));
    RunDocument *run = document.get();
    tabs().add(std::move(document));
    emit runOpened(run);
    return run;
}

RunDocument *ScenarioCommands::openBuiltIn(const files::BuiltIn &builtIn)
{
    const RunDocument *untouched =
        m_preview != nullptr && m_preview->state().events.empty() ? m_preview.get() : nullptr;
    m_preview = openRun({std::make_shared<const Scenario>(builtIn.load())}, {builtIn.title});
    tabs().discard(untouched);
    return m_preview;
}

void ScenarioCommands::openSaved(store::RunId run)
{
    for (models::Document *document : tabs().documents()) {
        if (const auto *open = qobject_cast<RunDocument *>(document);
            open != nullptr && open->savedAs() == run) {
            tabs().activate(open);
            return;
        }
    }
    using Opened = files::Result<std::tuple<scenario::Setup, QString, audit::RecoveryState>>;
    const auto reopen = [run](const models::Job::Control &) -> Opened {
        return store::attempt([run] {
                   scenario::Setup setup;
                   const auto recorder =
                       std::make_shared<store::RunRecorder>(workspace::file(), run, setup);
                   setup.durable = recorder;
                   return std::tuple(setup, wording::oneLine(recorder->title(), 80),
                                     scenario::makeHost(setup)->state());
               })
            .map_error(workspace::describe);
    };
    models::detach(this, reopen, [this](Opened opened) {
        if (!opened)
            return warn(window(), tr("The run cannot be opened."), opened.error());
        auto &[setup, title, state] = *opened;
        RunDocument *document = openRun(std::move(setup), {title});
        if (state != audit::RecoveryState::Resumable && state != audit::RecoveryState::Terminal)
            document->hurry({}); // There is nothing to choose, only the refusal to see.
    });
}

void ScenarioCommands::load(const Path &path, const std::function<void(SharedScenario)> &done)
{
    m_job.start(
        [path](const models::Job::Control &) { return files::readScenarioFile(path); },
        [this, path, done](files::Result<Scenario> scenario) {
            if (scenario)
                done(std::make_shared<const Scenario>(std::move(*scenario)));
            else
                warn(
                    window(),
                    tr("%1 cannot be used as a scenario.").arg(files::displayName(path.filename())),
                    scenario.error());
        });
}

void ScenarioCommands::openFile(const Path &path)
{
    load(path, [=, this](const SharedScenario &scenario) {
        // It takes the place of an earlier reading of the file, as a scenario or as a journal.
        const auto earlier = tabs().documents();
        openRun({scenario}, {titleOf(*scenario, files::displayName(path.filename())), path});
        for (models::Document *document : earlier) {
            const auto *run = qobject_cast<RunDocument *>(document);
            if (document->inputs().front() == path &&
                (run == nullptr || (run->origin().scenario == RunOrigin::Keeping::Stored &&
                                    !run->origin().journalFile)))
                tabs().discard(document);
        }
    });
}

void ScenarioCommands::edit(const Scenario &scenario, RunDocument *source)
{
    auto *editor = new ScenarioEditor(scenario, window());
    editor->setAttribute(Qt::WA_DeleteOnClose);
    const auto file = source != nullptr ? source->origin().scenarioFile : std::nullopt;
    // The new run takes the place of one that is only an earlier draft of it.
    const bool isDraft =
        source != nullptr && (source->origin().scenario == RunOrigin::Keeping::Unsaved ||
                              source->state().events.empty());
    const auto finish = [this, dialog = QPointer(editor),
                         draft = QPointer(isDraft ? source : nullptr)](
                            const SharedScenario &edited, const std::optional<Path> &path,
                            RunOrigin::Keeping keeping) {
        if (dialog != nullptr)
            dialog->accept();
        openRun({edited},
                {titleOf(*edited, path ? files::displayName(path->filename()) : tr("New scenario")),
                 path, std::nullopt, keeping});
        tabs().discard(draft);
    };
    connect(editor, &ScenarioEditor::openRequested, this, [=](const SharedScenario &edited) {
        finish(edited, file, RunOrigin::Keeping::Unsaved);
    });
    connect(editor, &ScenarioEditor::saveRequested, this, [=, this](const SharedScenario &edited) {
        save(editor, edited, file,
             [=](const Path &path) { finish(edited, path, RunOrigin::Keeping::Stored); });
    });
    editor->open();
}

void ScenarioCommands::recoverFile()
{
    const auto *file = current<models::FileDocument>();
    const audit::SharedInspection inspection = file->inspection();
    const bool finished = inspection->state == audit::RecoveryState::Terminal;
    const RunOrigin origin = {
        (finished ? tr("Replay of %1") : tr("Resume of %1")).arg(file->title()), std::nullopt,
        file->path()};
    const bool needsScenario =
        inspection->ok() && !audit::canLoadCheckpoint(*inspection) && !file->scenario();
    if (inspection->state == audit::RecoveryState::Resumable || needsScenario)
        askForScenario(inspection->invocation.value(),
                       [=, this](const SharedScenario &scenario, const std::optional<Path> &path) {
                           recover(inspection, scenario, {origin.title, path, origin.journalFile});
                       });
    else // No seam will be called, so any scenario with its identity is as good as none.
        recover(inspection, file->scenario(), origin);
}

/// An identity covers only the seed, so several scripts can have it. Those that are open come
/// first.
std::vector<SharedScenario> ScenarioCommands::scenariosWith(const wire::Digest &identity) const
{
    constexpr std::size_t maxOffered = 3;
    auto open = tabs().documents();
    std::ranges::reverse(open);
    std::ranges::stable_partition(open, [](models::Document *document) {
        return qobject_cast<RunDocument *>(document) != nullptr;
    });
    std::vector<SharedScenario> found;
    for (const models::Document *document : open) {
        const SharedScenario known = document->scenario();
        if (known && found.size() < maxOffered && scenario::identityOf(*known) == identity &&
            std::ranges::none_of(found,
                                 [&](const SharedScenario &other) { return *other == *known; }))
            found.push_back(known);
    }
    return found;
}

void ScenarioCommands::askForScenario(const wire::Digest &invocation, const ScenarioUse &use)
{
    const QString identity = wording::ascii(invocation.toString());
    QMessageBox box(
        QMessageBox::Information, tr("Choose Its Scenario"),
        tr("A journal does not hold its task, its limits or what the model will say next. To "
           "go on from it, choose a scenario that has the same identity:\n\n%1")
            .arg(identity),
        QMessageBox::Cancel, window());
    std::map<const QAbstractButton *, SharedScenario> offered;
    for (const SharedScenario &known : scenariosWith(invocation))
        offered[box.addButton(
            tr("Use “%1”").arg(titleOf(*known, tr("the open scenario")).replace(u'&', u"&&"_s)),
            QMessageBox::AcceptRole)] = known;
    const QPushButton *choose = box.addButton(tr("Choose Scenario…"), QMessageBox::AcceptRole);
    box.exec();
    if (offered.contains(box.clickedButton()))
        use(offered.at(box.clickedButton()), std::nullopt);
    const auto path =
        box.clickedButton() == choose ? m_files.askToOpen(tr("Choose Scenario")) : std::nullopt;
    if (!path)
        return;
    load(*path, [=, this](const SharedScenario &scenario) {
        if (scenario::identityOf(*scenario) == invocation) {
            use(scenario, path);
            return;
        }
        warn(window(), tr("That scenario is another invocation."),
             tr("Its seed has the identity\n%1\nbut the journal has\n%2\n\nThe task, budget, "
                "program root, deployment policy, schema and providers must all be the same, and "
                "on the source route every limit too.")
                 .arg(wording::ascii(scenario::identityOf(*scenario).toString()), identity));
    });
}

void ScenarioCommands::recover(const audit::SharedInspection &inspection,
                               const SharedScenario &scenario, const RunOrigin &origin)
{
    m_job.start(
        [=](const models::Job::Control &) { return scenario::setupFrom(scenario, inspection); },
        [=, this](tl::expected<scenario::Setup, audit::Finding> kept) {
            if (kept)
                openRun(std::move(*kept), origin);
            else
                warn(window(), tr("Recovery refuses this journal."),
                     wording::Narration::ending(
                         kernel::Refused{kernel::RunError::InvalidJournal, kept.error()}));
        });
}

} // namespace turnscope::views
