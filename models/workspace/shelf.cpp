#include "models/workspace/shelf.h"

#include <ranges>

namespace turnscope::workspace {
namespace {

using namespace Qt::StringLiterals;

std::vector<Facet> facetsOf(const Shelf::Row &row)
{
    std::vector<Facet> facets = {{Facet::Kind::Outcome, row.summary.outcome},
                                 {Facet::Kind::Cause, row.summary.cause},
                                 {Facet::Kind::Review, row.review.text.toStdString()}};
    for (const std::string &rule : row.summary.rules)
        facets.push_back({Facet::Kind::Finding, rule});
    return facets;
}

bool hasWords(const Shelf::Row &row, const QStringList &words)
{
    QString text;
    for (int column = 0; !words.isEmpty() && column < Shelf::ColumnCount; ++column)
        text += row.text(static_cast<Shelf::Column>(column)) + u'\n';
    return std::ranges::all_of(
        words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

std::int64_t numberIn(const Shelf::Row &row, Shelf::Column column)
{
    if (column == Shelf::BudgetColumn && !row.summary.spending.empty())
        return row.summary.spending.front().amount;
    return column == Shelf::TurnsColumn ? static_cast<std::int64_t>(row.summary.turns) : 0;
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
QString csvText(QString text)
{
    if (!text.trimmed().isEmpty() && u"=+-@"_s.contains(text.trimmed().front()))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', u"\"\""_s) + u'"';
}

} // namespace

QString Shelf::Row::text(Column column) const
{
    if (column == FileColumn)
        return files::displayName(path);
    if (column == ReviewColumn)
        return review.text;
    if (column == TurnsColumn || column == BudgetColumn)
        return QString::number(numberIn(*this, column));
    const std::map<Column, const std::string *> texts = {{OutcomeColumn, &summary.outcome},
                                                         {WhyColumn, &summary.why},
                                                         {VerdictColumn, &summary.verdict},
                                                         {FormatColumn, &summary.format}};
    return QString::fromStdString(*texts.at(column));
}

QString Shelf::title(Column column)
{
    return QStringList{tr("File"),  tr("Outcome"), tr("Why"),    tr("Audit"),
                       tr("Turns"), tr("Budget"),  tr("Review"), tr("Format")}
        .value(column);
}

QString Shelf::shortName(const files::Path &file) const
{
    for (const files::Path &folder : folders) {
        if (file.native().starts_with((folder / "").native()))
            return files::displayName(
                file.lexically_relative(folders.size() == 1 ? folder : folder.parent_path()));
    }
    return files::displayName(file);
}

Shelf Shelf::load(store::Workspace &workspace, Extent wanted)
{
    constexpr std::int64_t pageRows = 500;
    // The latest mark made on each history, and at each path. Notes come oldest first.
    const std::vector<store::StoredNote> notes = store::notesOn(workspace, std::nullopt);
    std::map<std::pair<std::string, std::string>, const store::StoredNote *> marks;
    for (const store::StoredNote &note : notes) {
        if (note.kind != store::NoteKind::Remark)
            marks[{note.invocation, note.head}] = marks[{note.invocation, note.file}] = &note;
    }

    store::Library library(workspace);
    Shelf shelf = {library.folders(), {}};
    for (auto &[path, summary] : library.journals(wanted == Extent::Whole ? -1 : pageRows)) {
        std::map<const store::StoredNote *, Standing> found; // In the order of the notes.
        const auto add = [&, &invocation = summary.invocation](const std::string &key,
                                                               Standing standing) {
            if (const auto mark = marks.find({invocation, key}); mark != marks.end())
                found.emplace(mark->second, standing);
        };
        add(summary.head, Standing::Same);
        for (const store::Relative &relative :
             summary.relatives.value_or(std::vector<store::Relative>()))
            add(relative.head, relative.same ? Standing::Same : Standing::Grown);
        if (const auto here = marks.find({summary.invocation, path}); here != marks.end())
            add(here->second->head, Standing::Changed);
        std::vector<ShownNote> shown;
        shown.reserve(found.size());
        for (const auto &[note, standing] : found)
            shown.push_back({*note, standing});
        shelf.rows.push_back({std::move(path), std::move(summary), ReviewWording::status(shown)});
    }
    shelf.extent = shelf.rows.size() == pageRows ? wanted : Extent::Whole;
    return shelf;
}

ShelfView::ShelfView(std::shared_ptr<const Shelf> whole, const Request &request)
    : shelf(std::move(whole))
{
    const QStringList words = request.words.split(u' ', Qt::SkipEmptyParts);
    std::vector<std::tuple<std::int64_t, QString, const Shelf::Row *>> keyed;
    for (const Shelf::Row &row : shelf->rows) {
        if (!hasWords(row, words))
            continue;
        const std::vector<Facet> facets = facetsOf(row);
        for (const Facet &facet : facets)
            ++counts[facet];
        if (!request.facet || std::ranges::find(facets, *request.facet) != facets.end())
            keyed.emplace_back(numberIn(row, request.sortBy), row.text(request.sortBy), &row);
    }
    std::ranges::sort(keyed);
    if (request.order == Qt::DescendingOrder)
        std::ranges::reverse(keyed);
    std::ranges::copy(keyed | std::views::elements<2>, std::back_inserter(rows));
}

wording::Marked ShelfView::cell(std::size_t row, Shelf::Column column) const
{
    if (column == Shelf::ReviewColumn)
        return rows[row]->review;
    return {column == Shelf::FileColumn ? shelf->shortName(rows[row]->path)
                                        : rows[row]->text(column)};
}

std::string ShelfView::csv() const
{
    using Unit = std::pair<std::string, std::uint8_t>;
    std::map<Unit, std::int64_t> totals;
    for (const Shelf::Row *row : rows) {
        for (const store::Spending &spent : row->summary.spending)
            totals[{spent.unit, spent.exponent}] =
                saturatingAdd(totals[{spent.unit, spent.exponent}], spent.amount);
    }
    std::string text = "\xef\xbb\xbf"; // Or a spreadsheet may not take it for UTF-8.
    const auto addLine = [&](const auto &cellAt, const auto &amountOf) {
        QStringList cells;
        for (int column = 0; column < Shelf::ColumnCount; ++column) {
            if (column != Shelf::BudgetColumn)
                cells += csvText(cellAt(static_cast<Shelf::Column>(column)));
        }
        for (const auto &total : totals)
            cells += amountOf(total.first);
        text += cells.join(u',').toStdString() + "\r\n";
    };
    addLine(&Shelf::title, [](const Unit &unit) { return csvText(wording::ascii(unit.first)); });
    for (const Shelf::Row *row : rows) {
        addLine([row](Shelf::Column column) { return row->text(column); },
                [row](const Unit &unit) {
                    const auto spent = std::ranges::find(
                        row->summary.spending, unit,
                        [](const store::Spending &one) { return Unit(one.unit, one.exponent); });
                    return spent == row->summary.spending.end()
                               ? QString()
                               : wording::decimalText(spent->amount, unit.second);
                });
    }
    addLine(
        [](Shelf::Column column) {
            return column == Shelf::FileColumn ? Shelf::tr("Total") : QString();
        },
        [&](const Unit &unit) { return wording::decimalText(totals.at(unit), unit.second); });
    return text;
}

} // namespace turnscope::workspace
