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
        const auto hex = inspection.bytes(index, i);
        const Bytes bytes = hex ? hex->bytes() : value.string().value_or(std::string(value.raw));
        appendText(text, bytes);
        if (hex && bytes.find('\\') != Bytes::npos) // The payload pane shows it both ways.
            text += payloadWords(bytes);
    }
    return text;
}

} // namespace

QString payloadWords(const Bytes &payload)
{
    QString text;
    if (payload.find('\\') == Bytes::npos) {
        appendText(text, payload);
        return text;
    }
    const wire::Buffer buffer(payload);
    std::string_view rest = buffer.view();
    std::string plain;
    const bool isJson = wire::checkJson(rest).has_value();
    for (std::size_t at = 0; isJson && (at = rest.find('"')) != std::string_view::npos;) {
        const std::size_t end = wire::skipString(rest, at);
        plain.append(rest.substr(0, at + 1))
            .append(wire::JsonValue{rest.substr(at, end - at)}.string().value_or("")) += '"';
        rest.remove_prefix(end);
    }
    appendText(text, plain.append(rest));
    return text;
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
