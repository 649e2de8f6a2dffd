#include "core/wire/json_text.h"
#include "tests/support/source_journals.h"

using namespace turnscope;
using namespace turnscope::test;

namespace {

/// The priced vectors were scripted with a payload on `continue`, which earns them a warning.
std::string findingsOf(const audit::Inspection &inspection)
{
    const std::string rules = rulesOf(inspection);
    return QString::fromStdString(rules)
        .remove(QStringLiteral("derived-digest"))
        .trimmed()
        .toStdString();
}

void compareRetry(const audit::Inspection &inspection, const Json &expect)
{
    const std::map<std::string, std::string> states = {
        {"settled", "terminal"}, {"continue", "resumable"}, {"uncertain", "uncertain"}};
    QCOMPARE(nameOf(inspection.state), states.at(expect["state"].text()));
    QCOMPARE(findingsOf(inspection).find("not-canonical") == std::string::npos,
             expect["canonical"].isTrue());
    QVERIFY(inspection.links.empty());
    if (expect.has("response_hex"))
        QCOMPARE(inspection.payload(std::get<EntryIndex>(inspection.conclusion.value().payload))
                     .value()
                     .hex(),
                 expect["response_hex"].text());
    if (expect.has("cost")) {
        const Json receipt(receiptOf(inspection));
        QCOMPARE(inspection.committed(), expect["cost"].i64());
        QCOMPARE(receipt["reserved_tokens"].u64(), expect["tokens"].u64());
        QCOMPARE(receipt["attempts"].u64(), expect["reservations"].u64());
        QCOMPARE(receipt["failovers"].u64(), expect["cursor"]["provider_index"].u64());
    }
}

void compareWrapped(const audit::Inspection &inspection, const Json &expect)
{
    QCOMPARE(findingsOf(inspection), "");
    QCOMPARE(inspection.entries.size(), expect["entries"].u64());
    QCOMPARE(inspection.chain ? inspection.chain->toString() : "", expect["chain"].text());
    QCOMPARE(audit::findFact(inspection.header, "generation")->json(), expect["generation"].raw());
    QCOMPARE(inspection.handoff.has_value(), !expect["handoff_digest"].isNull());
    if (expect.has("totals")) {
        for (const std::string &key : expect["totals"].keys())
            QCOMPARE(Json(receiptOf(inspection))[key].raw(), expect["totals"][key].raw());
        QCOMPARE(inspection.budgets.at(1).total(), expect["totals"]["reserved_minor"].i64());
    } else {
        QCOMPARE(inspection.committed(), expect["committed_budget"].i64());
        QCOMPARE(std::get<std::string>(audit::findFact(inspection.header, "migrated_state")->value),
                 expect["state_hex"].hex());
    }
}

} // namespace

class PolicyFiles : public QObject
{
    Q_OBJECT

private slots:
    void vectors_data()
    {
        QTest::addColumn<std::string>("json");
        QTest::addColumn<bool>("bound");
        for (const Json &item : Json(policyVector("expected"))["cases"].items()) {
            QTest::addRow("%s alone", item["file"].text().c_str()) << item.raw() << false;
            QTest::addRow("%s bound", item["file"].text().c_str()) << item.raw() << true;
        }
    }

    void vectors()
    {
        QFETCH(const std::string, json);
        QFETCH(const bool, bound);
        const Json item(json);
        const Json context = Json(policyVector("expected"))["contexts"][item["context"].text()];
        const std::string name = Path(item["file"].text()).stem();
        const auto inspection =
            inspectText(policyVector(name), {.binding = bound ? bindingFrom(context) : nullptr});
        QCOMPARE(inspection->invocation.value().toString(),
                 context["derived"]["invocation"].text());
        QCOMPARE(inspection->budgets.front().ceiling.has_value(), bound);

        const Json expect = item["expect"];
        if (!bound && (name == "v2-09-early-failover" || name == "v2-11-other-quote")) {
            QCOMPARE(findingsOf(*inspection), ""); // Only the binding can show these.
        } else if (!expect["ok"].isTrue()) {
            QCOMPARE(inspection->referenceRefusal.value().error.name, expect["error"].text());
            QVERIFY(findingsOf(*inspection).find(' ') == std::string::npos);
            QCOMPARE(inspection->ok(), name == "priced-04-no-final-lf");
        } else {
            QVERIFY(inspection->ok() && !inspection->referenceRefusal);
            item["format"].text() == "policy-v2" ? compareRetry(*inspection, expect)
                                                 : compareWrapped(*inspection, expect);
        }
    }

    void anEditedHeaderIsCaught()
    {
        const auto rules = [](const char *vector, std::string_view from, std::string_view to) {
            return findingsOf(*inspectText(replaced(policyVector(vector), from, to)));
        };
        QCOMPARE(rules("priced-01-two-turns", "\"ceiling_minor\":100", "\"ceiling_minor\":59"),
                 "bad-pricing");
        QCOMPARE(rules("priced-01-two-turns", "USD", "usd"), "bad-pricing");
        QCOMPARE(rules("priced-01-two-turns", "{\"kind\":\"unknown\"}", "{\"kind\":\"observed\"}"),
                 "header-missing-key");
        QCOMPARE(rules("priced-02-successor", "\"ceiling_minor\":90", "\"ceiling_minor\":101"),
                 "handoff-mismatch");
        QCOMPARE(rules("priced-02-successor", "\"predecessor_generation\":12",
                       "\"predecessor_generation\":11"),
                 "handoff-mismatch");
        QCOMPARE(rules("migration-02-completed", "\"previous_committed_budget\":20",
                       "\"previous_committed_budget\":0"),
                 "handoff-mismatch");
        QCOMPARE(rules("migration-01-handoff", "\"generation\":1", "\"generation\":0"),
                 "wrong-generation");
        QCOMPARE(rules("v2-01-settled", "\"cost\":3}", "\"cost\":1}"), "attempt-mismatch");
        QCOMPARE(rules("v2-01-settled", "\\\"polls", "\\\"pools"), "bad-request");
    }

    void aRequestIsHeldToTheSeed()
    {
        const Json seed = Json(policyVector("expected"))["contexts"]["two-providers"]["seed"];
        const Bytes edited = replaced(policyVector("v2-01-settled"), "73756d6d", "73756d6e");
        QCOMPARE(findingsOf(*inspectText(
                     edited, {.binding = bindingFrom(Json("{\"seed\":" + seed.raw() + "}"))})),
                 "foreign-request");
    }

    void aHandoffIsCheckedAgainstItsPredecessor()
    {
        for (const char *name : {"priced-02-successor", "migration-02-completed"}) {
            QCOMPARE(findingsOf(*inspectText(
                         policyVector(name),
                         {.predecessor = inspectText(policyVector("priced-01-two-turns"))})),
                     "");
            QCOMPARE(
                findingsOf(*inspectText(policyVector(name),
                                        {.predecessor = inspectText(journalVector("ok_suspend"))})),
                "predecessor-mismatch");
        }
    }

    void aCutOrReformattedFileBehavesAsACausalOne()
    {
        for (const char *name :
             {"v2-02-retry-failover", "priced-02-successor", "migration-02-completed"}) {
            const Bytes clean = policyVector(name);
            const auto whole = inspectText(clean);
            const auto pretty = inspectText(wire::indentJson(clean, 9).value());
            QCOMPARE(findingsOf(*pretty), "not-canonical");
            QCOMPARE(pretty->head, whole->head);
            for (std::size_t length = 2; length + 1 < clean.size(); length += 3) {
                const auto cut = inspectText(clean.substr(0, length));
                QCOMPARE(findingsOf(*cut), "cut-off");
                QCOMPARE(cut->entries.size(),
                         whole->entries.countWhile([&](const audit::InspectedEntry &entry) {
                             return entry.offsetBytes < length;
                         }));
            }
        }
    }

    void aWrapperShowsItsInnerDocumentAsUnchecked()
    {
        const auto wrap = [](const char *schema, const char *key, const Bytes &inner) {
            return inspectText(wire::objectText([&](wire::JsonWriter &json) {
                json.member("schema", std::string("semaprax.live-invocation.") + schema)
                    .member(key, inner);
            }));
        };
        const auto retry = wrap("generic-model-policy.v3", "v2", policyVector("v2-01-settled"));
        QCOMPARE(findingsOf(*retry), "wrapper-unchecked");
        QCOMPARE(retry->state, audit::RecoveryState::Terminal);
        QCOMPARE(findingsOf(*wrap("persisted-priced-io-journal.v2", "priced_document",
                                  policyVector("priced-03-units-differ"))),
                 "wrapper-unchecked priced-attempt");
        QCOMPARE(findingsOf(*wrap("generic-model-policy.v3", "v2", "{}")), "empty-wrapper");
    }
};

QTEST_GUILESS_MAIN(PolicyFiles)
#include "tst_policy_files.moc"
