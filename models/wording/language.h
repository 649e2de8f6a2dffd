#pragma once

#include <QLocale>

namespace turnscope::wording {

/// The language of the installed translation, such as `en`.
[[nodiscard]] QString languageCode();

/// Installs the translation for the first of a locale's languages that has one, or else the English
/// plural forms, in place of any earlier. Numbers and dates then follow that locale.
void installTranslations(const QLocale &locale = QLocale::system());

} // namespace turnscope::wording
