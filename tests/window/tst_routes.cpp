#include "tests/support/source_journals.h"
#include "tests/window/driver.h"
#include "views/debug/fork_dialog.h"
#include "views/editor/scenario_editor.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QTableView>

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;

class Routes : public QObject
{
    Q_OBJECT

    std::unique_ptr<Driver> m_user;

    void choose(const char *name) const
    {
        m_user->chooseScenario(QString::fromStdString(builtIn(name)->title));
    }

    template <class Dialog>
    Dialog *awaitDialog() const
    {
        Driver::await([&] { return m_user->window->findChild<Dialog *>() != nullptr; });
        return m_user->find<Dialog>();
    }

    /// Accepts the editor, and waits for its run.
    void openInRunner(const views::ScenarioEditor *editor) const
    {
        const models::Document *before = m_user->document();
        Driver::clickButton(editor, u"Open in Runner"_s);
        Driver::await([&] { return m_user->document() != before; });
        m_user->awaitDocument();
    }

    [[nodiscard]] QString rowOf(const QString &tab, const QString &table, int row) const
    {
        Driver::clickTab(m_user->window.get(), tab);
        QAbstractItemModel *model = m_user->find<QTableView>(table)->model();
        const QAbstractItemModelTester tester(model);
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column)
            cells += model->index(row, column).data().toString();
        return cells.join(u'|');
    }

private slots:
    void init() { m_user = std::make_unique<Driver>(); }
    void cleanup() { m_user.reset(); }

    void aStreamIsSeenArrivingAndCancelledInTheMiddle()
    {
        choose("source-complete");
        m_user->command("step", 7);
        QVERIFY2(m_user->label("stream").startsWith(u"{\"schema\":\"semaprax.agent-proposal.v1\""),
                 qPrintable(m_user->label("stream")));
        m_user->command("cancel");
        m_user->command("run");
        QVERIFY(m_user->label("narration").contains(u"is not used"));
        QVERIFY(m_user->label("counters").contains(u"Gate calls 0"));
        QVERIFY(rowOf(u"Evidence"_s, u"Attempts"_s, 0).contains(u"Cancelled or timed out"));
        QVERIFY(m_user->label("model-summary").startsWith(u"Evidence root sha256:"));
    }

    void thePolicySaysWhoSetsEachLimit()
    {
        choose("source-policy");
        m_user->command("run");
        QCOMPARE(rowOf(u"Policy"_s, u"Limits"_s, 0), u"Calls|8|5|–|5|deployment|2|");
        QCOMPARE(rowOf(u"Policy"_s, u"Limits"_s, 3), u"Input tokens|16000|–|–|8000|the model||");
        QCOMPARE(rowOf(u"Policy"_s, u"Limits"_s, 6),
                 u"Cost (millionths)|–|20000|8000|8000|invocation|4000|! 3200");
    }

    void aSourceRunIsSavedResumedFromItsFileAndForked()
    {
        choose("source-crash");
        m_user->command("run");
        const Path saved = m_user->scratch.path("checkpoint.json");
        m_user->answerFileDialog(saved);
        m_user->press("save");
        Driver::await([&] { return std::filesystem::exists(saved); });
        QCOMPARE(readBytes(saved), envelopeOf(builtIn("source-crash")));
        m_user->open(saved);
        m_user->onDialog<QMessageBox>(
            [](QMessageBox *box) { Driver::clickButton(box, u"Use “Resumed within a turn”"_s); });
        m_user->press("resume");
        Driver::await([&] { return m_user->run() != nullptr && m_user->run()->inspection(); });
        m_user->command("run");
        QCOMPARE(m_user->label("outcome"), u"✓ Completed");
        QVERIFY(m_user->label("counters").contains(u"Model calls 0"));

        const models::Document *original = m_user->document();
        m_user->press("fork");
        auto *dialog = awaitDialog<views::ForkDialog>();
        QVERIFY(m_user->label("identity").contains(u"before turn 1"));
        Driver::find<QComboBox>(dialog, u"gate"_s)->setCurrentIndex(1);
        Driver::clickButton(dialog, u"Run On in a New Tab"_s);
        Driver::await(
            [&] { return m_user->document() != original && m_user->run()->state().ending; });
        QCOMPARE(m_user->label("outcome"), u"✕ Failed");
        QVERIFY(m_user->label("counters").contains(u"Model calls 1"));
    }

    void aRetryScenarioIsWrittenInTheEditor()
    {
        m_user->action("new-retry")->trigger();
        auto *editor = awaitDialog<views::ScenarioEditor>();
        Driver::clickTab(editor, u"Policy"_s);
        Driver::type(Driver::find<QLineEdit>(editor, u"invocation.retries"_s), u"2"_s);
        Driver::clickTab(editor, u"Attempts"_s);
        Driver::find<QComboBox>(editor, u"stream.fault"_s)->setCurrentText(u"Refuses to start"_s);
        openInRunner(editor);
        m_user->command("run");
        QVERIFY(m_user->label("narration").contains(u"AlternativesExhausted"));
        QCOMPARE(m_user->run()->inspection()->entries.size(), 6U);
    }

    void theEditorKeepsEverySettingOfEveryRoute()
    {
        for (const char *name :
             {"source-policy", "source-second-attempt", "source-cancel", "source-expired",
              "retry-crash", "priced-successor", "migrated", "interaction"}) {
            choose(name);
            m_user->press("edit-scenario");
            openInRunner(awaitDialog<views::ScenarioEditor>());
            QVERIFY2(*m_user->run()->scenario() == *builtIn(name), name);
            Driver::await(
                [&] { return m_user->window->findChild<views::ScenarioEditor *>() == nullptr; });
        }
    }

    void aSuspendedRunOffersItsMigration()
    {
        choose("suspend");
        m_user->command("run");
        const std::int64_t spent = m_user->run()->inspection()->committed();
        Driver::clickButton(m_user->window.get(), u"Hand Over to a New Invocation…"_s);
        auto *editor = awaitDialog<views::ScenarioEditor>();
        Driver::type(Driver::find<QLineEdit>(editor, u"budget"_s), u"500"_s);
        openInRunner(editor);
        m_user->command("run");
        QCOMPARE(m_user->label("outcome"), u"✓ Completed");
        QCOMPARE(m_user->run()->inspection()->format->name, "migration-v1");
        QCOMPARE(m_user->run()->inspection()->committed(),
                 spent + builtIn("suspend")->budgetPerTurn);
    }

    void aSchemaSaysWhyAReplyWasRefused()
    {
        m_user->open(vectorPath("source/v2-completed.json"));
        m_user->answerFileDialog(vectorPath("policy/proposal/record.schema.json"));
        m_user->press("schema");
        Driver::await([&] { return !m_user->document()->inspection()->findings.empty(); });
        QVERIFY2(m_user->sheet().contains(u"does not decode at its byte 41: it must be one line"),
                 qPrintable(m_user->sheet()));
        m_user->press("schema");
        Driver::await([&] { return m_user->document()->inspection()->findings.empty(); });
    }
};

QTEST_MAIN(Routes)
#include "tst_routes.moc"
