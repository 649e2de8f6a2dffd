#pragma once

#include "core/scenario/fork.h"
#include "models/job.h"
#include "views/common/label.h"
#include "views/common/tab_order.h"

#include <QDialog>

class QScrollArea;

namespace turnscope::views {

class Form;
class TurnForm;

/// Asks what should go differently from one turn of a journal on, and says what that means.
class ForkDialog : public QDialog
{
    Q_OBJECT

public:
    /// `scenario` must be one that writes `original`, or comes near to it.
    ForkDialog(scenario::SharedScenario scenario, audit::SharedInspection original, Turn turn,
               QWidget *parent);

signals:
    void forked(const turnscope::scenario::Setup &setup, turnscope::Turn turn);

protected:
    bool focusNextPrevChild(bool next) override { return focusByPlace(this, next); }

private:
    void showTurn(Turn turn);
    void showConsequences();
    void submit();

    scenario::SharedScenario m_scenario;
    audit::SharedInspection m_original;
    Turn m_turn;
    scenario::Scenario m_fork;
    std::size_t m_item = 0;
    Form *m_limits;
    QScrollArea *m_formArea;
    TurnForm *m_form = nullptr;
    Label *m_identity = new Label(Label::Look::Paragraph);
    Label *m_newCall = new Label(Label::Look::Paragraph);
    Label *m_mistake = new Label(Label::Look::Paragraph);
    models::Job m_check;
};

} // namespace turnscope::views
