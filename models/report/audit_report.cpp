#include "models/report/audit_report.h"

#include "models/report/budget_figure.h"
#include "models/wording/finding_wording.h"
#include "models/wording/phrase.h"

#include <QDateTime>
#include <QRegularExpression>

namespace turnscope::report {
namespace {

using namespace Qt::StringLiterals;
using wording::FindingWording;
using wording::Overview;
using Topic = wording::FormatWording::Topic;

/// A finding quotes the file, and in a damaged file a payload can be anywhere. So only what cannot
/// be one is kept: digests, small numbers, and the formats' own names.
void redact(audit::Finding &finding)
{
    static const QRegularExpression harmless(
        uR"(^("?sha256:[0-9a-f]{64}"?|-?\d{0,9}|\d+:sha256:[0-9a-f]{64})$)"_s);
    static const QRegularExpression name(uR"(^[a-z_]{0,32}$)"_s);
    const auto matches = [](const QRegularExpression &pattern, const std::string &text) {
        return text.size() < 100 && pattern.match(QString::fromStdString(text)).hasMatch();
    };
    const bool namesAKind =
        (finding.key == "kind" || finding.key == "case") && matches(name, finding.found);
    if (!matches(name, finding.key))
        finding.key = "…";
    if (!namesAKind && (finding.key == "response" || !matches(harmless, finding.found)))
        finding.found = "…";
    // Mostly this is ours, but a binding's request holds the task, and these come from the file.
    if (finding.key == "request" || finding.key == "operation" || finding.key == "provider")
        finding.expected = "…";
}

audit::Inspection withoutPayloads(audit::Inspection inspection)
{
    std::ranges::for_each(inspection.findings, redact);
    for (audit::Facts *facts : {&inspection.header, &inspection.bound})
        std::erase_if(*facts, [](const audit::Fact &fact) { return fact.isPayload; });
    return inspection;
}

class Writer
{
    Q_DECLARE_TR_FUNCTIONS(AuditReport)

public:
    Writer(const workspace::AuditedFile &file, const workspace::Review &review, Payloads payloads)
        : m_file(file),
          m_review(review),
          m_payloads(payloads),
          m_journal(payloads == Payloads::Included ? *review.inspection
                                                   : withoutPayloads(*review.inspection)),
          m_format(wording::wordingFor(m_journal))
    {}

    [[nodiscard]] auto write() const
    {
        const QString title = tr("Audit of %1").arg(files::displayName(m_file.key.filename()));
        return Html::page(
            title, Html::tag("h1", title) + verdict() + section(tr("The file"), identity()) +
                       section(tr("What was checked"), checks()) +
                       section(tr("Findings"), findings()) + section(tr("Receipt"), receipt()) +
                       section(tr("Budget"), budgets()) + section(tr("Reviewer's notes"), notes()) +
                       section(tr("Turns"), turns()));
    }

private:
    static Html section(const QString &title, const Html &content)
    {
        return u"\n"_s + Html::tag("h2", title) + content;
    }
    static Html quiet(const QString &text) { return Html::tag("p", text, {{"class", u"quiet"_s}}); }
    static Html code(const std::string &text) { return Html::tag("code", wording::ascii(text)); }
    static Html factTable(const Html &rows)
    {
        return Html::tag("table", rows, {{"class", u"facts"_s}});
    }
    static Html table(std::initializer_list<Html> titles, const Html &rows)
    {
        return Html::tag("table", Html::tag("thead", Html::row(titles, "th")) + rows);
    }
    static QString timeText(const QDateTime &time)
    {
        return time.toUTC().toString(u"yyyy-MM-dd HH:mm 'UTC'");
    }

    [[nodiscard]] Html verdict() const
    {
        const Overview overview(m_journal);
        Html line = Html(overview.audit) + u" · "_s + Html(overview.outcome);
        if (m_review.notes)
            line += u" · "_s + Html(workspace::ReviewWording::status(*m_review.notes));
        return quiet(tr("Made by Turnscope on %1.").arg(timeText(QDateTime::currentDateTime())) +
                     u' ' +
                     (m_payloads == Payloads::Included ? tr("Payloads are included.")
                                                       : tr("Payloads are left out."))) +
               Html::tag("p", line, {{"class", u"verdict"_s}}) + Html::tag("p", overview.why);
    }

    [[nodiscard]] Html factRows(const audit::Facts &facts) const
    {
        Html rows;
        for (const audit::Fact &fact : facts) {
            const auto *text = std::get_if<std::string>(&fact.value);
            if (fact.key != "invocation")
                rows += Html::row({m_format.words(Topic::Key, fact.key).text,
                                   text != nullptr && wire::Digest::parse(*text)
                                       ? code(*text)
                                       : wording::factText(fact)});
        }
        return rows;
    }

    [[nodiscard]] Html identity() const
    {
        Html rows =
            Html::row({tr("Hash of the file"), code(m_file.source.fileDigest().toString())}) +
            Html::row({tr("Size"), Overview(m_journal).size});
        if (m_journal.format != nullptr)
            rows += Html::row({tr("Format"), m_format.title(*m_journal.format)});
        if (m_journal.invocation)
            rows += Html::row({tr("Invocation"), code(m_journal.invocation->toString())});
        rows += Html::row({tr("Chain head"), m_journal.head
                                                 ? code(m_journal.head->toString())
                                                 : tr("None, as not every entry could be read")});
        // In a damaged header, any text could be anything.
        const bool trusted = m_journal.ok() || m_payloads == Payloads::Included;
        return factTable(rows + (trusted ? factRows(m_journal.header) : Html()) +
                         factRows(m_journal.bound));
    }

    [[nodiscard]] Html checks() const
    {
        Html rows;
        for (const audit::Check &check : m_journal.checks)
            rows += Html::row({m_format.words(Topic::Check, check.name).text,
                               Html(Overview::checkResult(m_journal, check))});
        return factTable(rows) + Html::tag("p", FindingWording::referenceVerdict(m_journal)) +
               quiet(Overview::beyondChecking());
    }

    [[nodiscard]] Html findings() const
    {
        Html rows;
        for (const audit::Finding &finding : m_journal.findings) {
            const audit::Severity severity = finding.rule->severity;
            rows +=
                Html::row({Html({FindingWording::severity(severity), wording::meaningOf(severity)}),
                           FindingWording::place(finding),
                           FindingWording::message(finding, m_format) + u' ' +
                               code('[' + std::string(finding.rule->name) + ']')});
        }
        return m_journal.findings.empty() ? quiet(tr("None."))
                                          : table({tr("Severity"), tr("Where"), tr("What")}, rows);
    }

    [[nodiscard]] Html receipt() const
    {
        return m_journal.receipt.empty()
                   ? quiet(tr("A receipt is computed only from a journal without errors."))
                   : factTable(factRows(m_journal.receipt));
    }

    [[nodiscard]] Html budgets() const
    {
        Html figures;
        for (const audit::Budget &budget : m_journal.budgets) {
            figures += Html::tag("p", Overview::budgetLine(m_journal, budget));
            if (!budget.reserved.empty() &&
                (&budget == m_journal.budgets.data() || budget.currency || budget.name == "cost"))
                figures += budgetFigure(m_journal, budget);
        }
        return m_journal.ok()
                   ? figures
                   : figures +
                         quiet(tr("The journal has errors, so these figures are not vouched for."));
    }

    [[nodiscard]] Html notes() const
    {
        if (!m_review.notes)
            return quiet(tr("The workspace could not be read, so any notes are missing here."));
        Html rows;
        for (const workspace::ShownNote &shown : *m_review.notes)
            rows +=
                Html::row({timeText(QDateTime::fromMSecsSinceEpoch(shown.note.createdMillis)),
                           shown.note.entry ? QString::number(shown.note.entry->value) : QString(),
                           Html(workspace::ReviewWording::note(shown))});
        return m_review.notes->empty() ? quiet(tr("None."))
                                       : table({tr("When"), tr("Entry"), tr("Note")}, rows);
    }

    /// An entry's title with its reason or case. Unlike its summary, this never quotes a payload.
    [[nodiscard]] QString gistOf(EntryIndex index) const
    {
        QString title = Overview::entryTitle(m_journal, index);
        for (const std::string_view key : {"reason", "failure", "class", "case", "status"}) {
            if (!m_journal.field(index, key).raw.empty())
                return u"%1: %2"_s.arg(title, wording::fieldText(m_journal, index, key));
        }
        return title;
    }

    [[nodiscard]] Html storyOf(EntryIndex first, EntryIndex end) const
    {
        EntryIndex telling = first;
        while (telling.next() < end && m_journal.entry(telling).tone != journal::Tone::Failure)
            telling = telling.next();
        const bool failed = m_journal.entry(telling).tone == journal::Tone::Failure;
        Html story({gistOf(telling), failed ? wording::Meaning::Bad : wording::Meaning::Neutral});
        if (end.value > m_journal.vouchedEntries)
            story += u' ' + tr("(not vouched for)");
        for (EntryIndex index = first; m_payloads == Payloads::Included && index < end;
             index = index.next()) {
            if (const auto payload = m_journal.payload(index)) {
                const Bytes bytes = payload->bytes();
                story += quiet(tr("Entry %1, %2")
                                   .arg(QString::number(index.value),
                                        Overview::entryTitle(m_journal, index))) +
                         Html::tag("pre", wording::visibleText(bytes, wording::charsetOf(bytes),
                                                               wording::Lines::Kept));
            }
        }
        return story;
    }

    [[nodiscard]] Html turns() const
    {
        Html rows;
        for (std::size_t group = 0; group < m_journal.groups.size(); ++group) {
            const EntryIndex first = m_journal.groups[group].first;
            const EntryIndex end = m_journal.groupEnd(group);
            const audit::Budget &budget = m_journal.budgets.front();
            rows +=
                Html::row({Overview::groupTitle(m_journal.groups[group]),
                           u"%1–%2"_s.arg(first.value).arg(end.value - 1),
                           wording::amountText(budget.totalAt({end.value - 1}), budget.currency),
                           storyOf(first, end)});
        }
        return m_journal.groups.empty()
                   ? quiet(tr("None."))
                   : table({tr("Turn"), tr("Entries"), tr("Spent so far"), tr("How it ended")},
                           rows);
    }

    const workspace::AuditedFile &m_file;
    const workspace::Review &m_review;
    Payloads m_payloads;
    audit::Inspection m_journal;
    const wording::FormatWording &m_format;
};

} // namespace

std::string auditReport(const workspace::AuditedFile &file, const workspace::Review &review,
                        Payloads payloads)
{
    return Writer(file, review, payloads).write();
}

} // namespace turnscope::report
