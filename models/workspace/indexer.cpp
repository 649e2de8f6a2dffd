#include "models/workspace/indexer.h"

#include "core/audit/inspect.h"
#include "models/filter.h"
#include "models/workspace/review.h"

#include <QProcess>
#include <QRegularExpression>
#include <QtConcurrentMap>

namespace turnscope::workspace {
namespace {

using namespace Qt::StringLiterals;
using files::Path;

struct Scanned {
    store::IndexedFile indexed;
    std::optional<AuditedFile> audited;
};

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
            models::appendPayload(text, payload->bytes());
        for (const std::string_view key : {"reason", "failure", "class"})
            text += QString::fromStdString(inspection.field(index, key).string().value_or(""));
        if (!text.isEmpty())
            indexed.texts.emplace_back(index, text.toStdString());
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

Scanned read(const store::IndexedFile &stamped)
{
    Scanned scanned = {stamped};
    const auto source = files::readJournal(stamped.path);
    const auto inspection = source.and_then(
        [](const audit::Source &text) { return files::inspectSource(text, {}, {}); });
    if (!inspection && files::looksLikeJournal(stamped.path)) {
        const std::string unread =
            QCoreApplication::translate("Library", "Not readable").toStdString();
        scanned.indexed.summary = {.outcome = unread,
                                   .why = inspection.error().toStdString(),
                                   .cause = unread,
                                   .verdict = unread};
    } else if (inspection && !audit::isPlainlyNoJournal(**inspection)) {
        scanned.audited = {keyOf(stamped.path), *source, *inspection};
        scanned.indexed.summary = summaryOf(*scanned.audited);
        collectContent(**inspection, scanned.indexed);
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
            audited && stampOf(scanned.indexed.path) == scanned.indexed.stamp) {
            if (const auto checked = checkHistory(workspace, *audited);
                std::exchange(audited->inspection, checked) != checked) {
                scanned.indexed.summary = summaryOf(*audited);
                counts.rewritten.push_back(scanned.indexed.path);
            }
        }
        store::Library(workspace).store(scanned.indexed);
        ++(scanned.indexed.summary ? counts.read : counts.passedOver);
    }
    transaction.commit();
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
    library.addFolder(folder);
    ScanCounts counts;
    auto known = library.stampsIn(folder);
    std::vector<store::IndexedFile> changed;
    for (const Path &path : present) {
        const auto before = known.extract(path.native());
        if (std::string stamp = stampOf(path); !before || before.mapped() != stamp)
            changed.push_back({path, std::move(stamp)});
    }
    counts.unchanged = present.size() - changed.size();
    counts.removed = known.size();
    store::Transaction removal(workspace);
    for (const auto &gone : known)
        library.forget(gone.first);
    removal.commit();

    // The next batch is read while the last is stored.
    workspace.script("PRAGMA cache_size = -40000");
    std::vector<Scanned> ready;
    for (std::span<const store::IndexedFile> waiting = changed;
         !ready.empty() || !waiting.empty();) {
        const auto batch = nextBatch(waiting);
        waiting = progress.stop.stop_requested() ? waiting.first(0) : waiting.subspan(batch.size());
        QFuture<Scanned> reading =
            QtConcurrent::mapped(std::vector(batch.begin(), batch.end()), read);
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
    const Path root = (keyOf(folder) / "").parent_path();
    const auto present = files::candidatesIn(root, progress.stop);
    if (!present)
        return tl::unexpected(present.error());
    return with(
        [&](store::Workspace &workspace) { return update(workspace, root, *present, progress); });
}

files::Result<std::vector<store::Hit>> search(const QString &query, std::int64_t maxHits)
{
    std::vector<std::string> terms;
    for (const QString &term : QProcess::splitCommand(query))
        terms.push_back(term.toStdString());
    return with([&](store::Workspace &workspace) {
        return store::Library(workspace).search(terms, maxHits);
    });
}

} // namespace turnscope::workspace
