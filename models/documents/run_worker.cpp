#include "models/documents/run_worker.h"

#include "models/job.h"
#include "models/workspace/access.h"

#include <QDeadlineTimer>

namespace turnscope::models {

using namespace std::chrono_literals;

RunWorker::RunWorker(QObject *parent) : QObject(parent), m_timer(this)
{
    connect(&m_timer, &QTimer::timeout, this, [this] { guarded([this] { advance(); }); });
}

void RunWorker::guarded(const std::function<void()> &command)
try {
    if (!m_failed)
        command();
} catch (const std::exception &) {
    m_failed = true;
    m_timer.stop();
    m_playback.reset();
    m_recorder.reset();
    emit failed(describeException());
}

void RunWorker::open(scenario::Setup setup)
{
    m_recorder = std::dynamic_pointer_cast<store::RunRecorder>(setup.durable);
    m_playback = std::make_unique<scenario::Playback>(std::move(setup));
    publish();
}

void RunWorker::play()
{
    catchUp();
    m_goal = {};
    m_onlyTurn.reset();
    m_timer.start(m_pace);
    advance();
}

void RunWorker::hurry(const Goal &goal)
{
    m_goal = goal;
    m_timer.start(0ms);
    advance();
}

void RunWorker::playTurn()
{
    catchUp();
    m_goal = {};
    m_onlyTurn = m_playback->session().position().turn;
    m_timer.start(0ms);
    advance();
}

void RunWorker::stepBack()
{
    m_timer.stop();
    if (m_stepsBack++ == 0)
        QMetaObject::invokeMethod(
            this, [this] { guarded([this] { adjust([](scenario::Playback &) {}); }); },
            Qt::QueuedConnection);
}

void RunWorker::catchUp()
{
    if (m_stepsBack > 0)
        m_playback->stepBack(std::exchange(m_stepsBack, 0));
}

void RunWorker::pauseAnd(const std::function<void(scenario::Playback &)> &change)
{
    m_timer.stop();
    adjust(change);
}

void RunWorker::adjust(const std::function<void(scenario::Playback &)> &change)
{
    catchUp();
    change(*m_playback);
    if (m_playback->session().ending())
        m_timer.stop();
    publish();
}

void RunWorker::setPace(Pace pace)
{
    m_pace = pace;
    if (!m_onlyTurn && !m_goal.toFault && !m_goal.toTurn)
        m_timer.setInterval(pace);
}

bool RunWorker::shouldPause() const
{
    const scenario::Session &session = m_playback->session();
    const auto *intervention = std::get_if<scenario::Intervention>(m_playback->lastEvent());
    const bool atFault =
        intervention != nullptr && intervention->kind != scenario::Intervention::Kind::SetClock;
    return session.ending() || (m_goal.toFault && atFault) || m_playback->isAt(m_breakpoints) ||
           (m_onlyTurn && session.position().turn != m_onlyTurn);
}

void RunWorker::advance()
{
    // About one snapshot a frame: more could not be shown, and fewer would delay commands.
    // Where a snapshot reads the whole journal again, they are spaced out as it grows.
    const QDeadlineTimer slice(m_timer.interval() == 0 ? std::max<Pace>(15ms, 3 * m_publishing)
                                                       : 0ms);
    while (m_timer.isActive()) {
        m_playback->apply(scenario::Move::Step);
        if (shouldPause())
            m_timer.stop();
        if (const kernel::Position here = m_playback->session().position();
            m_goal.toTurn && here.stage != kernel::Stage::Recover &&
            (here.turn >= m_goal.toTurn || (here.stage == kernel::Stage::Reserve &&
                                            m_playback->route() == scenario::Route::Retry))) {
            m_goal = {};
            m_timer.setInterval(m_pace);
            break;
        }
        if (slice.hasExpired())
            break;
    }
    publish();
}

void RunWorker::publish()
{
    const auto start = std::chrono::steady_clock::now();
    RunSnapshot snapshot = {m_playback->state(), m_timer.isActive()};
    m_publishing = std::chrono::duration_cast<Pace>(std::chrono::steady_clock::now() - start);
    if (m_recorder) {
        snapshot.savedAs = m_recorder->run();
        snapshot.storeFailure =
            m_recorder->failure() ? workspace::describe(*m_recorder->failure()) : QString();
    }
    emit published(std::make_shared<const RunSnapshot>(std::move(snapshot)));
}

} // namespace turnscope::models
