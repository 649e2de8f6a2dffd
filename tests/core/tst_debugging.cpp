#include "core/audit/comparison.h"
#include "core/audit/tampering.h"
#include "core/scenario/fork.h"
#include "core/scenario/reproduction.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/sweep.h"
#include "core/wire/json_text.h"
#include "models/files/catalogue.h"
#include "tests/support/source_journals.h"

using namespace turnscope;
using namespace turnscope::test;
using audit::Comparison;
using audit::Likeness;
using Edit = audit::Tampering::Edit;

namespace {

scenario::SharedScenario shared(scenario::Scenario scenario)
{
    return std::make_shared<const scenario::Scenario>(std::move(scenario));
}

audit::SharedInspection journalOf(const scenario::SharedScenario &scenario)
{
    return inspectText(envelopeOf(scenario));
}

/// A character for each row: `=`, `!`, or `<` and `>` for an entry that only one side has.
std::string pictureOf(const Comparison &comparison)
{
    std::string picture;
    for (const Comparison::Row &row : comparison.rows)
        picture += !row.right ? '<' : !row.left ? '>' : row.differs ? '!' : '=';
    return picture;
}

} // namespace

class Debugging : public QObject
{
    Q_OBJECT

private slots:
    void everyJournalThatAFaultLeavesIsReproduced()
    {
        for (const files::BuiltIn &listed : files::builtIns()) {
            const auto cases = scenario::sweep(builtIn(listed.name)).value();
            for (const scenario::SweepCase &tried : cases) {
                scenario::Session session(
                    {.scenario = builtIn(listed.name), .injections = std::vector{tried.fault}});
                session.finish();
                if (session.host().entries() == 0)
                    continue;
                const auto journal = inspectText(envelopeOf(session));
                for (const scenario::SharedScenario &known :
                     {builtIn(listed.name), scenario::SharedScenario()}) {
                    const auto made = scenario::reproduce(journal, {known});
                    const std::string said =
                        std::string(listed.name) + scenario::writeScenario(made.scenario);
                    QVERIFY2(!made.departsAt && scenario::checked(made.scenario), said.c_str());
                    QCOMPARE(made.sameIdentity, known != nullptr);
                }
            }
        }
    }

    void aReproductionSaysWhichDigestsDiffer()
    {
        scenario::Scenario watched = *builtIn("tool-fails");
        QVERIFY(scenario::reproduce(journalOf(shared(watched)), {shared(watched)})
                    .differingKeys.empty());
        QCOMPARE(joinNames(scenario::reproduce(journalOf(shared(watched)), {}).differingKeys),
                 "invocation, request_digest");
        watched.turns.front().observation = "not in the journal";
        QCOMPARE(
            joinNames(
                scenario::reproduce(journalOf(shared(watched)), {shared(watched)}).differingKeys),
            "grant_digest, observation_digest, request_digest");
    }

    void aForkKeepsEarlierTurnsAndRepeatsNoCall()
    {
        const auto original = scenarioOf(
            R"({"turns":[{"answer":"a","repeat":5}],"inject":[{"turn":2,"during":"invoke","do":"crash"}]})");
        const auto journal = journalOf(original);
        QCOMPARE(scenario::callIn(*journal, {2}).result, scenario::EarlierCall::Result::Uncertain);
        QCOMPARE(scenario::callIn(*journal, {2}).reserved, 10);
        QCOMPARE(scenario::callIn(*journal, {1}).result, scenario::EarlierCall::Result::Answered);
        auto [fork, item] = scenario::forkAt(*original, {2});
        fork.turns.at(item).reply = scenario::Answer{"b"};
        scenario::Session same(scenario::forkSetup(shared(fork), journal, {2}));
        same.finish();
        QCOMPARE(same.calls().model, 3U);
        QCOMPARE(
            envelopeOf(same),
            envelopeOf(scenarioOf(
                R"({"turns":[{"answer":"a","repeat":2},{"answer":"b"},{"answer":"a","repeat":2}]})")));

        fork.seed.budget = 70;
        scenario::Session another(scenario::forkSetup(shared(fork), journal, {2}));
        another.finish();
        QCOMPARE(another.calls().model, 5U);
    }

    void journalsAreAlignedByTurnAndPhase()
    {
        const auto whole = journalOf(scenarioOf(R"({"turns":[{"answer":"a","repeat":2}]})"));
        const auto toolless = journalOf(
            scenarioOf(R"({"effects":false,"turns":[{"answer":"a"},{"answer":"b","deny":"no"}]})"));
        const Comparison exact(whole, toolless, Likeness::Exact);
        QCOMPARE(pictureOf(exact), "=====<<===!!!<<!!");
        QCOMPARE(joinNames(exact.keysOf(exact.rows[10])), "response_digest, response");
        QCOMPARE(exact.differenceFrom(9, -1), 6U);
        QCOMPARE(pictureOf({toolless, whole, Likeness::Shape}), "=====>>===!=!>>!!");
    }

    void shapeIgnoresIdentityAndLayoutIsNoDifference()
    {
        scenario::Scenario other = *builtIn("complete");
        other.seed.task = "another";
        QVERIFY(
            !Comparison(journalOf(builtIn("complete")), journalOf(shared(other)), Likeness::Exact)
                 .same());
        QVERIFY(
            Comparison(journalOf(builtIn("complete")), journalOf(shared(other)), Likeness::Shape)
                .same());
        const Bytes text = sourceVector("v4-priced");
        QVERIFY(
            Comparison(inspectText(text), inspectText(*wire::indentJson(text, 9)), Likeness::Exact)
                .same());
    }

    void aReplayStandsByItself()
    {
        SourceJournal resumed("v2-resumed");
        resumed.keep(resumed.entries.size() - 1);
        SourceJournal unbroken = resumed;
        std::erase_if(unbroken.entries, &source::is<source::ReplayStageReservation>);
        QCOMPARE(
            pictureOf({inspectText(unbroken.text()), inspectText(resumed.text()), Likeness::Exact}),
            "=================>>>>>=======");
    }

    void twoFaultsAreNotAlike()
    {
        const Bytes text = envelopeOf(builtIn("complete"));
        QVERIFY(!Comparison(inspectText(replaced(text, "\"seq\":2,", "\"seq\":7,")),
                            inspectText(replaced(text, "\"seq\":2,", "\"seq\":9,")),
                            Likeness::Exact)
                     .same());
    }

    void noForkPassesOverAnOpenCall()
    {
        QCOMPARE(scenario::lastTurnToFork(*builtIn("complete"),
                                          *journalOf(scenarioOf(standardScenario(1, 100)))),
                 Turn{0});
        QCOMPARE(scenario::lastTurnToFork(*builtIn("crash-between-turns"),
                                          *journalOf(builtIn("crash-in-flight"))),
                 Turn{1});
        QCOMPARE(scenario::lastTurnToFork(*builtIn("crash-between-turns"),
                                          *journalOf(builtIn("crash-between-turns"))),
                 Turn{2});
        QVERIFY(
            scenario::reproduce(journalOf(builtIn("oversized")), {builtIn("oversized")}).sameChain);
    }

    void aDifferenceBesideTheEntriesCounts()
    {
        const Bytes text = policyVector("priced-01-two-turns");
        const Comparison comparison(
            inspectText(text),
            inspectText(replaced(text, "\"ceiling_minor\":", "\"ceiling_minor\":9")),
            Likeness::Shape);
        QCOMPARE(comparison.differingRows, 0U);
        QCOMPARE(comparison.header.at(0).left.key, "ceiling_minor");
    }

    void everyTamperingIsCaughtBySomething()
    {
        const auto journal = journalOf(builtIn("complete"));
        QCOMPARE(audit::tamper(*journal, {})->caughtBy(), "nothing");
        for (EntryIndex entry; entry.next().value < journal->entries.size(); entry = entry.next()) {
            for (const Edit edit : {Edit::Drop, Edit::Swap}) {
                for (const bool covers : {false, true})
                    QVERIFY(!audit::tamper(*journal,
                                           {.edit = edit, .entry = entry, .coversTracks = covers})
                                 ->copy->ok());
            }
            QCOMPARE(audit::tamper(*journal, {.edit = Edit::CutAfter, .entry = entry})->caughtBy(),
                     "chain-mismatch");
            QCOMPARE(audit::tamper(*journal,
                                   {.edit = Edit::CutAfter, .entry = entry, .coversTracks = true})
                         ->caughtBy(),
                     "head");
        }
        QCOMPARE(audit::tamper(*journal, {Edit::Alter, {2}, "response", "forged"})->caughtBy(),
                 "response-digest");
        QCOMPARE(
            audit::tamper(*journal, {Edit::Alter, {2}, "response", "forged", true})->caughtBy(),
            "head");
    }
};

QTEST_GUILESS_MAIN(Debugging)
#include "tst_debugging.moc"
