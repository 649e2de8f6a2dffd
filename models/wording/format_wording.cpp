#include "models/wording/format_wording.h"

#include "models/wording/causal_phrases.h"
#include "models/wording/fact_phrases.h"
#include "models/wording/policy_phrases.h"
#include "models/wording/policy_wording.h"
#include "models/wording/source_wording.h"

#include <QDateTime>

namespace turnscope::wording {

using namespace Qt::StringLiterals;
using Family = audit::Format::Family;

FormatWording::FormatWording(std::vector<Table> own) : m_tables(std::move(own))
{
    m_tables.insert(m_tables.end(), {{Topic::Kind, causal::kinds},
                                     {Topic::Phase, causal::phases},
                                     {Topic::Key, causal::keys},
                                     {Topic::Key, facts::keys},
                                     {Topic::Check, causal::checks},
                                     {Topic::Check, facts::checks},
                                     {Topic::Budget, causal::budgets},
                                     {Topic::Budget, facts::budgets},
                                     {Topic::Recovery, causal::recovery},
                                     {Topic::Failure, causal::failures},
                                     {Topic::Rule, causal::rules},
                                     {Topic::Rule, policies::rules}});
}

std::optional<Words> FormatWording::find(Topic topic, std::string_view name) const
{
    for (const Table &table : m_tables) {
        if (auto found = table.topic == topic ? lookUp(table.phrases, name) : std::nullopt)
            return found;
    }
    return std::nullopt;
}

std::optional<FormatWording::Failure> FormatWording::failureIn(const audit::Inspection &inspection,
                                                               EntryIndex index) const
{
    const audit::KindInfo &kind = *inspection.entry(index).kind;
    if (kind.tone != journal::Tone::Failure)
        return std::nullopt;
    const QString reason =
        fieldText(inspection, index, kind.positionOf("failure") ? "failure" : "reason");
    const std::string prefix = std::string(kind.name) + '/';
    const Words found =
        find(Topic::Failure, prefix + reason.toStdString()).value_or(words(Topic::Failure, prefix));
    return Failure{u"%1 · %2"_s.arg(reason, found.text),
                   fill(found.note, {{"turn", lastTurn(inspection)}, {"reason", reason}})};
}

std::optional<QString> FormatWording::payloadSummary(const audit::Inspection &inspection,
                                                     EntryIndex index)
{
    const auto payload = inspection.payload(index);
    if (!payload)
        return std::nullopt;
    return u"%1 · %2"_s.arg(oneLine(*payload),
                            QCoreApplication::translate("FormatWording", "%n byte(s)", nullptr,
                                                        asCount(payload->size())));
}

QString FormatWording::lastTurn(const audit::Inspection &inspection)
{
    std::optional<Turn> turn =
        inspection.entries.empty() ? std::nullopt : inspection.entries.back().turn;
    for (std::size_t group = inspection.groups.size(); !turn && group-- > 0;)
        turn = inspection.groups[group].turn;
    return QString::number(turn.value_or(Turn()).value);
}

const FormatWording &wordingFor(const audit::Inspection &inspection)
{
    static const CausalWording causal;
    static const WrappedCausalWording wrapped;
    static const RetryWording retry;
    static const SourceWording source;
    switch (inspection.format != nullptr ? inspection.format->family : Family::Causal) {
    case Family::Causal:
        return causal;
    case Family::Retry:
        return retry;
    case Family::Source:
        return source;
    case Family::Priced:
    case Family::Migration:
        break;
    }
    return wrapped;
}

QString fieldText(const audit::Inspection &inspection, EntryIndex index, std::string_view key)
{
    // Unescaping takes the whole string, which is too slow for a huge one that is clipped anyway.
    constexpr std::size_t maxUnescapedBytes = 65536;
    const wire::JsonValue value = inspection.field(index, key);
    if (value.raw.empty())
        return {};
    if (const auto bytes =
            inspection.bytes(index, inspection.entry(index).kind->positionOf(key).value_or(0)))
        return oneLine(*bytes);
    if (value.raw.size() > maxUnescapedBytes)
        return oneLine(value.raw.substr(1));
    if (!value.isObject())
        return oneLine(value.string().value_or(std::string(value.raw)));
    QStringList parts;
    for (const wire::JsonMember &member : wire::expand(value).members) {
        const QString text = oneLine(member.value.string().value_or(std::string(member.value.raw)));
        if (!member.value.isNull())
            parts += member.key.equals("kind")
                         ? text
                         : u"%1 %2"_s.arg(oneLine(member.key.string().value_or("")), text);
    }
    return parts.isEmpty() ? QCoreApplication::translate("FormatWording", "unknown")
                           : parts.mid(0, 12).join(u", "_s);
}

QString decimalText(std::int64_t parts, std::uint8_t exponent)
{
    QString digits = QString::number(parts).remove(u'-').rightJustified(exponent + 1, u'0');
    if (exponent > 0)
        digits.insert(digits.size() - exponent, u'.');
    return parts < 0 ? u'-' + digits : digits;
}

QString amountText(std::int64_t amount, const std::optional<policy::Currency> &currency)
{
    if (!currency || !currency->isValid())
        return QString::number(amount);
    return decimalText(amount, currency->exponent).replace(u'.', QLocale().decimalPoint()) +
           QChar::Nbsp + ascii(currency->code);
}

QString factText(const audit::Fact &fact)
{
    return std::visit(
        Overloaded{[](std::monostate) { return u"–"_s; },
                   [](const std::string &text) { return oneLine(text); },
                   [](const audit::Money &money) {
                       return money.currency
                                  ? amountText(money.minor, money.currency)
                                  : QCoreApplication::translate("FormatWording", "%1 minor units")
                                        .arg(money.minor);
                   },
                   [](audit::Instant instant) {
                       const QString date = QDateTime::fromMSecsSinceEpoch(instant.millis, Qt::UTC)
                                                .toString(u"yyyy-MM-dd HH:mm:ss.zzz 'UTC'");
                       return date.isEmpty() ? QString::number(instant.millis) : date;
                   },
                   [](auto number) { return QString::number(number); }},
        fact.value);
}

} // namespace turnscope::wording
