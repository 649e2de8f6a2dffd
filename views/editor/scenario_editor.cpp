#include "views/editor/scenario_editor.h"

#include "core/scenario/plans.h"
#include "models/wording/input_wording.h"
#include "views/editor/form.h"
#include "views/editor/list_pages.h"
#include "views/editor/route_forms.h"

#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace turnscope::views {
namespace {

using namespace Qt::StringLiterals;
using scenario::Scenario;

Bytes joinLines(const std::vector<std::string> &lines)
{
    Bytes text;
    for (const std::string &line : lines)
        text += line + '\n';
    return text;
}

std::vector<std::string> splitLines(const Bytes &text)
{
    std::vector<std::string> lines;
    for (const QString &line : QString::fromStdString(text).split(u'\n', Qt::SkipEmptyParts))
        lines.push_back(line.toStdString());
    return lines;
}

} // namespace

ScenarioEditor::ScenarioEditor(const Scenario &scenario, QWidget *parent)
    : QDialog(parent),
      m_original(scenario),
      m_scenario(scenario),
      m_providers(joinLines(scenario.seed.approvedProviders)),
      m_decoderSchema(scenario.decoderSchemaDigest.value_or("")),
      m_seed(makeSeedForm()),
      m_limits(makeLimitsForm()),
      m_route(new RouteForm(m_scenario)),
      m_policy(new PolicyForm(m_scenario)),
      m_turns(new TurnsPage(scenario)),
      m_cues(new CuesPage(scenario))
{
    setWindowTitle(tr("Scenario"));
    m_identity->setObjectName(u"identity"_s);
    m_mistake->setObjectName(u"mistake"_s);
    auto *tabs = new QTabWidget;
    tabs->addTab(m_seed, tr("S&eed"));
    tabs->addTab(m_limits, tr("&Limits"));
    for (const auto &[form, title] :
         {std::pair{m_route, tr("&Route")}, {m_policy, tr("&Policy")}}) {
        auto *area = new QScrollArea;
        area->setWidgetResizable(true);
        area->setFocusPolicy(Qt::NoFocus);
        area->setFrameShape(QFrame::NoFrame);
        area->setWidget(form);
        tabs->addTab(area, title);
        connect(form, &Form::edited, this, &ScenarioEditor::showState);
    }
    tabs->addTab(m_turns,
                 scenario.route == scenario::Route::Retry ? tr("At&tempts") : tr("&Turns"));
    tabs->addTab(m_cues, tr("&Injections"));

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton *save = buttons->addButton(tr("&Save As…"), QDialogButtonBox::ActionRole);
    QPushButton *open = buttons->addButton(tr("&Open in Runner"), QDialogButtonBox::AcceptRole);
    connect(save, &QPushButton::clicked, this, [this] { submit(&ScenarioEditor::saveRequested); });
    connect(open, &QPushButton::clicked, this, [this] { submit(&ScenarioEditor::openRequested); });
    connect(buttons, &QDialogButtonBox::rejected, this, &ScenarioEditor::reject);
    connect(m_seed, &Form::edited, this, &ScenarioEditor::showState);
    connect(m_limits, &Form::edited, this, &ScenarioEditor::showState);
    connect(m_turns, &TurnsPage::edited, this, &ScenarioEditor::showState);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(tabs, 1);
    layout->addWidget(m_mistake);
    layout->addWidget(buttons);
    resize(QSize(860, 540).expandedTo(sizeHint()));
    m_seed->findChild<QLineEdit *>()->setFocus();
    showState();
}

Form *ScenarioEditor::makeSeedForm()
{
    auto *form = new Form;
    journal::Seed &seed = m_scenario.seed;
    form->addText("title", tr("Title"), m_scenario.title);
    form->addText("about", tr("About"), m_scenario.about);
    form->addBytes("task", tr("Task"), seed.task);
    form->addNumber("budget", tr("Budget"), seed.budget);
    form->addText("program_root", tr("Program root"), seed.programRoot);
    form->addText("deployment_policy", tr("Deployment policy"), seed.deploymentPolicy);
    form->setRowVisible(form->addText("interaction_schema_digest", tr("Interaction schema"),
                                      seed.interactionSchemaDigest),
                        m_scenario.route != scenario::Route::Source);
    form->addBytes("approved_providers", tr("Providers, one a line"), m_providers);
    form->addRow(tr("Identity"), m_identity);
    form->addRow(
        {}, new Label(Label::Look::Caption, tr("Every field from Task down goes into the identity. "
                                               "A journal resumes only under its own.")));
    return form;
}

Form *ScenarioEditor::makeLimitsForm()
{
    auto *form = new Form;
    form->addNumber("budget_per_turn", tr("Budget per turn"), m_scenario.budgetPerTurn);
    if (m_scenario.route != scenario::Route::Retry)
        form->addNumber("max_turns", tr("Most turns"), m_scenario.maxTurns,
                        m_scenario.isCausal() ? tr("As many as are listed")
                                              : tr("As many as the format allows"));
    form->addNumber("max_response_bytes", tr("Longest reply (bytes)"), m_scenario.maxResponseBytes);
    form->addNumber("deadline_millis", tr("Deadline (ms)"), m_scenario.deadlineMillis, tr("None"));
    form->addNumber("start_millis", tr("The clock starts at (ms)"), m_scenario.startMillis);
    if (!m_scenario.isCausal())
        return form;
    form->addChoice("effects", tr("Tool"), {tr("Called in every turn"), tr("None")},
                    m_scenario.effects ? 0 : 1,
                    [this](int index) { m_scenario.effects = index == 0; });

    form->addText("decoder_schema_digest", tr("Decoder's schema"), m_decoderSchema)
        ->setPlaceholderText(tr("The seed's"));
    return form;
}

void ScenarioEditor::showState()
{
    // These two are parsed only once edited, since their text cannot spell every value.
    const journal::Seed &seed = m_original.seed;
    m_scenario.seed.approvedProviders = m_providers == joinLines(seed.approvedProviders)
                                            ? seed.approvedProviders
                                            : splitLines(m_providers);
    if (m_decoderSchema != m_scenario.decoderSchemaDigest.value_or(""))
        m_scenario.decoderSchemaDigest =
            m_decoderSchema.empty() ? std::nullopt : std::optional(m_decoderSchema);
    m_identity->setText(wording::ascii(scenario::identityOf(m_scenario).toString()));
    if (auto *named = m_seed->findChild<QLineEdit *>(u"interaction_schema_digest"_s);
        !named->hasFocus() && named->isEnabled()) {
        const QSignalBlocker blocker(named); // Choosing a schema changes it.
        named->setText(QString::fromStdString(m_scenario.seed.interactionSchemaDigest));
        named->setCursorPosition(0);
    }

    QString mistake = m_turns->mistake().value_or(QString());
    for (const Form *form : {m_policy, m_route, m_limits, m_seed})
        mistake = form->mistake().value_or(mistake);
    m_mistake->setMarked(
        {mistake, mistake.isEmpty() ? wording::Meaning::Neutral : wording::Meaning::Bad});
}

Scenario ScenarioEditor::current() const
{
    Scenario scenario = m_scenario;
    scenario.turns = m_turns->turns();
    m_cues->storeIn(scenario);
    return scenario;
}

void ScenarioEditor::submit(void (ScenarioEditor::*request)(const scenario::SharedScenario &))
{
    setFocus(); // Ends the editing of a table cell.
    showState();
    if (!m_mistake->text().isEmpty())
        return;
    m_check.start(
        [edited = current()](const models::Job::Control &) { return scenario::checked(edited); },
        [this,
         request](const tl::expected<scenario::SharedScenario, scenario::ScenarioError> &checked) {
            if (checked)
                emit(this->*request)(*checked);
            else
                m_mistake->setMarked(
                    {wording::InputWording::cause(checked.error()), wording::Meaning::Bad});
        });
}

void ScenarioEditor::reject()
{
    if (current() == m_original ||
        QMessageBox::question(this, windowTitle(), tr("Throw away the changes to this scenario?"),
                              QMessageBox::Discard | QMessageBox::Cancel,
                              QMessageBox::Cancel) == QMessageBox::Discard)
        QDialog::reject();
}

} // namespace turnscope::views
