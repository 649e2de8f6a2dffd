#include "core/scenario/scenario_file.h"
#include "models/files/catalogue.h"
#include "models/wording/input_wording.h"
#include "models/wording/narration.h"
#include "tests/support/routes.h"

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;

namespace {

constexpr std::string_view everyKey = R"({
  "title": "t", "about": "a", "route": "kernel",
  "seed": {"program_root": "p", "deployment_policy": "d", "task_hex": "ff00", "budget": 3544790567247868102,
           "interaction_schema_digest": "s", "approved_providers": []},
  "max_turns": 9, "max_response_bytes": 18446744073709551615, "budget_per_turn": 7, "deadline_millis": 99,
  "effects": true, "decoder": "any", "decoder_schema_digest": "s",
  "turns": [
    {"answer": "<b>注文</b>\u001b", "repeat": 2, "observation": "seen", "reserve": 3, "effect_result_hex": "fe"},
    {"response_hex": "c328", "proposal": "chosen", "then": "suspend"},
    {"response_bytes": 50, "refuse": "no", "deny": "never", "effect_error": "broke", "payload": "p"},
    {"failure": "timeout", "attempted_bytes": 4}],
  "clock": [{"turn": 1, "during": "invoke", "millis": -5}],
  "inject": [{"turn": 2, "before": "close", "do": "refuse_write", "after_resumes": 1}]})";

} // namespace

class Scenarios : public QObject
{
    Q_OBJECT

private slots:
    void everyKeySurvivesWriting()
    {
        const auto scenario = scenarioOf(everyKey);
        QCOMPARE(scenario->seed.budget, 3544790567247868102);
        QVERIFY(*scenarioOf(scenario::writeScenario(*scenario)) == *scenario);
    }

    void theScriptReachesTheSeams()
    {
        scenario::Session session({scenarioOf(everyKey)});
        const auto finished = std::get<kernel::Finished>(session.finish());
        QCOMPARE(finished.outcome, journal::Outcome::Suspend);
        QCOMPARE(finished.payload, "chosen");
        QCOMPARE(session.nowMillis(), -5);
        const auto inspection = inspectText(envelopeOf(session));
        QCOMPARE(inspection->committed(), 3 + 3 + 7);
        QVERIFY(inspection->field({0}, "observation_digest")
                    .equals(journal::observationDigest("seen").toString()));
        QCOMPARE(inspection->payload({10}).value().bytes(),
                 R"({"turn":1,"answer":"<b>注文</b>\u001b"})");
        QVERIFY(inspection->field({6}, "observation_digest")
                    .equals(journal::effectResultDigest("\xfe").toString()));
    }

    void anInjectionFiresOnlyInItsOwnRun()
    {
        scenario::Session session({scenarioOf(R"({"turns":[{"answer":"a","repeat":3}],"inject":[
            {"turn":1,"before":"observe","do":"crash"},{"turn":2,"before":"observe","do":"cancel","after_resumes":1}]})")});
        QVERIFY(std::holds_alternative<kernel::Crashed>(session.finish()));
        session.apply(scenario::Move::Recover);
        QVERIFY(std::holds_alternative<kernel::Cancelled>(session.finish()));
        session.apply(scenario::Move::Recover);
        QCOMPARE(kernel::outcomeOf(session.finish()), journal::Outcome::Complete);
    }

    void aRunStopsWhereItsScriptDoes()
    {
        scenario::Session session(
            {scenarioOf(R"({"max_turns":5,"turns":[{"answer":"a","then":"continue"}]})")});
        QCOMPARE(std::get<kernel::Refused>(session.finish()).error, kernel::RunError::ScriptEnded);
        QCOMPARE(storedBy(session).entries.size(), 8U);
    }

    void mistakesNameTheLineTheKeyAndTheFix_data()
    {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<QString>("start");
        const auto row = [](const std::string &text, const QString &start) {
            QTest::newRow(qPrintable(start)) << text << start;
        };
        const auto turn = [](const std::string &members) {
            return "{\"turns\": [\n{" + members + "}]}";
        };
        const auto inject = [](const std::string &members) {
            return "{\"turns\": [{\"answer\": \"a\"}],\n\"inject\": [{" + members + "}]}";
        };
        row("", u"The file is empty."_s);
        row(journalVector("ok_complete"), u"This is a journal, not a scenario"_s);
        row("{}", u"Line 1: A scenario needs a list of “turns”"_s);
        row("[]", u"Line 1: The file must be one JSON object"_s);
        row("{\n\"turn\": []}", u"Line 2: “turn” is not a key here. Use one of: title,"_s);
        row(turn(R"("anwser": "a")"), u"Line 2: “anwser” is not a key here. Use one of: answer,"_s);
        row(turn(R"("answer": "a",)"), u"Line 2: The JSON is not valid at “}]}”"_s);
        row(turn("\"answer\": \"a\nb\""), u"Line 2: A string runs past the end of its line"_s);
        row(turn(R"("answer": "a", "answer": "b")"), u"Line 2: The key “answer” appears twice."_s);
        row(turn(R"("answer": "a", "failure": "timeout")"),
            u"Line 2: “failure” and “answer” cannot be used together."_s);
        row(turn(R"("repeat": 2)"), u"Line 2: This item needs one of these keys: answer,"_s);
        row(turn(R"("failure": "slow")"),
            u"Line 2: “failure” cannot be \"slow\". Expected: timeout, cancelled,"_s);
        row(turn(R"("answer": "a", "reserve": 1.5)"), u"Line 2: “reserve” cannot be 1.5."_s);
        row(turn(R"("answer": "a", "repeat": 0)"), u"Line 2: “repeat” cannot be 0."_s);
        row(turn(R"("answer": "a", "attempted_bytes": 1)"),
            u"Line 2: “attempted_bytes” goes with “failure”."_s);
        row(turn(R"("response_bytes": 3)"), u"Line 2: “response_bytes” must be at least 22"_s);
        row(turn(R"("answer": "a", "repeat": 100001)"),
            u"Line 2: The scenario has more turns than the limit"_s);
        row(turn(R"("response_bytes": 18446744073709551615, "repeat": 2)"),
            u"Line 2: The scenario's replies come to more than the limit of 200 MiB."_s);
        row(inject(R"("turn": 0, "during": "close", "do": "crash")"),
            u"Line 2: The stage “close” calls nothing"_s);
        row(inject(R"("turn": 0, "before": "recover", "do": "crash")"),
            u"Line 2: “before” cannot be \"recover\". Expected: observe,"_s);
        row(inject(R"("turn": 0, "before": "close")"), u"Line 2: The key “do” is missing."_s);
    }

    void mistakesNameTheLineTheKeyAndTheFix()
    {
        QFETCH(const std::string, text);
        QFETCH(const QString, start);
        const auto result = scenario::readScenario(wire::Buffer(text));
        QVERIFY(!result);
        QCOMPARE(wording::InputWording::message(result.error()).left(start.size()), start);
    }

    void builtInsEndAsTheirTitlesSay()
    {
        const std::map<std::string_view, QString> expected = {
            {"complete",
             u"The agent finished its task in turn 2 (the payload is the reply in entry 18)"_s},
            {"suspend", u"The agent suspended itself in turn 1"_s},
            {"give-up", u"The agent itself gave up in turn 1"_s},
            {"cancel-1", u"Stopped between turns, after turn 1"_s},
            {"cancel-2", u"Stopped as turn 1 opened"_s},
            {"cancel-3", u"Cancelled in turn 1, at the model call (payload “model_call_failed”)"_s},
            {"cancel-4", u"Cancelled in turn 2, before authorization"_s},
            {"cancel-5", u"Cancelled in turn 1, before the effect"_s},
            {"crash-between-turns", u"Stopped between turns, after turn 1"_s},
            {"crash-in-flight", u"The request in turn 1 has no stored result"_s},
            {"crash-in-effect", u"The effect in turn 1 has no stored result"_s},
            {"write-refused", u"Stopped as turn 1 opened"_s},
            {"budget-exhausted", u"The budget could not cover turn 3"_s},
            {"late-response", u"The deadline passed in turn 1, before a reply was stored"_s},
            {"deadline-after-resume", u"Stopped between turns, after turn 0"_s},
            {"out-of-turns",
             u"Ran out of turns: turn 3 wanted another (payload “turn_budget_exhausted”)"_s},
            {"timeout", u"The model call timed out in turn 1"_s},
            {"over-capacity", u"The provider had no capacity in turn 1"_s},
            {"provider-error", u"The provider reported an error in turn 1"_s},
            {"model-refuses", u"The provider refused the request in turn 0"_s},
            {"oversized", u"The model's reply in turn 1 was broken or too long"_s},
            {"undecodable", u"The reply in turn 1 could not be decoded: “shape_mismatch”"_s},
            {"gate-refuses", u"The gate refused the proposal in turn 1"_s},
            {"tool-fails", u"The tool failed in turn 1: “health_check_failed”"_s},
            {"schema-drift", u"SchemaDrift"_s},
        };
        const std::map<std::string_view, std::string> endings = {
            {"source-complete", "complete"},        {"source-policy", "budget_exhausted"},
            {"source-bound", "complete"},           {"source-bound-policy", "budget_exhausted"},
            {"source-second-attempt", "complete"},  {"source-crash", "crashed"},
            {"source-cancel", "cancelled"},         {"source-bad-stream", "model_failed"},
            {"source-settlement", "model_failed"},  {"source-unregistered", "rejected"},
            {"source-expired", "crashed"},          {"source-foreign", "source.model_binding"},
            {"retry-failover", "complete"},         {"retry-uncertain", "Uncertain"},
            {"retry-exhausted", "NotAuthorized"},   {"retry-crash", "crashed"},
            {"priced-complete", "complete"},        {"priced-exhausted", "budget_refused"},
            {"priced-successor", "complete"},       {"migrated", "complete"},
            {"policy-exhausted", "budget_refused"}, {"interaction", "proposal_refused"}};
        for (const files::BuiltIn &listed : files::builtIns()) {

            scenario::Session session({builtIn(listed.name)});
            while (!session.ending()) {
                const QString said = wording::Narration::event(session.apply(scenario::Move::Step),
                                                               builtIn(listed.name))
                                         .text;
                QVERIFY2(said.endsWith(u'.') && !said.contains(u'{'), qPrintable(said));
            }
            if (endings.contains(listed.name)) {
                QCOMPARE(endOf(session), endings.at(listed.name));
            } else {
                const QString &start = expected.at(listed.name);
                const Bytes journal = envelopeOf(session);
                QCOMPARE(journal.empty()
                             ? QString::fromStdString(endOf(session))
                             : wording::Overview(*inspectText(journal)).why.left(start.size()),
                         start);
            }
            QVERIFY(*scenario::checked(*builtIn(listed.name)).value() == *builtIn(listed.name));
            QCOMPARE(files::builtInWith(session.invocation())->title, listed.title.toStdString());
        }
        QCOMPARE(files::builtIns().size(), expected.size() + endings.size());
    }
};

QTEST_GUILESS_MAIN(Scenarios)
#include "tst_scenarios.moc"
