#include "app/cli/report.h"

#include "models/wording/finding_wording.h"
#include "models/wording/overview.h"

#include <ranges>

namespace turnscope::cli {
namespace {

using namespace Qt::StringLiterals;
using audit::Inspection;
using wording::ascii;
using wording::FindingWording;
using wording::Overview;

void writeFindings(wire::JsonWriter &json, const Inspection &inspection)
{
    json.beginArray();
    for (const audit::Finding &finding : inspection.findings) {
        json.beginObject()
            .member("severity", nameOf(finding.rule->severity))
            .member("rule", finding.rule->name)
            .member("seq", finding.entry)
            .member("offset", finding.range.offset)
            .member("message",
                    FindingWording::message(finding, wording::wordingFor(inspection)).toStdString())
            .endObject();
    }
    json.endArray();
}

} // namespace

QString Report::row(const QString &label, const QString &value)
{
    constexpr int labelWidth = 11;
    return u"  %1 %2\n"_s.arg(label.leftJustified(labelWidth), value);
}

QString Report::findings(const Inspection &inspection)
{
    QString text;
    for (const audit::Finding &finding : inspection.findings) {
        text += tr("  %1 at %2: %3 [%4]")
                    .arg(FindingWording::severity(finding.rule->severity),
                         FindingWording::place(finding),
                         FindingWording::message(finding, wording::wordingFor(inspection)),
                         ascii(finding.rule->name)) +
                u'\n';
    }
    return text;
}

QString Report::full(const QString &name, const Inspection &inspection)
{
    const Overview overview(inspection);
    if (inspection.format == nullptr)
        return brief(name, inspection);
    QString text = name + u'\n' + row(tr("Outcome"), overview.outcome.text);
    if (inspection.ok())
        text += row(tr("Why"), overview.why);
    text += row(tr("Audit"),
                u"%1. %2"_s.arg(overview.audit.text, FindingWording::referenceVerdict(inspection)));
    const wording::FormatWording &format = wording::wordingFor(inspection);
    for (const audit::Check &check : inspection.checks) {
        const wording::Words words = format.words(wording::FormatWording::Topic::Check, check.name);
        if (check.result == audit::Check::Result::NotChecked)
            text += row(tr("Unchecked"), u"%1. %2"_s.arg(words.text, words.note));
    }
    text += row(tr("Format"), format.title(*inspection.format));
    text += row(tr("Size"), overview.size) + row(tr("Budget"), overview.budget);
    for (const audit::Budget &budget : inspection.budgets | std::views::drop(1))
        text += row({}, Overview::budgetLine(inspection, budget));
    if (const audit::Fact *deadline = audit::findFact(inspection.bound, "deadline_millis"))
        text += row(tr("Deadline"), tr("%1, as given").arg(wording::factText(*deadline)));
    if (inspection.invocation)
        text += row(tr("Invocation"), ascii(inspection.invocation->toString()));
    if (inspection.chain && inspection.links.empty())
        text += row(tr("Chain"), ascii(inspection.chain->toString()));
    if (inspection.head)
        text += row(tr("Head"), ascii(inspection.head->toString()));
    return text + findings(inspection);
}

QString Report::brief(const QString &name, const Inspection &inspection)
{
    const Overview overview(inspection);
    const QString line = inspection.ok()
                             ? u"%1: %2. %3. %4.\n"_s.arg(name, overview.audit.text,
                                                          overview.outcome.text, overview.why)
                             : u"%1: %2.\n"_s.arg(name, overview.audit.text);
    return line + findings(inspection);
}

std::string Report::json(const QString &name, const Inspection &inspection)
{
    return jsonLine([&](wire::JsonWriter &json) {
        const auto &refusal = inspection.referenceRefusal;
        json.member("file", name.toStdString())
            .member("format", inspection.format != nullptr ? std::optional(inspection.format->name)
                                                           : std::nullopt)
            .member("ok", inspection.ok())
            .member("reference_accepts", !refusal)
            .member("reference_error", refusal ? std::optional(refusal->error.name) : std::nullopt)
            .member("state", nameOf(inspection.state))
            .member("why", Overview(inspection).why.toStdString())
            .member("invocation", inspection.invocation)
            .member("entries", inspection.entries.size())
            .member("chain", inspection.chain)
            .member("head",
                    inspection.head ? std::optional(inspection.head->toString()) : std::nullopt)
            .member("committed", inspection.committed());
        audit::writeFacts(json.key("receipt"), inspection.receipt);
        json.key("checks").beginObject();
        for (const audit::Check &check : inspection.checks)
            json.member(check.name, nameOf(check.result));
        writeFindings(json.endObject().key("findings"), inspection);
    });
}

} // namespace turnscope::cli
