#include "core/scenario/binding_file.h"
#include "core/scenario/playback.h"
#include "core/scenario/scenario_file.h"
#include "core/store/run_recorder.h"
#include "tests/support/process.h"

#include <random>
#include <sstream>

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;
using std::filesystem::perms;

namespace {

Path databaseIn(const Scratch &scratch)
{
    return scratch.path("data/turnscope/workspace.sqlite");
}

/// Runs with a fault, and returns the calls that it made, as it reported them while making them.
std::string traceWithFault(const Scratch &scratch, const QString &fault, QProcess &runner)
{
    startCli(runner, scratch, {"run", "scenario.json", "--trace", "--json"},
             {u"LD_PRELOAD=" TURNSCOPE_BIN_DIR "/libturnscope_faults.so"_s,
              u"ASAN_OPTIONS=verify_asan_link_order=0"_s, fault});
    runner.waitForFinished();
    return runner.readAllStandardError().toStdString();
}

std::size_t countOf(const audit::Inspection &inspection, std::string_view kind)
{
    std::size_t count = 0;
    for (std::size_t i = 0; i < inspection.entries.size(); ++i)
        count += inspection.entries[i].kind->name == kind ? 1U : 0U;
    return count;
}

/// Resumes the run in a new process, and holds both traces to the contract.
void checkRecovery(const Scratch &scratch, const std::string &firstTrace,
                   std::set<std::string> &states)
{
    const std::vector<Json> runs = runCli(scratch, {"runs", "--json"}).lines();
    if (runs.empty()) {
        QVERIFY(firstTrace.find(" observe") == std::string::npos);
        return;
    }
    const std::string state = runs.at(0)["state"].text();
    states.insert(state);
    const CliResult resumed = runCli(scratch, {"resume", "1", "--trace", "--json"});
    QCOMPARE(resumed.exit, state == "resumable" || state == "terminal" ? 0 : 1);
    QCOMPARE(runCli(scratch, {"export", "1", "--out", "out.json"}).exit, 0);
    const auto stored = inspectText(readBytes(scratch.path("out.json")));
    QCOMPARE(rulesOf(*stored), "");
    if (resumed.exit == 0)
        QCOMPARE(readBytes(scratch.path("out.json")),
                 envelopeOf(scenarioOf(readBytes(scratch.path("scenario.json")))));

    std::map<std::string, std::set<std::string>> calls;
    std::istringstream trace(firstTrace + resumed.err);
    for (std::string line; std::getline(trace, line);) {
        const std::string stage = line.substr(line.find(' ') + 1);
        QVERIFY2(calls[stage].insert(line).second || stage == "observe", line.c_str());
    }
    // A call is made only once the commit before it has been acknowledged.
    for (const auto &[stage, kind] : {std::pair{"reserve", "turn_opened"},
                                      {"invoke", "request_intent"},
                                      {"decode", "response_recorded"},
                                      {"authorize", "proposal_admitted"},
                                      {"effect", "effect_intent"},
                                      {"reduce", "effect_observed"}})
        QVERIFY2(calls[stage].size() <= countOf(*stored, kind), stage);
    QVERIFY(resumed.json()["committed"].u64() >= 10 * calls["invoke"].size());
}

} // namespace

class DurableRuns : public QObject
{
    Q_OBJECT

private slots:
    void aRunnerKilledAtAnyCommitRepeatsNothing()
    {
        std::set<std::string> states;
        for (int moment = 1;; ++moment) {
            const Scratch scratch;
            scratch.write("scenario.json", standardScenario(2, 100));
            QProcess runner;
            checkRecovery(scratch, traceWithFault(scratch, u"KILL_AT=%1"_s.arg(moment), runner),
                          states);
            if (runner.exitStatus() == QProcess::NormalExit || QTest::currentTestFailed()) {
                QVERIFY(moment > 2 * 16); // Each of the 16 commits was synced.
                break;
            }
        }
        QCOMPARE(states,
                 (std::set<std::string>{"resumable", "terminal", "uncertain", "unresolved"}));
    }

    void aRunnerOnAnyOtherRouteRepeatsNothingEither()
    {
        for (const char *name :
             {"source-policy", "retry-failover", "priced-successor", "migrated"}) {
            scenario::Session unbroken({builtIn(name)});
            unbroken.finish();
            for (int moment = 5;; moment += 3) {
                const Scratch scratch;
                scratch.write("scenario.json", scenario::writeScenario(*builtIn(name)));
                QProcess runner;
                std::string trace = traceWithFault(scratch, u"KILL_AT=%1"_s.arg(moment), runner);
                const CliResult resumed = runCli(scratch, {"resume", "1", "--trace", "--json"});
                if (runCli(scratch, {"export", "1", "--out", "out.json"}).exit != 0)
                    continue; // It was killed before there was a run.
                const auto stored = inspectText(readBytes(scratch.path("out.json")),
                                                {.binding = scenario::bindingOf(*builtIn(name))});
                QCOMPARE(rulesOf(*stored), "");
                const QString calls = QString::fromStdString(trace + resumed.err);
                const auto made = std::pair<std::uint64_t, std::uint64_t>(calls.count(u" invoke"),
                                                                          calls.count(u" effect"));
                QVERIFY(made.first <= stored->budgets.front().reserved.size());
                if (stored->state == audit::RecoveryState::Terminal)
                    QCOMPARE(made, std::pair(unbroken.calls().model, unbroken.calls().effect));
                else
                    QCOMPARE(resumed.json()["outcome"].text(), "refused");
                if (runner.exitStatus() == QProcess::NormalExit)
                    break;
            }
        }
    }

    void aMigrationAndASchemaFileWorkFromTheCommandLine()
    {
        const Scratch scratch;
        runCli(scratch, {"run", "suspend", "--out", "old.json"});
        scratch.write("in/schema.json",
                      readBytes(vectorPath("policy/proposal/answer.interaction-schema.json")));
        scratch.write(
            "in/new.json",
            R"({"seed":{"program_root":"next"},"decoder":"interaction","schema_file":"schema.json","turns":[{"answer":"a"},{"response":"[]\n"}]})");
        QCOMPARE(runCli(scratch, {"migrate", "suspend", "in/new.json", "--from", "old.json",
                                  "--out", "in/schema.json"})
                     .exit,
                 2);
        QCOMPARE(
            runCli(scratch, {"migrate", "complete", "in/new.json", "--from", "old.json", "--json"})
                .json()["error"]
                .text(),
            "PreviousIdentityMismatch");
        QCOMPARE(runCli(scratch, {"migrate", "suspend", "in/new.json", "--from", "old.json",
                                  "--out", "new.json", "--json"})
                     .json()["dispatched"]
                     .u64(),
                 2U);
        const CliResult checked = runCli(scratch, {"verify", "new.json", "--predecessor",
                                                   "old.json", "--schema", "in/schema.json"});
        QVERIFY2(checked.exit == 0 && checked.out.find("entry 10, byte") != std::string::npos &&
                     checked.out.find("SPX-Z205") != std::string::npos,
                 checked.out.c_str());
    }

    void aRunnerKilledAtARandomTimeRepeatsNothing()
    {
        std::mt19937 random(7);
        std::set<std::string> states;
        for (int round = 0; round < 12; ++round) {
            const Scratch scratch;
            scratch.write("scenario.json", standardScenario(60, 100));
            QProcess runner;
            startCli(runner, scratch, {"run", "scenario.json", "--trace"});
            runner.setReadChannel(QProcess::StandardError);
            QVERIFY(runner.waitForReadyRead());
            QThread::usleep(random() % 8000);
            runner.kill();
            runner.waitForFinished();
            checkRecovery(scratch, runner.readAllStandardError().toStdString(), states);
        }
        QVERIFY(!states.empty());
    }

    void aFullDiskStopsTheRunBeforeItsNextCall()
    {
        std::set<std::string> states;
        for (int writes = 0; writes < 90; writes += 3) {
            const Scratch scratch;
            scratch.write("scenario.json", standardScenario(6, 100));
            QProcess runner;
            const std::string trace =
                traceWithFault(scratch, u"WRITES_LEFT=%1"_s.arg(writes), runner);
            QVERIFY2(runner.exitCode() != 0 && trace.find("cannot be used") != std::string::npos,
                     trace.c_str());
            checkRecovery(scratch, trace, states);
        }
        QVERIFY(states.contains("uncertain"));
    }

    void resumesAreCountedAcrossProcesses()
    {
        const Scratch scratch;
        scenario::Scenario twice = *builtIn("crash-between-turns");
        twice.injections.push_back({{.turn = {3}}, scenario::Fault::Cancel, 1});
        scratch.write("twice.json", scenario::writeScenario(twice));
        QCOMPARE(runCli(scratch, {"run", "twice.json", "--json"}).json()["run"].i64(), 1);
        QCOMPARE(runCli(scratch, {"resume", "1", "--json"}).json()["outcome"].text(), "cancelled");
        QCOMPARE(runCli(scratch, {"resume", "1", "--json"}).json()["outcome"].text(), "complete");
        QCOMPARE(runCli(scratch, {"resume", "2"}).exit, 2);
        QVERIFY(runCli(scratch, {"run", "complete", "--no-save", "--json"}).json()["run"].isNull());
        QCOMPARE(runCli(scratch, {"runs", "--json"}).json()["entries"].u64(), 33U);
        QCOMPARE(runCli(scratch, {"export", "1", "--out", databaseIn(scratch)}).exit, 2);
        for (const Path &path : {databaseIn(scratch), databaseIn(scratch).parent_path()})
            QCOMPARE(std::filesystem::status(path).permissions() &
                         (perms::group_all | perms::others_all),
                     perms::none);
    }

    void aRunHasOneWriter()
    {
        const Scratch scratch;
        runCli(scratch, {"run", "cancel-1"});
        {
            store::Workspace workspace(databaseIn(scratch));
            const store::RunLock lock(workspace, store::RunId{1});
            QVERIFY(runCli(scratch, {"resume", "1"}).err.find("one writer") != std::string::npos);
            QVERIFY(!store::attempt([&] { store::deleteRun(workspace, store::RunId{1}); }));
        }
        QCOMPARE(runCli(scratch, {"resume", "1"}).exit, 0);
    }

    void manyRunnersShareANewWorkspace()
    {
        const Scratch scratch;
        std::array<QProcess, 6> runners;
        for (QProcess &runner : runners)
            startCli(runner, scratch, {"run", "complete"});
        for (QProcess &runner : runners)
            QVERIFY2(runner.waitForFinished() && runner.exitCode() == 0,
                     runner.readAllStandardError().constData());
        QCOMPARE(runCli(scratch, {"runs", "--json"}).lines().size(), runners.size());
    }

    void goingBackNeverRewritesSavedHistory()
    {
        const Scratch scratch;
        const auto recorder =
            std::make_shared<store::RunRecorder>(databaseIn(scratch), "mine", builtIn("complete"));
        scenario::Playback playback({.scenario = builtIn("complete"), .durable = recorder});
        const auto play = [&] {
            while (!playback.session().ending())
                playback.apply(scenario::Move::Step);
        };
        play();
        playback.restart();
        play();
        QCOMPARE(recorder->run(), store::RunId{1});
        playback.stepBack(12);
        playback.apply(scenario::Move::Cancel);
        play();
        store::Workspace workspace(databaseIn(scratch));
        QCOMPARE(store::loadRun(workspace, store::RunId{1}).envelope->view(),
                 envelopeOf(builtIn("complete")));
        QCOMPARE(store::loadRun(workspace, store::RunId{2}).envelope->view(),
                 envelopeOf(playback.session()));
    }

    void aWorkspaceThatIsNotUsableIsLeftAlone_data()
    {
        QTest::addColumn<std::string>("sql");
        QTest::addColumn<std::string>("said");
        QTest::newRow("newer") << std::string("PRAGMA user_version = 99") << std::string("newer");
        QTest::newRow("foreign") << std::string("PRAGMA application_id = 7")
                                 << std::string("another program");
        QTest::newRow("garbage") << std::string() << std::string("damaged");
        QTest::newRow("entry edited")
            << std::string("UPDATE commits SET added = replace(added, ':25}', ':1}')")
            << std::string("damaged");
    }

    void aWorkspaceThatIsNotUsableIsLeftAlone()
    {
        QFETCH(const std::string, sql);
        QFETCH(const std::string, said);
        const Scratch scratch;
        runCli(scratch, {"run", "cancel-1", "--out", "journal.json"});
        if (sql.empty())
            writeBytes(databaseIn(scratch), std::string(5000, 'x'));
        else
            store::Database(databaseIn(scratch)).script(sql);
        const Bytes before = readBytes(databaseIn(scratch));
        const CliResult refused = runCli(scratch, {"resume", "1", "--trace"});
        QCOMPARE(refused.exit, 2);
        QVERIFY2(refused.err.find(said) != std::string::npos, refused.err.c_str());
        QCOMPARE(readBytes(databaseIn(scratch)), before);
        QCOMPARE(runCli(scratch, {"verify", "journal.json"}).exit, 0);
    }

    void oneBadPageAnywhereStopsEveryWrite()
    {
        constexpr std::size_t pageBytes = 4096;
        const Scratch scratch;
        runCli(scratch, {"run", "cancel-1"});
        scratch.write("in/a.json", envelopeOf(builtIn("complete")));
        const Bytes sound = readBytes(databaseIn(scratch));
        for (std::size_t at = 0; at < sound.size(); at += pageBytes) {
            if (sound.find_first_not_of('\0', at) >= at + pageBytes)
                continue; // A free page, whose bytes mean nothing.
            const Bytes damaged = Bytes(sound).replace(at, pageBytes, pageBytes, '\xff');
            writeBytes(databaseIn(scratch), damaged);
            for (const CliResult &refused : {runCli(scratch, {"run", "complete", "--trace"}),
                                             runCli(scratch, {"index", "in"})})
                QVERIFY2(refused.exit == 2 && refused.err.find("is damaged") != std::string::npos,
                         refused.err.c_str());
            QCOMPARE(readBytes(databaseIn(scratch)), damaged);
        }
    }

    void askingMakesNoWorkspace()
    {
        const Scratch scratch;
        QVERIFY(runCli(scratch, {"search", "word"}).err.find("no workspace") != std::string::npos);
        QCOMPARE(runCli(scratch, {"runs"}).exit, 0);
        QCOMPARE(runCli(scratch, {"index", "--remove", "."}).exit, 2);
        QVERIFY(!std::filesystem::exists(databaseIn(scratch)));
    }

    void aMigrationKeepsEverythingOrChangesNothing()
    {
        const Scratch scratch;
        runCli(scratch, {"run", "complete"});
        std::vector steps(store::schemaSteps().begin(), store::schemaSteps().end());
        steps.push_back("ALTER TABLE runs ADD COLUMN later TEXT");
        steps.push_back("not SQL");
        QVERIFY(!store::attempt([&] { store::Workspace(databaseIn(scratch), steps); }));
        QCOMPARE(runCli(scratch, {"resume", "1"}).exit, 0);
        steps.pop_back();
        store::Workspace upgraded(databaseIn(scratch), steps);
        QCOMPARE(upgraded.number("SELECT count(*) FROM runs WHERE later IS NULL"), 1);
        QCOMPARE(store::loadRun(upgraded, store::RunId{1}).envelope->view(),
                 envelopeOf(builtIn("complete")));
    }

    void noWorkspaceIsWrittenOver()
    {
        const Scratch scratch;
        std::ignore = runCli(scratch, {"run", "gate-refuses"});
        for (const char *suffix : {"", "-wal"}) {
            const CliResult refused =
                runCli(scratch, {"--workspace", "other.sqlite", "run", "gate-refuses", "--out",
                                 databaseIn(scratch).native() + suffix});
            QVERIFY(refused.err.find("part of a workspace") != std::string::npos);
        }
        store::Workspace workspace(databaseIn(scratch));
        QCOMPARE(store::listRuns(workspace).size(), 1U);
    }

    void indexingNamesARolledBackFile()
    {
        const Scratch scratch;
        const auto index = [&] { return runCli(scratch, {"index", "in"}).err; };
        std::filesystem::create_directory(scratch.path("in"));
        std::ignore = runCli(scratch, {"run", "crash-between-turns", "--out", "early.json"});
        std::ignore = runCli(scratch, {"resume", "1"});
        QCOMPARE(runCli(scratch, {"export", "1", "--out", "in/a.json"}).err, "");
        QCOMPARE(index(), "");
        std::filesystem::rename(scratch.path("early.json"), scratch.path("in/a.json"));
        QVERIFY(index().find("a.json: Its history was rewritten") != std::string::npos);
    }

    void theLibraryFollowsItsFolderAndSearchesTextAsText()
    {
        const Scratch scratch;
        scenario::Scenario odd = *builtIn("gate-refuses");
        odd.turns.front().reply = scenario::Answer{"请确认订单退款状态 NOT (really)"};
        const Bytes journal = envelopeOf(std::make_shared<scenario::Scenario>(odd));
        scratch.write("in/a.json", journal);
        scratch.write("in/other.json", "{}");
        scratch.write("inside/b.json", journal);
        const auto index = [&] {
            return normalized(runCli(scratch, {"index", "in/", "--json"}).out);
        };
        const auto hits = [&](const std::string &query) {
            std::string found;
            const CliResult result = runCli(scratch, {"search", "--json", "--", query});
            for (const Json &hit : result.lines())
                found +=
                    Path(hit["file"].text()).filename().string() + ':' + hit["seq"].raw() + ' ';
            return found + result.err;
        };
        QCOMPARE(index(),
                 normalized("{\"indexed\":1,\"unchanged\":0,\"removed\":0,\"skipped\":1}"));
        QCOMPARE(hits("退款"), "a.json:2 ");
        QCOMPARE(hits("款退"), "");
        QCOMPARE(hits("NOT (really"), "a.json:2 ");
        QCOMPARE(hits("needs_review"), "a.json:12 ");
        QCOMPARE(hits("body:* \"'; DROP TABLE files"), "");
        QCOMPARE(hits(Json(journal)["chain"].text()), "a.json:14 ");
        QCOMPARE(hits(Json(journal)["invocation"].text().substr(7, 10)), "a.json:0 ");
        QCOMPARE(
            hits(QString::fromStdString(Json(journal)["chain"].text()).toUpper().toStdString()),
            "a.json:14 ");
        std::filesystem::rename(scratch.path("in/a.json"), scratch.path("in/moved.json"));
        QCOMPARE(index(),
                 normalized("{\"indexed\":1,\"unchanged\":1,\"removed\":1,\"skipped\":0}"));
        QCOMPARE(hits("退款"), "moved.json:2 ");
        QCOMPARE(runCli(scratch, {"index", "--remove", "in"}).exit, 0);
        QCOMPARE(hits("退款"), "");
    }
};

QTEST_GUILESS_MAIN(DurableRuns)
#include "tst_durable_runs.moc"
