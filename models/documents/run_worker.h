#pragma once

#include "core/scenario/playback.h"
#include "core/store/run_recorder.h"

#include <QTimer>

namespace turnscope::models {

struct RunSnapshot {
    scenario::PlaybackState state;
    bool playing = false;
    std::optional<store::RunId> savedAs = std::nullopt;
    QString storeFailure = {};
};

/// Drives a Playback on its own thread, and publishes what has happened after each command and
/// each slice of running.
class RunWorker : public QObject
{
    Q_OBJECT

public:
    using Pace = std::chrono::milliseconds; ///< Between steps. Zero is as fast as possible.

    /// Where to get to at full speed.
    struct Goal {
        bool toFault = false;                      ///< Pauses once an injected fault has fired.
        std::optional<Turn> toTurn = std::nullopt; ///< Plays on from there, at the usual pace.
    };

    explicit RunWorker(QObject *parent = nullptr);

    /// Every command goes through this. Once one has thrown, the run is in no known state, so no
    /// other is carried out.
    void guarded(const std::function<void()> &command);

    void open(scenario::Setup setup);
    void play();
    void playTurn();
    void hurry(const Goal &goal);
    /// Steps back that were asked for together are taken in one go, as each one reruns the
    /// scenario.
    void stepBack();
    /// Pauses, then changes the playback.
    void pauseAnd(const std::function<void(scenario::Playback &)> &change);
    /// Changes the playback, and goes on playing if it was.
    void adjust(const std::function<void(scenario::Playback &)> &change);
    void setPace(Pace pace);
    void setBreakpoints(scenario::Breakpoints breakpoints)
    {
        m_breakpoints = std::move(breakpoints);
    }

signals:
    void published(const std::shared_ptr<const turnscope::models::RunSnapshot> &snapshot);
    void failed(const QString &why);

private:
    void catchUp();
    void advance();
    [[nodiscard]] bool shouldPause() const;
    void publish();

    std::unique_ptr<scenario::Playback> m_playback;
    std::shared_ptr<const store::RunRecorder> m_recorder; ///< Null if the run is not saved.
    QTimer m_timer;
    Pace m_pace{0};
    Pace m_publishing{0}; ///< How long the last snapshot took.
    std::size_t m_stepsBack = 0;
    scenario::Breakpoints m_breakpoints;
    Goal m_goal;
    bool m_failed = false;
    std::optional<Turn> m_onlyTurn; ///< While one turn is being played.
};

} // namespace turnscope::models
