#include "models/wording/language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace turnscope::wording {

using namespace Qt::StringLiterals;

QString languageCode()
{
    return QCoreApplication::translate("Phrase", "en", "the code of this language");
}

void installTranslations(const QLocale &locale)
{
    QLocale::setDefault(locale);
    const QString name = u"turnscope"_s;
    delete QCoreApplication::instance()->findChild<QTranslator *>(name);
    auto *translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(name);
    if (translator->load(locale, name, u"_"_s, u":/i18n"_s) ||
        translator->load(u":/i18n/turnscope_en"_s))
        QCoreApplication::installTranslator(translator);
}

} // namespace turnscope::wording
