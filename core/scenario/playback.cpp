#include "core/scenario/playback.h"

namespace turnscope::scenario {

Playback::Playback(Setup setup) : m_setup(std::move(setup)), m_take(std::make_unique<Take>(m_setup))
{}

void Playback::apply(Move move)
{
    Session &session = m_take->session;
    const kernel::Position here = session.position();
    if (move == Move::Step && here.moment == kernel::Moment::Before &&
        session.allows(Move::Cancel) && m_armed.erase(here.stage) > 0)
        move = Move::Cancel;
    if (!session.allows(move))
        return;
    m_moves.push_back(move);
    m_take->events.append(session.apply(move));
}

void Playback::stepBack(std::size_t moves)
{
    m_moves.resize(m_moves.size() - std::min(moves, m_moves.size()));
    rerun();
}

void Playback::goTo(std::vector<Move> moves)
{
    m_moves = std::move(moves);
    rerun();
}

const Event *Playback::lastEvent() const
{
    return m_take->events.size() > 0 ? &m_take->events.items().back() : nullptr;
}

void Playback::rerun()
{
    m_take = std::make_unique<Take>(m_setup);
    // A store that has failed since can end the run sooner than it did before.
    for (const Move move : std::exchange(m_moves, {})) {
        if (!m_take->session.allows(move))
            break;
        m_moves.push_back(move);
        m_take->events.append(m_take->session.apply(move));
    }
}

void Playback::setArmed(kernel::Stage stage, bool armed)
{
    if (armed)
        m_armed.insert(stage);
    else
        m_armed.erase(stage);
}

bool Playback::isAt(const Breakpoints &breakpoints) const
{
    const kernel::Position here = session().position();
    const auto &events = m_take->events.items();
    // An intervention leaves the run where it was, and the run has paused there once already.
    const bool justArrived = !events.empty() && std::holds_alternative<kernel::Step>(events.back());
    return justArrived && here.moment == kernel::Moment::Before &&
           (breakpoints.stages.contains(here.stage) ||
            (here.stage == kernel::Stage::Observe && breakpoints.turns.contains(here.turn)));
}

PlaybackState Playback::state()
{
    const Session &session = m_take->session;
    if (!m_take->inspection || m_take->inspection->entries.size() != session.host().entries())
        m_take->inspection = std::make_shared<audit::Inspection>(session.host().inspect());

    std::set<Move> allowed;
    for (const Move move : {Move::Step, Move::Cancel, Move::Crash, Move::Recover}) {
        if (session.allows(move))
            allowed.insert(move);
    }
    return {m_take->inspection,
            m_take->events.items(),
            session.position(),
            session.ending(),
            session.setback(),
            session.missedFault(),
            session.calls(),
            session.keptAtResumes(),
            m_armed,
            std::move(allowed),
            session.cancelRequested(),
            session.nowMillis(),
            route(),
            session.host().details()};
}

} // namespace turnscope::scenario
