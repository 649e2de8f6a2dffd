#pragma once

#include "core/journal/chain_builder.h"
#include "core/journal/validator.h"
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
    void create(const kernel::Checkpoint &kept, std::uint32_t resumes);

    void beginRun(std::uint32_t resumes) override;
    bool commit(const kernel::Commit &commit) override;

    [[nodiscard]] std::optional<RunId> run() const { return m_run; }
    [[nodiscard]] const std::string &title() const { return m_title; }
    /// After a failed write, what is on disk is unknown, so nothing more is written.
    [[nodiscard]] const std::optional<StoreError> &failure() const { return m_failure; }

private:
    /// The session's journal, as far as it has been seen.
    struct Seen {
        journal::ChainBuilder chain;
        journal::Validator validator{std::nullopt};
        std::size_t entries = 0;
    };

    void see(std::span<const journal::Entry> entries, std::size_t keptEntries);
    void save(std::span<const journal::Entry> entries, std::uint64_t generation);
    void guarded(const std::function<void()> &write);

    Path m_file;
    std::string m_title;
    scenario::SharedScenario m_scenario;
    std::optional<Workspace> m_workspace;
    std::optional<RunId> m_run;
    std::unique_ptr<RunLock> m_lock;
    std::unique_ptr<Seen> m_seen = std::make_unique<Seen>();
    std::vector<wire::Digest> m_savedLinks;
    std::uint32_t m_resumes = 0;
    std::optional<StoreError> m_failure;
};

} // namespace turnscope::store
