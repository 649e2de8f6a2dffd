#include "models/wording/comparison_wording.h"

#include "models/wording/format_wording.h"

#include <ranges>

namespace turnscope::wording {
namespace {

using namespace Qt::StringLiterals;
using Topic = FormatWording::Topic;

Contrast::Side sideOf(BytesView bytes, std::size_t start, std::size_t end)
{
    constexpr std::size_t contextBytes = 160;
    constexpr std::size_t differentBytes = 1200;
    const auto boundary = [&](std::size_t at) {
        return characterBoundary(bytes, std::min(at, bytes.size()));
    };
    const std::size_t from = boundary(start - std::min(start, contextBytes));
    start = boundary(start);
    while (end < bytes.size() && boundary(end) != end)
        ++end;
    return {(from > 0 ? u"…"_s : QString()) +
                oneLine(bytes.substr(from, start - from), 2 * contextBytes),
            oneLine(bytes.substr(start, end - start), differentBytes),
            oneLine(bytes.substr(end), contextBytes)};
}

/// Marks all that lies between what the two start with and what they end with.
Contrast contrastOfText(const QString &label, BytesView left, BytesView right)
{
    const auto common = [](const auto &one, const auto &other) {
        return static_cast<std::size_t>(std::ranges::mismatch(one, other).in1 - one.begin());
    };
    const std::size_t start = left == right ? 0 : common(left, right);
    const std::size_t end =
        common(std::views::reverse(left.substr(start)), std::views::reverse(right.substr(start)));
    return {label, sideOf(left, start, left.size() - end),
            sideOf(right, start, right.size() - end)};
}

/// A number or a digest is the same or it is not.
Contrast contrastOfValues(const QString &label, const QString &left, const QString &right,
                          bool differs)
{
    return differs ? Contrast{label, {.different = left}, {.different = right}}
                   : Contrast{label, {left}, {right}};
}

std::vector<std::string_view> keysIn(const audit::Inspection &journal,
                                     std::optional<EntryIndex> index)
{
    std::vector<std::string_view> keys;
    if (const audit::KindInfo *kind = index ? journal.entry(*index).kind : nullptr)
        std::ranges::transform(kind->fields, std::back_inserter(keys), &wire::FieldInfo::key);
    return keys;
}

std::optional<wire::HexBytes> bytesIn(const audit::Inspection &journal,
                                      std::optional<EntryIndex> index, std::string_view key)
{
    const audit::KindInfo *kind = index ? journal.entry(*index).kind : nullptr;
    const auto position = kind != nullptr ? kind->positionOf(key) : std::nullopt;
    return position ? journal.bytes(*index, *position) : std::nullopt;
}

} // namespace

Marked ComparisonWording::verdict(const audit::Comparison &comparison)
{
    if (comparison.same())
        return {tr("No difference in %n entry(s).", nullptr, asCount(comparison.rows.size())),
                Meaning::Good};
    const auto first = comparison.differenceFrom(0);
    if (!first)
        return {tr("The entries are alike, but what stands beside them differs."),
                Meaning::Doubtful};
    const Row &row = comparison.rows[*first];
    return {
        tr("The first of %n difference(s) is at entry %1 (%2).", nullptr,
           asCount(comparison.differingRows))
            .arg(QString::number((row.left ? row.left : row.right)->value), place(comparison, row)),
        Meaning::Doubtful};
}

QString ComparisonWording::place(const audit::Comparison &comparison, const Row &row)
{
    const audit::Inspection &journal = row.left ? *comparison.left : *comparison.right;
    return Overview::groupTitle(
        journal.groups[journal.groupOf((row.left ? row.left : row.right).value())]);
}

QString ComparisonWording::difference(const audit::Comparison &comparison, const Row &row)
{
    if (!row.left || !row.right)
        return row.left ? tr("only in A") : tr("only in B");
    QStringList labels;
    for (const std::string_view key : comparison.keysOf(row))
        labels += wordingFor(*comparison.left).words(Topic::Key, key).text;
    return row.differs && labels.isEmpty() ? tr("another entry") : labels.join(u", "_s);
}

QString ComparisonWording::entry(const audit::Inspection &journal, std::optional<EntryIndex> index)
{
    return index ? u"%1  %2 · %3"_s.arg(QString::number(index->value),
                                        Overview::entryTitle(journal, *index),
                                        Overview::entrySummary(journal, *index))
                 : QString();
}

std::vector<Contrast> ComparisonWording::fields(const audit::Comparison &comparison, const Row &row)
{
    const audit::Inspection &left = *comparison.left;
    const audit::Inspection &right = *comparison.right;
    const auto titleOf = [](const audit::Inspection &journal, std::optional<EntryIndex> index) {
        return index ? Overview::entryTitle(journal, *index) : QString();
    };
    const bool sameKind =
        row.left && row.right && left.entry(*row.left).kind == right.entry(*row.right).kind;
    std::vector contrasts = {contrastOfValues(tr("Kind"), titleOf(left, row.left),
                                              titleOf(right, row.right), !sameKind)};
    if (sameKind && row.differs && row.differingFields == 0)
        contrasts.push_back(contrastOfText(tr("As written"), left.entry(*row.left).text,
                                           right.entry(*row.right).text));

    std::vector<std::string_view> keys = keysIn(left, row.left);
    std::ranges::copy_if(
        keysIn(right, row.right), std::back_inserter(keys),
        [known = keys](std::string_view key) { return std::ranges::count(known, key) == 0; });
    const auto differing = comparison.keysOf(row);
    for (const std::string_view key : keys) {
        const QString label = wordingFor(row.left ? left : right).words(Topic::Key, key).text;
        const auto textOf = [key](const audit::Inspection &journal,
                                  std::optional<EntryIndex> index) {
            return index && !journal.field(*index, key).raw.empty()
                       ? fieldText(journal, *index, key)
                       : QString();
        };
        if (const auto one = bytesIn(left, row.left, key), other = bytesIn(right, row.right, key);
            one || other)
            contrasts.push_back(
                contrastOfText(label, one ? one->bytes() : "", other ? other->bytes() : ""));
        else
            contrasts.push_back(
                contrastOfValues(label, textOf(left, row.left), textOf(right, row.right),
                                 sameKind ? std::ranges::count(differing, key) > 0
                                          : textOf(left, row.left) != textOf(right, row.right)));
    }
    return contrasts;
}

std::vector<Contrast> ComparisonWording::header(const audit::Comparison &comparison)
{
    std::vector<Contrast> contrasts;
    contrasts.reserve(comparison.header.size());
    for (const auto &[left, right] : comparison.header)
        contrasts.push_back(contrastOfValues(
            left.key == "format" ? tr("Format")
                                 : wordingFor(*comparison.left).words(Topic::Key, left.key).text,
            factText(left), factText(right), true));
    return contrasts;
}

} // namespace turnscope::wording
