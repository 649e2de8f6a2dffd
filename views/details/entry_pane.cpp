#include "views/details/entry_pane.h"

#include "models/wording/finding_wording.h"

namespace turnscope::views {

using audit::Inspection;
using wording::Meaning;
using wording::Overview;
using Topic = wording::FormatWording::Topic;

void EntryPane::write(Sheet &sheet, const Inspection &inspection) const
{
    const auto selected = document()->selection().entry;
    if (!selected) {
        writeFindings(sheet, inspection);
        if (!inspection.entries.empty())
            sheet.paragraph(sheet.quiet(tr("Select an entry to see what it holds.")));
        return;
    }
    const EntryIndex index = *selected;
    const audit::InspectedEntry &entry = inspection.entry(index);
    const wording::FormatWording &format = wording::wordingFor(inspection);
    sheet.heading(Overview::entryTitle(inspection, index));
    if (entry.kind != nullptr)
        sheet.paragraph(sheet.quiet(format.words(Topic::Kind, entry.kind->name).note));
    writeFindings(sheet, inspection);

    sheet.row(tr("Position"), entry.turn
                                  ? tr("turn %1, entry %2").arg(entry.turn->value).arg(index.value)
                                  : tr("entry %1").arg(index.value));
    if (const auto other = document()->counterpart()) {
        sheet.row(*other < index ? tr("Answers") : tr("Answered by"),
                  sheet.entryLink(
                      *other,
                      tr("%1 %2").arg(Overview::entryTitle(inspection, *other)).arg(other->value)));
    }
    writeFields(sheet, inspection, index);
    writeLinks(sheet, inspection, index);
    sheet.heading(tr("If the journal ended here"));
    sheet.paragraph(format.words(Topic::Recovery, nameOf(inspection.recoveryAt(index))).note);
}

void EntryPane::writeFindings(Sheet &sheet, const Inspection &inspection) const
{
    constexpr int maxShown = 8;
    const models::Selection &selection = document()->selection();
    int shown = 0;
    for (const audit::Finding &finding : inspection.findings) {
        const bool belongs = finding.entry == selection.entry &&
                             (selection.entry || finding.range == selection.highlight);
        if (belongs && shown++ < maxShown) {
            sheet.paragraph(sheet.marked(
                {wording::FindingWording::message(finding, wording::wordingFor(inspection)),
                 wording::meaningOf(finding.rule->severity)}));
        }
    }
}

void EntryPane::writeFields(Sheet &sheet, const Inspection &inspection, EntryIndex index)
{
    const audit::InspectedEntry &entry = inspection.entry(index);
    for (std::size_t i = 0; entry.kind != nullptr && i < entry.kind->fields.size(); ++i) {
        const wire::FieldInfo &field = entry.kind->fields[i];
        const bool faulty = (entry.faultyFields >> i & 1U) != 0;
        if ((inspection.field(index, i).raw.empty() || field.key == "turn") && !faulty)
            continue;
        Sheet::Span value = wording::fieldText(inspection, index, field.key);
        if (const auto bytes = inspection.bytes(index, i))
            value = sheet.fieldLink(i, tr("%n byte(s)", nullptr, wording::asCount(bytes->size())));
        else if (field.type == wire::FieldType::Digest && inspection.field(index, i).isString())
            value = sheet.digest(inspection.field(index, i).string().value_or(""));
        if (faulty)
            value = value + sheet.marked({tr("see above"), Meaning::Bad});
        else if ((entry.verifiedFields >> i & 1U) != 0)
            value = value + sheet.marked({tr("matches"), Meaning::Good});
        sheet.row(wording::wordingFor(inspection).words(Topic::Key, field.key).text, value);
    }
}

void EntryPane::writeLinks(Sheet &sheet, const Inspection &inspection, EntryIndex index)
{
    if (index.value >= inspection.links.size())
        return;
    sheet.row(tr("Previous link"),
              index.value == 0 ? sheet.quiet(tr("none"))
                               : sheet.digest(inspection.links[index.value - 1].toString()));
    sheet.row(tr("This link"), sheet.digest(inspection.links[index.value].toString()));
    sheet.paragraph(sheet.quiet(wording::wordingFor(inspection).chainRecipe()));
}

} // namespace turnscope::views
