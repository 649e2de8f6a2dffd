#pragma once

#include "core/store/workspace.h"
#include "models/files/input.h"

/// How both programs get at the user's workspace.
namespace turnscope::workspace {

/// The one chosen with choose(), or else the one in the user's data folder.
[[nodiscard]] files::Path file();
/// Whether there is anything at that path. Only work that has something to store should make it.
[[nodiscard]] bool exists();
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

/// The name under which a file is remembered, however it was reached.
[[nodiscard]] files::Path keyOf(const files::Path &path);
/// Changes whenever the file does. Empty if it is not there.
[[nodiscard]] std::string stampOf(const files::Path &path);

} // namespace turnscope::workspace
