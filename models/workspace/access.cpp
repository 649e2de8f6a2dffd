#include "models/workspace/access.h"

#include "models/wording/phrase.h"

#include <QStandardPaths>

#include <sys/stat.h>

namespace turnscope::workspace {
namespace {

std::optional<files::Path> &chosen()
{
    static std::optional<files::Path> path;
    return path;
}

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Workspace)

public:
    static QString sentence(store::StoreError::Kind kind)
    {
        using Kind = store::StoreError::Kind;
        switch (kind) {
        case Kind::Damaged:
            return tr(
                "The workspace {file} is damaged ({detail}), so nothing more is written to it. "
                "Restore it, or move it away to start a new one.");
        case Kind::Newer:
            return tr(
                "The workspace {file} was made by a newer Turnscope, and has been left as it is.");
        case Kind::Foreign:
            return tr("{file} is another program's database, and has been left as it is.");
        case Kind::NoSuchRun:
            return tr("The workspace has no run with that number.");
        case Kind::DamagedRun:
            return tr("What the workspace holds of that run is damaged, and does not pass the "
                      "audit. It has been left as it is.");
        case Kind::RunInUse:
            return tr("That run is in use by another window, tab or command. A run has one writer "
                      "at a time.");
        case Kind::Unavailable:
            break;
        }
        return tr("The workspace {file} cannot be used: {detail}.");
    }
};

} // namespace

files::Path file()
{
    return chosen() ? *chosen()
                    : files::toPath(
                          QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) /
                          "turnscope/workspace.sqlite";
}

bool exists()
{
    std::error_code unknown;
    return std::filesystem::exists(file(), unknown) || unknown;
}

bool owns(const files::Path &path)
{
    constexpr std::uintmax_t leastPageBytes = 512;
    std::error_code absent;
    if (std::filesystem::file_size(path, absent) % leastPageBytes != 0)
        return false; // This settles it for nearly every journal, with one system call.
    const files::Path database = keyOf(file());
    return std::filesystem::equivalent(path, database, absent) ||
           std::filesystem::equivalent(path, database.native() + "-shm", absent);
}

files::Result<std::vector<store::RunSummary>> savedRuns()
{
    return exists() ? with(&store::listRuns) : std::vector<store::RunSummary>();
}

void choose(const files::Path &file)
{
    chosen() = file;
}

QString describe(const store::StoreError &error)
{
    return wording::fill(
        Wording::sentence(error.kind),
        {{"file", files::displayName(file())}, {"detail", wording::oneLine(error.what())}});
}

files::Path keyOf(const files::Path &path)
{
    std::error_code absent;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, absent), absent);
}

std::string stampOf(const files::Path &path)
{
    struct stat status = {};
    if (::stat(path.c_str(), &status) != 0)
        return {};
    // The change time cannot be set back, as the modification time can.
    return std::to_string(status.st_ino) + ' ' + std::to_string(status.st_size) + ' ' +
           std::to_string(status.st_ctim.tv_sec) + '.' + std::to_string(status.st_ctim.tv_nsec);
}

} // namespace turnscope::workspace
