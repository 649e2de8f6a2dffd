#pragma once

#include "core/scenario/scenario.h"
#include "views/editor/form.h"

class QPushButton;

namespace turnscope::views {

/// The decoder and schema, any hand-off, and the settings of the scenario's route. It writes
/// straight into the scenario, which must outlive it.
class RouteForm : public Form
{
    Q_OBJECT

public:
    explicit RouteForm(scenario::Scenario &scenario);

private:
    void addDecoder();
    void addMigration(policy::Migration &migration);
    void chooseSchema();
    /// Makes a change after which the seed names the grammar in use, if it did before.
    void changeGrammar(const std::function<void()> &change);

    scenario::Scenario &m_scenario;
    Bytes m_state;
    QPushButton *m_schema;
};

/// Whether the scenario has a model policy, and its limits.
class PolicyForm : public Form
{
    Q_OBJECT

public:
    explicit PolicyForm(scenario::Scenario &scenario);

private:
    scenario::PolicyScript m_policy;
};

} // namespace turnscope::views
