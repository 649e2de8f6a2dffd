#include "views/window/language_menu.h"

#include "models/wording/language.h"

#include <QActionGroup>
#include <QApplication>
#include <QLibraryInfo>
#include <QMessageBox>
#include <QSettings>
#include <QTranslator>

namespace turnscope::views {
namespace {

using namespace Qt::StringLiterals;

/// Empty for the system's.
QString chosenCode()
{
    return QSettings().value("language").toString();
}

} // namespace

LanguageMenu::LanguageMenu(QWidget *parent) : QMenu(tr("L&anguage"), parent)
{
    auto *choices = new QActionGroup(this);
    // A language is named in itself, so that it can be found whatever the present one is.
    for (const auto &[code, name] : {std::pair{QString(), tr("&System Language")},
                                     {u"en"_s, u"&English"_s},
                                     {u"de"_s, u"&Deutsch (von einem Modell übersetzt)"_s}}) {
        QAction *action = choices->addAction(name);
        action->setObjectName(u"language-"_s + code);
        action->setCheckable(true);
        action->setChecked(code == chosenCode());
        connect(action, &QAction::triggered, this, [parent, chosen = code] {
            if (chosen == chosenCode())
                return;
            QSettings().setValue("language", chosen);
            QMessageBox::information(parent, tr("Language"),
                                     tr("The language changes when Turnscope next starts."));
        });
    }
    addActions(choices->actions());
}

void LanguageMenu::installChosen()
{
    wording::installTranslations(chosenCode().isEmpty() ? QLocale::system()
                                                        : QLocale(chosenCode()));
    const QString name = u"qtbase"_s;
    delete qApp->findChild<QTranslator *>(name);
    auto *standardWords = new QTranslator(qApp);
    standardWords->setObjectName(name);
    if (standardWords->load(QLocale(wording::languageCode()), name, u"_"_s,
                            QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QApplication::installTranslator(standardWords);
}

} // namespace turnscope::views
