#pragma once

#include "core/scenario/session.h"

namespace turnscope::scenario {

/// Where a run pauses by itself.
struct Breakpoints {
    std::set<kernel::Stage> stages; ///< Before each of these, in every turn.
    std::set<Turn> turns;           ///< Before each of these opens.
    bool operator==(const Breakpoints &) const = default;
};

/// A session at one moment. It never changes, so it can be handed to another thread.
struct PlaybackState {
    audit::SharedInspection inspection; ///< Of the stored journal.
    wire::Chunks<Event> events;
    kernel::Position position;
    std::optional<kernel::Ending> ending;
    std::optional<Event> setback;
    std::optional<kernel::Position> missedFault;
    CallCounts calls;
    std::vector<std::size_t> keptAtResumes;
    std::set<kernel::Stage> armed;
    std::set<Move> allowed;
    bool cancelRequested = false;
    std::int64_t nowMillis = 0;
    Route route = Route::Kernel;
    ModelDetails model = {};
};

/// A session with a history. Stepping back runs the session again, with fresh seams and an empty
/// store, up to the move before.
class Playback
{
public:
    explicit Playback(Setup setup);

    /// Does nothing if the move is not allowed. A step at an armed point cancels instead.
    void apply(Move move);
    void stepBack(std::size_t moves = 1);
    void restart() { goTo({}); }
    /// Comes to where these moves lead from the start.
    void goTo(std::vector<Move> moves);
    /// Null before the first move.
    [[nodiscard]] const Event *lastEvent() const;

    /// Cancels the run when it next reaches the cancellation point at the start of `stage`.
    void setArmed(kernel::Stage stage, bool armed);

    [[nodiscard]] const Session &session() const { return m_take->session; }
    [[nodiscard]] Route route() const
    {
        return m_setup.scenario ? m_setup.scenario->route : Route::Kernel;
    }
    [[nodiscard]] bool isAt(const Breakpoints &breakpoints) const;
    [[nodiscard]] PlaybackState state();

private:
    /// All that a rewind throws away.
    struct Take {
        explicit Take(const Setup &setup) : session(setup) {}
        Session session;
        audit::SharedInspection inspection;
        wire::ChunkWriter<Event> events;
    };

    void rerun();

    Setup m_setup;
    std::unique_ptr<Take> m_take;
    std::vector<Move> m_moves;
    std::set<kernel::Stage> m_armed;
};

} // namespace turnscope::scenario
