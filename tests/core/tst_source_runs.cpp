#include "core/scenario/checkpoints.h"
#include "core/scenario/plans.h"
#include "core/scenario/reproduction.h"
#include "core/scenario/scenario_file.h"
#include "core/scenario/sweep.h"
#include "core/source/source_run.h"
#include "tests/support/routes.h"
#include "tests/support/source_journals.h"

using namespace turnscope;
using namespace turnscope::test;
using scenario::Move;
using scenario::Session;

namespace {

scenario::SharedScenario sourceOf(const std::string &members,
                                  const std::string &turns = "{'answer':'a','repeat':2}")
{
    return onRoute("source", members + "'turns':[" + turns + ']');
}

} // namespace

class SourceRuns : public QObject
{
    Q_OBJECT

private slots:
    void preflightRefusesInOrderAndReachesNoFactory_data()
    {
        QTest::addColumn<std::string>("members");
        QTest::addColumn<std::string>("refusal");
        const auto row = [](const std::string &source, const char *refusal,
                            const std::string &beside = {}) {
            QTest::newRow((beside + source).c_str())
                << beside + "'source':{" + source + "}," << std::string(refusal);
        };
        // Each has its own mistake and all of the later ones.
        std::string later = "'other_runtime'";
        row("'form':'bound','mistakes':[" + later + ']', "source.model_binding preflight.binding");
        for (const auto &[mistake, refusal] :
             {std::pair{"reused_source", "source.model_evidence_reused preflight.evidence_reused"},
              {"frozen_proposals", "source.model_preflight preflight.proposal_inventory"},
              {"foreign_capability", "source.model_binding"},
              {"foreign_checkpoint", "source.model_checkpoint_binding"},
              {"foreign_policy", "source.model_policy"},
              {"missing_capability", "source.model_capability"}})
            row("'form':'bound','mistakes':[" + later.append(",'").append(mistake).append("'") +
                    ']',
                refusal);
        row("'provider':'not deployed','mistakes':[" + later + ']', "source.model_binding");
        row("'adapter':''", "source.model_binding");
        row("'mistakes':['other_schema']", "source.model_binding");
        row("'mistakes':['other_revision']", "source.model_binding");
        row("'mistakes':['other_runtime','frozen_proposals']",
            "source.model_durable_preflight binding");
        row("'max_attempts':5", "source.model_durable_preflight binding");
        row("'mistakes':['frozen_proposals']", "source.model_durable_preflight source_preflight");
        row("'mistakes':['reused_source']", "source.model_durable_preflight source_preflight");
        row("'form':'bound','mistakes':['durable_entry']",
            "source.model_durable_preflight policy_source_preflight", "'policy':{},");
        row("", "source.model_durable_preflight policy_deadline",
            "'policy':{'source':{'latency':0}},");
        row("", "source.model_policy", "'policy':{'source':{'calls':0}},");
    }

    void preflightRefusesInOrderAndReachesNoFactory()
    {
        QFETCH(const std::string, members);
        Session session({sourceOf(members)});
        QTEST(endOf(session), "refusal");
        QCOMPARE(session.host().details().adaptersMade + session.host().entries() +
                     session.host().details().evidence.size(),
                 0U);
    }

    void aBadAdapterReachesNoEffect_data()
    {
        QTest::addColumn<std::string>("turn");
        QTest::addColumn<std::string>(
            "expected"); // The evidence's tag, the journal's reason, and the starts.
        const auto row = [](const std::string &fault, const char *expected) {
            QTest::newRow(fault.c_str())
                << "{'answer':'a','stream':{'fault':'" + fault + "'}}" << std::string(expected);
        };
        for (const char *fault : {"no_adapter", "other_identity"})
            row(fault, "adapter_identity_refused refused 0");
        for (const char *fault : {"ambient_endpoint", "unsafe_retryable", "no_streaming",
                                  "no_raw_text", "small_requests", "small_responses"})
            row(fault, "adapter_negotiation_refused refused 0");
        row("start_refused", "adapter_start_refused refused 1");
        for (const char *fault : {"delta_after_completion", "duplicate_completion"})
            row(fault, "stream_refused malformed_response 1");
        for (const char *fault : {"usage_after_completion", "falling_usage", "negative_cost"})
            row(fault, "usage_refused malformed_response 1");
        for (const char *fault : {"no_completion", "other_settlement"})
            row(fault, "settlement_refused malformed_response 1");
        row("never_ends", "poll_budget_exhausted timeout 1");
        QTest::newRow("too long") << std::string("{'response_bytes':900}")
                                  << std::string("stream_refused capacity_exceeded 1");
        QTest::newRow("prose") << std::string("{'response':'Sure'}")
                               << std::string("decode_refused malformed_response 1");
        QTest::newRow("cut short") << std::string("{'response':'{'}")
                                   << std::string("decode_refused malformed_response 1");
        QTest::newRow("fails") << std::string("{'failure':'provider_error','attempted_bytes':9999}")
                               << std::string("provider_error provider_error 1");
    }

    void aBadAdapterReachesNoEffect()
    {
        QFETCH(const std::string, turn);
        Session session({sourceOf("'max_response_bytes':500,", turn)});
        QCOMPARE(endOf(session), "model_failed");
        const auto journal = inspectText(envelopeOf(session));
        QCOMPARE(rulesOf(*journal), "");
        QTEST(std::string(nameOf(session.host().details().evidence[0].terminal)) + ' ' +
                  *journal->field({5}, "reason").string() + ' ' +
                  std::to_string(session.calls().model),
              "expected");
        QCOMPARE(session.calls().gate + session.calls().effect, 0U);
        QVERIFY(envelopeOf(session).find("own words") == Bytes::npos);
    }

    void noAdapterIsMadeWithoutAStoredIntent()
    {
        Session session(
            {sourceOf("'inject':[{'turn':0,'during':'reserve','do':'refuse_write'}],")});
        QCOMPARE(endOf(session), "PersistenceFailed");
        QCOMPARE(session.host().details().adaptersMade, 0U);
    }

    void limitsStopARun_data()
    {
        QTest::addColumn<std::string>("members");
        QTest::addColumn<std::string>("expected"); // With the calls to the model and the tool.
        const auto row = [](const char *members, const char *expected) {
            QTest::newRow(members) << std::string(members) + ',' << std::string(expected);
        };
        row("'seed':{'budget':19}", "budget_exhausted 1 1");
        row("'max_turns':1", "budget_exhausted 1 1");
        row("'source':{'max_stages':6}", "budget_exhausted 2 1");
        row("'source':{'max_total_steps':4999}", "budget_exhausted 1 1");
        row("'source':{'max_request_bytes':100}", "rejected 0 0");
        row("'source':{'registry':{'operations':[]}}", "rejected 1 0");
        row("'source':{'registry':{'max_calls':1}}", "budget_exhausted 2 1");
        row("'source':{'registry':{'max_argument_bytes':10}}", "budget_exhausted 1 0");
        row("'source':{'registry':{'max_result_bytes':10}}", "effect_failed 1 1");
        row("'source':{'registry':{'max_total_bytes':400}}", "budget_exhausted 2 1");
        row("'policy':{'quote':{'context':9},'model_context':8}", "budget_exhausted 0 0");
        row("'policy':{'quote':{'context':6},'source':{'context':6,'output':5}}",
            "budget_exhausted 1 1");
        row("'policy':{'quote':{'cost':-1}}", "rejected 0 0");
        row("'policy':{'invocation':{'latency':5}},'clock':[{'turn':1,'during':'invoke','after_"
            "polls':2,'millis':5}]",
            "deadline_exceeded 2 1");
        row("'clock':[{'turn':0,'during':'invoke','millis':5},{'turn':1,'before':'observe','millis'"
            ":4}]",
            "source.clock_went_back 1 1");
    }

    void limitsStopARun()
    {
        QFETCH(const std::string, members);
        Session session({sourceOf(members)});
        const std::string ended = endOf(session);
        QTEST(ended + ' ' + std::to_string(session.calls().model) + ' ' +
                  std::to_string(session.calls().effect),
              "expected");
        QCOMPARE(rulesOf(session.host().inspect()), "");
        QVERIFY(
            !scenario::reproduce(inspectText(envelopeOf(session)), {sourceOf(members)}).departsAt);
    }

    void theBindingCoversWhatItShould()
    {
        const auto bindingOf = [](const std::string &members) {
            return scenario::SourcePlan(*sourceOf(members));
        };
        const scenario::SourcePlan usual = bindingOf("");
        for (const char *source : {"'model':'m'", "'adapter':'a'", "'adapter_version':'2'",
                                   "'revision':'r'", "'grants':['g']", "'max_request_bytes':9",
                                   "'deployment_root':'d'", "'instance_root':'i'"})
            QVERIFY2(bindingOf(std::string("'source':{") + source + "},").model.digest() !=
                         usual.model.digest(),
                     source);
        QCOMPARE(bindingOf("'source':{'model':'m'},").binding.seed.lifecycle,
                 usual.binding.seed.lifecycle);
        QVERIFY(wire::recordText(usual.model).starts_with("{\"deployment_root\":"));
        QVERIFY(usual.binding.identity(source::Version::Execution) !=
                source::Binding{usual.binding.seed}.identity(source::Version::Execution));

        const auto journal = inspectText(envelopeOf(builtIn("source-crash")));
        scenario::Scenario changed = *builtIn("source-crash");
        --changed.source.registry.maxCalls;
        QCOMPARE(scenario::setupFrom(std::make_shared<scenario::Scenario>(changed), journal)
                     .error()
                     .rule->name,
                 "other-invocation");
    }

    void evidenceHoldsNoPromptOrReply()
    {
        for (const std::string form : {"'source':{'form':'bound'},", "'policy':{},"}) {
            Session session({sourceOf(form + "'seed':{'task':'secret task'},",
                                      "{'answer':'secret reply'},{'response':'secret prose'}")});
            QCOMPARE(endOf(session), "model_failed");
            const scenario::ModelDetails details = session.host().details();
            const std::string kept =
                details.root->document() + wire::objectText([&](wire::JsonWriter &json) {
                    source::writeAttempts(json.key("a"), details.evidence);
                });
            QCOMPARE(details.evidence.size(), 2U);
            QVERIFY(kept.find("secret") == std::string::npos &&
                    kept.find(wire::toHex("secret")) == std::string::npos);
            QVERIFY(kept.find(source::digestOf(details.evidence).toString()) != std::string::npos);
            QVERIFY2(kept.find(form.starts_with("'policy")
                                   ? "\"status\":\"source_live_failed\""
                                   : "\"source_model_status\":\"lifecycle_failed\"") !=
                         std::string::npos,
                     kept.c_str());
        }
    }

    void theAttemptPastTheEvidenceCapIsNotMade()
    {
        std::string turns = "{'response':'no','again':true,'repeat':3}";
        for (int turn = 1; turn < 1025; ++turn)
            turns += ",{'answer':'a'},{'response':'no','again':true,'repeat':3}";
        Session session(
            {sourceOf("'decoder':'final','source':{'form':'bound'},", turns + ",{'answer':'a'}")});
        QCOMPARE(endOf(session), "rejected");
        QCOMPARE(session.calls().model, source::maxEvidenceRows);
        QCOMPARE(session.host().details().evidence.size(), source::maxEvidenceRows);
    }

    void aResumePaysForAReplayPassAndRepeatsNoCall()
    {
        Session first({builtIn("source-crash")});
        first.finish();
        Session second(
            scenario::setupFrom(builtIn("source-crash"), inspectText(envelopeOf(first))).value());
        QCOMPARE(endOf(second), "complete");
        QCOMPARE(second.calls().model, 0U);
        QCOMPARE(second.calls().effect, 1U);
        const audit::Inspection journal = second.host().inspect();
        QCOMPARE(rulesOf(journal), "");
        QCOMPARE(audit::findFact(journal.receipt, "stage_fuel")->json(), "12000");

        scenario::Scenario other = *builtIn("source-crash");
        other.turns.front().observation = "something else";
        Session differing(scenario::setupFrom(std::make_shared<scenario::Scenario>(other),
                                              inspectText(envelopeOf(first)))
                              .value());
        QCOMPARE(endOf(differing), "source.replay_differs 3");
    }

    void recoveryKeepsTheClockRules_data()
    {
        QTest::addColumn<std::string>("source");
        QTest::addColumn<std::string>("expected");
        const auto row = [](const char *source, const char *expected) {
            QTest::newRow(source) << std::string(source) << std::string(expected);
        };
        row("'resume_clock':{'millis':99}", "complete");
        row("'resume_clock':{'millis':100}", "DeadlineExceeded");
        row("'resume_clock':{'millis':49}", "source.clock_went_back");
        row("'resume_clock':{'domain':'another'}", "source.clock_domain");
        row("'form':'bound'", "source.model_durable_preflight source_preflight");
        row("'max_total_steps':7000", "budget_exhausted");
    }

    void recoveryKeepsTheClockRules()
    {
        QFETCH(const std::string, source);
        Session session(
            {sourceOf("'source':{" + source +
                      "},'deadline_millis':100,'clock':[{'turn':0,'during':'effect','millis':50}],'"
                      "inject':[{'turn':1,'before':'observe','do':'crash'}],")});
        session.finish();
        session.apply(Move::Recover);
        QTEST(endOf(session), "expected");
        QCOMPARE(rulesOf(session.host().inspect()), "");
    }

    void usageNeverRefundsAndOverageSurvivesACrash()
    {
        const auto ending = [](const std::string &usage) {
            Session session(
                {sourceOf("'policy':{'quote':{'cost':10},'invocation':{'cost':25}},'inject':[{'"
                          "turn':1,'before':'observe','do':'crash'}],",
                          "{'answer':'a','stream':{'usage':{" + usage + "}},'repeat':3}")});
            session.finish();
            session.apply(Move::Recover);
            const std::string ended = endOf(session);
            return ended + ' ' + std::to_string(session.host().details().totals->calls);
        };
        QCOMPARE(ending("'tokens_in':0,'tokens_out':0,'cost_micros':0"), "budget_exhausted 2");
        QCOMPARE(ending("'tokens_in':0,'tokens_out':0,'cost_micros':16"), "budget_exhausted 1");
        QCOMPARE(ending("'cost_micros':16"), "budget_exhausted 2");
    }

    void usageTooLargeForTheSumIsStillChargedAfterACrash()
    {
        const std::string turn =
            "{'answer':'a','stream':{'usage':{'tokens_in':0,'tokens_out':0,'cost_micros':";
        Session session(
            {sourceOf("'policy':{'quote':{'cost':1},'invocation':{'cost':1000}},'inject':[{'turn':"
                      "2,'before':'observe','do':'crash'}],",
                      turn + "1}}}," + turn + "9223372036854775807}}},{'answer':'a'}")});
        session.finish();
        session.apply(Move::Recover);
        QCOMPARE(endOf(session), "budget_exhausted");
        QCOMPARE(session.calls().model, 0U);
    }

    void nothingIsCalledOnceTheClockHasGoneBack()
    {
        for (const std::string stage : {"invoke", "effect"}) {
            Session session(
                {sourceOf("'clock':[{'turn':0,'before':'observe','millis':9},{'turn':0,'before':'" +
                          stage + "','millis':1}],")});
            QCOMPARE(endOf(session), "source.clock_went_back");
            QCOMPARE(session.calls().model + session.calls().effect, stage == "effect" ? 1U : 0U);
        }
    }

    void aReplayWithoutFuelBlamesNoModel()
    {
        Session session({sourceOf("'source':{'max_total_steps':3000},'inject':[{'turn':0,'before':'"
                                  "decode','do':'crash'}],")});
        session.finish();
        session.apply(Move::Recover);
        QCOMPARE(endOf(session), "source.replay_fuel");
    }

    void aResumeWithAShorterScriptIsRefused()
    {
        const auto whole = sourceOf({}, "{'answer':'a','repeat':3}");
        const auto shorter = sourceOf({}, "{'answer':'a','then':'continue'}");
        const auto cases = scenario::sweep(whole).value();
        for (const scenario::SweepCase &tried : cases) {
            if (tried.fault.fault != scenario::Fault::Crash || tried.fault.position.turn.value == 0)
                continue;
            Session first({.scenario = whole, .injections = std::vector{tried.fault}});
            first.finish();
            Session second(scenario::setupFrom(shorter, inspectText(envelopeOf(first))).value());
            QVERIFY(std::holds_alternative<kernel::Refused>(second.finish()));
            QCOMPARE(second.calls().model, 0U);
        }
    }

    void aScenarioMadeOfAJournalHasItsResult()
    {
        const auto journal =
            inspectText(envelopeOf(sourceOf({}, "{'answer':'a','payload':'508 in all'}")));
        QCOMPARE(scenario::reproduce(journal, {}).scenario.turns.back().payload, "508 in all");
    }

    void aJournalNeverOutgrowsItsFormat()
    {
        Session session(
            {sourceOf("'decoder':'any',",
                      "{'response_bytes':65536,'stream':{'chunk_bytes':0},'repeat':200}")});
        QCOMPARE(endOf(session), "source.journal_full");
        QCOMPARE(inspectText(envelopeOf(session))->state, journal::RecoveryState::Resumable);
    }

    void everyValidVectorBecomesAScenario()
    {
        for (const auto &file : std::filesystem::directory_iterator(vectorPath("source"))) {
            if (!file.path().filename().native().starts_with('v'))
                continue;
            const auto made = scenario::reproduce(inspectText(readBytes(file.path())), {});
            QVERIFY2(!made.departsAt && scenario::checked(made.scenario), file.path().c_str());
        }
    }
};

QTEST_GUILESS_MAIN(SourceRuns)
#include "tst_source_runs.moc"
