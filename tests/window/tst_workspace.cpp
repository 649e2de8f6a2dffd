#include "models/workspace/access.h"
#include "models/workspace/indexer.h"
#include "tests/support/source_journals.h"
#include "tests/window/driver.h"
#include "views/workspace/library_window.h"

#include <QHeaderView>
#include <QInputDialog>
#include <QMessageBox>
#include <QScrollBar>
#include <QTableView>
#include <QTreeView>

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;

class Workspace : public QObject
{
    Q_OBJECT

    std::unique_ptr<Driver> m_user;

    static QString cell(const QTableView *table, int row, int column = 0)
    {
        return table->model()->index(row, column).data().toString().simplified();
    }
    static void awaitRows(const QTableView *table, int rows)
    {
        Driver::await([&] { return table->model()->rowCount() == rows; });
    }
    /// As the reference does it.
    void replace(const std::string &name, const Bytes &text) const
    {
        std::filesystem::rename(m_user->scratch.write("next.tmp", text),
                                m_user->scratch.path(name));
    }
    void awaitEntries(std::size_t entries) const
    {
        Driver::await([&] {
            return m_user->document()->inspection()->entries.size() == entries &&
                   !m_user->document()->isFiltering();
        });
    }
    void awaitReview(const QString &status) const
    {
        Driver::await([&] { return m_user->label("review") == status; });
    }

private slots:
    void init() { m_user = std::make_unique<Driver>(); }
    void cleanup() { m_user.reset(); }

    void anInterruptedRunIsListedResumedRenamedAndDeleted()
    {
        m_user->chooseScenario(u"Three turns, then complete"_s);
        m_user->command("step-turn");
        m_user->restart();
        Driver::clickTab(m_user->window.get(), u"Runs"_s);
        auto *runs = m_user->find<QTableView>(u"Saved runs"_s);
        new QAbstractItemModelTester(runs->model(), runs);
        Driver::await([&] { return cell(runs, 0).endsWith(u"can resume, 8 entries"); });
        Driver::clickButton(m_user->window.get(), u"Resume Run"_s);
        m_user->awaitDocument();
        QVERIFY(runCli(m_user->scratch, {"resume", "1"}).err.find("one writer") !=
                std::string::npos);
        m_user->command("run");
        QVERIFY(m_user->label("counters").contains(u"Model calls 2"));
        m_user->press("close");

        m_user->onDialog<QInputDialog>([](QInputDialog *dialog) {
            dialog->setTextValue(u"Mine"_s);
            dialog->accept();
        });
        Driver::clickButton(m_user->window.get(), u"Rename…"_s);
        Driver::await([&] { return cell(runs, 0) == u"1 Mine finished, 25 entries"; });
        m_user->onDialog<QMessageBox>([](QMessageBox *box) { Driver::clickButton(box, u"Yes"_s); });
        Driver::clickButton(m_user->window.get(), u"Delete…"_s);
        awaitRows(runs, 0);
    }

    void aDamagedWorkspaceStopsRunsButNotInspecting()
    {
        models::awaitWorkers();
        m_user->scratch.write("data/turnscope/workspace.sqlite", std::string(5000, 'x'));
        m_user->open(vectorPath("v1/journals/ok_complete.json"));
        QCOMPARE(m_user->label("outcome"), u"✓ Completed");
        m_user->chooseScenario(u"Suspend"_s);
        m_user->command("run");
        QVERIFY(m_user->label("narration").contains(u"is damaged"));
        QVERIFY(m_user->label("counters").startsWith(u"Model calls 0"));
        m_user->action("save-runs")->trigger();
        m_user->chooseScenario(u"Suspend"_s);
        m_user->command("run");
        QCOMPARE(m_user->label("outcome"), u"Suspended");
    }

    void aFollowedFileKeepsThePlaceAndRaisesNoFalseAlarm()
    {
        SourceJournal growing("v2-completed");
        const auto prefix = [&](std::size_t entries) {
            SourceJournal part = growing;
            part.keep(entries);
            return part.text();
        };
        m_user->open(m_user->scratch.write("checkpoint.json", prefix(6)));
        replace("checkpoint.json", prefix(13));
        awaitEntries(13);
        QCOMPARE(m_user->document()->selection().entry, EntryIndex{12});

        m_user->clickEntry(4);
        bool alarmed = false;
        connect(m_user->document(), &models::Document::changed, this,
                [&] { alarmed = alarmed || !m_user->document()->inspection()->findings.empty(); });
        m_user->scratch.write("checkpoint.json", prefix(31).substr(0, 3000));
        QTest::qWait(600); // Long enough for it to be seen.
        m_user->scratch.write("checkpoint.json", prefix(31));
        awaitEntries(31);
        QVERIFY(!alarmed);
        QCOMPARE(m_user->document()->model().entryAt(m_user->tree()->currentIndex()),
                 EntryIndex{4});

        m_user->scratch.write("checkpoint.json", prefix(31).substr(0, 3000));
        Driver::await([&] { return alarmed; });
        m_user->document()->disconnect(this);
    }

    void scrollingHoldsWhileAFileGrows()
    {
        m_user->open(m_user->scratch.write("long.json", longSourceJournal(200, 30)));
        awaitEntries(2803);
        m_user->clickEntry(5);
        m_user->tree()->verticalScrollBar()->setValue(90);
        replace("long.json", longSourceJournal(201, 30));
        awaitEntries(2817);
        QCOMPARE(m_user->tree()->verticalScrollBar()->value(), 90);
    }

    void aRolledBackFileIsNoticedDaysLaterAndCanBeAccepted()
    {
        const Bytes early = envelopeOf(builtIn("cancel-1"));
        scenario::Scenario whole = *builtIn("cancel-1");
        whole.injections.clear();
        m_user->open(m_user->scratch.write(
            "j.json", envelopeOf(std::make_shared<scenario::Scenario>(whole))));
        m_user->restart();
        m_user->open(m_user->scratch.write("fork.json", early));
        QCOMPARE(rulesOf(*m_user->document()->inspection()), "");
        m_user->open(m_user->scratch.write("j.json", early));
        QCOMPARE(rulesOf(*m_user->document()->inspection()), "history-rewritten");
        QCOMPARE(runCli(m_user->scratch, {"verify", "--json", "j.json"}).json()["findings"].raw(),
                 "[]");
        QCOMPARE(workspace::scan(m_user->scratch.path(), {})->rewritten.size(), 1U);
        m_user->action("accept-history")->trigger();
        Driver::await([&] { return m_user->document()->inspection()->findings.empty(); });
        const auto again = workspace::scan(m_user->scratch.path(), {});
        QVERIFY(again->read == 1 && again->rewritten.empty());
    }

    void notesAreBoundToTheirHistoryAndTravel()
    {
        const Bytes journal = envelopeOf(builtIn("cancel-4"));
        m_user->open(m_user->scratch.write("j.json", journal));
        Driver::clickTab(m_user->window.get(), u"Notes"_s);
        m_user->clickEntry(2);
        auto *input = m_user->find<QLineEdit>(u"New note"_s);
        Driver::type(input, u"<b>odd</b> reply"_s);
        QTest::keyClick(input, Qt::Key_Return);
        awaitRows(m_user->find<QTableView>(u"Notes"_s), 1);
        Driver::clickButton(m_user->window.get(), u"Approve"_s);
        awaitReview(u"✓ Approved"_s);
        m_user->answerFileDialog(m_user->scratch.path("notes.json"));
        m_user->action("export-notes")->trigger();
        Driver::await([&] { return std::filesystem::exists(m_user->scratch.path("notes.json")); });
        const Bytes exported = readBytes(m_user->scratch.path("notes.json"));

        m_user.reset();
        m_user = std::make_unique<Driver>();
        m_user->open(m_user->scratch.write("theirs.json", journal));
        Driver::clickTab(m_user->window.get(), u"Notes"_s);
        m_user->answerFileDialog(m_user->scratch.write("notes.json", exported));
        m_user->action("import-notes")->trigger();
        awaitReview(u"✓ Approved"_s);
        auto *notes = m_user->find<QTableView>(u"Notes"_s);
        QCOMPARE(cell(notes, 0, 1) + cell(notes, 0, 2), u"Entry 2<b>odd</b> reply");

        scenario::Scenario other = *builtIn("cancel-4");
        other.injections.clear();
        replace("theirs.json", envelopeOf(std::make_shared<scenario::Scenario>(other)));
        awaitReview(u"! Changed since it was approved"_s);
        QVERIFY(cell(notes, 0, 2).contains(u"Written on another history"));
    }

    void aDraftStaysWithItsJournal()
    {
        m_user->open(vectorPath("v1/journals/ok_complete.json"));
        Driver::clickTab(m_user->window.get(), u"Notes"_s);
        auto *input = m_user->find<QLineEdit>(u"New note"_s);
        Driver::type(input, u"half a thought"_s);
        m_user->open(vectorPath("v1/journals/ok_effect_failed.json"));
        QCOMPARE(input->text(), u"");
        m_user->open(vectorPath("v1/journals/ok_complete.json"));
        QCOMPARE(input->text(), u"half a thought");
    }

    void myOwnMarkOutranksImportedOnes()
    {
        const Bytes journal = envelopeOf(builtIn("cancel-4"));
        const auto inspection = inspectText(journal);
        const store::Note ahead = {.invocation = inspection->invocation->toString(),
                                   .head = inspection->head->toString(),
                                   .kind = store::NoteKind::Approved,
                                   .createdMillis = std::int64_t{1} << 50U};
        store::Note onAFork = ahead;
        onAFork.head = "another history";
        onAFork.kind = store::NoteKind::Flagged;
        ++onAFork.createdMillis;
        m_user->open(m_user->scratch.write("j.json", journal));
        Driver::clickTab(m_user->window.get(), u"Notes"_s);
        m_user->answerFileDialog(
            m_user->scratch.write("notes.json", store::writeNotes({ahead, onAFork})));
        m_user->action("import-notes")->trigger();
        awaitReview(u"✓ Approved"_s);
        Driver::clickButton(m_user->window.get(), u"Flag"_s);
        awaitReview(u"✕ Flagged"_s);
    }

    void theLibraryListsCountsExportsAndSearches()
    {
        m_user->scratch.write("in/=cmd.json", envelopeOf(builtIn("gate-refuses")));
        m_user->scratch.write("in/complete.json", envelopeOf(builtIn("complete")));
        m_user->scratch.write("in/deep/priced.json", policyVector("priced-01-two-turns"));
        m_user->press("library");
        auto *library = m_user->find<views::LibraryWindow>();
        auto *rows = Driver::find<QTableView>(library, u"Journals"_s);
        auto *counts = Driver::find<QTableView>(library, u"Counts"_s);
        m_user->answerFileDialog(m_user->scratch.path("in"));
        Driver::clickButton(library, u"Add Folder…"_s);
        awaitRows(rows, 3);
        rows->horizontalHeader()->setSortIndicator(workspace::Shelf::BudgetColumn,
                                                   Qt::DescendingOrder);
        Driver::await([&] { return cell(rows, 0, workspace::Shelf::BudgetColumn) == u"75"; });

        m_user->answerFileDialog(m_user->scratch.path("out.csv"));
        Driver::clickButton(library, u"Export CSV…"_s);
        Driver::await([&] { return std::filesystem::exists(m_user->scratch.path("out.csv")); });
        QVERIFY(readBytes(m_user->scratch.path("out.csv")).ends_with(",0.000060,145\r\n"));

        QCOMPARE(cell(counts, 2) + cell(counts, 2, 1), u"1Outcome: Failed");
        counts->setCurrentIndex(counts->model()->index(2, 0));
        awaitRows(rows, 1);
        Driver::type(Driver::find<QLineEdit>(library, u"Search replies, reasons and digests"_s),
                     u"orders_archive"_s);
        auto *hits = Driver::find<QTableView>(library, u"Hits"_s);
        Driver::await([&] {
            return hits->model()->rowCount() == 1 && cell(hits, 0, 2).contains(u"orders_archive");
        });
        hits->setCurrentIndex(hits->model()->index(0, 0));
        QTest::keyClick(hits, Qt::Key_Return);
        m_user->awaitDocument();
        QCOMPARE(m_user->document()->selection().entry, EntryIndex{10});

        m_user->onDialog<QMessageBox>([](QMessageBox *box) { Driver::clickButton(box, u"Yes"_s); });
        Driver::clickButton(library, u"Remove Folder:"_s);
        awaitRows(hits, 0);
        models::awaitWorkers();
        QVERIFY(readBytes(workspace::file()).find("archive") == Bytes::npos);
    }

    void aLargeLibraryIsShownWholeAfterItsFirstPage()
    {
        for (int i = 0; i < 520; ++i)
            m_user->scratch.write("in/" + std::to_string(i) + ".json",
                                  journalVector("ok_complete"));
        QVERIFY(workspace::scan(m_user->scratch.path("in"), {}));
        m_user->action("library")->trigger();
        Driver::await([&] { return m_user->label("library-count").endsWith(u"journals"); });
        QCOMPARE(m_user->label("library-count"), u"520 of 520 journals");
    }

    void csvCellsStayText()
    {
        const auto shelf = std::make_shared<workspace::Shelf>();
        shelf->rows.push_back({"=cmd()", {.why = " @x \"y\""}, {}});
        const std::string csv = workspace::ShelfView(shelf, {}).csv();
        QVERIFY(csv.find("\"'=cmd()\",\"\",\"' @x \"\"y\"\"\"") != std::string::npos);
    }
};

QTEST_MAIN(Workspace)
#include "tst_workspace.moc"
