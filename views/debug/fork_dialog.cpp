#include "views/debug/fork_dialog.h"

#include "core/scenario/plans.h"
#include "core/scenario/scenario_file.h"
#include "models/wording/fork_wording.h"
#include "models/wording/input_wording.h"
#include "views/editor/turn_form.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using wording::ForkWording;
using wording::Meaning;

ForkDialog::ForkDialog(scenario::SharedScenario scenario, audit::SharedInspection original,
                       Turn turn, QWidget *parent)
    : QDialog(parent),
      m_scenario(std::move(scenario)),
      m_original(std::move(original)),
      m_fork(scenario::withoutFaults(*m_scenario)),
      m_limits(new Form),
      m_formArea(new QScrollArea)
{
    setWindowTitle(tr("Fork"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *turns = new QSpinBox;
    turns->setObjectName(u"turn"_s);
    turns->setMaximum(static_cast<int>(scenario::lastTurnToFork(m_fork, *m_original).value));
    turns->setValue(static_cast<int>(turn.value));
    m_limits->addRow(m_fork.route == scenario::Route::Retry ? tr("From attempt") : tr("From turn"),
                     turns);
    m_limits->addNumber("budget", tr("Budget"), m_fork.seed.budget);
    m_limits->addNumber("deadline_millis", tr("Deadline (ms)"), m_fork.deadlineMillis, tr("None"));
    m_formArea->setWidgetResizable(true);
    m_formArea->setFocusPolicy(Qt::NoFocus);
    m_identity->setObjectName(u"identity"_s);
    m_newCall->setObjectName(u"new-call"_s);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Run On in a New Tab"), QDialogButtonBox::AcceptRole);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_limits);
    layout->addWidget(m_formArea, 1);
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_identity, m_newCall, m_mistake, buttons})
        layout->addWidget(widget);
    resize(620, 620);

    connect(buttons, &QDialogButtonBox::accepted, this, &ForkDialog::submit);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(turns, &QSpinBox::valueChanged, this,
            [this](int value) { showTurn(Turn::at(static_cast<std::size_t>(value))); });
    connect(m_limits, &Form::edited, this, &ForkDialog::showConsequences);
    showTurn(Turn::at(static_cast<std::size_t>(turns->value())));
}

void ForkDialog::showTurn(Turn turn)
{
    auto [split, item] = scenario::forkAt(*m_scenario, turn);
    m_turn = turn;
    m_item = item;
    m_fork.turns = std::move(split.turns);
    m_form = new TurnForm(m_fork.turns.at(m_item), m_fork.route);
    m_form->setRowVisible(m_form->findChild<QWidget *>(u"repeat"_s), false);
    m_formArea->setWidget(m_form);
    connect(m_form, &Form::edited, this, &ForkDialog::showConsequences);
    const QString newCall = ForkWording::newCall(scenario::callIn(*m_original, turn));
    m_newCall->setMarked({newCall, Meaning::Doubtful});
    m_newCall->setVisible(!newCall.isEmpty());
    showConsequences();
}

void ForkDialog::showConsequences()
{
    m_identity->setMarked(
        ForkWording::identity(scenario::identityOf(m_fork) == m_original->invocation, m_turn));
    const auto mistake = m_limits->mistake() ? m_limits->mistake() : m_form->mistake();
    m_mistake->setMarked({mistake.value_or(QString()), Meaning::Bad});
    m_mistake->setVisible(mistake.has_value());
}

void ForkDialog::submit()
{
    if (m_limits->mistake() || m_form->mistake())
        return;
    m_fork.turns.at(m_item) = m_form->turn();
    m_fork.title =
        tr("%1, forked at turn %2")
            .arg(m_scenario->title.empty() ? tr("Run") : QString::fromStdString(m_scenario->title),
                 QString::number(m_turn.value))
            .toStdString();
    m_fork.about.clear();
    m_check.start(
        [fork = m_fork, original = m_original, turn = m_turn](const models::Job::Control &) {
            return scenario::checked(fork).map([&](const scenario::SharedScenario &sound) {
                return scenario::forkSetup(sound, original, turn);
            });
        },
        [this, turn = m_turn](const tl::expected<scenario::Setup, scenario::ScenarioError> &setup) {
            if (setup) {
                accept();
                emit forked(*setup, turn);
            } else {
                m_mistake->setMarked({wording::InputWording::cause(setup.error()), Meaning::Bad});
                m_mistake->show();
            }
        });
}

} // namespace turnscope::views
