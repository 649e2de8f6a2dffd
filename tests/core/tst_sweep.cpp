#include "core/scenario/sweep.h"
#include "models/files/catalogue.h"
#include "tests/support/samples.h"

using namespace turnscope;
using namespace turnscope::test;
using scenario::Promise;

namespace {

std::string brokenIn(const scenario::SharedScenario &swept,
                     const scenario::Substitutes &substitutes = {})
{
    std::set<std::string_view> names;
    const auto cases = scenario::sweep(swept, {}, substitutes).value();
    for (const scenario::SweepCase &tried : cases) {
        for (const Promise promise : tried.broken)
            names.insert(nameOf(promise));
    }
    return cases.empty() ? "no cases" : joinNames(names);
}

} // namespace

class Sweep : public QObject
{
    Q_OBJECT

private slots:
    void everyBuiltInKeepsEveryPromise()
    {
        for (const files::BuiltIn &listed : files::builtIns())
            QCOMPARE(std::string(listed.name) + brokenIn(builtIn(listed.name)), listed.name);
    }

    void everyPointStageAndCommitIsTried()
    {
        std::map<scenario::Fault, std::string> secondTurn;
        const auto cases = scenario::sweep(builtIn("complete")).value();
        for (const scenario::SweepCase &tried : cases) {
            if (tried.fault.position.turn == Turn{1})
                secondTurn[tried.fault.fault] +=
                    std::string_view("TRUX!")[static_cast<std::size_t>(tried.state)];
        }
        // Terminal, Resumable, Uncertain, or X for unresolved.
        QCOMPARE(secondTurn[scenario::Fault::Cancel], "RXTTT");
        QCOMPARE(secondTurn[scenario::Fault::Crash], "RRXXUUXXXXXXXXX");
        QCOMPARE(secondTurn[scenario::Fault::RefuseWrite], "RXUXXXXX");
    }

    void bothCommitsOfOneStepAreRefused()
    {
        const auto cases = scenario::sweep(builtIn("budget-exhausted")).value();
        const auto second = std::ranges::find(
            cases, 1U, [](const scenario::SweepCase &tried) { return tried.fault.afterCommits; });
        QVERIFY(second != cases.end());
        QCOMPARE(second->state, journal::RecoveryState::Uncertain);
    }

    void aSinkThatAcknowledgesTooEarlyIsCaught()
    {
        // It keeps a turn in memory until the turn is over.
        const auto lazy = [stored = [](kernel::Commit commit, kernel::JournalSink &store) {
            while (commit.keptEntries > 0 &&
                   commit.entries[commit.keptEntries - 1].as<journal::Transition>() == nullptr)
                --commit.keptEntries;
            return store.commit(commit);
        }](const kernel::Commit &commit, kernel::JournalSink &store) {
            const journal::Entry &last = commit.entries.back();
            return (last.as<journal::Transition>() == nullptr &&
                    last.as<journal::TerminalOutcome>() == nullptr) ||
                   stored(commit, store);
        };
        QCOMPARE(brokenIn(builtIn("complete"), {.commit = lazy}),
                 "intent_first, no_refund, no_repeat");
    }

    void aLedgerThatForgetsIsCaught()
    {
        const auto forgetful = [](kernel::BudgetLimits limits, const kernel::Clock &clock,
                                  std::span<const journal::Entry>) {
            return std::make_unique<kernel::BudgetLedger>(limits, clock,
                                                          std::span<const journal::Entry>());
        };
        QCOMPARE(brokenIn(builtIn("complete"), {.ledger = forgetful}), "no_refund");
        QCOMPARE(brokenIn(builtIn("budget-exhausted"), {.ledger = forgetful}),
                 "no_refund, same_end");
    }

    void aSweepCanBeStopped()
    {
        std::stop_source stop;
        QVERIFY(!scenario::sweep(scenarioOf(standardScenario(500, 100)),
                                 {stop.get_token(), [&](double) { stop.request_stop(); }}));
    }
};

QTEST_GUILESS_MAIN(Sweep)
#include "tst_sweep.moc"
