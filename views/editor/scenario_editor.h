#pragma once

#include "core/scenario/scenario.h"
#include "models/job.h"
#include "views/common/label.h"
#include "views/common/tab_order.h"

#include <QDialog>

namespace turnscope::views {

class CuesPage;
class Form;
class TurnsPage;

/// Edits a scenario without JSON. It is accepted only with one that would read back from a file.
class ScenarioEditor : public QDialog
{
    Q_OBJECT

public:
    explicit ScenarioEditor(const scenario::Scenario &scenario, QWidget *parent = nullptr);

    /// Asks before edits are thrown away.
    void reject() override;

signals:
    /// The receiver accepts the dialog once it has done what was asked.
    void openRequested(const turnscope::scenario::SharedScenario &scenario);
    void saveRequested(const turnscope::scenario::SharedScenario &scenario);

protected:
    bool focusNextPrevChild(bool next) override { return focusByPlace(this, next); }

private:
    Form *makeSeedForm();
    Form *makeLimitsForm();
    [[nodiscard]] scenario::Scenario current() const;
    void showState();
    void submit(void (ScenarioEditor::*request)(const scenario::SharedScenario &));

    scenario::Scenario m_original;
    scenario::Scenario m_scenario;
    Bytes m_providers; ///< One a line.
    std::string m_decoderSchema;
    Label *m_identity = new Label(Label::Look::Digest);
    Label *m_mistake = new Label(Label::Look::Paragraph);
    Form *m_seed;
    Form *m_limits;
    Form *m_route;
    Form *m_policy;
    TurnsPage *m_turns;
    CuesPage *m_cues;
    models::Job m_check;
};

} // namespace turnscope::views
