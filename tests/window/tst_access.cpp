#include "models/files/catalogue.h"
#include "models/files/lessons.h"
#include "models/wording/language.h"
#include "tests/window/driver.h"
#include "views/common/theme.h"
#include "views/debug/compare_window.h"
#include "views/debug/fork_dialog.h"
#include "views/editor/scenario_editor.h"
#include "views/teach/lesson_list.h"
#include "views/workspace/library_window.h"

#include <QAccessible>
#include <QHeaderView>
#include <QMenuBar>
#include <QMessageBox>
#include <QMutex>
#include <QPushButton>
#include <QTableView>
#include <QTranslator>
#include <QTreeView>
#include <QXmlStreamReader>

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;
using wording::Meaning;

namespace {

/// Installed first, it is asked only for what no other translator has.
class Untranslated : public QTranslator
{
public:
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char *context, const char *source, const char * /*comment*/,
                      int /*count*/) const override
    {
        const QMutexLocker lock(&m_mutex);
        if (context[0] != 'Q' && source[0] != '\0')
            m_asked += QString::fromUtf8(context) + u": "_s + QString::fromUtf8(source);
        return {};
    }
    [[nodiscard]] QStringList take()
    {
        const QMutexLocker lock(&m_mutex);
        return std::exchange(m_asked, {});
    }

private:
    mutable QMutex m_mutex;
    mutable QStringList m_asked;
};

/// As WCAG 2 defines it.
double contrast(const QColor &one, const QColor &other)
{
    const auto luminance = [](const QColor &color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
               0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

QString nameOf(QWidget *widget)
{
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

QString describe(const QWidget *widget)
{
    return u"%1 “%2” in %3"_s.arg(
        QLatin1StringView(widget->metaObject()->className()),
        widget->objectName() + widget->property("text").toString(),
        QLatin1StringView(widget->parent() != nullptr ? widget->parent()->metaObject()->className()
                                                      : ""));
}

QStringList sharedMnemonics(const QStringList &texts)
{
    QStringList clashes;
    QMap<QKeySequence, QString> taken;
    for (const QString &text : texts) {
        const QKeySequence key = QKeySequence::mnemonic(text);
        if (!key.isEmpty() && taken.contains(key))
            clashes += text + u" shares its key with "_s + taken[key];
        taken[key] = text;
    }
    return clashes;
}

/// What keeps a window, as it stands, from being used by keyboard, by ear or on a small screen.
QStringList obstaclesIn(QWidget *window)
{
    QStringList found;
    window->activateWindow();
    Driver::await([&] { return window->isActiveWindow(); });
    QCoreApplication::processEvents();
    if (const QSize least = window->minimumSizeHint(); least.width() > 1280 || least.height() > 690)
        found += describe(window) + u" needs %1x%2"_s.arg(least.width()).arg(least.height());

    QSet<const QWidget *> reached;
    for (int presses = 0; presses < 120; ++presses) {
        reached += QApplication::focusWidget();
        QTest::keyClick(QApplication::focusWidget() != nullptr ? QApplication::focusWidget()
                                                               : window,
                        Qt::Key_Tab);
    }
    QStringList labels;
    for (QWidget *widget : window->findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != window ||
            qobject_cast<QTabBar *>(widget->parent()) != nullptr)
            continue;
        const auto *bar = qobject_cast<QTabBar *>(widget);
        for (int tab = 0; bar != nullptr && tab < bar->count(); ++tab)
            labels += bar->tabText(tab);
        if (const auto *button = qobject_cast<QPushButton *>(widget)) {
            labels += button->text();
            if (button->width() <
                button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width())
                found += describe(widget) + u" is clipped"_s;
        }
        if (!widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
            widget->focusProxy() != nullptr)
            continue;
        if (!reached.contains(widget))
            found += describe(widget) + u" cannot be reached with Tab"_s;
        if (bar == nullptr && nameOf(widget).isEmpty())
            found += describe(widget) + u" has no accessible name"_s;
    }
    return found + sharedMnemonics(labels);
}

/// The same with each of its tabs in front.
QStringList obstaclesOnEveryTabOf(QWidget *window)
{
    QStringList found = obstaclesIn(window);
    for (QTabWidget *tabs : window->findChildren<QTabWidget *>()) {
        const int first = tabs->currentIndex();
        for (int tab = 0; tabs->window() == window && !tabs->tabsClosable() && tab < tabs->count();
             ++tab) {
            if (tab != first && tabs->isTabVisible(tab)) {
                tabs->setCurrentIndex(tab);
                found += obstaclesIn(window);
            }
        }
        tabs->setCurrentIndex(first);
    }
    return found;
}

QStringList clashesInMenus(const QMenuBar *bar)
{
    QStringList found;
    QList<const QWidget *> menus = {bar};
    while (!menus.isEmpty()) {
        QStringList texts;
        for (const QAction *action : menus.takeLast()->actions()) {
            texts += action->text();
            if (const QMenu *inner = action->menu())
                menus += inner;
        }
        found += sharedMnemonics(texts);
    }
    return found;
}

} // namespace

class Access : public QObject
{
    Q_OBJECT

    std::unique_ptr<Driver> m_user;

    void chooseLanguage(const char *action) const
    {
        m_user->onDialog<QMessageBox>([](QMessageBox *box) { box->accept(); });
        m_user->action(action)->trigger();
        m_user->restart();
        m_user->window->resize(1280, 690);
    }

    template <class Window>
    [[nodiscard]] QStringList visit(const char *action) const
    {
        m_user->action(action)->trigger();
        Driver::await([&] { return m_user->window->findChild<Window *>() != nullptr; });
        auto *opened = m_user->find<Window>();
        const QStringList found = obstaclesOnEveryTabOf(opened);
        opened->close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return found;
    }

    [[nodiscard]] QStringList tour() const
    {
        QWidget *window = m_user->window.get();
        QStringList found = obstaclesIn(window) + clashesInMenus(m_user->window->menuBar());
        m_user->open(vectorPath("v1/journals/envelope_truncated.json"));
        found += obstaclesOnEveryTabOf(window);
        m_user->open(vectorPath("v1/journals/ok_complete.json"));
        m_user->answerFileDialog(m_user->scratch.path("audit.html"));
        m_user->action("report")->trigger();
        m_user->answerFileDialog(vectorPath("v1/journals/ok_effect_failed.json"));
        found += visit<views::CompareWindow>("compare-file");
        m_user->action("tamper")->trigger();
        m_user->awaitDocument();
        found += obstaclesIn(window);

        m_user->chooseScenario(files::findBuiltIn("source-policy").value().title);
        m_user->command("step-turn");
        found += obstaclesOnEveryTabOf(window);
        found += visit<views::ForkDialog>("fork");
        m_user->action("sweep")->trigger();
        found += obstaclesIn(window);
        for (const char *route : {"new-scenario", "new-source", "new-retry", "new-priced"})
            found += visit<views::ScenarioEditor>(route);
        found += visit<views::LibraryWindow>("library");

        m_user->action("lessons")->trigger();
        auto *lessons = m_user->find<views::LessonList>();
        Driver::await([&] { return lessons->count() > 0; });
        lessons->setCurrentRow(1);
        QTest::keyClick(lessons, Qt::Key_Return);
        m_user->awaitDocument();
        m_user->action("forward")->trigger();
        found += obstaclesIn(window);
        found.removeDuplicates();
        return found;
    }

private slots:
    void init() { m_user = std::make_unique<Driver>(); }
    void cleanup() { m_user.reset(); }

    void everyWindowWorksByKeyboardAndIsNamed()
    {
        const QStringList found = tour();
        QVERIFY2(found.isEmpty(), qPrintable(found.join(u'\n')));
    }

    void tabGoesFromTheJournalsTabIntoTheJournal()
    {
        m_user->open(vectorPath("v1/journals/ok_complete.json"));
        m_user->tree()->setFocus();
        QTest::keyClick(m_user->tree(), Qt::Key_Backtab, Qt::ShiftModifier);
        const auto *bar = qobject_cast<QTabBar *>(QApplication::focusWidget());
        QVERIFY(bar != nullptr);
        QCOMPARE(bar->tabText(0), u"ok_complete.json");
    }

    void andSoInGermanWithNothingLeftInEnglish()
    {
        Untranslated untranslated;
        chooseLanguage("language-de");
        QCoreApplication::installTranslator(&untranslated);
        m_user->restart(); // It installs ours again, and so in front.
        QCOMPARE(m_user->action("open")->text().remove(u'&'), u"Öffnen…");
        QStringList found = tour();
        m_user.reset();
        found += untranslated.take();
        QVERIFY2(found.isEmpty(), qPrintable(found.join(u'\n')));
    }

    void theCommandLineFollowsTheLocaleAndItsJsonDoesNot()
    {
        const auto output = [&](const std::vector<std::string> &arguments) {
            QProcess process;
            startCli(process, m_user->scratch, arguments, {u"LC_ALL=de_DE.UTF-8"_s});
            process.waitForFinished();
            return process.readAllStandardOutput().toStdString();
        };
        QVERIFY(output({"run", "complete", "--no-save"}).find("25 Einträge") != std::string::npos);
        const Json german(output({"--json", "run", "complete", "--no-save"}));
        QCOMPARE(german["outcome"].text(), "complete");
        QCOMPARE(german["chain"].text(),
                 runCli(m_user->scratch, {"--json", "run", "complete", "--no-save"})
                     .json()["chain"]
                     .text());
    }

    void theGermanLessonsPlayTheSameScenes()
    {
        const auto english = files::builtInLessons();
        chooseLanguage("language-de");
        const auto german = files::builtInLessons();
        const auto sameStep = [](const scenario::LessonStep &one,
                                 const scenario::LessonStep &other) {
            const auto answer = [](const scenario::LessonStep &step) {
                return step.question ? std::optional(step.question->answer) : std::nullopt;
            };
            return one.after.moves == other.after.moves && one.claims == other.claims &&
                   answer(one) == answer(other) && one.explanation != other.explanation;
        };
        QCOMPARE(german.size(), english.size());
        for (std::size_t i = 0; i < german.size(); ++i)
            QVERIFY2(std::ranges::equal(german[i].steps, english[i].steps, sameStep),
                     german[i].title.c_str());
    }

    void aTranslationKeepsEveryPlaceholder()
    {
        const auto placeholders = [](const QString &text) {
            static const QRegularExpression pattern(uR"(%L?[0-9n]|\{[a-z]+\})"_s);
            QSet<QString> found;
            for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
                found += match.captured();
            return found;
        };
        QXmlStreamReader xml(QByteArray::fromStdString(
            readBytes(Path(TURNSCOPE_SOURCE_DIR) / "translations/turnscope_de.ts")));
        int compared = 0;
        for (QString source, element; !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                element = xml.name().toString();
            if (!xml.isCharacters() || xml.isWhitespace())
                continue;
            if (element == u"source") {
                source = xml.text().toString();
            } else if (element == u"translation" || element == u"numerusform") {
                QVERIFY2(placeholders(xml.text().toString()) == placeholders(source),
                         qPrintable(source));
                ++compared;
            }
        }
        QVERIFY(compared > 1000);
    }

    void theLibraryIsSortedFromTheKeyboard()
    {
        m_user->action("library")->trigger();
        auto *library = m_user->find<views::LibraryWindow>();
        Driver::await([&] { return library->isActiveWindow(); });
        const QHeaderView *header = m_user->find<QTableView>(u"Journals"_s)->horizontalHeader();
        QTimer keys;
        connect(&keys, &QTimer::timeout, this, [] {
            if (auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget())) {
                while (menu->activeAction() != menu->actions().at(workspace::Shelf::TurnsColumn))
                    QTest::keyClick(menu, Qt::Key_Down);
                QTest::keyClick(menu, Qt::Key_Return);
            }
        });
        keys.start(5);
        QTest::keyClick(library, Qt::Key_S, Qt::AltModifier);
        Driver::await(
            [&] { return header->sortIndicatorSection() == workspace::Shelf::TurnsColumn; });
        QCOMPARE(header->sortIndicatorOrder(), Qt::AscendingOrder);
    }

    void textHasEnoughContrast_data()
    {
        QTest::addColumn<QByteArray>("theme");
        QTest::newRow("light") << "light-theme"_ba;
        QTest::newRow("dark") << "dark-theme"_ba;
    }

    void textHasEnoughContrast()
    {
        const QFETCH(QByteArray, theme);
        m_user->action(theme.constData())->trigger();
        const QPalette palette = QApplication::palette();
        const QColor base = palette.base().color();
        std::vector<std::pair<QColor, QColor>> pairs = {
            {palette.highlightedText().color(), palette.highlight().color()},
            {palette.placeholderText().color(), base},
            {palette.buttonText().color(), palette.button().color()},
            {palette.toolTipText().color(), palette.toolTipBase().color()},
            {palette.link().color(), base}};
        for (const Meaning meaning :
             {Meaning::Neutral, Meaning::Good, Meaning::Active, Meaning::Doubtful, Meaning::Bad}) {
            for (const QColor &ground :
                 {base, palette.alternateBase().color(), palette.window().color(),
                  views::theme::wash(meaning, palette),
                  views::theme::wash(Meaning::Active, palette)}) {
                pairs.emplace_back(views::theme::ink(meaning, palette), ground);
                pairs.emplace_back(views::theme::text(meaning, palette), ground);
            }
        }
        for (const auto &[text, ground] : pairs)
            QVERIFY2(contrast(text, ground) >= 4.5,
                     qPrintable(text.name() + u" on "_s + ground.name()));
    }
};

QTEST_MAIN(Access)
#include "tst_access.moc"
