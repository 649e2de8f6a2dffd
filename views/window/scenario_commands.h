#pragma once

#include "models/documents/run_document.h"
#include "models/files/catalogue.h"
#include "views/window/file_commands.h"

namespace turnscope::views {

/// The ways to get a run: from a built-in scenario, a file, the editor or the workspace.
class ScenarioCommands : public Commands
{
    Q_OBJECT

public:
    ScenarioCommands(DocumentTabs &tabs, FileCommands &files);

    models::RunDocument *openRun(scenario::Setup setup, models::RunOrigin origin);
    /// A run that is not saved, being only a view of a lesson or a sweep.
    models::RunDocument *openTrial(scenario::Setup setup, models::RunOrigin origin);
    models::RunDocument *openBuiltIn(const files::BuiltIn &builtIn);
    void openFile(const files::Path &path);
    /// Opens a saved run, ready to be resumed or replayed.
    void openSaved(store::RunId run);
    /// Opens the editor. `source` is the run that the scenario is of, or null.
    void edit(const scenario::Scenario &scenario, models::RunDocument *source);
    void load(const files::Path &path, const std::function<void(scenario::SharedScenario)> &done);
    [[nodiscard]] static QString titleOf(const scenario::Scenario &scenario,
                                         const QString &otherwise);

    /// Adds a New Scenario for each route but the kernel's.
    void addRoutesTo(QMenu *menu);

    QAction *const newAction;
    QAction *const openAction;
    QAction *const editAction;
    QAction *const saveAction;
    QAction *const savingAction;

signals:
    void runOpened(turnscope::models::RunDocument *run);

private:
    void save(QWidget *parent, const scenario::SharedScenario &scenario,
              const std::optional<files::Path> &original,
              const std::function<void(const files::Path &)> &done);

    FileCommands &m_files;
    QPointer<models::RunDocument> m_preview; ///< A built-in that was opened only to be looked at.
};

} // namespace turnscope::views
