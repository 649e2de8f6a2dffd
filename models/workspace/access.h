#pragma once

#include "core/store/runs.h"
#include "models/files/input.h"

/// How both programs get at the user's workspace.
namespace turnscope::workspace {

/// The one chosen with choose(), or else the one in the user's data folder.
[[nodiscard]] files::Path file();
/// Whether there is anything at that path. Only work that has something to store should make it.
[[nodiscard]] bool exists();
/// Whether the file is one that the workspace's connections hold locks on. This process must not
/// open it, because closing any descriptor of a file drops all of a process's locks on it.
[[nodiscard]] bool owns(const files::Path &path);
/// Call it before any thread uses the workspace.
void choose(const files::Path &file);

[[nodiscard]] QString describe(const store::StoreError &error);

/// Does work on a connection of its own. It may block, so it is not for the GUI thread.
template <typename Work>
[[nodiscard]] auto with(Work work)
{
    return store::attempt([&] {
               store::Workspace connection(file());
               return work(connection);
           })
        .map_error(describe);
}

[[nodiscard]] files::Result<std::vector<store::RunSummary>> savedRuns();

/// The name under which a file is remembered, however it was reached.
[[nodiscard]] files::Path keyOf(const files::Path &path);
/// Changes whenever the file does. Empty if it is not there.
[[nodiscard]] std::string stampOf(const files::Path &path);

} // namespace turnscope::workspace
