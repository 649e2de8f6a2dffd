#include "core/wire/json_text.h"
#include "tests/support/source_journals.h"

using namespace turnscope;
using namespace turnscope::source;
using namespace turnscope::test;
using audit::RecoveryState;

namespace {

std::string referenceClass(const audit::Inspection &inspection)
{
    return inspection.referenceRefusal ? std::string(inspection.referenceRefusal->error.name)
                                       : "ok";
}

void compareTotals(const audit::Inspection &inspection, const Json &summary)
{
    const Json receipt(receiptOf(inspection));
    for (const std::string &key : summary.keys()) {
        if (summary[key].raw().starts_with('{'))
            compareTotals(inspection, summary[key]);
        else if (receipt.has(key))
            QCOMPARE(key + receipt[key].raw(), key + summary[key].raw());
        else
            QVERIFY2(
                std::set<std::string>({"chain", "generation", "state", "uncertain", "next_ordinal"})
                        .contains(key) ||
                    (key == "remaining_admission_minor" && inspection.bound.empty()),
                key.c_str());
    }
}

void compareSummary(const audit::Inspection &inspection, const Json &summary)
{
    const bool done = summary["state"].text() == "done";
    const auto open =
        summary["uncertain"].isTrue() ? RecoveryState::Uncertain : RecoveryState::Resumable;
    QCOMPARE(rulesOf(inspection), "");
    QCOMPARE(inspection.state, done ? RecoveryState::Terminal : open);
    QCOMPARE(inspection.chain.value().toString(), summary["chain"].text());
    QCOMPARE(inspection.entries.size(), summary["generation"].u64());
    QCOMPARE(inspection.committed(), summary["model_units"].i64());
    QVERIFY(inspection.links.empty());
    compareTotals(inspection, summary);
}

std::string resultOf(const audit::Inspection &inspection, std::string_view check)
{
    return std::string(
        nameOf(std::ranges::find(inspection.checks, check, &audit::Check::name)->result));
}

} // namespace

class SourceJournals : public QObject
{
    Q_OBJECT

    using Edit = std::function<void(SourceJournal &)>;

private slots:
    void vectors_data()
    {
        QTest::addColumn<std::string>("name");
        for (const std::string &file : Json(sourceVector("expected"))["files"].keys())
            QTest::newRow(file.c_str()) << Path(file).stem().string();
    }

    void vectors()
    {
        QFETCH(const std::string, name);
        const Json expected = Json(sourceVector("expected"))["files"][name + ".json"];
        const auto alone = inspectText(sourceVector(name));
        const auto bound =
            inspectText(sourceVector(name), {.binding = bindingFrom(expected["binding"])});
        QCOMPARE(alone->format->name, "source-v" + expected["version"].raw());
        QCOMPARE(referenceClass(*alone), expected["file_alone"].text());
        QCOMPARE(referenceClass(*bound), expected["with_binding"].text());
        QCOMPARE(resultOf(*alone, "binding"), "not_checked");
        QCOMPARE(resultOf(*bound, "binding"), "passed");
        QCOMPARE(bound->budgets.front().ceiling, expected["binding"]["seed"]["ceiling"].i64());
        if (expected.has("summary")) {
            compareSummary(*alone, expected["summary"]);
            compareSummary(*bound, expected["summary"]);
            QCOMPARE(SourceJournal(name).text(), sourceVector(name));
        } else {
            QCOMPARE(bound->findings.size(), 1U);
            QCOMPARE(bound->ok(), name == "bad-pretty-printed");
        }
    }

    void oneEditGivesOneFinding_data()
    {
        QTest::addColumn<std::string>("vector");
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<std::string>("rules");
        const auto row = [](const char *name, const std::string &vector, const std::string &rules,
                            const Edit &edit) { QTest::newRow(name) << vector << edit << rules; };
        using J = SourceJournal;
        const Stop cancelled = {Turn{0}, 0U, StopStatus::Cancelled, StopReason::Cancelled};
        row("stage left out", "v2-resumed", "stage-missing", [](J &j) { j.erase(7); });
        row("stage doubled", "v2-resumed", "stage-order",
            [](J &j) { j.insert(7, {j.entries[7]}); });
        row("other fuel", "v2-resumed", "wrong-value",
            [](J &j) { j.at<StageReservation>(23).fuel = 999; });
        row("other turn", "v2-resumed", "wrong-value",
            [](J &j) { j.at<ProposalAdmitted>(6).turn = {3}; });
        row("other operation", "v2-resumed", "wrong-value",
            [](J &j) { j.at<EffectObserved>(10).operation = "x"; });
        row("control in a name", "v2-uncertain-effect", "bad-name",
            [](J &j) { j.at<EffectIntent>(10).operation = "a\x1b"; });
        row("pass unfinished", "v2-resumed", "out-of-order", [](J &j) { j.erase(21); });
        row("pass out of order", "v2-resumed", "wrong-value", [](J &j) { j.erase(18); });
        row("pass begun again", "v2-resumed", "", [](J &j) {
            j.keep(19);
            j.insert(19, {ReplayStageReservation{1, {1}, Role::Initialize, 1000}});
        });
        row("replay over an open intent", "v2-resumed", "stage-order", [](J &j) { j.erase(16); });
        row("usage astray", "v2-resumed", "stage-order",
            [](J &j) { j.insert(7, {AttemptUsage()}); });
        row("after the end", "v2-resumed", "after-outcome",
            [](J &j) { j.insert(30, {RunOpened()}); });
        row("status differs", "v2-resumed", "wrong-value",
            [](J &j) { j.at<TerminalSnapshot>(29).status = Status::Suspend; });
        row("carrier lost", "v2-resumed", "lone-carrier",
            [](J &j) { j.at<TerminalSnapshot>(29).carrier.reset(); });
        row("evidence edited", "v2-resumed", "bad-evidence", [](J &j) {
            auto &last = j.at<TerminalSnapshot>(29);
            last.evidence =
                HexBytes::of(replaced(last.evidence.bytes(), "\"effects\":2", "\"effects\":1"));
            last.evidenceDigest =
                Digest::inDomain("semaprax.agent-source-terminal-evidence.v2", last.evidence);
        });
        row("stop in place of a stage", "v2-resumed", "", [=](J &j) {
            j.keep(7);
            j.insert(7, {cancelled});
        });
        row("stop over an open intent", "v2-resumed", "out-of-order", [=](J &j) {
            j.keep(5);
            j.insert(5, {cancelled});
        });
        row("stop hides a failure", "v2-attempt-failed", "wrong-value",
            [=](J &j) { j.entries.at(7) = cancelled; });
        row("stage in version 1", "v1-completed", "kind-not-in-version",
            [](J &j) { j.insert(1, {StageReservation()}); });
        row("no preamble", "v3-migrated", "out-of-order", [](J &j) { j.erase(0, 3); });
        row("state edited", "v3-migrated", "content-digest",
            [](J &j) { j.at<MigrationSettled>(2).state = HexBytes::of("{}"); });
        row("price edited", "v4-priced", "attempt-digest", [](J &j) {
            j.keep(5);
            j.at<PricedAttemptIntent>(4).reservedMinor = 1;
        });
        row("negative charge", "v4-priced", "too-small",
            [](J &j) { j.at<PricedAttemptUsage>(6).charge = policy::Charge{"EUR", 2, -1}; });
        row("ordinal skipped", "v6-completed", "wrong-value",
            [](J &j) { j.at<PolicyAttemptUsage>(6).policyOrdinal = 4; });
        row("half a usage", "v6-completed", "bad-value",
            [](J &j) { j.at<PolicyAttemptUsage>(6).costMicros.reset(); });
        row("odd migration fuel", "v3-migrated", "wrong-value",
            [](J &j) { j.at<MigrationIntent>(1).fuel = 999; });
        // After such a charge no ceiling admits the next intent, and its own charge cannot be
        // added.
        row("charges overflow", "v4-priced", "over-limit sum-overflow",
            [](J &j) { j.at<PricedAttemptUsage>(6).charge = policy::Charge{"EUR", 2, INT64_MAX}; });
        row("parked twice", "v7-model-wait", "stage-order",
            [](J &j) { j.insert(6, {j.entries[4]}); });
        for (const bool paid : {true, false}) {
            row(paid ? "wait replayed" : "wait replayed unpaid", "v7-model-wait",
                paid ? "" : "wrong-reference", [paid](J &j) {
                    WaitReserved again = j.at<WaitReserved>(4);
                    again.replayOf = {4};
                    const WaitPrepared prepared = j.at<WaitPrepared>(5);
                    j.keep(6);
                    j.insert(6, {again, WaitReplayChecked{static_cast<const WaitRow &>(prepared),
                                                          {paid ? 6U : 4U},
                                                          {5},
                                                          prepared.checkpointDigest}});
                });
        }
        row("call not parked", "v7-model-wait", "out-of-order", [](J &j) { j.erase(4, 2); });
        row("wait paid by another", "v7-model-wait", "wrong-reference",
            [](J &j) { j.at<WaitCompleted>(9).reservation = {4}; });
    }

    void oneEditGivesOneFinding()
    {
        QFETCH(const std::string, vector);
        QFETCH(const Edit, edit);
        QFETCH(const std::string, rules);
        SourceJournal journal(vector);
        edit(journal);
        QCOMPARE(rulesOf(*inspectText(journal.text())), rules);
    }

    void everyPrefixIsValidAndNoEntryCanBeLeftOutUnseen()
    {
        for (const char *name : {"v1-completed", "v2-completed", "v2-resumed", "v3-migrated",
                                 "v4-priced", "v6-completed", "v7-model-wait"}) {
            const SourceJournal whole(name);
            const auto full = inspectText(whole.text());
            for (std::size_t seq = 1; seq < whole.entries.size(); ++seq) {
                SourceJournal prefix = whole;
                prefix.keep(seq);
                const auto cut =
                    inspectText(prefix.text(), {.binding = bindingFrom(sourceBinding(name))});
                QCOMPARE(rulesOf(*cut), "");
                QCOMPARE(cut->state, full->recoveryAt(EntryIndex::at(seq - 1)));
                QVERIFY(inspectText(whole.text(), {.head = cut->head})->ok());
                QCOMPARE(rulesOf(*inspectText(prefix.text(), {.head = full->head})),
                         "head-mismatch");

                SourceJournal gapped = whole;
                gapped.erase(seq - 1);
                const bool optional =
                    is<Usage>(whole.entries[seq - 1]) && whole.name != "v7-model-wait";
                QCOMPARE(inspectText(gapped.text())->count(audit::Severity::Error),
                         optional ? 0U : 1U);
            }
        }
    }

    void aConfigChecksTheDeadlineAndTheCeilings()
    {
        const std::string config =
            R"({"schema":"semaprax.source-live-cli.config.v1","manifest":"x","deadline_millis":1790000600000,"ceiling":6,)"
            R"("reservation_units":1,"response_limit":4096,"task_budget":10,"max_iterations":4,"max_stages":16,)"
            R"("max_steps_per_stage":1000,"max_total_steps":100000})";
        const auto rules = [](const char *vector, const std::string &json) {
            return rulesOf(
                *inspectText(sourceVector(vector), {.binding = bindingFrom(Json(json))}));
        };
        QCOMPARE(rules("v2-completed", config), "");
        QCOMPARE(rules("bad-attempt-digest", config), "attempt-digest");
        QCOMPARE(rules("v2-completed", replaced(config, "600000", "600001")), "attempt-digest");
        QCOMPARE(rules("v2-completed", replaced(config, "\"ceiling\":6", "\"ceiling\":1")),
                 "over-limit");
        QCOMPARE(
            rules("v2-completed", replaced(config, "\"max_iterations\":4", "\"max_iterations\":1")),
            "over-limit");
        QCOMPARE(rules("v2-completed", sourceBinding("v2-resumed").raw()), "other-invocation");
        QCOMPARE(rules("v4-priced", sourceBinding("v5-priced-io").raw()), "binding-version");
        QCOMPARE(rules("v3-migrated", replaced(config, "\"ceiling\":6", "\"ceiling\":1")),
                 "over-limit");
        QCOMPARE(resultOf(*inspectText(sourceVector("v4-priced"),
                                       {.binding = bindingFrom(Json(config))}),
                          "limits"),
                 "not_checked");
        QCOMPARE(rulesOf(*inspectText(journalVector("ok_complete"),
                                      {.binding = bindingFrom(Json(config))})),
                 "binding-unfit");
    }

    void aHandoffIsCheckedAgainstItsPredecessor()
    {
        const auto check = [](const char *predecessor,
                              const std::shared_ptr<const audit::Binding> &binding) {
            return resultOf(*inspectText(sourceVector("v3-migrated"),
                                         {.binding = binding,
                                          .predecessor = inspectText(sourceVector(predecessor))}),
                            "predecessor");
        };
        for (const auto &binding : {bindingFrom(sourceBinding("v3-migrated")), {}}) {
            QCOMPARE(check("v2-suspended", binding), binding ? "passed" : "not_checked");
            QCOMPARE(check("v2-completed", binding), "failed");
        }
    }

    void damageAndOtherVersionsStillShowTheEntries()
    {
        const Bytes clean = sourceVector("v2-resumed");
        const auto expect = [&](const Bytes &text, const std::string &rules, std::size_t entries) {
            const auto inspection = inspectText(text);
            QCOMPARE(rulesOf(*inspection), rules);
            QCOMPARE(inspection->entries.size(), entries);
            QCOMPARE(inspection->entries[5].kind->name, "attempt_settled");
        };
        expect(clean.substr(0, clean.find("{\"seq\":20,") + 9), "cut-off", 21);
        expect(wire::indentJson(clean, 9).value(), "not-canonical", 30);
        expect(replaced(clean, "journal.v2", "journal.v9"), "unknown-schema", 30);
        expect(replaced(clean, "\"clock_domain\"", "\"clock_domain"), "json-syntax", 30);
        expect(replaced(clean, "proposal_admitted", "proposal_pondered"), "unknown-kind", 30);
        expect(clean.substr(0, clean.find(",{\"seq\":29,")) + "]}\n", "wrong-generation", 29);
        const std::string keyed = "{\"schema\":\"" + std::string(schemaPrefix) +
                                  "8\",\"seq\":0,\"prev_mac\":\"\",\"authentication\":\"\"}\n";
        QCOMPARE(rulesOf(*inspectText(keyed + keyed)), "needs-key");
    }

    void unknownUsageIsNoPointOnTheChart()
    {
        const auto inspection = inspectText(sourceVector("v6-completed"));
        const audit::Budget &cost =
            *std::ranges::find(inspection->budgets, "cost", &audit::Budget::name);
        QCOMPARE(cost.total(), 5000);
        QCOMPARE(cost.attempts, 2U);
        QCOMPARE(cost.observed.size(), 1U);
        QCOMPARE(cost.observed.back().total, 3100);
    }

    void theLimitsOfSizeHold()
    {
        QCOMPARE(rulesOf(*inspectText(longSourceJournal(4096, 100))), "");
        QCOMPARE(rulesOf(*inspectText(longSourceJournal(2000, 4000))), "file-too-large");
    }
};

QTEST_GUILESS_MAIN(SourceJournals)
#include "tst_source_journals.moc"
