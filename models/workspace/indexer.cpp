#include "models/workspace/indexer.h"

#include "core/audit/inspect.h"
#include "models/filter.h"
#include "models/wording/phrase.h"
#include "models/workspace/review.h"

#include <QProcess>
#include <QRegularExpression>
#include <QtConcurrentMap>
#include <ranges>
#include <set>

namespace turnscope::workspace {
namespace {

using namespace Qt::StringLiterals;
using files::Path;

struct Scanned {
    store::IndexedFile indexed;
    std::optional<AuditedFile> audited;
};

/// The histories that have been approved or flagged, by invocation.
using MarkedHeads = std::map<std::string, std::set<std::string>>;

constexpr std::string_view revision = " r2 "; // Raise it when what is indexed of a file changes.

/// A summary is also out of date once the audit, its wording or the language has changed.
std::string libraryStamp(const Path &path)
{
    static const std::string language = wording::languageCode().toStdString();
    return stampOf(path).append(revision).append(language);
}

/// Full-width letters and the like are found by their plain forms.
std::string searchable(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).toStdString();
}

Path rootOf(const Path &folder)
{
    return (keyOf(folder) / "").parent_path();
}

store::Summary summaryOf(const AuditedFile &file)
{
    static const QRegularExpression particulars(uR"(\b\d+\b| \(.*\)$)"_s);
    const audit::Inspection &inspection = *file.inspection;
    const wording::Overview overview(inspection);
    QString cause = overview.outcome.text;
    if (inspection.ok())
        cause = QString(overview.why).replace(particulars, u"…"_s).replace(u"……"_s, u"…"_s);
    store::Summary summary = {
        .format = inspection.format != nullptr ? std::string(inspection.format->name) : "",
        .outcome = overview.outcome.text.toStdString(),
        .why = overview.why.toStdString(),
        .cause = cause.toStdString(),
        .verdict = overview.audit.withSign().toStdString(),
        .turns = inspection.turns,
        .invocation = file.invocation(),
        .head = file.history()};
    for (const audit::Finding &finding : inspection.findings) {
        if (std::ranges::find(summary.rules, finding.rule->name) == summary.rules.end())
            summary.rules.emplace_back(finding.rule->name);
    }
    for (const audit::Budget &budget : inspection.budgets) {
        const bool isMoney = budget.currency && budget.currency->isValid();
        if (summary.spending.empty() || !budget.reserved.empty())
            summary.spending.push_back({isMoney ? budget.currency->code : std::string(budget.name),
                                        isMoney ? budget.currency->exponent : std::uint8_t{0},
                                        budget.total()});
    }
    return summary;
}

void collectContent(const audit::Inspection &inspection, store::IndexedFile &indexed)
{
    for (EntryIndex index; index.value < inspection.entries.size(); index = index.next()) {
        QString text;
        if (const auto payload = inspection.payload(index))
            text = models::payloadWords(payload->bytes());
        for (const std::string_view key : {"reason", "failure", "class"})
            text += QString::fromStdString(inspection.field(index, key).string().value_or(""));
        if (!text.isEmpty())
            indexed.texts.emplace_back(index, searchable(text));
        if (const auto digest = wire::Codec<wire::Digest>::read(
                inspection.field(index, "response_digest"), nullptr))
            indexed.digests.emplace_back(index, *digest);
    }
    if (inspection.invocation)
        indexed.digests.emplace_back(EntryIndex(), *inspection.invocation);
    if (inspection.chain && !inspection.entries.empty())
        indexed.digests.emplace_back(EntryIndex::at(inspection.entries.size() - 1),
                                     *inspection.chain);
}

std::vector<store::Relative> relativesOf(const AuditedFile &file,
                                         const std::set<std::string> &heads)
{
    std::vector<store::Relative> relatives;
    for (const std::string &head : heads) {
        if (const Standing standing = file.standingTo(head); standing != Standing::Changed)
            relatives.push_back({head, standing == Standing::Same});
    }
    return relatives;
}

Scanned read(const store::IndexedFile &stamped, const MarkedHeads &marked)
{
    Scanned scanned = {stamped};
    const auto file = AuditedFile::read(stamped.path);
    if (!file && files::looksLikeJournal(stamped.path)) {
        const std::string unread =
            QCoreApplication::translate("Library", "Not readable").toStdString();
        scanned.indexed.summary = {.outcome = unread,
                                   .why = file.error().toStdString(),
                                   .cause = unread,
                                   .verdict = unread};
    } else if (file && !audit::isPlainlyNoJournal(*file->inspection)) {
        scanned.audited = *file;
        store::Summary &summary = scanned.indexed.summary.emplace(summaryOf(*file));
        if (const auto heads = marked.find(summary.invocation); heads != marked.end())
            summary.relatives = relativesOf(*file, heads->second);
        collectContent(*file->inspection, scanned.indexed);
    }
    return scanned;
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
            audited && libraryStamp(scanned.indexed.path) == scanned.indexed.stamp) {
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
                  const audit::Progress &progress)
{
    store::Library library(workspace);
    ScanCounts counts;
    auto known = library.stampsIn(folder);
    std::vector<store::IndexedFile> changed;
    for (const Path &path : present) {
        const auto before = known.extract(path.native());
        if (std::string stamp = libraryStamp(path); !before || before.mapped() != stamp)
            changed.push_back({path, std::move(stamp)});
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
            [marked](const store::IndexedFile &file) { return read(file, *marked); });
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

files::Result<ScanCounts> scan(const Path &folder, const audit::Progress &progress)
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
            return update(workspace, root, *present, progress);
        });
    }
    // The files of a folder that has been moved are gone too.
    if (std::error_code unknown; !std::filesystem::exists(root, unknown) && !unknown && exists())
        std::ignore = with([&](store::Workspace &workspace) { update(workspace, root, {}, {}); });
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
