#include "core/store/runs.h"

#include "core/scenario/checkpoints.h"
#include "core/scenario/plans.h"
#include "core/scenario/scenario_file.h"

#include <fcntl.h>
#include <unistd.h>

namespace turnscope::store {
namespace {

using Kind = StoreError::Kind;

/// A run's lock is the byte at its number, in an empty file beside the database.
int openLocks(const Workspace &workspace)
{
    const int descriptor = ::open((workspace.file().native() + "-writers").c_str(),
                                  O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0)
        throw StoreError(Kind::Unavailable, std::generic_category().message(errno));
    return descriptor;
}

struct flock byteOf(RunId run)
{
    return {
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = static_cast<off_t>(run), .l_len = 1};
}

/// Nothing unless the entries can be read, and lead to the link that was stored with the last.
std::optional<scenario::Checkpoint> checkpointOf(Workspace &workspace, RunId run,
                                                 scenario::Route route)
{
    wire::Buffer list("[");
    std::int64_t generation = 0;
    std::int64_t clockMillis = 0;
    std::optional<wire::Digest> stored;
    for (Query row = workspace.query("SELECT added, generation, chain, clock_millis FROM commits "
                                     "WHERE run = ? ORDER BY entries",
                                     static_cast<std::int64_t>(run));
         row.next();) {
        list.append(list.size() > 1 ? "," : "");
        list.append(row.text(0));
        generation = row.integer(1);
        stored = wire::Digest::parse(row.text(2));
        clockMillis = row.integer(3);
    }
    list.append(']');
    const wire::SharedBuffer text = wire::share(std::move(list));
    if (!wire::checkJson(text->view()))
        return std::nullopt;
    std::vector<std::string_view> texts;
    std::optional<wire::Digest> link;
    for (const wire::JsonMember &item : wire::expand({text->view()}).members)
        link = journal::chainLink(link ? &*link : nullptr, texts.emplace_back(item.value.raw));
    return link == stored
               ? scenario::readCheckpoint(route, texts, text,
                                          static_cast<std::uint64_t>(generation), clockMillis)
               : std::nullopt;
}

} // namespace

RunLock::RunLock(const Workspace &workspace, RunId run) : m_descriptor(openLocks(workspace))
{
    if (struct flock byte = byteOf(run); ::fcntl(m_descriptor, F_OFD_SETLK, &byte) != 0) {
        const Kind kind = errno == EAGAIN || errno == EACCES ? Kind::RunInUse : Kind::NoSuchRun;
        ::close(m_descriptor);
        throw StoreError(kind);
    }
}

RunLock::~RunLock()
{
    ::close(m_descriptor);
}

std::vector<RunSummary> listRuns(Workspace &workspace)
{
    std::vector<RunSummary> runs;
    for (Query row = workspace.query(
             "SELECT id, title, coalesce(state, 'resumable'), entries FROM runs LEFT JOIN commits "
             "ON run = id AND entries = (SELECT max(entries) FROM commits WHERE run = id) ORDER BY "
             "id");
         row.next();) {
        runs.push_back({RunId{row.integer(0)}, row.text(1),
                        fromName<journal::RecoveryState>(row.text(2))
                            .value_or(journal::RecoveryState::Invalid),
                        static_cast<std::size_t>(row.integer(3)), false});
    }
    const int locks = openLocks(workspace);
    for (RunSummary &run : runs) {
        struct flock byte = byteOf(run.id);
        run.inUse = ::fcntl(locks, F_OFD_GETLK, &byte) == 0 && byte.l_type != F_UNLCK;
    }
    ::close(locks);
    return runs;
}

SavedRun loadRun(Workspace &workspace, RunId run)
{
    Query row =
        workspace.query("SELECT title, scenario, resumes, invocation FROM runs WHERE id = ?",
                        static_cast<std::int64_t>(run));
    if (!row.next())
        throw StoreError(Kind::NoSuchRun);
    auto scenario = scenario::readScenario(wire::Buffer(row.text(1)));
    if (!scenario || scenario::identityOf(*scenario).toString() != row.text(3))
        throw StoreError(Kind::DamagedRun);

    SavedRun saved = {row.text(0), std::make_shared<const scenario::Scenario>(std::move(*scenario)),
                      static_cast<std::uint32_t>(row.integer(2))};
    auto kept = checkpointOf(workspace, run, saved.scenario->route);
    const auto host = kept ? scenario::makeHost({saved.scenario, kept}) : nullptr;
    if (!host || host->state() == journal::RecoveryState::Invalid)
        throw StoreError(Kind::DamagedRun);
    saved.kept = std::move(*kept);
    if (journal::JournalFile file = host->envelope(); file.text.size() > 0)
        saved.envelope = wire::share(std::move(file.text));
    return saved;
}

void renameRun(Workspace &workspace, RunId run, std::string_view title)
{
    workspace.run("UPDATE runs SET title = ? WHERE id = ?", title, static_cast<std::int64_t>(run));
}

void deleteRun(Workspace &workspace, RunId run)
{
    const RunLock lock(workspace, run);
    workspace.run("DELETE FROM runs WHERE id = ?", static_cast<std::int64_t>(run));
}

} // namespace turnscope::store
