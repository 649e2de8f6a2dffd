#include "core/scenario/binding_file.h"
#include "core/scenario/checkpoints.h"
#include "core/scenario/hand_over.h"
#include "core/scenario/reproduction.h"
#include "core/scenario/schema_file.h"
#include "tests/support/routes.h"
#include "tests/support/source_journals.h"

using namespace turnscope;
using namespace turnscope::test;
using policy::HandoffRefusal;
using scenario::Move;
using scenario::Session;

namespace {

scenario::SharedScenario shared(scenario::Scenario scenario)
{
    return std::make_shared<const scenario::Scenario>(std::move(scenario));
}

/// Each intent's provider, and each failure's class.
std::string attemptsIn(const Session &session)
{
    std::string told;
    const audit::Inspection journal = session.host().inspect();
    for (EntryIndex index; index.value < journal.entries.size(); index = index.next()) {
        for (const std::string_view key : {"provider", "class"})
            told += journal.field(index, key).string().value_or("").substr(0, 4);
        told += ' ';
    }
    return told + rulesOf(journal);
}

} // namespace

class PolicyRuns : public QObject
{
    Q_OBJECT

private slots:
    void aRetryRunWritesTheVectorsByteForByte()
    {
        const Json expected(policyVector("expected"));
        const scenario::Known known = {
            nullptr, bindingFrom(expected["contexts"]["two-providers"]),
            std::make_shared<policy::Grammar>(
                scenario::readGrammar(wire::Buffer(readBytes(vectorPath(
                                          "policy/proposal/answer.interaction-schema.json"))))
                    .value())};
        for (const char *name : {"v2-01-settled", "v2-02-retry-failover", "v2-03-open-intent",
                                 "v2-04-safe-failure", "v2-05-unsafe-failure"})
            QCOMPARE(envelopeOf(shared(
                         scenario::reproduce(inspectText(policyVector(name)), known).scenario)),
                     policyVector(name));
    }

    void onlyASafeFailureIsFollowed_data()
    {
        QTest::addColumn<std::string>("limits");
        QTest::addColumn<std::string>("first");
        QTest::addColumn<std::string>("expected");
        const auto row = [](const std::string &limits, const std::string &first,
                            const char *expected) {
            QTest::newRow((limits + first).c_str()) << limits << first << std::string(expected);
        };
        const std::string busy =
            "'failure':'capacity_exceeded','stream':{'class':'provider_reported_retryable'}";
        row("", busy, "a prov a  complete");
        row("'retries':1", busy + ",'repeat':3", "a prov a prov b prov c  complete");
        row("'retries':0", busy + ",'repeat':3", "a prov b prov c prov AlternativesExhausted");
        row("'retries':0,'providers':1", busy + ",'repeat':3", "a prov b prov ProvidersExhausted");
        row("'calls':1,'retries':0", busy, "a prov CallsExhausted");
        row("'aggregate':11", busy, "a prov AggregateTokensExhausted");
        row("'cost':5", busy, "a prov CostExhausted");
        row("'context':3", busy, "ContextTokensExceeded");
        row("'output':1", busy, "OutputTokensExceeded");
        row("'latency':0", busy, "DeadlineExceeded");
        row("'cost':-1", busy, "NegativeLimit");
        row("", busy + ",'attempted_bytes':1", "a unce Uncertain");
        row("", "'failure':'capacity_exceeded'", "a unce Uncertain");
        row("", "'failure':'timeout','stream':{'class':'not_dispatched'}", "a unce Uncertain");
        row("", "'response':'prose'", "a comp Uncertain");
        row("", "'answer':'a','stream':{'fault':'other_settlement'}", "a unce Uncertain");
        row("", "'answer':'a','stream':{'fault':'never_ends'}", "a unce Uncertain");
        row("", "'answer':'a','stream':{'fault':'no_streaming'}", "a not_ a  complete");
        row("", "'answer':'a','stream':{'fault':'start_refused'}", "a reje a  complete");
    }

    void onlyASafeFailureIsFollowed()
    {
        QFETCH(const std::string, limits);
        QFETCH(const std::string, first);
        Session session(
            {onRoute("retry", "'seed':{'approved_providers':['a','b','c']},'policy':{'quote':{'"
                              "context':4,'output':2,'cost':3},'deployment':{" +
                                  limits + "}},'turns':[{" + first + "},{'answer':'a'}]")});
        const std::string ended = endOf(session);
        QTEST(attemptsIn(session) + ended, "expected");
        session.apply(Move::Recover);
        QCOMPARE(endOf(session), ended);
        QCOMPARE(session.calls().model, 0U);
    }

    void aRetryJournalResumesOnlyUnderItsOwnLimits()
    {
        const auto journal = inspectText(envelopeOf(builtIn("retry-crash")));
        scenario::Scenario generous = *builtIn("retry-crash");
        ++generous.policy->invocation.retries;
        QCOMPARE(scenario::setupFrom(shared(generous), journal).error().key, "binding");
        Session resumed(scenario::setupFrom(builtIn("retry-crash"), journal).value());
        QCOMPARE(endOf(resumed), "complete");
        QCOMPARE(resumed.host().charged(), 3000);
    }

    void aRetryIsReproducedUnderItsOwnLimits()
    {
        const auto refused = builtIn("retry-exhausted");
        const auto again =
            scenario::reproduce(inspectText(envelopeOf(refused)), {refused}).scenario;
        scenario::Session session({std::make_shared<const scenario::Scenario>(again)});
        QCOMPARE(endOf(session), "NotAuthorized");

        auto stricter = std::make_shared<scenario::Scenario>(*builtIn("retry-failover"));
        stricter->policy.value().invocation.retries = 0;
        QVERIFY(!scenario::reproduce(inspectText(envelopeOf(stricter)), {builtIn("retry-failover")})
                     .departsAt);
    }

    void aMigrationWithNoRoomForAReplySaysSo()
    {
        auto roomy = std::make_shared<scenario::Scenario>(*builtIn("migrated"));
        roomy->maxResponseBytes = 2000000;
        scenario::Session session({roomy});
        QCOMPARE(endOf(session), "migration_too_large");
    }

    void theKernelsHooksRefuseWithTheirOwnTags_data()
    {
        QTest::addColumn<std::string>("route");
        QTest::addColumn<std::string>("members");
        const auto row = [](const char *tag, const char *route, const char *members) {
            QTest::newRow(tag) << std::string(route) << std::string(members);
        };
        row("model_policy_exhausted", "kernel", "'policy':{'source':{'calls':1}}");
        row("model_policy_invalid_quote", "kernel", "'policy':{'quote':{'cost':-1}}");
        row("deadline_exceeded", "kernel", "'policy':{'source':{'latency':0}}");
        row("pricing_budget_exhausted", "priced", "'pricing':{'ceiling_minor':19}");
        row("pricing_zero_work", "priced", "'budget_per_turn':0");
        row("pricing_product_overflow", "priced",
            "'pricing':{'price_per_work_unit_minor':9223372036854775807}");
        row("budget_exhausted", "priced", "'seed':{'budget':19}");
    }

    void theKernelsHooksRefuseWithTheirOwnTags()
    {
        QFETCH(const std::string, route);
        QFETCH(const std::string, members);
        // A crash between the turns gives nothing back.
        Session session({onRoute(route, members + ",'turns':[{'answer':'a','repeat':2}],'inject':[{"
                                                  "'turn':1,'before':'observe','do':'crash'}]")});
        if (endOf(session) == "crashed")
            session.apply(Move::Recover);
        QCOMPARE(endOf(session), "budget_refused");
        const auto journal = inspectText(envelopeOf(session));
        QCOMPARE(rulesOf(*journal), "");
        QCOMPARE(journal->field(journal->failure.value(), "failure").string(),
                 QTest::currentDataTag());
    }

    void aSuccessorStillPaysForItsPredecessor()
    {
        const scenario::Scenario previous = *builtIn("priced-complete");
        const auto journal = inspectText(envelopeOf(builtIn("priced-complete")));
        QCOMPARE(scenario::handOver(previous, journal, previous).error(),
                 HandoffRefusal::IdentityCollision);
        scenario::Scenario next =
            scenario::handOver(previous, journal, scenario::draftSuccessor(previous)).value();
        next.turns.front().repeat = 3;
        Session session({shared(next)});
        QCOMPARE(endOf(session), "budget_refused");
        const auto successor = inspectText(envelopeOf(session), {.predecessor = journal});
        QCOMPARE(rulesOf(*successor), "");
        QCOMPARE(successor->budgets.back().total(), 240);
        ++next.pricing.ceilingMinor;
        Session richer({shared(next)});
        QCOMPARE(endOf(richer), "Pricing");
    }

    void aMigrationCarriesStateAndSpending()
    {
        const scenario::Scenario previous = *builtIn("suspend");
        const auto journal = inspectText(envelopeOf(builtIn("suspend")));
        scenario::Scenario next = scenario::draftSuccessor(previous);
        next.seed.budget = journal->committed() + previous.budgetPerTurn;
        next.turns.front().repeat = 2;
        next.injections = {{{}, scenario::Fault::Crash}};
        Session crashed({shared(scenario::handOver(previous, journal, next).value())});
        crashed.finish();
        const auto handedOver = inspectText(envelopeOf(crashed), {.predecessor = journal});
        QCOMPARE(rulesOf(*handedOver), "");
        QCOMPARE(audit::findFact(handedOver->header, "generation")->json(), "1");
        QCOMPARE(
            journal::carrierDigest(
                std::get<std::string>(audit::findFact(handedOver->header, "migrated_state")->value))
                .toString(),
            journal->field(EntryIndex::at(journal->entries.size() - 1), "carrier_digest").string());

        Session resumed(scenario::setupFrom(shared(next), handedOver).value());
        QCOMPARE(endOf(resumed), "budget_refused");
        QCOMPARE(resumed.calls().model, 1U);
        QCOMPARE(rulesOf(*inspectText(envelopeOf(resumed), {.predecessor = journal})), "");
    }

    void aMigrationIsRefusedForEachCause()
    {
        Session suspended({builtIn("suspend")});
        suspended.finish();
        const journal::Journal entries = storedBy(suspended).entries;
        const journal::Seed old = builtIn("suspend")->seed;
        const journal::Seed fresh = scenario::draftSuccessor(*builtIn("suspend")).seed;
        const policy::MigrationFunction keep = {"keep",
                                                [](BytesView state) { return Bytes(state); }};
        const auto refusal = [&](const policy::MigrationFunction &function) {
            return policy::migrate(old, entries, "state", fresh, function).error();
        };
        QCOMPARE(policy::migrate(fresh, entries, "", old, keep).error(),
                 HandoffRefusal::PreviousIdentityMismatch);
        QCOMPARE(policy::migrate(old, entries, "", old, keep).error(),
                 HandoffRefusal::UnchangedProgramRoot);
        QCOMPARE(policy::migrate(old, entries, Bytes(262145, 'x'), fresh, keep).error(),
                 HandoffRefusal::StateCapacity);
        QCOMPARE(policy::migrate(old, std::span(entries).first(8), "", fresh, keep).error(),
                 HandoffRefusal::NotTerminal);
        QCOMPARE(refusal({"other", keep.apply, {{"x", "y"}}}),
                 HandoffRefusal::UnknownSchemaRevision);
        QCOMPARE(refusal({"none", [](BytesView) { return std::nullopt; }}),
                 HandoffRefusal::MigrationRefused);
        QCOMPARE(refusal({"counts", [calls = std::make_shared<int>()](
                                        BytesView) { return std::to_string(++*calls); }}),
                 HandoffRefusal::NonDeterministicMigration);
        QCOMPARE(scenario::handOver(*builtIn("complete"),
                                    inspectText(envelopeOf(builtIn("complete"))),
                                    scenario::draftSuccessor(*builtIn("complete")))
                     .error(),
                 HandoffRefusal::NotSuspended);

        scenario::Scenario edited = *builtIn("migrated");
        ++edited.seed.budget;
        Session stale({shared(edited)});
        QCOMPARE(endOf(stale), "StaleDestination");
    }
};

QTEST_GUILESS_MAIN(PolicyRuns)
#include "tst_policy_runs.moc"
