#include "core/scenario/scenario_file.h"
#include "core/scenario/session.h"
#include "core/store/run_recorder.h"
#include "models/wording/language.h"
#include "models/workspace/indexer.h"
#include "models/workspace/shelf.h"
#include "tests/support/process.h"

#include <sys/fsuid.h>

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;
using workspace::AuditedFile;

namespace {

Bytes journalSaying(const std::string &answer)
{
    scenario::Scenario saying;
    saying.turns = {{scenario::Answer{answer}}};
    return envelopeOf(std::make_shared<scenario::Scenario>(saying));
}

/// The built-in that is cancelled between turns, left to run to its end.
Bytes grown()
{
    scenario::Scenario whole = *builtIn("cancel-1");
    whole.injections.clear();
    return envelopeOf(std::make_shared<scenario::Scenario>(whole));
}

std::size_t hits(const QString &query)
{
    return workspace::search(query, -1).value().size();
}

std::vector<workspace::Shelf::Row> rows()
{
    return workspace::with([](store::Workspace &saved) { return workspace::Shelf::load(saved); })
        .value()
        .rows;
}

void flag(const AuditedFile &file)
{
    store::Workspace workspace(workspace::file());
    store::addNotes(
        workspace, file.key,
        std::array{store::Note{file.invocation(), file.history(), store::NoteKind::Flagged}});
}

} // namespace

class Library : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_scratch;

    /// `meanwhile` is called each time that a batch has been read, and before it is stored.
    workspace::ScanCounts scan(const std::function<void()> &meanwhile = [] {
    }) const // NOLINT(modernize-use-nodiscard)
    {
        return workspace::scan(m_scratch->path("in"), {{}, [&](double) { meanwhile(); }}).value();
    }

private slots:
    void init() { workspace::choose(m_scratch.emplace().path("workspace.sqlite")); }

    void searchFindsWords_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("query");
        QTest::addColumn<bool>("found");
        QTest::newRow("inside Chinese") << u"请确认退款状态"_s << u"退款"_s << true;
        QTest::newRow("across a full stop") << u"已退。款项未到"_s << u"退款"_s << false;
        QTest::newRow("with the full stop") << u"已退。款项未到"_s << u"退。款"_s << true;
        QTest::newRow("beside Latin") << u"订单A42已退"_s << u"a42已退"_s << true;
        QTest::newRow("Korean phrase") << u"환불 정책을 확인"_s << u"\"환불 정책\""_s << true;
        QTest::newRow("Thai") << u"กรุณาคืนเงินให้ลูกค้า"_s << u"คืนเงิน"_s << true;
        QTest::newRow("another Thai word") << u"อ่านข่าวเช้า"_s << u"ข้าว"_s << false;
        QTest::newRow("full width") << u"注文ＡＢＣを確認"_s << u"abc"_s << true;
        QTest::newRow("after an escape") << u"first\nsecond"_s << u"second"_s << true;
        QTest::newRow("the escape itself") << u"first\nsecond"_s << u"nsecond"_s << false;
    }

    void searchFindsWords()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, query);
        m_scratch->write("in/a.json", journalSaying(text.toStdString()));
        scan();
        QTEST(hits(query) == 1, "found");
    }

    void anExcerptReadsAsTheReplyDoes()
    {
        m_scratch->write("in/a.json", journalSaying("已退。款\nnext"));
        scan();
        QCOMPARE(workspace::search(u"next"_s, -1)->at(0).excerpt,
                 "{\"turn\":0,\"answer\":\"已退。款 next\"}");
    }

    void aFolderRemovedDuringItsScanStaysRemoved()
    {
        m_scratch->write("in/a.json", journalSaying("secret"));
        scan([&] { std::ignore = workspace::removeFolder(m_scratch->path("in")); });
        QCOMPARE(hits(u"secret"_s), 0U);
    }

    void removalErasesTextButNotAnotherFoldersFiles()
    {
        for (int i = 0; i < 600; ++i)
            m_scratch->write("in/" + std::to_string(i) + ".json", journalSaying("zebrafish"));
        m_scratch->write("in/kept/a.json", journalSaying("shared"));
        m_scratch->write("inside/a.json", journalSaying("shared"));
        scan();
        QVERIFY(workspace::scan(m_scratch->path("in/kept"), {}) &&
                workspace::scan(m_scratch->path("inside"), {}));
        QVERIFY(workspace::removeFolder(m_scratch->path("in")));
        QCOMPARE(hits(u"shared"_s), 2U);
        QVERIFY(readBytes(workspace::file()).find("ebrafish") == Bytes::npos);
    }

    void aFileThatGrowsDuringAScanIsNoAlarm()
    {
        const Path path = m_scratch->write("in/a.json", envelopeOf(builtIn("cancel-1")));
        const auto counts = scan([&] {
            writeBytes(path, grown());
            std::ignore = workspace::Review::of(AuditedFile::read(path).value());
        });
        QVERIFY(counts.rewritten.empty());
        QCOMPARE(scan().read, 1U);
        QVERIFY(rows().at(0).summary.rules.empty());
    }

    void aMovedFolderLeavesNoHits()
    {
        m_scratch->write("in/a.json", journalSaying("word"));
        scan();
        std::filesystem::rename(m_scratch->path("in"), m_scratch->path("elsewhere"));
        QVERIFY(!workspace::scan(m_scratch->path("in"), {}));
        QCOMPARE(hits(u"word"_s), 0U);
    }

    void anUnreadableSubfolderHidesNothingElse()
    {
        using std::filesystem::perms;
        const Path closed = m_scratch->write("in/closed/a.json", "[]").parent_path();
        const Path beside = m_scratch->write("in/z.json", "[]");
        std::filesystem::permissions(m_scratch->path(), perms::all);
        std::filesystem::permissions(closed, perms::none);
        const auto user = static_cast<uid_t>(::setfsuid(65534)); // Root could read it anyway.
        const auto found = files::candidatesIn(m_scratch->path("in"));
        const auto read = files::readJournal(closed);
        ::setfsuid(user);
        std::filesystem::permissions(closed, perms::all);
        QVERIFY(found == std::vector({closed, beside}));
        QVERIFY2(read.error().contains(u"ermission"), qPrintable(read.error()));
    }

    void aSummaryFromAnOlderAuditIsShownAndThenMadeAgain()
    {
        const Path path = m_scratch->write("in/a.json", grown());
        scan();
        store::Workspace(workspace::file())
            .run("UPDATE files SET stamp = ?", workspace::stampOf(path));
        QCOMPARE(rows().size(), 1U);
        QCOMPARE(scan().read, 1U);
        QCOMPARE(scan().read, 0U);
    }

    void onlyAProgramThatShowsSummariesReadsAgainForItsLanguage()
    {
        m_scratch->write("in/a.json", grown());
        const auto showing = [&] {
            return workspace::scan(m_scratch->path("in"), {}, workspace::Summaries::InThisLanguage)
                ->read;
        };
        scan();
        wording::installTranslations(QLocale(QLocale::German));
        const std::vector reads = {scan().read, showing(), showing()};
        wording::installTranslations();
        QVERIFY(reads == std::vector<std::size_t>({0, 1, 0}));
        QCOMPARE(scan().read, 0U);
    }

    void aFlagFollowsAJournalThatMovesAndGrows()
    {
        flag(AuditedFile::read(m_scratch->write("first.json", envelopeOf(builtIn("cancel-1"))))
                 .value());
        m_scratch->write("in/later.json", grown());
        scan();
        QCOMPARE(rows().at(0).review.text, u"Flagged, and changed since");
    }

    void aFlagReachesALongerCopyThatWasIndexedBefore()
    {
        m_scratch->write("in/later.json", grown());
        scan();
        flag(AuditedFile::read(m_scratch->write("first.json", envelopeOf(builtIn("cancel-1"))))
                 .value());
        scan();
        QCOMPARE(rows().at(0).review.text, u"Flagged, and changed since");
    }

    void aWorkspaceOfTheFirstSchemaOpensWhole()
    {
        const Path path = m_scratch->write("in/a.json", journalSaying("已退，款 word"));
        const AuditedFile file = AuditedFile::read(path).value();
        {
            store::Workspace first(workspace::file(), store::schemaSteps().first(1));
            store::Library(first).addFolder(path.parent_path());
            first.run("INSERT INTO files VALUES (1, ?, ?, NULL)", store::Blob{path.native()},
                      workspace::stampOf(path));
            first.run("INSERT INTO texts (rowid, body) VALUES (1048578, '已 退 ， 款 word')");
            scenario::Session crashed({builtIn("crash-between-turns")});
            crashed.finish();
            const Json journal(envelopeOf(crashed));
            const std::string entries = journal["entries"].raw();
            first.run("INSERT INTO runs VALUES (1, 'old', ?, ?, 0)",
                      scenario::writeScenario(*builtIn("crash-between-turns")),
                      journal["invocation"].text());
            first.run("INSERT INTO commits VALUES (1, 16, 16, 'resumable', ?, ?)",
                      journal["chain"].text(), entries.substr(1, entries.size() - 2));
            store::addNotes(first, path,
                            std::array{store::Note{file.invocation(),
                                                   wire::Digest::of({readBytes(path)}).toString(),
                                                   store::NoteKind::Approved}});
        }
        QCOMPARE(hits(u"word"_s), 1U);
        store::Workspace upgraded(workspace::file());
        QCOMPARE(store::loadRun(upgraded, store::RunId{1}).envelope->view(),
                 envelopeOf(builtIn("crash-between-turns")));
        workspace::catchUp({});
        QCOMPARE(hits(u"退，款"_s), 1U);
        QCOMPARE(rows().at(0).review.text, u"Approved");
    }

    void theWordsOfAFileThatWasDeletedGoWithItsFolder()
    {
        const Path path = m_scratch->write("in/a.json", journalSaying("zebrafish"));
        scan();
        std::filesystem::remove(path);
        scan();
        QVERIFY(workspace::removeFolder(path.parent_path()));
        QVERIFY(readBytes(workspace::file()).find("ebrafish") == Bytes::npos);
    }

    void aFolderReplacedByALinkIsListedOnce()
    {
        m_scratch->write("in/a.json", journalSaying("word"));
        scan();
        std::filesystem::rename(m_scratch->path("in"), m_scratch->path("elsewhere"));
        std::filesystem::create_directory_symlink("elsewhere", m_scratch->path("in"));
        scan();
        QCOMPARE(hits(u"word"_s), 1U);
    }

    void aBindingThatDoesNotFitChangesNoNote()
    {
        const Path path = m_scratch->write("a.json", grown());
        flag(AuditedFile::read(path).value());
        const auto bound = AuditedFile::read(
            path, {.binding = std::make_shared<audit::Binding>(audit::SeedBinding())});
        QVERIFY(!bound->inspection->ok());
        QCOMPARE(workspace::ReviewWording::status(*workspace::Review::of(*bound).notes).text,
                 u"Flagged");
    }

    void aRunIsSavedInTheMiddleOfAScan()
    {
        for (int i = 0; i < 600; ++i)
            m_scratch->write("in/" + std::to_string(i) + ".json", journalSaying("word"));
        std::size_t finished = 0;
        scan([&] {
            const auto recorder =
                std::make_shared<store::RunRecorder>(workspace::file(), "run", builtIn("complete"));
            scenario::Session session({.scenario = builtIn("complete"), .durable = recorder});
            finished += std::holds_alternative<kernel::Finished>(session.finish()) ? 1U : 0U;
        });
        QCOMPARE(finished, 4U);
    }
};

QTEST_GUILESS_MAIN(Library)
#include "tst_library.moc"
