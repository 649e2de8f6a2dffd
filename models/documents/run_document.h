#pragma once

#include "models/documents/document.h"
#include "models/documents/run_worker.h"

#include <QThread>

namespace turnscope::models {

/// Where a run's scenario and kept entries came from.
struct RunOrigin {
    enum class Keeping { Stored, Unsaved };

    QString title;
    std::optional<files::Path> scenarioFile = std::nullopt;
    std::optional<files::Path> journalFile = std::nullopt;
    Keeping scenario = Keeping::Stored; ///< Unsaved if closing the run would lose edits.
};

/// A run that the user drives. Commands return at once, and changed() follows each.
class RunDocument : public Document
{
    Q_OBJECT

public:
    RunDocument(scenario::Setup setup, RunOrigin origin);
    ~RunDocument() override;

    [[nodiscard]] QString title() const override { return m_origin.title; }
    [[nodiscard]] std::vector<files::Path> inputs() const override;
    [[nodiscard]] scenario::SharedScenario scenario() const override { return m_scenario; }
    [[nodiscard]] wording::Overview overview() const override;

    [[nodiscard]] const RunOrigin &origin() const { return m_origin; }
    void noteSaved(const files::Path &path);
    [[nodiscard]] const scenario::PlaybackState &state() const { return m_snapshot->state; }
    [[nodiscard]] std::optional<store::RunId> savedAs() const { return m_snapshot->savedAs; }
    [[nodiscard]] bool isPlaying() const { return m_snapshot->playing; }
    [[nodiscard]] bool allows(scenario::Move move) const { return state().allowed.contains(move); }
    /// What the last step did, or what the run is about before there is one.
    [[nodiscard]] wording::Marked narration() const;

    void play();
    void playTurn();
    void hurry(const RunWorker::Goal &goal);
    /// Comes to where these moves lead from the start, and pauses.
    void goTo(std::vector<scenario::Move> moves);
    void pause();
    /// A step pauses the run first; a cancellation lets it play on to the point that sees it.
    void apply(scenario::Move move);
    void stepBack();
    void restart();
    void setArmed(kernel::Stage stage, bool armed);
    void setPace(RunWorker::Pace pace);

    [[nodiscard]] const scenario::Breakpoints &breakpoints() const { return m_breakpoints; }
    void setBreakpoints(const scenario::Breakpoints &breakpoints);
    void toggleBreakpoint(kernel::Stage stage);

private:
    void send(std::function<void(RunWorker &)> command);
    void receive(const std::shared_ptr<const RunSnapshot> &snapshot);
    void halt(const QString &why);
    [[nodiscard]] std::optional<RecoveryMarks> recoveryMarks() const;

    RunOrigin m_origin;
    scenario::SharedScenario m_scenario;
    std::shared_ptr<const RunSnapshot> m_snapshot = std::make_shared<RunSnapshot>();
    scenario::Breakpoints m_breakpoints;
    std::optional<EntryIndex> m_followed; ///< The entry that was last selected for the user.
    std::shared_ptr<QThread> m_thread = std::make_shared<QThread>();
    RunWorker *m_worker; ///< Lives on m_thread, and is deleted when that ends.
};

} // namespace turnscope::models
