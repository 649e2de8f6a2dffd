#include "tests/window/driver.h"

#include "models/documents/file_document.h"
#include "views/details/payload_pane.h"
#include "views/runner/scenario_list.h"
#include "views/window/document_tabs.h"
#include "views/window/language_menu.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSettings>
#include <QSignalSpy>
#include <QTextBrowser>
#include <QTreeWidget>
#include <QtTest/qtest_widgets.h>

namespace turnscope::test {

using namespace Qt::StringLiterals;

Driver::Driver()
{
    QCoreApplication::setOrganizationName(u"turnscope"_s);
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope,
                       QString::fromStdString(scratch.path("settings")));
    qputenv("XDG_DATA_HOME", scratch.path("data").c_str());

    QObject::connect(&m_dialogWatch, &QTimer::timeout, &m_dialogWatch, [this] { answerDialog(); });
    m_dialogWatch.start(5);
    restart();
    find<QComboBox>(u"pace"_s)->setCurrentText(u"Full speed"_s);
}

Driver::~Driver()
{
    window.reset();
    models::awaitWorkers(); // Or a late job would find the next test's workspace.
}

void Driver::restart()
{
    if (window)
        window->close();
    abandon();
}

void Driver::abandon()
{
    const bool isFirst = !window;
    window.reset();
    views::LanguageMenu::installChosen();
    window = std::make_unique<views::MainWindow>();
    if (isFirst)
        window->resize(1280, 720);
    window->show();
    if (!QTest::qWaitForWindowActive(window.get()))
        throw std::runtime_error("the window did not open");
}

void Driver::await(const std::function<bool()> &condition)
{
    // Polling often keeps a test of many steps quick.
    const QDeadlineTimer deadline(std::chrono::seconds(60));
    QTimer wake;
    wake.start(1);
    while (!condition()) {
        if (deadline.hasExpired())
            throw std::runtime_error("what was waited for did not happen");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

QString Driver::label(const char *name) const
{
    return find<QLabel>(QString::fromLatin1(name))->text();
}

QAction *Driver::action(const char *name) const
{
    return window->findChild<QAction *>(QString::fromLatin1(name));
}

QTreeView *Driver::tree() const
{
    return find<QTreeView>(u"Turns and entries"_s);
}

models::Document *Driver::document() const
{
    return window->findChild<views::DocumentTabs *>()->current();
}

models::RunDocument *Driver::run() const
{
    return qobject_cast<models::RunDocument *>(document());
}

QString Driver::sheet() const
{
    return find<QTextBrowser>()->toPlainText().simplified();
}

QString Driver::payload() const
{
    await([&] { return find<views::PayloadPane>()->copyAction()->isEnabled(); });
    return find<QPlainTextEdit>(u"Payload"_s)->toPlainText();
}

void Driver::open(const Path &path)
{
    window->open(path);
    awaitDocument();
}

void Driver::awaitDocument()
{
    await([&] {
        const auto *file = qobject_cast<models::FileDocument *>(document());
        return file != nullptr ? !file->isLoading()
                               : document() != nullptr && document()->inspection();
    });
}

void Driver::chooseScenario(const QString &title)
{
    auto *list = find<views::ScenarioList>();
    const QTreeWidgetItem *item =
        list->findItems(title, Qt::MatchExactly | Qt::MatchRecursive).at(0);
    list->scrollToItem(item, QAbstractItemView::PositionAtCenter);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(item).center());
    awaitDocument();
    new QAbstractItemModelTester(&document()->model(), document());
}

void Driver::press(const char *name) const
{
    if (!action(name)->isEnabled())
        throw std::runtime_error(std::string(name) + " is not enabled");
    window->activateWindow();
    await([&] { return window->isActiveWindow(); });
    QTest::keySequence(window.get(), action(name)->shortcut());
}

void Driver::command(const char *name, int times) const
{
    for (int i = 0; i < times; ++i) {
        const QSignalSpy changes(run(), &models::Document::changed);
        press(name);
        await([&] { return !changes.isEmpty() && !run()->isPlaying(); });
    }
}

void Driver::clickEntry(std::uint32_t entry) const
{
    const QModelIndex index = document()->model().indexOf({entry});
    tree()->scrollTo(index);
    QTest::mouseClick(tree()->viewport(), Qt::LeftButton, {}, tree()->visualRect(index).center());
}

void Driver::clickTab(const QWidget *within, const QString &titleStart)
{
    for (QTabBar *bar : within->findChildren<QTabBar *>()) {
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab).remove(u'&').startsWith(titleStart)) {
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
                return;
            }
        }
    }
    throw std::runtime_error("no such tab: " + titleStart.toStdString());
}

void Driver::clickButton(const QWidget *within, const QString &text)
{
    for (QAbstractButton *button : within->findChildren<QAbstractButton *>()) {
        if (button->isVisible() && button->text().remove(u'&') == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            return;
        }
    }
    throw std::runtime_error("no such button: " + text.toStdString());
}

void Driver::type(QWidget *editor, const QString &text)
{
    QWidget *target = editor->focusProxy() != nullptr ? editor->focusProxy() : editor;
    QTest::keyClick(target, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(target, Qt::Key_Delete);
    QTest::keyClicks(target, text);
}

void Driver::answerDialog()
{
    QWidget *modal = QApplication::activeModalWidget();
    if (modal != nullptr && !m_answers.empty() && m_answers.front()(modal))
        m_answers.pop_front();
}

void Driver::answerFileDialog(const Path &path)
{
    onDialog<QFileDialog>([path](QFileDialog *dialog) {
        dialog->setOption(QFileDialog::DontConfirmOverwrite);
        dialog->findChild<QLineEdit *>(u"fileNameEdit"_s)->setText(QString::fromStdString(path));
        static_cast<QDialog *>(dialog)->accept();
    });
}

QString Driver::takeMessage()
{
    std::optional<QString> text;
    onDialog<QMessageBox>([&](QMessageBox *box) {
        text = box->text();
        box->close();
    });
    await([&] { return text.has_value(); });
    return text.value_or(QString());
}

} // namespace turnscope::test
