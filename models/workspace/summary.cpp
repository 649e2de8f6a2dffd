#include "models/workspace/summary.h"

#include "core/audit/inspect.h"
#include "models/filter.h"

#include <QRegularExpression>

namespace turnscope::workspace {
namespace {

using namespace Qt::StringLiterals;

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

} // namespace

std::string searchable(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC).toStdString();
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

Scanned scanFile(const store::IndexedFile &stamped, const MarkedHeads &marked)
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

} // namespace turnscope::workspace
