#include "core/scenario/scenario_file.h"
#include "tests/window/driver.h"
#include "views/editor/form.h"
#include "views/editor/scenario_editor.h"
#include "views/window/document_tabs.h"

#include <QComboBox>
#include <QInputDialog>
#include <QMessageBox>
#include <QTableView>
#include <QTreeView>

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;
using Standing = models::JournalModel::Standing;

class Running : public QObject
{
    Q_OBJECT

    std::unique_ptr<Driver> m_user;

    [[nodiscard]] std::size_t entries() const
    {
        return m_user->document()->inspection()->entries.size();
    }
    [[nodiscard]] Standing standingOf(std::uint32_t entry) const
    {
        return m_user->document()
            ->model()
            .indexOf({entry})
            .data(models::JournalModel::StandingRole)
            .value<Standing>();
    }
    void clickDiagram(const QString &name) const
    {
        QTest::mouseClick(m_user->find<QAbstractButton>(name), Qt::LeftButton);
    }
    void awaitRun()
    {
        Driver::await([&] { return m_user->run() != nullptr; });
        m_user->awaitDocument();
    }
    Bytes saved(const char *action, const std::string &name)
    {
        m_user->answerFileDialog(m_user->scratch.path(name));
        m_user->press(action);
        Driver::await([&] { return std::filesystem::exists(m_user->scratch.path(name)); });
        return readBytes(m_user->scratch.path(name));
    }

private slots:
    void init() { m_user = std::make_unique<Driver>(); }
    void cleanup() { m_user.reset(); }

    void oneClickShowsAWholeRunAndItSavesAsTheCommandLineDoes()
    {
        Driver::clickButton(m_user->window.get(), u"Watch an Agent Run"_s);
        Driver::await([&] { return m_user->run()->state().ending.has_value(); });
        QCOMPARE(m_user->label("outcome"), u"✓ Completed");
        QVERIFY(m_user->label("counters")
                    .simplified()
                    .startsWith(u"Model calls 3 Gate calls 3 Effects 3 Repeated calls 0"));

        runCli(m_user->scratch, {"run", "complete", "--out", "cli.json"});
        const Bytes envelope = saved("save", "window.json");
        QCOMPARE(envelope, readBytes(m_user->scratch.path("cli.json")));
        QCOMPARE(saved("save-bare", "bare.json"), Json(envelope)["entries"].raw() + '\n');
    }

    void armingPointFourCancelsBeforeTheGate()
    {
        m_user->chooseScenario(u"Three turns, then complete"_s);
        m_user->command("step-turn");
        QCOMPARE(entries(), 8U);
        clickDiagram(u"point4"_s);
        Driver::await([&] { return !m_user->run()->state().armed.empty(); });
        m_user->command("run");
        QVERIFY(m_user->label("why").startsWith(u"Cancelled in turn 1, before authorization"));
        QVERIFY(m_user->label("narration").contains(u"point 4"));
        QVERIFY(m_user->label("counters")
                    .simplified()
                    .startsWith(u"Model calls 2 Gate calls 1 Effects 1"));
        QCOMPARE(m_user->label("budget"), u"50 of 120");
    }

    void cancellingNowIsSeenAtTheNextPoint()
    {
        m_user->chooseScenario(u"Three turns, then complete"_s);
        m_user->command("step", 4);
        m_user->command("cancel");
        m_user->command("step");
        QVERIFY(m_user->label("narration").contains(u"point 3"));
        QVERIFY(m_user->label("counters").startsWith(u"Model calls 0"));
    }

    void aCrashBetweenTurnsResumesAndThenReplays()
    {
        m_user->chooseScenario(u"Three turns, then complete"_s);
        m_user->command("step-turn");
        m_user->command("crash");
        QCOMPARE(m_user->label("outcome"), u"✕ Crashed");
        QVERIFY(!m_user->action("replay")->isEnabled());

        m_user->command("resume");
        m_user->command("step", 2);
        QVERIFY(m_user->label("narration").contains(u"Kept entry 1 is in order"));
        QVERIFY(m_user->label("narration").endsWith(u"stands at 25."));
        QCOMPARE(standingOf(1), Standing::Plain);
        QCOMPARE(standingOf(2), Standing::Doubted);
        m_user->command("step", 7);
        QVERIFY(m_user->label("narration").contains(u"goes on with turn 1"));
        m_user->command("run");
        QCOMPARE(m_user->label("outcome"), u"✓ Completed");
        QCOMPARE(standingOf(7), Standing::Plain);
        QCOMPARE(standingOf(8), Standing::New);
        QVERIFY(m_user->label("counters")
                    .simplified()
                    .endsWith(u"Model calls 2 Gate calls 2 Effects 2 Repeated calls 0"));

        m_user->command("replay");
        m_user->command("step", 26);
        QVERIFY(m_user->label("narration").contains(u"already ends in “complete”"));
        QVERIFY(m_user->label("counters")
                    .simplified()
                    .contains(u"Model calls 0 Gate calls 0 Effects 0"));
        QCOMPARE(entries(), 25U);
    }

    void aCrashWithACallInFlightIsRefusedAndExplained()
    {
        m_user->chooseScenario(u"Three turns, then complete"_s);
        m_user->command("step", 5);
        m_user->command("crash");
        QVERIFY(m_user->label("narration").contains(u"with a call in flight"));
        m_user->command("resume");
        m_user->command("run");
        QCOMPARE(m_user->label("outcome"), u"✕ Refused");
        QVERIFY(m_user->label("narration").contains(u"may have been called and billed"));
    }

    void steppingBackUndoesEntriesAndCrashes()
    {
        m_user->chooseScenario(u"Three turns, then complete"_s);
        m_user->command("step-turn");
        m_user->command("step", 2);
        m_user->command("crash");
        m_user->command("step-back");
        QCOMPARE(m_user->label("outcome"), u"Paused");
        QCOMPARE(m_user->tree()->model()->rowCount(), 2);
        m_user->command("step-back", 3);
        QCOMPARE(entries(), 7U);
        QCOMPARE(m_user->document()->selection().entry, EntryIndex{6});
        Driver::clickTab(m_user->window.get(), u"Steps"_s);
        QCOMPARE(m_user->find<QTableView>(u"Steps"_s)->model()->rowCount(), 14);
        m_user->command("restart");
        QCOMPARE(m_user->tree()->model()->rowCount(), 0);
    }

    void breakpointsAndPauseStopARun()
    {
        m_user->chooseScenario(u"Three turns, then complete"_s);
        clickDiagram(u"effect"_s);
        m_user->command("run");
        QCOMPARE(m_user->label("why"), u"Turn 0, before “Effect”");
        clickDiagram(u"effect"_s);
        m_user->onDialog<QInputDialog>([](QInputDialog *dialog) {
            dialog->setIntValue(2);
            dialog->accept();
        });
        m_user->press("break-turn");
        m_user->command("run");
        QCOMPARE(m_user->label("why"), u"Turn 2, before “Observe”");

        m_user->find<QComboBox>(u"pace"_s)->setCurrentText(u"Slow"_s);
        m_user->press("run");
        Driver::await([&] { return m_user->run()->isPlaying(); });
        m_user->command("run");
        QCOMPARE(m_user->label("outcome"), u"Paused");
    }

    void aFileReplaysWithoutAScenario()
    {
        m_user->open(vectorPath("v1/journals/ok_suspend.json"));
        m_user->press("replay");
        awaitRun();
        m_user->command("run");
        QVERIFY(m_user->label("narration").contains(u"already ends in “suspend”"));
    }

    void aFileResumesOnlyWithAScenarioOfItsIdentity()
    {
        scenario::Scenario own = *builtIn("cancel-1");
        own.seed.task = "a task of our own";
        const Path journal = m_user->scratch.write(
            "kept.json", envelopeOf(std::make_shared<scenario::Scenario>(own)));
        const Bytes before = readBytes(journal);
        const auto resumeWith = [&](const std::string &scenario) {
            m_user->onDialog<QMessageBox>(
                [](QMessageBox *box) { Driver::clickButton(box, u"Choose Scenario…"_s); });
            m_user->answerFileDialog(m_user->scratch.write("scenario.json", scenario));
            m_user->press("resume");
        };
        m_user->open(journal);
        resumeWith(standardScenario(3, 100));
        QVERIFY(m_user->takeMessage().startsWith(u"That scenario is another invocation."));
        resumeWith(scenario::writeScenario(own));
        awaitRun();
        m_user->command("run");
        QCOMPARE(m_user->label("outcome"), u"✓ Completed");
        QCOMPARE(readBytes(journal), before);
    }

    void resumeOffersAnOpenScenarioThatSharesABuiltInsIdentity()
    {
        scenario::Scenario mine = *builtIn("cancel-1");
        mine.title = "Mine";
        mine.turns.back().reply = scenario::Answer{"my edit"};
        m_user->answerFileDialog(m_user->scratch.write("mine.json", scenario::writeScenario(mine)));
        m_user->press("open-scenario");
        awaitRun();
        m_user->open(m_user->scratch.write("kept.json", envelopeOf(builtIn("cancel-1"))));
        m_user->onDialog<QMessageBox>(
            [](QMessageBox *box) { Driver::clickButton(box, u"Use “Mine”"_s); });
        m_user->press("resume");
        awaitRun();
        m_user->command("run");
        QVERIFY(m_user->document()->inspection()->payload({18}).value().bytes().ends_with(
            "my edit\"}"));
    }

    void aScenarioFileReloadsInPlace()
    {
        m_user->answerFileDialog(m_user->scratch.write("mine.json", standardScenario(1, 100)));
        m_user->press("open-scenario");
        awaitRun();
        m_user->scratch.write("mine.json", standardScenario(2, 100));
        m_user->press("reload");
        Driver::await([&] { return m_user->document()->scenario()->turns.front().repeat == 2; });
        QCOMPARE(m_user->find<views::DocumentTabs>()->count(), 1);
    }

    void aBadScenarioFileNamesItsLine()
    {
        m_user->answerFileDialog(m_user->scratch.write("bad.json", "{\n\"trns\": 1}"));
        m_user->press("open-scenario");
        QVERIFY(m_user->takeMessage().contains(u"Line 2: “trns” is not a key here."));
    }

    void aScenarioIsWrittenWithoutJson()
    {
        m_user->press("new-scenario");
        auto *editor = m_user->find<views::ScenarioEditor>();
        const auto field = [&](const char *name) {
            return Driver::find<QWidget>(editor, QString::fromLatin1(name));
        };
        const QString identity = m_user->label("identity");
        Driver::type(field("budget"), u"9223372036854775808"_s);
        QVERIFY(m_user->label("mistake").contains(u"“Budget” needs a whole number"));
        Driver::type(field("budget"), u"3544790567247868102"_s);
        Driver::type(field("task"), u"my task"_s);
        QVERIFY(m_user->label("identity") != identity);
        const QString edited = m_user->label("identity");

        Driver::clickTab(editor, u"Turns"_s);
        Driver::clickButton(editor, u"Add"_s);
        Driver::await([&] { return Driver::find<views::Form>(editor) != nullptr; });
        QTest::keyClick(field("gate"), Qt::Key_Down);
        Driver::type(field("gate_reason"), u"too risky"_s);
        Driver::clickTab(editor, u"Injections"_s);
        Driver::clickButton(editor, u"Add"_s);
        auto *cues = Driver::find<QTableView>(editor);
        cues->setCurrentIndex(cues->model()->index(0, 0));
        Driver::type(Driver::find<QLineEdit>(cues), u"1"_s);
        m_user->answerFileDialog(m_user->scratch.path("mine.json"));
        Driver::clickButton(editor, u"Save As…"_s);
        awaitRun();

        const auto written = scenarioOf(readBytes(m_user->scratch.path("mine.json")));
        QCOMPARE(written->seed.budget, 3544790567247868102);
        QCOMPARE(written->seed.identity().toString(), edited.toStdString());
        m_user->command("run");
        QCOMPARE(m_user->label("outcome"), u"! Cancelled");
        m_user->command("resume");
        m_user->command("run");
        QVERIFY(m_user->label("why").contains(u"in turn 1: “too risky”"));
    }

    void theEditorChangesNothingByItselfAndAsksBeforeLosingEdits()
    {
        scenario::Scenario odd = *builtIn("late-response");
        odd.seed.task = "\xff\r\n";
        odd.seed.approvedProviders = {"", "two\nlines"};
        odd.turns.front().reply = scenario::ExactReply{Bytes(100000, '\0')};
        m_user->answerFileDialog(m_user->scratch.write("odd.json", scenario::writeScenario(odd)));
        m_user->press("open-scenario");
        awaitRun();
        const QPointer<models::Document> first = m_user->document();
        m_user->press("edit-scenario");
        Driver::clickButton(m_user->find<views::ScenarioEditor>(), u"Open in Runner"_s);
        Driver::await([&] { return first == nullptr; });
        QVERIFY(*m_user->document()->scenario() == odd);

        m_user->onDialog<QMessageBox>(
            [](QMessageBox *box) { Driver::clickButton(box, u"Cancel"_s); });
        m_user->press("close");
        QCOMPARE(m_user->find<views::DocumentTabs>()->count(), 1);
    }
};

QTEST_MAIN(Running)
#include "tst_running.moc"
