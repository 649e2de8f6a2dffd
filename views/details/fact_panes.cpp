#include "views/details/fact_panes.h"

#include "models/wording/finding_wording.h"

namespace turnscope::views {
namespace {

using namespace Qt::StringLiterals;

using Topic = wording::FormatWording::Topic;

void writeFacts(Sheet &sheet, const wording::FormatWording &format,
                std::span<const audit::Fact> facts)
{
    for (const audit::Fact &fact : facts) {
        const auto *text = std::get_if<std::string>(&fact.value);
        const Sheet::Span value = text != nullptr ? sheet.digest(*text) : wording::factText(fact);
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
    for (const audit::Check &check : inspection.checks)
        sheet.row(format.words(Topic::Check, check.name).text,
                  sheet.marked(wording::Overview::checkResult(inspection, check)));
    if (inspection.fileBytes)
        sheet.paragraph(wording::FindingWording::referenceVerdict(inspection));
    sheet.paragraph(sheet.quiet(wording::Overview::beyondChecking()));
}

void IdentityPane::write(Sheet &sheet, const audit::Inspection &inspection) const
{
    if (inspection.format == nullptr)
        return;
    const wording::FormatWording &format = wording::wordingFor(inspection);
    sheet.heading(format.title(*inspection.format));
    if (inspection.invocation)
        sheet.row(tr("Invocation"), sheet.digest(inspection.invocation->toString()));
    if (inspection.chain)
        sheet.row(tr("Computed chain"), sheet.digest(inspection.chain->toString()));
    writeFacts(sheet, format, inspection.header);
    if (inspection.links.empty() && !inspection.entries.empty())
        sheet.paragraph(sheet.quiet(format.chainRecipe()));
    if (inspection.handoff) {
        sheet.heading(tr("What it says of its predecessor"));
        writeFacts(sheet, format, inspection.handoff->claims);
    }
    sheet.heading(tr("What it ran under"));
    writeFacts(sheet, format, inspection.bound);
    if (inspection.bound.empty())
        sheet.paragraph(
            sheet.quiet(tr("The identity is a hash of what was known before any call. A journal "
                           "does not hold those facts, so its task and ceiling are not known. File "
                           "▸ Check With a Binding supplies them.")));
    sheet.paragraph(sheet.quiet(
        tr("An identity names a journal and grants nothing. Click a digest to copy it.")));
}

} // namespace turnscope::views
