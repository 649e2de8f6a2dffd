#include "views/runner/runner_pane.h"

#include "models/wording/narration.h"
#include "views/runner/stage_diagram.h"

#include "core/scenario/plans.h"

#include <QAction>
#include <QComboBox>
#include <QHBoxLayout>
#include <QSettings>
#include <QToolButton>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using audit::RecoveryState;

RunnerPane::RunnerPane(QWidget *parent)
    : DocumentPane(parent), m_diagram(new StageDiagram), m_pace(new QComboBox)
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_narration->setObjectName(u"narration"_s);
    m_narration->setAlignment(Qt::AlignTop | Qt::AlignLeft);
    m_narration->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_narration->setMinimumHeight(2 * fontMetrics().lineSpacing() + 2);
    m_counters->setObjectName(u"counters"_s);
    m_counters->setWordWrap(true);
    m_hint->setMinimumWidth(1);
    m_pace->setObjectName(u"pace"_s);
    m_pace->setAccessibleName(tr("Pace"));
    for (const auto &[name, millis] : {std::pair{tr("Slow"), 2500},
                                       {tr("Steady"), 500},
                                       {tr("Brisk"), 100},
                                       {tr("Full speed"), 0}})
        m_pace->addItem(name, millis);
    m_pace->setCurrentIndex(
        std::clamp(QSettings().value("pace", 1).toInt(), 0, m_pace->count() - 1));

    m_stream->setObjectName(u"stream"_s);
    m_stream->setMinimumWidth(1);
    m_stream->hide();
    auto *bottom = m_bottom = new QHBoxLayout;
    bottom->addWidget(m_counters, 1);
    bottom->addWidget(new Label(Label::Look::Caption, tr("Pace")));
    bottom->addWidget(m_pace);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 5);
    layout->setSpacing(4);
    layout->addWidget(m_diagram);
    layout->addWidget(m_narration, 1);
    layout->addWidget(m_stream);
    layout->addWidget(m_hint);
    layout->addLayout(bottom);

    connect(m_pace, &QComboBox::currentIndexChanged, this, [this](int index) {
        QSettings().setValue("pace", index);
        emit paceChanged();
    });
    connect(m_diagram, &StageDiagram::pointToggled, this,
            [this](kernel::Stage stage, bool armed) { run()->setArmed(stage, armed); });
    connect(m_diagram, &StageDiagram::breakpointToggled, this,
            [this](kernel::Stage stage) { run()->toggleBreakpoint(stage); });
}

void RunnerPane::offer(QAction *action)
{
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->hide();
    m_bottom->insertWidget(1, button);
    connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
}

void RunnerPane::showStream(const scenario::PlaybackState *state)
{
    const bool arriving = state != nullptr && state->model.stream &&
                          state->position.stage == kernel::Stage::Invoke &&
                          state->position.moment == kernel::Moment::During;
    m_stream->setVisible(arriving);
    m_hint->setVisible(!arriving);
    if (arriving)
        m_stream->setText(m_stream->fontMetrics().elidedText(
            wording::oneLine(state->model.stream->tail, 1000) + u'▌', Qt::ElideLeft, width() - 30));
}

models::RunWorker::Pace RunnerPane::pace() const
{
    return models::RunWorker::Pace(m_pace->currentData().toInt());
}

void RunnerPane::refresh()
{
    const models::RunDocument *shown = inspection() != nullptr ? run() : nullptr;
    m_diagram->setEnabled(shown != nullptr);
    m_diagram->setState(
        shown != nullptr ? shown->state()
                         : scenario::PlaybackState{.position = {.stage = kernel::Stage::Recover}},
        shown != nullptr ? shown->breakpoints() : scenario::Breakpoints());
    m_narration->setMarked(shown != nullptr ? shown->narration() : wording::Marked{hintForFile()});
    m_hint->setText(shown != nullptr ? hintFor(*shown) : QString());
    showStream(shown != nullptr ? &shown->state() : nullptr);
    m_counters->setText(shown != nullptr ? counters(*shown) : QString());
}

QString RunnerPane::hintForFile() const
{
    if (inspection() == nullptr || inspection()->format == nullptr)
        return tr("Choose a scenario on the left to run it step by step.");
    if (inspection()->format->use != audit::Format::Use::Runnable)
        return tr("Journals of this version cannot be resumed here. Debug ▸ Make a Scenario gives "
                  "a run that goes the same way.");
    if (inspection()->format->family != audit::Format::Family::Causal && inspection()->ok())
        return tr("Resume and Replay need the scenario that wrote this journal. Without it, Debug "
                  "▸ Make a Scenario gives a run that goes the same way.");
    switch (inspection()->state) {
    case RecoveryState::Terminal:
        return tr("This journal is finished. Replay steps through checking it and returning its "
                  "outcome; it needs no scenario.");
    case RecoveryState::Resumable:
        return tr("This journal can be resumed. Resume needs a scenario with the same identity, "
                  "and leaves the file as it is.");
    case RecoveryState::Invalid:
        return tr("This journal has errors, so no run may continue or replay it.");
    default:
        return tr("Recovery would refuse this journal. Resume steps through it and shows why.");
    }
}

QString RunnerPane::hintFor(const models::RunDocument &run)
{
    const scenario::PlaybackState &state = run.state();
    if (state.missedFault)
        return wording::Narration::missedFault(*state.missedFault);
    if (run.scenario() && !run.scenario()->keepsJournal())
        return tr("This form keeps no journal, so nothing is listed above. See the Evidence tab.");
    if (state.ending && state.inspection->state == RecoveryState::Terminal)
        return tr("The run is over. Try Replay, Step Back or Restart.");
    if (state.ending && state.inspection->state == RecoveryState::Resumable)
        return tr("The run is over. Resume starts a new one from what was stored.");
    if (state.ending)
        return tr(
            "The run is over, and no run can continue this journal. Resume shows the refusal.");
    if (run.isPlaying())
        return tr("Running. Pause, Cancel or Crash at any time.");
    if (state.cancelRequested && !state.setback)
        return tr("Cancellation is pending until the run reaches a numbered point.");
    if (state.position.stage == kernel::Stage::Recover)
        return tr("Step checks one kept entry, Step Turn checks a turn, and Run does the rest.");
    QStringList turns;
    for (const Turn turn : run.breakpoints().turns)
        turns += QString::number(turn.value);
    if (!turns.isEmpty())
        return tr("Pauses before turn: %1").arg(turns.join(u", "_s));
    return tr("Press Run or Step. Click a number to cancel there, or a stage to pause there.");
}

QString RunnerPane::counters(const models::RunDocument &run)
{
    const scenario::PlaybackState &state = run.state();
    QString text = tr("Model calls %1   Gate calls %2   Effects %3   Repeated calls %4")
                       .arg(state.calls.model)
                       .arg(state.calls.gate)
                       .arg(state.calls.effect)
                       .arg(state.calls.repeated);
    if (const auto deadline = run.scenario() ? scenario::deadlineOf(*run.scenario()) : std::nullopt)
        text = tr("%1   Clock %2 of %3 ms").arg(text).arg(state.nowMillis).arg(*deadline);
    return state.keptAtResumes.empty() ? text : tr("Since recovery:   %1").arg(text);
}

} // namespace turnscope::views
