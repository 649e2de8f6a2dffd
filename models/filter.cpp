#include "models/filter.h"

#include "core/wire/json_text.h"
#include "models/wording/overview.h"

#include <QRegularExpression>

namespace turnscope::models {
namespace {

using namespace Qt::StringLiterals;

void appendText(QString &text, std::string_view bytes)
{
    text += QString::fromUtf8(bytes.data(), static_cast<qsizetype>(bytes.size())) + u'\n';
}

QString searchableText(const audit::Inspection &inspection, EntryIndex index)
{
    const audit::InspectedEntry &entry = inspection.entry(index);
    QString text = wording::Overview::entryTitle(inspection, index) + u'\n';
    appendText(text, entry.kind != nullptr ? entry.kind->name : entry.text);
    for (std::size_t i = 0; entry.kind != nullptr && i < entry.kind->fields.size(); ++i) {
        const wire::JsonValue value = inspection.field(index, i);
        if (const auto bytes = inspection.bytes(index, i))
            appendPayload(text, bytes->bytes());
        else
            appendText(text, value.string().value_or(std::string(value.raw)));
    }
    return text;
}

} // namespace

void appendPayload(QString &text, const Bytes &payload)
{
    appendText(text, payload);
    if (payload.find('\\') == Bytes::npos)
        return;
    const wire::Buffer buffer(payload);
    const std::string_view json = buffer.view();
    if (!wire::checkJson(json))
        return;
    for (std::size_t at = json.find('"'); at != std::string_view::npos;) {
        const std::size_t end = wire::skipString(json, at);
        appendText(text, wire::JsonValue{json.substr(at, end - at)}.string().value_or(""));
        at = json.find('"', end);
    }
}

tl::expected<Filter, QString> Filter::parse(const QString &query)
{
    static const QRegularExpression term(uR"re("([^"]*)"(?=\s|$)|(kind|turn):(\S*)|\S+)re"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    Filter filter;
    for (const QRegularExpressionMatch &match : term.globalMatch(query)) {
        const QString name = match.captured(2).toLower();
        if (name.isEmpty()) {
            filter.m_words += match.hasCaptured(1) ? match.captured(1) : match.captured(0);
            continue;
        }
        for (const QString &value : match.captured(3).split(u',')) {
            if (name == u"kind" && value.isEmpty())
                return tl::unexpected(
                    tr("Put a kind, or part of one, after “kind:”, as in kind:effect_failed."));
            if (name == u"kind")
                filter.m_kinds.push_back(value.toLower().toStdString());
            else if (const auto turns = parseTurns(value))
                filter.m_turns.push_back(*turns);
            else
                return tl::unexpected(
                    tr("Write turns as turn:3, turn:3..9, turn:3.. or turn:..9, lowest first."));
        }
    }
    return filter;
}

Filter Filter::withoutBookkeeping()
{
    Filter filter;
    filter.m_foldsBookkeeping = true;
    return filter;
}

std::optional<Filter::TurnRange> Filter::parseTurns(const QString &text)
{
    const QStringList ends = text.split(u".."_s);
    const auto number = [&](const QString &digits, std::uint32_t ifOpen) {
        return digits.isEmpty() && ends.size() == 2
                   ? ifOpen
                   : wire::JsonValue{digits.toStdString()}.integer<std::uint32_t>();
    };
    const auto first = number(ends.first(), 0);
    const auto last = number(ends.last(), std::numeric_limits<std::uint32_t>::max());
    if (ends.size() > 2 || !first || !last || *first > *last)
        return std::nullopt;
    return TurnRange{{*first}, {*last}};
}

bool Filter::matches(const audit::Inspection &inspection, EntryIndex index) const
{
    const audit::InspectedEntry &entry = inspection.entry(index);
    const auto isKind = [&](const std::string &part) {
        return entry.kind != nullptr && entry.kind->name.find(part) != std::string_view::npos;
    };
    const auto inTurns = [&](const TurnRange &range) {
        return entry.turn >= range.first && entry.turn <= range.last;
    };
    if ((!m_kinds.empty() && std::ranges::none_of(m_kinds, isKind)) ||
        (!m_turns.empty() && std::ranges::none_of(m_turns, inTurns)))
        return false;
    if (m_words.isEmpty())
        return !m_foldsBookkeeping || entry.tone != journal::Tone::Bookkeeping ||
               entry.worstFinding;
    const QString text = searchableText(inspection, index);
    return std::ranges::all_of(
        m_words, [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

std::vector<EntryIndex> Filter::select(const audit::Inspection &inspection,
                                       const std::stop_token &stop) const
{
    std::vector<EntryIndex> selected;
    for (EntryIndex index; index.value < inspection.entries.size() && !stop.stop_requested();
         index = index.next()) {
        if (matches(inspection, index))
            selected.push_back(index);
    }
    return selected;
}

} // namespace turnscope::models
