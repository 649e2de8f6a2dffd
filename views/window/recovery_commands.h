#pragma once

#include "views/window/scenario_commands.h"

namespace turnscope::views {

/// Going on from a journal: resuming or replaying a file, and handing over to a new invocation.
class RecoveryCommands : public Commands
{
    Q_OBJECT

public:
    RecoveryCommands(DocumentTabs &tabs, ScenarioCommands &scenarios);

    /// Opens the current journal file in a new tab, ready to be resumed or replayed.
    void recoverFile();

    QAction *const handOverAction;

private:
    using ScenarioUse =
        std::function<void(const scenario::SharedScenario &, const std::optional<files::Path> &)>;

    [[nodiscard]] std::vector<scenario::SharedScenario>
    scenariosWith(const wire::Digest &identity) const;
    void askForScenario(const audit::Inspection &journal, const ScenarioUse &use);
    /// Migrates the current journal, or gives it a priced successor.
    void handOver();
    void recover(const audit::SharedInspection &inspection,
                 const scenario::SharedScenario &scenario, const models::RunOrigin &origin);

    ScenarioCommands &m_scenarios;
    models::Job m_job;
};

} // namespace turnscope::views
