#include "models/documents/tamper_document.h"
#include "models/files/lessons.h"
#include "tests/window/driver.h"
#include "views/teach/lesson_panel.h"

#include <QCheckBox>
#include <QComboBox>
#include <QListWidget>
#include <QMenuBar>
#include <QSpinBox>

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;

class Teaching : public QObject
{
    Q_OBJECT

    std::unique_ptr<Driver> m_user;

    void startLesson(int row) const
    {
        m_user->action("lessons")->trigger();
        auto *list = m_user->find<QListWidget>(u"Lessons"_s);
        Driver::await([&] { return list->count() > 0; });
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(list->item(row)).center());
    }

    void awaitScene(const scenario::Scene &scene) const
    {
        Driver::await([&] {
            const auto *copy = qobject_cast<models::TamperDocument *>(m_user->document());
            return scene.tampering ? copy != nullptr && copy->inspection() &&
                                         copy->tampering() == scene.tampering
                                   : m_user->run() != nullptr &&
                                         *m_user->run()->scenario() == *scene.scenario &&
                                         m_user->run()->state().events.size() == scene.moves.size();
        });
    }

    void awaitVerdict(const QString &part) const
    {
        Driver::await([&] { return m_user->label("tamper-verdict").contains(part); });
    }

private slots:
    void init() { m_user = std::make_unique<Driver>(); }
    void cleanup() { m_user.reset(); }

    void theRunnerGivesNoAnswerAway()
    {
        for (const scenario::Lesson &lesson : files::builtInLessons()) {
            for (const scenario::LessonStep &step : lesson.steps)
                QCOMPARE(step.before.scenario->about, "");
        }
    }

    // Reading a lesson checks its claims against the kernel.
    void everyLessonAsksFirstAndPlaysInTheRunner()
    {
        const std::vector<scenario::Lesson> lessons = files::builtInLessons();
        QVERIFY(lessons.size() >= 8);
        for (int row = 0; const scenario::Lesson &lesson : lessons) {
            startLesson(row++);
            QVERIFY(std::ranges::any_of(lesson.steps, [](const scenario::LessonStep &step) {
                return step.question.has_value();
            }));
            for (const scenario::LessonStep &step : lesson.steps) {
                QVERIFY2(step.claims > 0, step.explanation.c_str());
                if (step.question) {
                    awaitScene(step.before);
                    QCOMPARE(m_user->label("lesson-text").toStdString(), step.question->text);
                    Driver::clickButton(
                        m_user->find<views::LessonPanel>(),
                        QString::fromStdString(step.question->choices[step.question->answer]));
                    Driver::await([&] {
                        return m_user->label("lesson-text").toStdString() == step.explanation;
                    });
                    QVERIFY(m_user->label("answer").startsWith(u"✓ Right"));
                }
                awaitScene(step.after);
                m_user->press("forward");
            }
        }
        QCOMPARE(runCli(m_user->scratch, {"runs"}).out, "");
    }

    void aTrainersLessonOpensOrNamesItsMistake()
    {
        const std::string lesson =
            R"({"title":"Mine","steps":[{"scenario":{"turns":[{"answer":"a"}]},
            "ask":"<b>How</b> many?","choices":["8","9"],"answer":"9","do":[{"move":"run"}],"say":"Nine.","expect":{"entries":9}}]})";
        m_user->answerFileDialog(
            m_user->scratch.write("bad.json", replaced(lesson, "\"run\"", "\"resume\"")));
        m_user->action("open-lesson")->trigger();
        QVERIFY(m_user->takeMessage().contains(u"cannot be used as a lesson"));
        m_user->answerFileDialog(m_user->scratch.write("mine.json", lesson));
        m_user->action("open-lesson")->trigger();
        m_user->awaitDocument();
        Driver::clickButton(m_user->window.get(), u"8"_s);
        Driver::await([&] { return m_user->label("outcome") == u"✓ Completed"; });
        QCOMPARE(m_user->label("answer"), u"! Not so. The answer: 9");
        m_user->press("back");
        QCOMPARE(m_user->label("lesson-text"), u"<b>How</b> many?");
        Driver::await([&] { return m_user->label("outcome") == u"Ready"; });
    }

    void presentingEnlargesTextAndFollowsAClicker()
    {
        m_user->chooseScenario(u"Three turns, then complete"_s);
        const double usual = QApplication::font().pointSizeF();
        m_user->press("present");
        QVERIFY(QApplication::font().pointSizeF() > 1.4 * usual &&
                m_user->window->menuBar()->isHidden());
        m_user->command("forward", 2);
        QTest::keyClick(m_user->window.get(), Qt::Key_Left);
        Driver::await([&] { return m_user->run()->state().events.size() == 1; });
        m_user->command("crash");
        QTest::keyClick(m_user->window.get(), Qt::Key_Escape);
        QCOMPARE(QApplication::font().pointSizeF(), usual);
        QVERIFY(m_user->find<QWidget>(u"Scenarios"_s)->isVisible());
    }

    void theTamperLabWorksOnACopy()
    {
        const Path path = m_user->scratch.write("j.json", journalVector("ok_complete"));
        m_user->open(path);
        m_user->press("tamper");
        awaitVerdict(u"same history"_s);
        m_user->find<QSpinBox>(u"Entry"_s)->setValue(1);
        QTest::keyClick(m_user->find<QComboBox>(u"Edit"_s), Qt::Key_A);
        awaitVerdict(u"chain-mismatch"_s);
        m_user->find<QCheckBox>()->click();
        awaitVerdict(u"Only a head"_s);
        QCOMPARE(readBytes(path), journalVector("ok_complete"));
    }
};

QTEST_MAIN(Teaching)
#include "tst_teaching.moc"
