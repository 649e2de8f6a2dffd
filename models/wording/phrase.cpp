#include "models/wording/phrase.h"

namespace turnscope::wording {

std::optional<Words> lookUp(std::span<const Phrase> phrases, std::string_view key)
{
    const auto found = std::ranges::find(phrases, key, &Phrase::key);
    if (found == phrases.end())
        return std::nullopt;
    return Words{QCoreApplication::translate("Phrase", found->text),
                 QCoreApplication::translate("Phrase", found->note)};
}

QString fill(const QString &sentence,
             std::initializer_list<std::pair<const char *, QString>> values)
{
    QStringList parts = sentence.split(u'{');
    for (qsizetype i = 1; i < parts.size(); ++i) {
        QString &part = parts[i];
        const qsizetype close = part.indexOf(u'}');
        const auto *value = std::ranges::find_if(values, [&](const auto &named) {
            return close >= 0 && part.first(close) == QLatin1StringView(named.first);
        });
        part = value != values.end() ? value->second + part.sliced(close + 1) : u'{' + part;
    }
    return parts.join(QString());
}

} // namespace turnscope::wording
