#include "tests/window/driver.h"
#include "views/details/budget_chart.h"
#include "views/details/payload_pane.h"
#include "views/window/document_tabs.h"

#include <QClipboard>
#include <QInputDialog>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QSplitter>
#include <QTableView>
#include <QTextBrowser>
#include <QTreeView>

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;

namespace {

Path vector(const std::string &name)
{
    return vectorPath("v1/journals/" + name + ".json");
}

Bytes journalWithReplies(const std::vector<Bytes> &replies)
{
    scenario::Scenario scenario;
    scenario.decoder = scenario::DecoderKind::Any;
    scenario.maxResponseBytes = 1U << 30U;
    for (const Bytes &reply : replies)
        scenario.turns.push_back({scenario::ExactReply{reply}});
    return envelopeOf(std::make_shared<scenario::Scenario>(scenario));
}

} // namespace

class Inspecting : public QObject
{
    Q_OBJECT

    std::unique_ptr<Driver> m_user;

    [[nodiscard]] std::optional<EntryIndex> selected() const
    {
        return m_user->document()->selection().entry;
    }
    void openText(const Bytes &text) { m_user->open(m_user->scratch.write("journal.json", text)); }

private slots:
    void init() { m_user = std::make_unique<Driver>(); }
    void cleanup() { m_user.reset(); }

    void theHeaderSaysWhyAJournalFailed()
    {
        m_user->answerFileDialog(vector("ok_model_failed"));
        m_user->press("open");
        m_user->awaitDocument();
        QCOMPARE(m_user->label("outcome"), u"✕ Failed");
        QCOMPARE(m_user->label("why"),
                 u"The model call timed out in turn 0 (payload “model_call_failed”)");
        QCOMPARE(m_user->label("audit"), u"✓ No findings");
        QCOMPARE(m_user->label("budget"), u"10 spent");
        QVERIFY(m_user->window->windowTitle().contains(u"ok_model_failed.json"));
        QVERIFY(m_user->sheet().startsWith(u"Response failed"));

        Driver::clickTab(m_user->window.get(), u"Receipt"_s);
        QVERIFY(m_user->sheet().contains(u"Model failures 1"));
        Driver::clickTab(m_user->window.get(), u"Identity"_s);
        QVERIFY(m_user->sheet().contains(u"ceiling are not known"));
    }

    void theCeilingIsShownOnceTheSeedIsKnown()
    {
        openText(envelopeOf(builtIn("complete")));
        QCOMPARE(m_user->label("budget"), u"75 of 120");
    }

    void filesOpenByDropAndFromTheRecentList()
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QString::fromStdString(vector("ok_suspend"))),
                      QUrl::fromLocalFile(QString::fromStdString(vector("ok_complete")))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, {}, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &data, {}, {});
        QApplication::sendEvent(m_user->window.get(), &enter);
        QApplication::sendEvent(m_user->window.get(), &drop);
        m_user->open(vector("ok_suspend"));
        QCOMPARE(m_user->find<views::DocumentTabs>()->count(), 2);

        m_user->restart();
        auto *recent = m_user->window->findChild<QMenu *>(u"recent"_s);
        recent->popup({});
        QTest::mouseClick(recent, Qt::LeftButton, {},
                          recent->actionGeometry(recent->actions().at(0)).center());
        m_user->awaitDocument();
        QCOMPARE(m_user->label("outcome"), u"Suspended");
    }

    void aFolderOpensItsJournals()
    {
        m_user->scratch.write("run/journal.json", journalVector("ok_uncertain_envelope"));
        m_user->open(m_user->scratch.path("run"));
        QCOMPARE(m_user->label("outcome"), u"! Uncertain");
    }

    void aFindingLeadsToItsBytes()
    {
        m_user->open(vector("lax_negative_reserved_budget"));
        m_user->clickEntry(4);
        auto *findings = m_user->find<QTableView>(u"Findings"_s);
        QTest::mouseClick(findings->viewport(), Qt::LeftButton, {},
                          findings->visualRect(findings->model()->index(0, 0)).center());
        QCOMPARE(m_user->document()->model().entryAt(m_user->tree()->currentIndex()),
                 EntryIndex{1});
        QVERIFY(m_user->payload().startsWith(u"{\"seq\":1,"));
        QCOMPARE(m_user->find<QPlainTextEdit>()->extraSelections().at(0).cursor.selectedText(),
                 u"-100");
        QVERIFY(!m_user->action("save")->isEnabled());
    }

    void aCutFileShowsWhatIsLeftAndReloads()
    {
        const Bytes whole = journalVector("ok_three_turns_envelope");
        openText(whole.substr(0, whole.size() / 2));
        QVERIFY(m_user->label("why").contains(u"cut off"));
        QCOMPARE(m_user->tree()->model()->rowCount(), 2);
        m_user->scratch.write("journal.json", whole);
        m_user->press("reload");
        m_user->awaitDocument();
        QCOMPARE(m_user->label("outcome"), u"✓ Completed");
    }

    void otherFilesAreNamedForWhatTheyAre()
    {
        openText("");
        QVERIFY(m_user->label("notice").endsWith(u"The file is empty."));
        m_user->open(m_user->scratch.path("absent.json"));
        QVERIFY(m_user->label("notice").contains(u"No such file"));
        m_user->open(m_user->scratch.write("scenario.json", standardScenario(1, 100)));
        QVERIFY(m_user->label("notice").contains(u"This is a scenario file"));
        Driver::clickButton(m_user->window.get(), u"Open as a scenario"_s);
        Driver::await([&] { return m_user->run() != nullptr; });
        m_user->awaitDocument();
        QCOMPARE(m_user->label("outcome"), u"Ready");
    }

    void filteringAndJumping()
    {
        openText(envelopeOf(builtIn("gate-refuses")));
        auto *filter = m_user->find<QLineEdit>(u"Filter"_s);
        Driver::type(filter, u"ORDERS_archive"_s);
        Driver::await([&] { return m_user->document()->model().matchCount() == 1; });
        m_user->clickEntry(10);
        QVERIFY(m_user->payload().contains(u"\"answer\": \"drop table orders_archive\""));
        QVERIFY(m_user->sheet().contains(u"✓ matches"));

        m_user->press("counterpart"); // The filter hides the intent, so it is dropped.
        QCOMPARE(selected(), EntryIndex{9});
        QCOMPARE(filter->text(), u"");
        m_user->press("next-problem");
        QCOMPARE(selected(), EntryIndex{12});
        m_user->press("previous-problem");
        QCOMPARE(selected(), EntryIndex{14});
        m_user->onDialog<QInputDialog>([](QInputDialog *dialog) {
            dialog->setIntValue(1);
            dialog->accept();
        });
        m_user->press("go-to-turn");
        QCOMPARE(selected(), EntryIndex{8});

        Driver::type(filter, u"turn:x"_s);
        QTest::keyClick(filter, Qt::Key_Return);
        QVERIFY(filter->toolTip().contains(u"turn:3..9"));
    }

    void theChartAndTheSelectionFollowEachOther()
    {
        m_user->open(vector("ok_three_turns_envelope"));
        auto *chart = m_user->find<views::BudgetChart>();
        const QImage before = chart->grab().toImage();
        m_user->clickEntry(9);
        QVERIFY(chart->grab().toImage() != before);
        QTest::keyClick(chart, Qt::Key_Right);
        QCOMPARE(selected(), EntryIndex{17});
        QTest::mouseClick(chart, Qt::LeftButton, {}, {1, chart->height() / 2});
        QCOMPARE(m_user->document()->model().entryAt(m_user->tree()->currentIndex()),
                 EntryIndex{0});
    }

    void repliesShowAsWhatTheyAre()
    {
        openText(journalWithReplies({"[3544790567247868102]", "<b>注文</b>\x1b[2J", "\xff\xfe",
                                     Bytes(10000, '[') + Bytes(10000, ']')}));
        m_user->clickEntry(2);
        QCOMPARE(m_user->payload(), u"[\n  3544790567247868102\n]");
        m_user->clickEntry(10);
        QCOMPARE(m_user->payload(), u"<b>注文</b>\\x1b[2J");
        QVERIFY(m_user->tree()
                    ->currentIndex()
                    .siblingAtColumn(2)
                    .data(Qt::ToolTipRole)
                    .toString()
                    .contains(u"&lt;b&gt;"));
        m_user->clickEntry(26);
        QVERIFY(m_user->payload().startsWith(u"[[[[[["));
        m_user->clickEntry(18);
        QCOMPARE(m_user->payload(), u"\\xff\\xfe");
        Driver::clickTab(m_user->window.get(), u"Hex"_s);
        QVERIFY(m_user->payload().startsWith(u"0000  ff fe"));

        auto *pane = m_user->find<views::PayloadPane>();
        pane->copyAction()->trigger();
        Driver::await([] { return QApplication::clipboard()->text() == u"fffe"; });
        m_user->answerFileDialog(m_user->scratch.path("reply.bin"));
        pane->saveAction()->trigger();
        Driver::await([&] { return std::filesystem::exists(m_user->scratch.path("reply.bin")); });
        QCOMPARE(readBytes(m_user->scratch.path("reply.bin")), "\xff\xfe");
    }

    void markupInAReasonStaysText()
    {
        scenario::Scenario scenario = *builtIn("gate-refuses");
        scenario.turns.back().denial = "<img src=x>%1{turn}";
        openText(envelopeOf(std::make_shared<scenario::Scenario>(scenario)));
        QVERIFY(m_user->sheet().contains(u"<img src=x>%1{turn}"));
        QVERIFY(m_user->label("why").contains(u"<img src=x>%1{turn}"));
        QCOMPARE(m_user->find<QLabel>(u"why"_s)->textFormat(), Qt::PlainText);
    }

    void aHugeReplyIsShownAPageAtATime()
    {
        openText(journalWithReplies({Bytes(20U << 20U, 'x') + "the end"}));
        m_user->clickEntry(2);
        QVERIFY(m_user->payload().size() < 20000);
        auto *page = m_user->find<QSpinBox>();
        page->setValue(page->maximum());
        QVERIFY(m_user->payload().endsWith(u"the end"));
    }

    void anOpenFileIsNeverWrittenOver()
    {
        openText(journalVector("lax_reformatted"));
        m_user->answerFileDialog(m_user->scratch.path("journal.json"));
        m_user->press("save");
        QVERIFY(m_user->takeMessage().contains(u"never written over"));
        QCOMPARE(readBytes(m_user->scratch.path("journal.json")), journalVector("lax_reformatted"));
    }

    void theLookIsRememberedAndFitsASmallScreen()
    {
        m_user->open(vector("ok_three_turns_envelope"));
        const QSize least = m_user->window->minimumSizeHint();
        QVERIFY(least.width() <= 1280 && least.height() <= 680);
        m_user->action("dark-theme")->trigger();
        m_user->find<QSplitter>(u"columns"_s)->setSizes({0, 700, 300});
        m_user->restart();
        QVERIFY(m_user->action("dark-theme")->isChecked());
        QVERIFY(QApplication::palette().base().color().lightness() < 64);
        QCOMPARE(m_user->find<QSplitter>(u"columns"_s)->sizes().first(), 0);
    }

    void noTwoActionsShareAShortcut()
    {
        QSet<QKeySequence> seen;
        for (const QAction *action : m_user->window->findChildren<QAction *>()) {
            for (const QKeySequence &shortcut : action->shortcuts()) {
                QVERIFY2(!seen.contains(shortcut), qPrintable(action->text()));
                seen += shortcut;
            }
        }
        QVERIFY(seen.size() > 30);
    }
};

QTEST_MAIN(Inspecting)
#include "tst_inspecting.moc"
