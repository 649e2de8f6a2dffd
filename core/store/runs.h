#pragma once

#include "core/scenario/host.h"

#include "core/audit/inspection.h"
#include "core/scenario/scenario.h"
#include "core/store/workspace.h"

/// The runs that are saved in a workspace.
namespace turnscope::store {

enum class RunId : long long {};

struct RunSummary {
    RunId id;
    std::string title;
    journal::RecoveryState state;
    std::size_t entries;
    bool inUse; ///< A live process is its writer.
    bool operator==(const RunSummary &) const = default;
};

struct SavedRun {
    std::string title;
    scenario::SharedScenario scenario;
    std::uint32_t resumes = 0;
    wire::SharedBuffer envelope; ///< Null if nothing was committed.
    scenario::Checkpoint kept = {};
};

/// The right to write one run. The system takes it back when its process dies.
class RunLock
{
public:
    /// Throws RunInUse if another holds it, in this process or any other.
    RunLock(const Workspace &workspace, RunId run);
    RunLock(const RunLock &) = delete;
    RunLock &operator=(const RunLock &) = delete;
    ~RunLock();

private:
    int m_descriptor;
};

/// Oldest first.
[[nodiscard]] std::vector<RunSummary> listRuns(Workspace &workspace);
/// The journal is audited against its stored chain, so damage to the database is not run on.
[[nodiscard]] SavedRun loadRun(Workspace &workspace, RunId run);
void renameRun(Workspace &workspace, RunId run, std::string_view title);
void deleteRun(Workspace &workspace, RunId run);

} // namespace turnscope::store
