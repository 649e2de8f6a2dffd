#include "tests/window/driver.h"
#include "views/debug/compare_window.h"
#include "views/debug/fork_dialog.h"
#include "views/window/document_tabs.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>
#include <QTextBlock>
#include <QTextBrowser>

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;

class DebuggingWindow : public QObject
{
    Q_OBJECT

    std::unique_ptr<Driver> m_user;

    template <class Widget>
    Widget *awaitWidget() const
    {
        Driver::await([&] { return m_user->window->findChild<Widget *>() != nullptr; });
        return m_user->find<Widget>();
    }
    void awaitLabel(const char *name, const QString &part) const
    {
        Driver::await(
            [&] { return m_user->document()->inspection() && m_user->label(name).contains(part); });
    }

private slots:
    void init() { m_user = std::make_unique<Driver>(); }
    void cleanup() { m_user.reset(); }

    void aSweepsCellOpensItsCasePausedAtTheFault()
    {
        m_user->chooseScenario(u"Three turns, then complete"_s);
        m_user->press("sweep");
        auto *grid = m_user->find<QTableView>(u"What recovery does"_s);
        new QAbstractItemModelTester(grid->model(), grid);
        awaitLabel("subtitle", u"Every promise holds in 85 cases"_s);
        QVERIFY(grid->hasFocus());
        const auto click = [&](int row, int column) {
            const QModelIndex cell = grid->model()->index(row, column);
            grid->scrollTo(cell);
            QTest::mouseClick(grid->viewport(), Qt::LeftButton, {},
                              grid->visualRect(cell).center());
            return cell.siblingAtColumn(0).data().toString() + u' ' + cell.data().toString();
        };
        QCOMPARE(click(6, 3), u"1  Crash during ! uncertain");
        awaitLabel("narration", u"crashed with a call in flight"_s);
        QCOMPARE(click(4, 5), u"1  Cancel ✓ replays");
        awaitLabel("narration", u"Cancellation was requested"_s);
        QCOMPARE(m_user->label("why"), u"Turn 1, before “Authorize”");
        QCOMPARE(m_user->window->findChild<views::DocumentTabs *>()->count(), 2);
    }

    void aLongSweepCanBeStopped()
    {
        m_user->answerFileDialog(m_user->scratch.write("long.json", standardScenario(2000, 100)));
        m_user->action("open-scenario")->trigger();
        m_user->awaitDocument();
        m_user->press("sweep");
        Driver::clickButton(m_user->window.get(), u"Stop"_s);
        QCOMPARE(m_user->label("subtitle"), u"The sweep was stopped.");
    }

    void aForkSaysWhatItMeansAndIsComparedWithItsOriginal()
    {
        m_user->chooseScenario(QString::fromStdString(builtIn("crash-in-flight")->title));
        m_user->command("run");
        const models::Document *original = m_user->document();
        m_user->press("fork");
        auto *dialog = awaitWidget<views::ForkDialog>();
        QVERIFY(m_user->label("new-call")
                    .contains(u"new call with its own reservation; the first, of 30, stays spent"));
        Driver::type(Driver::find<QLineEdit>(dialog, u"budget"_s), u"500"_s);
        QVERIFY(m_user->label("identity").contains(u"another invocation"));
        Driver::type(Driver::find<QLineEdit>(dialog, u"budget"_s), u"120"_s);
        QVERIFY(m_user->label("identity").contains(u"same invocation"));
        Driver::type(Driver::find<QLineEdit>(dialog, u"answer"_s), u"something else"_s);
        Driver::clickButton(dialog, u"Run On in a New Tab"_s);
        Driver::await([&] { return m_user->document() != original; });
        awaitLabel("outcome", u"Completed"_s);
        QVERIFY(m_user->label("counters").contains(u"Model calls 1"));
        QCOMPARE(original->inspection()->entries.size(), 10U);

        auto *others = m_user->window->findChild<QMenu *>(u"compare-tabs"_s);
        emit others->aboutToShow();
        others->actions().first()->trigger();
        awaitWidget<views::CompareWindow>();
        awaitLabel("verdict", u"The first of 7 differences is at entry 10 (Turn 1)"_s);
        auto *rows = m_user->find<QTableView>(u"Both journals"_s);
        new QAbstractItemModelTester(rows->model(), rows);
        QCOMPARE(rows->currentIndex().row(), 10);
        Driver::clickButton(rows->window(), u"Next Difference"_s);
        QCOMPARE(rows->currentIndex().row(), 11);
    }

    void differingPayloadTextIsHighlighted()
    {
        const auto saying = [&](const std::string &task, const std::string &answer) {
            scenario::Scenario said = {.turns = {{scenario::Answer{answer}}}};
            said.seed.task = task;
            return m_user->scratch.write(task,
                                         envelopeOf(std::make_shared<scenario::Scenario>(said)));
        };
        m_user->open(saying("a.json", "refund <b>19</b> EUR"));
        m_user->answerFileDialog(saying("b.json", "refund <b>240</b> EUR"));
        m_user->press("compare-file");
        auto *compared = awaitWidget<views::CompareWindow>();
        awaitLabel("verdict", u"1 difference is at entry 2"_s);
        auto *fields = Driver::find<QTextBrowser>(compared);
        Driver::await([&] { return fields->toPlainText().contains(u"refund <b>240</b> EUR"); });
        QStringList marked;
        for (QTextBlock block = fields->document()->begin(); block.isValid();
             block = block.next()) {
            for (const QTextLayout::FormatRange &range : block.textFormats()) {
                if (range.format.background().style() != Qt::NoBrush)
                    marked += block.text().mid(range.start, range.length);
            }
        }
        QCOMPARE(marked, QStringList({u"19"_s, u"240"_s}));
        Driver::find<QCheckBox>(compared)->click();
        awaitLabel("verdict", u"at entry 0"_s);
    }

    void aJournalBecomesAScenarioThatIsKept()
    {
        m_user->open(vectorPath("v1/journals/ok_effect_failed.json"));
        const QString why = m_user->label("why");
        m_user->press("reproduce");
        awaitLabel("narration", u"does not hold its seed"_s);
        m_user->command("run");
        QCOMPARE(m_user->label("why"), why);
        m_user->answerFileDialog(m_user->scratch.path("case"));
        m_user->action("save-scenario")->trigger();
        Driver::await([&] { return m_user->run()->origin().scenarioFile.has_value(); });
        QCOMPARE(runCli(m_user->scratch, {"run", "case.json", "--json"}).json()["outcome"].text(),
                 "fail");
    }

    void aFileIsForkedPastItsFailure()
    {
        m_user->open(m_user->scratch.write("j.json", envelopeOf(builtIn("tool-fails"))));
        m_user->press("fork");
        auto *dialog = awaitWidget<views::ForkDialog>();
        QVERIFY(m_user->label("new-call").contains(u"failed"));
        Driver::find<QComboBox>(dialog, u"effect"_s)->setCurrentText(u"Succeeds"_s);
        Driver::clickButton(dialog, u"Run On in a New Tab"_s);
        Driver::await([&] { return m_user->run() != nullptr; });
        awaitLabel("outcome", u"Completed"_s);
    }

    void aReportIsWrittenWithOrWithoutPayloads()
    {
        m_user->open(m_user->scratch.write("j.json", envelopeOf(builtIn("complete"))));
        for (const std::string name : {"report", "report-payloads"}) {
            const Path page = m_user->scratch.path(name + ".html");
            m_user->answerFileDialog(page);
            m_user->action(name.c_str())->trigger();
            Driver::await([&] { return std::filesystem::exists(page); });
            QCOMPARE(readBytes(page).find("19.00 EUR") != Bytes::npos, name != "report");
        }
    }
};

QTEST_MAIN(DebuggingWindow)
#include "tst_debugging_window.moc"
