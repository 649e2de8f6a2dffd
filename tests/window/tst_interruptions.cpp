#include "models/documents/file_document.h"
#include "models/workspace/indexer.h"
#include "tests/support/source_journals.h"
#include "tests/window/driver.h"
#include "views/window/document_tabs.h"

#include <QLineEdit>
#include <QMessageBox>
#include <QSemaphore>
#include <QTableView>

#include <sys/stat.h>

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;

namespace {

using Work = std::function<void(Driver &)>;

Path longJournal(const Driver &user, std::string_view name = "long.json")
{
    static const Bytes text = envelopeOf(scenarioOf(standardScenario(600, 2000)));
    return user.scratch.write(name, text);
}

void openLongRun(Driver &user)
{
    user.answerFileDialog(user.scratch.write("run.json", standardScenario(2000, 100)));
    user.action("open-scenario")->trigger();
    user.awaitDocument();
}

/// Opens the long journal, and gives a command that asks for a file.
Work withFile(const char *action, const char *file)
{
    return [=](Driver &user) {
        user.open(longJournal(user));
        longJournal(user, "other.json");
        user.answerFileDialog(user.scratch.path(file));
        user.action(action)->trigger();
    };
}

Work onJournal(const Work &work)
{
    return [=](Driver &user) {
        user.open(longJournal(user));
        work(user);
    };
}

Work command(const char *action)
{
    return [=](Driver &user) { user.action(action)->trigger(); };
}

/// Each starts a job, and returns while it is under way.
const std::map<std::string, Work> &jobs()
{
    static const std::map<std::string, Work> all = {
        {"open", [](Driver &user) { user.window->open(longJournal(user)); }},
        {"open a folder",
         [](Driver &user) { user.window->open(longJournal(user, "in/a.json").parent_path()); }},
        {"follow", onJournal([](Driver &user) {
             user.scratch.write("long.json", longSourceJournal(600, 100));
             QTest::qWait(255);
         })},
        {"filter", onJournal([](Driver &user) { user.document()->setQuery(u"xxy"_s); })},
        {"payload", onJournal([](Driver &user) { user.document()->select({EntryIndex{2}}); })},
        {"tamper", onJournal(command("tamper"))},
        {"replay", onJournal(command("replay"))},
        {"reproduce", onJournal(command("reproduce"))},
        {"fork", onJournal(command("fork"))},
        {"compare", withFile("compare-file", "other.json")},
        {"lessons", command("lessons")},
        {"run",
         [](Driver &user) {
             openLongRun(user);
             user.action("run")->trigger();
             Driver::await([&] { return user.run()->savedAs().has_value(); });
         }},
        {"step back",
         [](Driver &user) {
             user.action("save-runs")->trigger();
             openLongRun(user);
             user.command("run");
             user.action("step-back")->trigger();
         }},
        {"sweep",
         [](Driver &user) {
             openLongRun(user);
             user.action("sweep")->trigger();
         }},
        {"index and search",
         [](Driver &user) {
             QVERIFY(workspace::scan(user.scratch.write("in/a.json", "[]").parent_path(), {}));
             for (int i = 0; i < 6; ++i)
                 longJournal(user, "in/" + std::to_string(i) + ".json");
             user.action("library")->trigger();
             Driver::type(user.find<QLineEdit>(u"Search replies, reasons and digests"_s),
                          u"answer"_s);
         }},
    };
    return all;
}

} // namespace

class Interruptions : public QObject
{
    Q_OBJECT

    std::unique_ptr<Driver> m_user;

    void expectAUsableWindow() const
    {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        m_user->window->open(vectorPath("v1/journals/ok_complete.json"));
        const models::Document *opened = m_user->document();
        Driver::await([&] { return opened->inspection() != nullptr; });
        QCOMPARE(opened->overview().outcome.text, u"Completed");
        QVERIFY(m_user->window->findChild<QMessageBox *>() == nullptr);
    }

    void expectSoundSavedRuns() const
    {
        models::awaitWorkers();
        const auto runs = workspace::savedRuns().value();
        for (const store::RunSummary &run : runs) {
            QVERIFY(!run.inUse);
            QVERIFY(workspace::with(
                [&](store::Workspace &saved) { return store::loadRun(saved, run.id); }));
        }
    }

private slots:
    void init() { m_user = std::make_unique<Driver>(); }
    void cleanup() { m_user.reset(); }

    void closingInTheMiddleOfAJob_data()
    {
        QTest::addColumn<std::string>("job");
        for (const auto &job : jobs())
            QTest::newRow(job.first.c_str()) << job.first;
    }

    void closingInTheMiddleOfAJob()
    {
        const QFETCH(std::string, job);
        jobs().at(job)(*m_user);
        if (m_user->document() != nullptr)
            m_user->action("close")->trigger();
        expectAUsableWindow();

        m_user->abandon();
        jobs().at(job)(*m_user);
        m_user->abandon();
        expectAUsableWindow();
        expectSoundSavedRuns();
    }

    void aWriteOutlivesItsWindow()
    {
        withFile("report", "audit.html")(*m_user);
        m_user->answerFileDialog(m_user->scratch.path("copy.json"));
        m_user->action("save")->trigger();
        m_user->abandon();
        models::awaitWorkers();
        QVERIFY(readBytes(m_user->scratch.path("audit.html")).ends_with("</html>\n"));
        QVERIFY(readBytes(m_user->scratch.path("copy.json")) ==
                readBytes(m_user->scratch.path("long.json")));
    }

    void aNoteThatFailsAfterItsTabHasClosedIsNotLostInSilence()
    {
        m_user->open(vectorPath("v1/journals/ok_complete.json"));
        const auto closed = std::make_shared<QSemaphore>();
        qobject_cast<models::FileDocument *>(m_user->document())->review([closed](auto &, auto &) {
            closed->acquire();
            throw store::StoreError(store::StoreError::Kind::Unavailable, "disk full");
        });
        m_user->action("close")->trigger();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        closed->release();
        QVERIFY(m_user->takeMessage().contains(u"disk full"));
    }

    void aDraftNoteIsAskedAbout()
    {
        m_user->open(vectorPath("v1/journals/ok_complete.json"));
        Driver::clickTab(m_user->window.get(), u"Notes"_s);
        Driver::type(m_user->find<QLineEdit>(u"New note"_s), u"half a thought"_s);
        for (const QString &answer : {u"Cancel"_s, u"Discard"_s}) {
            QVERIFY(m_user->document() != nullptr);
            m_user->onDialog<QMessageBox>(
                [=](QMessageBox *box) { Driver::clickButton(box, answer); });
            m_user->action("close")->trigger();
        }
        QVERIFY(m_user->document() == nullptr);
    }

    void aRunThatWaitsForTheWorkspaceDoesNotHoldUpItsTab()
    {
        store::Workspace other(workspace::file());
        const store::Transaction lock(other);
        openLongRun(*m_user);
        const QPointer run = m_user->run();
        m_user->action("run")->trigger();
        QTest::qWait(50);
        m_user->action("close")->trigger();
        Driver::await([&] { return run == nullptr; });
        QVERIFY(!models::awaitWorkers(QDeadlineTimer(0))); // Its thread is still waiting.
    }

    void aJobThatRunsOutOfMemorySaysSo()
    {
        models::Job job;
        job.start([](const models::Job::Control &) -> int { throw std::bad_alloc(); },
                  [](int) { QFAIL("There is no result."); });
        QVERIFY(m_user->takeMessage().contains(u"not enough memory"));
    }

    void aFileThatShrinksVanishesAndComesBack()
    {
        const Path path = longJournal(*m_user);
        m_user->open(path);
        const std::size_t entries = m_user->document()->inspection()->entries.size();
        std::filesystem::resize_file(path, 1000);
        m_user->clickEntry(static_cast<std::uint32_t>(entries) - 7); // From the copy that was read.
        QVERIFY(m_user->payload().contains(u"xxxx"));
        Driver::await([&] { return rulesOf(*m_user->document()->inspection()) == "cut-off"; });
        std::filesystem::remove(path);
        Driver::await([&] { return !m_user->document()->inspection(); });
        QVERIFY(m_user->label("notice").contains(u"No such file"));
        longJournal(*m_user);
        Driver::await([&] {
            return m_user->document()->inspection() && m_user->document()->inspection()->ok();
        });
        QCOMPARE(m_user->document()->inspection()->entries.size(), entries);
    }

    void aPipeWithNoWriterCanBeCancelled()
    {
        const Path pipe = m_user->scratch.path("pipe");
        QCOMPARE(::mkfifo(pipe.c_str(), S_IRWXU), 0);
        m_user->window->open(pipe);
        QTest::qWait(50);
        Driver::clickButton(m_user->find<views::DocumentTabs>(), u"Cancel"_s);
        QVERIFY(m_user->label("notice").contains(u"cancelled"));
        QVERIFY(models::awaitWorkers(std::chrono::seconds(60)));
    }

    void readingTheWorkspaceItselfDropsNoLock()
    {
        m_user->chooseScenario(u"Suspend"_s);
        m_user->command("run");
        m_user->open(workspace::file());
        QVERIFY(m_user->label("notice").contains(u"own workspace"));
        QVERIFY(files::candidatesIn(m_user->scratch.path())->empty());
        // A process that takes itself for the last user of a database deletes its log.
        QCOMPARE(runCli(m_user->scratch, {"runs"}).exit, 0);
        QVERIFY(std::filesystem::exists(workspace::file().native() + "-wal"));
    }
};

QTEST_MAIN(Interruptions)
#include "tst_interruptions.moc"
