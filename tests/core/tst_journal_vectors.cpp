#include "core/audit/load_checkpoint.h"
#include "core/journal/journal_writer.h"
#include "tests/support/samples.h"

using namespace turnscope;
using namespace turnscope::test;

namespace {

/// Our findings for each file that the reference accepts and we have something to say about.
std::string findingsOfAccepted(const std::string &name)
{
    const std::map<std::string, std::string> findings = {
        {"lax_terminal_case_differs", "outcome-mismatch"},
        {"lax_terminal_carrier_differs", "outcome-mismatch"},
        {"lax_effect_after_response_failed", "effect-after-failure"},
        {"lax_effect_after_proposal_refused", "effect-after-failure"},
        {"lax_effect_after_authorization_refused", "effect-after-failure"},
        {"lax_effect_after_effect_failed", "effect-after-failure"},
        {"lax_complete_after_failure", "success-after-failure"},
        {"lax_continue_after_failure", "continue-after-failure"},
        {"lax_response_digest_wrong", "response-digest"},
        {"lax_derived_digests_wrong", "derived-digest derived-digest"},
        {"lax_grant_reused", "grant-reused"},
        {"lax_duplicate_key", "repeated-key"},
        {"lax_duplicate_envelope_key", "repeated-key"},
        {"lax_negative_reserved_budget", "negative-reservation"},
        {"lax_unknown_failure_tag", "unknown-failure"},
        {"lax_empty_texts", "empty-text empty-text"},
        {"lax_reformatted", "not-canonical"},
        {"lax_other_escapes", "not-canonical unknown-failure"},
    };
    const auto found = findings.find(name);
    return found == findings.end() ? "" : found->second;
}

void compareRejection(const audit::Inspection &inspection, const Json &error)
{
    const audit::ReferenceRefusal refusal = inspection.referenceRefusal.value();
    QCOMPARE(refusal.error.name, error["class"].text());
    if (error.has("seq"))
        QCOMPARE(refusal.entry.value().value, error["seq"].u32());
    if (error.has("kind"))
        QCOMPARE(inspection.entry(refusal.entry.value()).kind->name, error["kind"].text());
}

void compareAcceptance(const audit::SharedInspection &inspection, const Json &verdict,
                       const Bytes &text)
{
    QVERIFY(!inspection->referenceRefusal);
    QCOMPARE(inspection->entries.size(), verdict["entries"].u64());
    QCOMPARE(inspection->chain.value().toString(), verdict["chain"].text());
    QCOMPARE(inspection->committed(), verdict["committed"].i64());
    if (!inspection->ok()) {
        QCOMPARE(inspection->state, audit::RecoveryState::Invalid);
        QVERIFY(!audit::loadCheckpoint(inspection));
        return;
    }
    QCOMPARE(nameOf(inspection->state), verdict["state"].text());
    QCOMPARE(receiptOf(*inspection), normalized(verdict["receipt"].raw()));

    const kernel::Checkpoint kept = audit::loadCheckpoint(inspection).value();
    const bool bare = verdict["generation"].isNull();
    QCOMPARE(kept.generation, bare ? 0 : verdict["generation"].u64());
    const auto written = bare ? journal::writeBare(kept.entries)
                              : journal::writeEnvelope(inspection->invocation.value(),
                                                       kept.generation, kept.entries);
    QCOMPARE(written.text.view() == text, verdict["canonical"].isTrue());

    kernel::Recovery recovery(inspection->invocation.value(), kept.entries);
    recovery.finish();
    const Json turn = verdict["resumable_turn"];
    QCOMPARE(recovery.resumeTurn(), turn.isNull() ? std::nullopt : std::optional(Turn{turn.u32()}));
}

void addRows(std::string_view file, const std::function<std::string(const Json &)> &nameRow)
{
    QTest::addColumn<std::string>("json");
    for (const Json &item : Json(readBytes(vectorPath(file))).items())
        QTest::newRow(nameRow(item).c_str()) << item.raw();
}

/// The kernel stops short of the longest standard runs, so their last turn is written by hand.
void appendStandardTurn(journal::Journal &entries, Turn turn, std::size_t replyBytes,
                        journal::Case turnCase)
{
    using namespace journal;
    const Seed seed = scenario::fixtures::seed();
    const Bytes observation = scenario::fixtures::observation(turn);
    const Bytes reply = scenario::fixtures::sizedResponse(turn, replyBytes);
    const Digest grant =
        fixtureGrantDigest(turn, observationDigest(observation), proposalDigest(reply));
    const ModelRequest request = {
        turn,  seed.task, observation, seed.interactionSchemaDigest, seed.deploymentPolicy,
        65536, 10};
    const Digest carrier = turnCase == Case::Continue ? emptyCarrierDigest() : carrierDigest(reply);
    const std::string operation = "live-invocation.turn-effect";
    for (const EntryBody &body : std::initializer_list<EntryBody>{
             TurnOpened{seed.identity(), observationDigest(observation)},
             RequestIntent{request.digest(), 10},
             ResponseRecorded{responseDigest(wire::HexBytes::of(reply)), wire::HexBytes::of(reply)},
             ProposalAdmitted{proposalDigest(reply)}, AuthorizationConsumed{grant},
             EffectIntent{operation, effectRequestDigest(grant)},
             EffectObserved{operation, effectResultDigest(grant.toString())},
             Transition{turnCase, carrier}})
        entries.push_back({turn, body});
    if (const auto outcome = outcomeOf(turnCase))
        entries.push_back({turn, TerminalOutcome{*outcome, carrier}});
}

Bytes standardRun(const Json &run)
{
    const std::size_t turns = run["turns"].u64();
    const std::size_t replyBytes = run["response_bytes"].u64();
    const bool open = run["open"].isTrue();
    scenario::Scenario scenario = *scenarioOf(standardScenario(turns + (open ? 1 : 0), replyBytes));
    scenario.seed.task = run["task"].text();
    scenario::Session session({std::make_shared<scenario::Scenario>(scenario)});
    session.finish();

    journal::Journal entries = storedBy(session).entries;
    if (entries.size() < 8 * turns)
        appendStandardTurn(entries, Turn::at(turns - 1), replyBytes,
                           open ? journal::Case::Continue : journal::Case::Complete);
    entries.resize(8 * turns + (open ? 0 : 1));
    return Bytes(journal::writeEnvelope(session.invocation(), 8 * turns, entries).text.view());
}

} // namespace

class JournalVectors : public QObject
{
    Q_OBJECT

private slots:
    void identities_data()
    {
        addRows("v1/identity.json", [](const Json &item) { return item["name"].text(); });
    }

    void identities()
    {
        QFETCH(const std::string, json);
        const Json item(json);
        QCOMPARE(seedOf(item["seed"]).canonicalText(), item["canonical"].text());
        QCOMPARE(seedOf(item["seed"]).identity().toString(), item["identity"].text());
    }

    void files_data()
    {
        addRows("v1/journals/expected.json", [](const Json &item) { return item["file"].text(); });
    }

    void files()
    {
        QFETCH(const std::string, json);
        const Json item(json);
        const std::string name = Path(item["file"].text()).stem();
        const Bytes text = journalVector(name);
        const auto inspection =
            inspectText(text, {.invocation = wire::Digest::parse(item["invocation"].text())});
        if (item["verdict"]["error"].isNull()) {
            QCOMPARE(rulesOf(*inspection), findingsOfAccepted(name));
            compareAcceptance(inspection, item["verdict"], text);
            return;
        }
        compareRejection(*inspection, item["verdict"]["error"]);
        QCOMPARE(inspection->ok(), name == "json_bom");
        const std::size_t causes = name == "order_cross_before_turn_number" ? 2 : 1;
        QVERIFY2(inspection->count(audit::Severity::Error) <= causes, rulesOf(*inspection).c_str());
    }

    void standardRuns_data()
    {
        addRows("v1/generated.json", [](const Json &run) {
            return run["entries"].raw() + " entries of " + run["response_bytes"].raw();
        });
    }

    void standardRuns()
    {
        QFETCH(const std::string, json);
        const Json run(json);
        const Bytes text = standardRun(run);
        QCOMPARE(text.size(), run["file_bytes"].u64());
        QCOMPARE(wire::Digest::of({text}).toString(), "sha256:" + run["file_sha256"].text());

        const auto inspection = inspectText(text);
        QCOMPARE(inspection->entries.size(), run["entries"].u64());
        QCOMPARE(inspection->chain.value().toString(), run["chain"].text());
        if (run["verdict"]["error"].isNull()) {
            QCOMPARE(rulesOf(*inspection), "");
            compareAcceptance(inspection, run["verdict"], text);
        } else {
            QCOMPARE(rulesOf(*inspection), "too-many-entries");
            compareRejection(*inspection, run["verdict"]["error"]);
        }
    }

    void aByteCountIsHeldToAKnownCap()
    {
        scenario::Scenario capped = *builtIn("complete");
        const Bytes text = envelopeOf(builtIn("complete"));
        QCOMPARE(rulesOf(*inspectText(text, {.binding = scenario::bindingOf(capped)})), "");
        capped.maxResponseBytes = 60;
        QCOMPARE(rulesOf(*inspectText(text, {.binding = scenario::bindingOf(capped)})),
                 "bytes-over-cap");
    }
};

QTEST_GUILESS_MAIN(JournalVectors)
#include "tst_journal_vectors.moc"
