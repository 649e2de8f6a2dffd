#include "views/details/fact_panes.h"

#include "models/wording/finding_wording.h"

namespace turnscope::views {
namespace {

using namespace Qt::StringLiterals;
using wording::Meaning;
using wording::oneLine;
using Topic = wording::FormatWording::Topic;

void writeFacts(Sheet &sheet, const wording::FormatWording &format,
                std::span<const audit::Fact> facts)
{
    for (const audit::Fact &fact : facts) {
        const Sheet::Span value =
            std::visit(Overloaded{[&](std::monostate) { return sheet.quiet(u"–"_s); },
                                  [&](const std::string &text) { return sheet.digest(text); },
                                  [](auto number) { return Sheet::Span(QString::number(number)); }},
                       fact.value);
        const wording::Words words = format.words(Topic::Key, fact.key);
        sheet.row(words.text,
                  words.note.isEmpty() ? value : value + sheet.quiet(u"· "_s + words.note));
    }
}

} // namespace

void ReceiptPane::write(Sheet &sheet, const audit::Inspection &inspection) const
{
    const wording::FormatWording &format = wording::wordingFor(inspection);
    sheet.heading(tr("Receipt"));
    if (inspection.receipt.empty())
        sheet.paragraph(
            sheet.quiet(tr("A receipt is computed only from a journal without errors.")));
    writeFacts(sheet, format, inspection.receipt);

    sheet.heading(tr("What was checked"));
    for (const audit::Check &check : inspection.checks) {
        const wording::Words words = format.words(Topic::Check, check.name);
        if (check.result == audit::Check::Result::Passed)
            sheet.row(words.text, sheet.marked({tr("holds"), Meaning::Good}));
        else if (check.result == audit::Check::Result::Failed)
            sheet.row(words.text, sheet.marked({tr("broken"), Meaning::Bad}));
        else
            sheet.row(words.text, sheet.quiet(tr("Not checked. %1").arg(words.note)));
    }
    if (inspection.fileBytes)
        sheet.paragraph(wording::FindingWording::referenceVerdict(inspection));
    sheet.paragraph(sheet.quiet(
        tr("No check shows who wrote a journal, or that it is the newest generation.")));
}

void IdentityPane::write(Sheet &sheet, const audit::Inspection &inspection) const
{
    if (inspection.format == nullptr)
        return;
    const wording::FormatWording &format = wording::wordingFor(inspection);
    sheet.heading(format.title());
    if (inspection.invocation)
        sheet.row(tr("Invocation"), sheet.digest(inspection.invocation->toString()));
    if (inspection.chain)
        sheet.row(tr("Computed chain"), sheet.digest(inspection.chain->toString()));
    writeFacts(sheet, format, inspection.header);
    if (const auto scenario = document()->scenario())
        writeSeed(sheet, scenario->seed);
    else
        sheet.paragraph(
            sheet.quiet(tr("The identity is a hash of what was known before any call. A journal "
                           "does not hold those facts, so its task and ceiling are not known.")));
    sheet.paragraph(sheet.quiet(
        tr("An identity names a journal and grants nothing. Click a digest to copy it.")));
}

void IdentityPane::writeSeed(Sheet &sheet, const journal::Seed &seed)
{
    sheet.heading(tr("The seed that hashes to it"));
    sheet.row(tr("Task"), oneLine(seed.task));
    sheet.row(tr("Budget"), QString::number(seed.budget));
    sheet.row(tr("Program root"), sheet.digest(seed.programRoot));
    sheet.row(tr("Deployment policy"), sheet.digest(seed.deploymentPolicy));
    sheet.row(tr("Interaction schema"), sheet.digest(seed.interactionSchemaDigest));
    sheet.row(tr("Providers, in order"), oneLine(joinNames(seed.approvedProviders)));
}

} // namespace turnscope::views
