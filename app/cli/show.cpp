#include "app/cli/commands.h"

#include "app/cli/report.h"
#include "core/wire/json_text.h"
#include "models/filter.h"
#include "models/wording/overview.h"

namespace turnscope::cli {
namespace {

using namespace Qt::StringLiterals;
using audit::Inspection;
using wording::Overview;

void writeFields(wire::JsonWriter &json, const Inspection &inspection, EntryIndex index)
{
    const audit::KindInfo *kind = inspection.entry(index).kind;
    for (std::size_t i = 0; kind != nullptr && i < kind->fields.size(); ++i) {
        const wire::JsonValue value = inspection.field(index, i);
        // Every line has `kind` and `turn` already. A retry intent has a `kind` of its own besides.
        const std::string_view key =
            kind->fields[i].key == "kind" ? "attempt_kind" : kind->fields[i].key;
        if (key == "turn" || value.raw.empty())
            continue;
        // Strings are written afresh, since a file may hold terminal controls unescaped.
        if (const auto text = value.string())
            json.member(key, *text);
        else
            json.key(key).raw(wire::indentJson(value.raw, 0).value_or("null"));
    }
}

std::string entryJson(const Inspection &inspection, EntryIndex index)
{
    const audit::InspectedEntry &entry = inspection.entry(index);
    return jsonLine([&](wire::JsonWriter &json) {
        json.member("seq", index)
            .member("kind", entry.kind != nullptr ? std::optional(entry.kind->name) : std::nullopt)
            .member("turn", entry.turn);
        writeFields(json, inspection, index);
        json.member("offset", entry.offsetBytes)
            .member("link", index.value < inspection.links.size()
                                ? std::optional(inspection.links[index.value])
                                : std::nullopt)
            .member("if_cut_here", nameOf(inspection.recoveryAt(index)))
            .member("summary", Overview::entrySummary(inspection, index).toStdString());
    });
}

void printEntries(const Inspection &inspection, std::span<const EntryIndex> selected)
{
    const wording::FormatWording &format = wording::wordingFor(inspection);
    const auto tr = [](const char *text) { return QCoreApplication::translate("Show", text); };
    const auto line = [](const QString &number, const QString &title, const QString &recovery,
                         const QString &summary) {
        printLine(u"%1  %2 %3 %4"_s.arg(number.rightJustified(6), title.leftJustified(23),
                                        recovery.leftJustified(12), summary));
    };
    printLine({});
    if (selected.empty())
        printLine(tr(QT_TRANSLATE_NOOP("Show", "No entry to show.")));
    else
        line(u"#"_s, tr(QT_TRANSLATE_NOOP("Show", "Entry")),
             tr(QT_TRANSLATE_NOOP("Show", "If cut here")),
             tr(QT_TRANSLATE_NOOP("Show", "Summary")));
    std::optional<std::size_t> lastGroup;
    for (const EntryIndex index : selected) {
        if (const std::size_t group = inspection.groupOf(index);
            std::exchange(lastGroup, group) != group)
            printLine(Overview::groupTitle(inspection.groups[group]));
        const QString recovery = format
                                     .words(wording::FormatWording::Topic::Recovery,
                                            nameOf(inspection.recoveryAt(index)))
                                     .text;
        line(QString::number(index.value), Overview::entryTitle(inspection, index), recovery,
             Overview::entrySummary(inspection, index));
    }
}

} // namespace

Exit show(const ShowOptions &options, Style style)
{
    const auto filter = models::Filter::parse(QString::fromStdString(options.filter));
    if (!filter)
        return complain(u"--filter"_s, filter.error());
    const auto expected = options.load();
    if (!expected)
        return expected.error();
    const QString name = files::displayName(options.path);
    ProgressLine progress;
    const auto result = files::inspectFile(options.path, *expected,
                                           {{}, [&](double done) { progress.show(done); }});
    progress.clear();
    if (!result)
        return complain(name, result.error());

    const Inspection &inspection = **result;
    const std::vector<EntryIndex> selected = filter->select(inspection);
    if (style == Style::Text) {
        print(Report::full(name, inspection).toStdString());
        printEntries(inspection, selected);
    } else {
        for (const EntryIndex index : selected)
            print(entryJson(inspection, index));
        if (!inspection.ok())
            complain(name, Overview(inspection).why);
    }
    return inspection.ok() ? Exit::Success : Exit::Unsound;
}

} // namespace turnscope::cli
