#include "models/documents/run_document.h"

#include "models/wording/narration.h"

namespace turnscope::models {

using namespace Qt::StringLiterals;
using scenario::Move;
using scenario::Playback;
using wording::Marked;
using wording::Meaning;
using wording::Narration;

RunDocument::RunDocument(scenario::Setup setup, RunOrigin origin)
    : m_origin(std::move(origin)), m_scenario(setup.scenario), m_worker(new RunWorker)
{
    m_worker->moveToThread(m_thread.get());
    connect(m_thread.get(), &QThread::finished, m_worker, &QObject::deleteLater);
    connect(m_worker, &RunWorker::published, this, &RunDocument::receive);
    connect(m_worker, &RunWorker::failed, this, &RunDocument::halt);
    m_thread->start();
    send([setup = std::move(setup)](RunWorker &worker) mutable { worker.open(std::move(setup)); });
}

RunDocument::~RunDocument()
{
    // The worker may be deep in a rerun, or waiting for the workspace.
    m_thread->quit();
    m_thread->moveToThread(nullptr);
    workers()->start([thread = std::move(m_thread)] { thread->wait(); });
}

std::vector<files::Path> RunDocument::inputs() const
{
    return {m_origin.scenarioFile.value_or(""), m_origin.journalFile.value_or("")};
}

void RunDocument::noteSaved(const files::Path &path)
{
    m_origin.scenarioFile = path;
    m_origin.scenario = RunOrigin::Keeping::Stored;
}

void RunDocument::send(std::function<void(RunWorker &)> command)
{
    QMetaObject::invokeMethod(m_worker, [worker = m_worker, command = std::move(command)] {
        worker->guarded([&] { command(*worker); });
    });
}

void RunDocument::halt(const QString &why)
{
    auto halted = std::make_shared<RunSnapshot>(*m_snapshot);
    halted->playing = false;
    halted->state.allowed.clear();
    m_snapshot = halted;
    emit changed();
    emit StrayFailures::instance().failed(tr("The run “%1” cannot go on. %2").arg(title(), why));
}

void RunDocument::play()
{
    send(&RunWorker::play);
}

void RunDocument::playTurn()
{
    send(&RunWorker::playTurn);
}

void RunDocument::hurry(const RunWorker::Goal &goal)
{
    send([goal](RunWorker &worker) { worker.hurry(goal); });
}

void RunDocument::goTo(std::vector<Move> moves)
{
    select({});
    send([moves = std::move(moves)](RunWorker &worker) {
        worker.pauseAnd([&](Playback &playback) { playback.goTo(moves); });
    });
}

void RunDocument::pause()
{
    send([](RunWorker &worker) { worker.pauseAnd([](Playback &) {}); });
}

void RunDocument::apply(Move move)
{
    const auto how = move == Move::Cancel ? &RunWorker::adjust : &RunWorker::pauseAnd;
    send([move, how](RunWorker &worker) {
        (worker.*how)([move](Playback &playback) { playback.apply(move); });
    });
}

void RunDocument::stepBack()
{
    send(&RunWorker::stepBack);
}

void RunDocument::restart()
{
    send([](RunWorker &worker) { worker.pauseAnd(&Playback::restart); });
}

void RunDocument::setArmed(kernel::Stage stage, bool armed)
{
    send([=](RunWorker &worker) {
        worker.adjust([=](Playback &playback) { playback.setArmed(stage, armed); });
    });
}

void RunDocument::setPace(RunWorker::Pace pace)
{
    send([pace](RunWorker &worker) { worker.setPace(pace); });
}

void RunDocument::setBreakpoints(const scenario::Breakpoints &breakpoints)
{
    m_breakpoints = breakpoints;
    send([breakpoints](RunWorker &worker) { worker.setBreakpoints(breakpoints); });
    emit changed();
}

void RunDocument::toggleBreakpoint(kernel::Stage stage)
{
    scenario::Breakpoints toggled = m_breakpoints;
    if (toggled.stages.erase(stage) == 0)
        toggled.stages.insert(stage);
    setBreakpoints(toggled);
}

std::optional<RecoveryMarks> RunDocument::recoveryMarks() const
{
    if (state().keptAtResumes.empty())
        return std::nullopt;
    const std::size_t kept = state().keptAtResumes.back();
    if (state().position.stage != kernel::Stage::Recover || state().ending)
        return RecoveryMarks{kept, kept};
    for (std::size_t i = state().events.size(); i-- > 0;) {
        if (const auto *step = std::get_if<kernel::Step>(&state().events[i]))
            return RecoveryMarks{kept, step->entry ? step->entry->next().value : kept};
        if (std::get<scenario::Intervention>(state().events[i]).kind ==
            scenario::Intervention::Kind::Recover)
            break;
    }
    return RecoveryMarks{kept, 0};
}

void RunDocument::receive(const std::shared_ptr<const RunSnapshot> &snapshot)
{
    const bool following = !selection().entry || selection().entry == m_followed;
    m_snapshot = snapshot;
    setInspection(state().inspection);
    const auto marks = recoveryMarks();
    model().setRecoveryMarks(marks);
    emit changed();

    const std::size_t seen = marks && marks->checkedEntries < marks->keptEntries
                                 ? marks->checkedEntries
                                 : inspection()->entries.size();
    m_followed = seen > 0 ? std::optional(EntryIndex::at(seen - 1)) : std::nullopt;
    if (following)
        select({m_followed});
}

wording::Overview RunDocument::overview() const
{
    wording::Overview overview = Document::overview();
    if (const auto &ending = state().ending) {
        overview.outcome = Narration::outcome(*ending);
        if (std::holds_alternative<kernel::Refused>(*ending))
            overview.why = Narration::ending(*ending);
        else if (m_scenario && !m_scenario->keepsJournal())
            overview.why = tr("This form keeps no journal, only evidence");
        return overview;
    }
    overview.outcome = {isPlaying() ? tr("Running") : tr("Paused"),
                        isPlaying() ? Meaning::Active : Meaning::Neutral};
    if (state().events.empty())
        overview.outcome.text = tr("Ready");
    overview.why = Narration::position(state().position);
    return overview;
}

Marked RunDocument::narration() const
{
    const scenario::PlaybackState &now = state();
    if (now.events.empty() && !now.keptAtResumes.empty())
        return {Narration::recoveryStart(now.keptAtResumes.back()), Meaning::Active};
    if (now.events.empty())
        return {wording::oneLine(m_scenario ? m_scenario->about : std::string(), 600)};
    if (now.ending && !m_snapshot->storeFailure.isEmpty())
        return {tr("%1 The run stopped before its next call. To run without saving, turn off Run ▸ "
                   "Save New Runs.")
                    .arg(m_snapshot->storeFailure),
                Meaning::Bad};
    if (now.ending && std::holds_alternative<kernel::Refused>(*now.ending))
        return {Narration::ending(*now.ending), Meaning::Bad};
    // A run that plays to its end should leave the cause on show, not just the closing write.
    return Narration::event(now.ending && now.setback ? *now.setback : now.events.back(),
                            m_scenario);
}

} // namespace turnscope::models
