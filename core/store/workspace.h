#pragma once

#include "core/store/database.h"

#include <span>

namespace turnscope::store {

using Path = std::filesystem::path;

/// The steps that build the schema. A workspace's version is how many it has been through. A step
/// that has been released never changes: add another.
[[nodiscard]] std::span<const char *const> schemaSteps();

/// A connection to the user's database. Any number of processes may have one.
class Workspace : public Database
{
public:
    /// Creates it, private to the user, or brings it up to date. One that is damaged, newer or
    /// another program's is refused and left as it is.
    explicit Workspace(const Path &file, std::span<const char *const> steps = schemaSteps());

    [[nodiscard]] const Path &file() const { return m_file; }

private:
    /// Throws if it is not ours to use.
    std::size_t version(std::size_t newest);
    void useWriteAheadLog();

    Path m_file;
};

} // namespace turnscope::store
