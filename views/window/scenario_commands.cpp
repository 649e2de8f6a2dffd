#include "views/window/scenario_commands.h"

#include "core/scenario/plans.h"
#include "core/scenario/scenario_file.h"
#include "models/workspace/access.h"
#include "views/common/file_dialogs.h"
#include "views/editor/scenario_editor.h"

#include <QFile>
#include <QMenu>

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
    blank.turns = {{scenario::Answer{"first step"}}}; // A chain must not depend on the language.
    if (route == scenario::Route::Retry) {
        blank.policy.emplace().invocation.retries = 1;
        blank.seed.interactionSchemaDigest = scenario::grammarOf(blank).digest.toString();
    }
    return blank;
}

} // namespace

ScenarioCommands::ScenarioCommands(DocumentTabs &tabs, FileCommands &files)
    : Commands(tabs),
      newAction(add({"new-scenario", tr("&New Scenario…"), QKeySequence::New,
                     [this] { edit(blankOn(scenario::Route::Kernel), nullptr); }})),
      openAction(add({"open-scenario", tr("Open Sc&enario…"), tr("Ctrl+Shift+O"),
                      [this] {
                          if (const auto path = FileDialogs::file(window(), tr("Open Scenario")))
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
}

QString ScenarioCommands::titleOf(const Scenario &scenario, const QString &otherwise)
{
    return scenario.title.empty() ? otherwise : wording::oneLine(scenario.title, 80);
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
    models::detach(this, models::Purpose::Reads, reopen, [this](Opened opened) {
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
    readOrWarn(
        window(), path, tr("%1 cannot be used as a scenario."),
        [](const Path &file) { return files::readScenarioFile(file); },
        [done](Scenario scenario) { done(std::make_shared<const Scenario>(std::move(scenario))); });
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

} // namespace turnscope::views
