#include "tests/window/driver.h"
#include "views/common/theme.h"
#include "views/debug/compare_window.h"
#include "views/debug/fork_dialog.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTableView>

#include <iostream>

// Follows docs/walkthroughs.md, and saves its pictures in the folder given.

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;

namespace {

void shoot(QWidget *window, const QString &name)
{
    QTest::qWait(300); // For every pane to catch up.
    if (!window->grab().save(u"%1/%2.png"_s.arg(QApplication::arguments().constLast(), name)))
        throw std::runtime_error("cannot save " + name.toStdString());
}

void overview()
{
    Driver user;
    user.chooseScenario(QString::fromStdString(builtIn("crash-between-turns")->title));
    for (const char *command : {"run", "resume", "step-turn", "step-turn", "step-turn"})
        user.command(command);
    user.command("step", 8);
    user.command("cancel");
    user.command("run");
    shoot(user.window.get(), u"window"_s);
}

void reviewer()
{
    Driver user;
    user.open(vectorPath("v1/journals/ok_effect_failed.json"));
    Driver::clickTab(user.window.get(), u"Receipt"_s);
    Driver::clickTab(user.window.get(), u"Notes"_s);
    auto *note = user.find<QLineEdit>(u"New note"_s);
    Driver::type(note, u"Ask whether the tool had done anything before it failed"_s);
    QTest::keyClick(note, Qt::Key_Return);
    Driver::await([&] { return user.find<QTableView>(u"Notes"_s)->model()->rowCount() == 1; });
    Driver::clickButton(user.window.get(), u"Flag"_s);
    shoot(user.window.get(), u"reviewer"_s);
}

void trainer()
{
    Driver user;
    user.action("lessons")->trigger();
    auto *lessons = user.find<QListWidget>(u"Lessons"_s);
    Driver::await([&] { return lessons->count() > 0; });
    lessons->setCurrentRow(3);
    QTest::keyClick(lessons, Qt::Key_Return);
    user.awaitDocument();
    for (int slide = 0; slide < 3; ++slide)
        user.command("forward");
    user.press("present");
    user.window->showNormal();
    user.window->resize(1280, 720);
    shoot(user.window.get(), u"trainer"_s);
    user.press("present");
}

void developer()
{
    Driver user;
    user.open(vectorPath("v1/journals/ok_effect_failed.json"));
    user.press("fork");
    Driver::await([&] { return user.window->findChild<views::ForkDialog *>() != nullptr; });
    Driver::find<QComboBox>(user.find<views::ForkDialog>(), u"effect"_s)->setCurrentIndex(0);
    Driver::clickButton(user.find<views::ForkDialog>(), u"Run On in a New Tab"_s);
    Driver::await([&] { return user.run() != nullptr && user.run()->state().ending; });
    auto *others = user.window->findChild<QMenu *>(u"compare-tabs"_s);
    emit others->aboutToShow();
    others->actions().first()->trigger();
    user.find<views::CompareWindow>()->resize(1280, 560);
    shoot(user.find<views::CompareWindow>(), u"compare"_s);
    user.find<views::CompareWindow>()->close();

    user.press("sweep");
    auto *grid = user.find<QTableView>(u"What recovery does"_s);
    Driver::await([&] { return grid->model()->rowCount() > 0; });
    grid->setCurrentIndex(grid->model()->index(2, 3));
    QTest::keyClick(grid, Qt::Key_Return);
    shoot(user.window.get(), u"sweep"_s);
}

} // namespace

int main(int argc, char **argv)
try {

    const QApplication application(argc, argv);
    views::theme::installStyle();
    for (const auto walk : {overview, reviewer, trainer, developer})
        walk();
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
