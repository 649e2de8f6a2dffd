#pragma once

#include "models/wording/plain_text.h"

#include <QCoreApplication>

#include <span>

namespace turnscope::wording {

/// The words for one wire name. Both texts are marked with QT_TRANSLATE_NOOP("Phrase", ...).
struct Phrase {
    std::string_view key;
    const char *text;
    const char *note = "";
};

struct Words {
    QString text;
    QString note;
};

[[nodiscard]] std::optional<Words> lookUp(std::span<const Phrase> phrases, std::string_view key);

/// Replaces each `{name}` in one pass, so that a value is never taken for a placeholder. Unlike
/// QString::arg, it lets a sentence leave values out.
[[nodiscard]] QString fill(const QString &sentence,
                           std::initializer_list<std::pair<const char *, QString>> values);

/// A count for tr(), which takes an int.
[[nodiscard]] inline int asCount(std::uint64_t count)
{
    return static_cast<int>(std::min<std::uint64_t>(count, std::numeric_limits<int>::max()));
}

} // namespace turnscope::wording
