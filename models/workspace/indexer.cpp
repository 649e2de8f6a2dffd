#include "models/workspace/indexer.h"

#include "models/wording/language.h"
#include "models/workspace/summary.h"

#include <QProcess>
#include <QtConcurrentMap>

#include <ranges>

namespace turnscope::workspace {
namespace {

using files::Path;

constexpr std::string_view revision = " r2 "; // Raise it when what is indexed of a file changes.

/// A summary is also out of date once the audit or its wording has changed. Its language is stored
/// after this.
std::string libraryStamp(const Path &path)
{
    return stampOf(path).append(revision);
}

Path rootOf(const Path &folder)
{
    return (keyOf(folder) / "").parent_path();
}

void storeBatch(store::Workspace &workspace, const Path &folder, std::vector<Scanned> batch,
                ScanCounts &counts)
{
    store::Transaction transaction(workspace);
    if (std::ranges::count(store::Library(workspace).folders(), folder) == 0)
        return; // It was removed during the scan, and its text must not come back.
    for (Scanned &scanned : batch) {
        // A file that has grown since it was read would look rolled back. The next scan checks it.
        if (auto &audited = scanned.audited;
            audited && scanned.indexed.stamp.starts_with(libraryStamp(scanned.indexed.path))) {
            if (const auto checked = checkHistory(workspace, *audited);
                std::exchange(audited->inspection, checked) != checked) {
                auto relatives = std::move(scanned.indexed.summary->relatives);
                scanned.indexed.summary = summaryOf(*audited);
                scanned.indexed.summary->relatives = std::move(relatives);
                counts.rewritten.push_back(scanned.indexed.path);
            }
        }
        store::Library(workspace).store(scanned.indexed);
        ++(scanned.indexed.summary ? counts.read : counts.passedOver);
    }
    transaction.commit();
    store::Database::giveWay();
}

MarkedHeads markedHeads(store::Workspace &workspace)
{
    MarkedHeads marked;
    for (const store::StoredNote &note : store::notesOn(workspace, std::nullopt)) {
        if (note.kind != store::NoteKind::Remark)
            marked[note.invocation].insert(note.head);
    }
    return marked;
}

/// Small enough to bound memory, and to let a run's commit in between two of them.
std::span<const store::IndexedFile> nextBatch(std::span<const store::IndexedFile> waiting)
{
    constexpr std::size_t maxFiles = 250;
    constexpr std::uintmax_t maxBytes = std::uintmax_t{16} << 20U;
    std::size_t count = 0;
    std::error_code gone;
    for (std::uintmax_t bytes = 0; count < std::min(waiting.size(), maxFiles) && bytes < maxBytes;
         ++count)
        bytes += std::min(std::filesystem::file_size(waiting[count].path, gone), maxBytes);
    return waiting.first(count);
}

ScanCounts update(store::Workspace &workspace, const Path &folder, std::span<const Path> present,
                  const audit::Progress &progress, Summaries wanted)
{
    const std::string language = wording::languageCode().toStdString();
    store::Library library(workspace);
    ScanCounts counts;
    auto known = library.stampsIn(folder);
    std::vector<store::IndexedFile> changed;
    for (const Path &path : present) {
        const auto before = known.extract(path.native());
        const std::string stamp = libraryStamp(path);
        if (!before || !before.mapped().starts_with(
                           wanted == Summaries::InThisLanguage ? stamp + language : stamp))
            changed.push_back({path, stamp + language});
    }
    counts.unchanged = present.size() - changed.size();
    counts.removed = known.size();
    const auto gone = std::views::keys(known);
    library.forget(std::vector(gone.begin(), gone.end()));
    library.forgetStrays();
    const auto marked = std::make_shared<const MarkedHeads>(markedHeads(workspace));

    // The next batch is read while the last is stored.
    workspace.script("PRAGMA cache_size = -40000");
    QThreadPool readers;
    std::vector<Scanned> ready;
    for (std::span<const store::IndexedFile> waiting = changed;
         !ready.empty() || !waiting.empty();) {
        const auto batch = nextBatch(waiting);
        waiting = progress.stop.stop_requested() ? waiting.first(0) : waiting.subspan(batch.size());
        QFuture<Scanned> reading = QtConcurrent::mapped(
            &readers, std::vector(batch.begin(), batch.end()),
            [marked](const store::IndexedFile &file) { return scanFile(file, *marked); });
        storeBatch(workspace, folder, std::move(ready), counts);
        const QList<Scanned> results = reading.results();
        ready.assign(results.begin(), results.end());
        if (progress.report)
            progress.report(1 - static_cast<double>(waiting.size()) /
                                    static_cast<double>(changed.size()));
    }
    return counts;
}

} // namespace

files::Result<ScanCounts> scan(const Path &folder, const audit::Progress &progress,
                               Summaries wanted)
{
    const Path root = rootOf(folder);
    const auto present = files::candidatesIn(root, progress.stop);
    if (present) {
        return with([&](store::Workspace &workspace) {
            store::Library library(workspace);
            library.addFolder(root);
            // A folder that has been replaced by a link is listed where that leads.
            for (const Path &listed : library.folders()) {
                if (listed != root && rootOf(listed) == root)
                    library.removeFolder(listed);
            }
            return update(workspace, root, *present, progress, wanted);
        });
    }
    // The files of a folder that has been moved are gone too.
    if (std::error_code unknown; !std::filesystem::exists(root, unknown) && !unknown && exists())
        std::ignore =
            with([&](store::Workspace &workspace) { update(workspace, root, {}, {}, wanted); });
    return tl::unexpected(present.error());
}

void catchUp(const audit::Progress &progress)
{
    const auto outdated = [](store::Workspace &workspace) {
        store::Library library(workspace);
        const std::string stamp = library.oldestStamp();
        return stamp.empty() || stamp.find(revision) != std::string::npos ? std::vector<Path>()
                                                                          : library.folders();
    };
    for (const Path &folder : with(outdated).value_or(std::vector<Path>())) {
        if (std::error_code absent; std::filesystem::exists(folder, absent))
            std::ignore = scan(folder, progress);
    }
}

files::Result<void> removeFolder(const Path &folder)
{
    const auto removed = exists() ? with([&](store::Workspace &workspace) {
        // A listed folder may since have been replaced by a link to another.
        return store::Library(workspace).removeFolder(folder) ||
               store::Library(workspace).removeFolder(rootOf(folder));
    })
                                  : false;
    if (removed && *removed)
        return {};
    return tl::unexpected(
        removed ? QCoreApplication::translate("Library", "That folder is not in the library.")
                : removed.error());
}

files::Result<std::vector<store::Hit>> search(const QString &query, std::int64_t maxHits)
{
    std::vector<std::string> terms;
    for (const QString &term : QProcess::splitCommand(query))
        terms.push_back(searchable(term));
    if (!exists())
        return {};
    return with([&](store::Workspace &workspace) {
        return store::Library(workspace).search(terms, maxHits);
    });
}

} // namespace turnscope::workspace
