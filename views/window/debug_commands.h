#pragma once

#include "views/window/scenario_commands.h"

namespace turnscope::views {

class Workbench;

/// Finding out why: sweeping, forking, reproducing and comparing.
class DebugCommands : public Commands
{
    Q_OBJECT

public:
    DebugCommands(Workbench &workbench, ScenarioCommands &scenarios);

    void addTo(QMenu *menu);

private:
    void sweep();
    void fork();
    /// Makes a scenario from the current journal.
    void reproduce(const std::function<void(const scenario::SharedScenario &)> &done);
    void fillComparisons(QMenu *menu);
    void compareWithFile();

    Workbench &m_workbench;
    ScenarioCommands &m_scenarios;
    QPointer<models::RunDocument> m_case; ///< The sweep's case that is on show.
};

} // namespace turnscope::views
