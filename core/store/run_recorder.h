#pragma once

#include "core/scenario/session.h"
#include "core/store/runs.h"

namespace turnscope::store {

/// Saves a session's commits, each synced before it is acknowledged.
///
/// Saved history is only ever appended to. A session that is stepped back and goes the same way
/// again writes nothing, and one that goes another way is saved as a new run.
class RunRecorder final : public scenario::DurableSink
{
public:
    /// Touches nothing until there is something to save.
    RunRecorder(Path workspace, std::string title, scenario::SharedScenario scenario);
    /// Becomes the writer of a saved run, and fills in `setup` to recover it. Throws if it cannot.
    RunRecorder(Path workspace, RunId run, scenario::Setup &setup);

    /// Saves the run now, with the entries that it starts from. Throws if it cannot.
    void create(const scenario::Setup &setup);

    void beginRun(std::uint32_t resumes) override;
    bool commit(scenario::Host &host, std::size_t keptEntries) override;

    [[nodiscard]] std::optional<RunId> run() const { return m_run; }
    [[nodiscard]] const std::string &title() const { return m_title; }
    /// After a failed write, what is on disk is unknown, so nothing more is written.
    [[nodiscard]] const std::optional<StoreError> &failure() const { return m_failure; }

private:
    void see(const scenario::Host &host, std::size_t keptEntries);
    void save(scenario::Host &host);
    void guarded(const std::function<void()> &write);

    Path m_file;
    std::string m_title;
    scenario::SharedScenario m_scenario;
    std::optional<Workspace> m_workspace;
    std::optional<RunId> m_run;
    std::unique_ptr<RunLock> m_lock;
    std::vector<wire::Digest> m_links; ///< Of the session's journal, as far as it has been seen.
    std::vector<wire::Digest> m_savedLinks;
    std::uint32_t m_resumes = 0;
    std::optional<StoreError> m_failure;
};

} // namespace turnscope::store
