#include "core/journal/entry_codec.h"
#include "core/journal/journal_writer.h"
#include "tests/support/samples.h"
#include "tests/support/vector_seams.h"

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;

namespace {

/// Reads entries without judging their order, which is the kernel's job here.
kernel::Checkpoint startOf(const Json &input)
{
    kernel::Checkpoint start;
    if (!input["store"].isNull())
        start.generation = input["store"]["generation"].u64();
    if (input["start_journal"].isNull())
        return start;
    for (const Json &entry : Json(input["start_journal"].text()).items()) {
        const auto text = wire::share(wire::Buffer(entry.raw()));
        journal::EntryReading reading;
        journal::readEntry(wire::expand({text->view()}), text, reading);
        start.entries.push_back(reading.entry.value());
    }
    return start;
}

kernel::Configuration configurationOf(const Json &input)
{
    const Json config = input["config"];
    return {seedOf(input["seed"]), config["max_turns"].u32(), config["max_response_bytes"].u64(),
            [amount = config["requested_budget_per_turn"].i64()](Turn) { return amount; }};
}

struct VectorRun {
    explicit VectorRun(const std::string &name)
        : vector(readBytes(vectorPath("v1/runs/" + name + ".json"))),
          seams(vector["input"], startOf(vector["input"]).entries),
          run(configurationOf(vector["input"]), seams.seams(), startOf(vector["input"])),
          ending(run.finish())
    {}

    Json vector;
    VectorSeams seams;
    kernel::KernelRun run;
    kernel::Ending ending;
};

void compareRefusal(const VectorRun &ran, const Json &error)
{
    const auto &refused = std::get<kernel::Refused>(ran.ending);
    QCOMPARE(nameOf(refused.error), error["class"].text());
    if (error.has("dispatched"))
        QCOMPARE(ran.run.dispatched(), error["dispatched"].u64());
    if (error.has("cause")) {
        QCOMPARE(refused.cause.value().rule->referenceError.value().name,
                 error["cause"]["class"].text());
        QCOMPARE(refused.cause.value().entry.value().value, error["cause"]["seq"].u32());
    }
}

void compareResult(const VectorRun &ran, const Json &expected)
{
    if (const auto outcome = kernel::outcomeOf(ran.ending)) {
        const auto *finished = std::get_if<kernel::Finished>(&ran.ending);
        QCOMPARE(nameOf(*outcome), expected["outcome"].text());
        QCOMPARE(finished != nullptr ? finished->payload : Bytes(), expected["payload_hex"].hex());
    } else {
        QVERIFY(std::holds_alternative<kernel::Cancelled>(ran.ending));
        QCOMPARE(expected["outcome"].text(), "cancelled");
    }
    QCOMPARE(ran.run.dispatched(), expected["dispatched"].u64());
    const journal::JournalFile file = journal::writeBare(ran.run.journal());
    QCOMPARE(file.text.view(), expected["journal"].text());
    QCOMPARE(file.chain ? file.chain->toString() : "", expected["chain"].text());
    if (!expected["state"].isNull()) {
        const auto inspection = inspectText(file.text.view());
        QCOMPARE(nameOf(inspection->state), expected["state"].text());
        QCOMPARE(receiptOf(*inspection), normalized(expected["receipt"].raw()));
    }
}

void compareSeams(const VectorRun &ran, const Json &expected)
{
    QCOMPARE(ran.seams.calls, expected["calls"].text());
    QCOMPARE(ran.seams.committed(), expected["committed"].isNull()
                                        ? std::nullopt
                                        : std::optional(expected["committed"].i64()));
    const std::vector<Json> usage = expected["usage"].items();
    QCOMPARE(ran.seams.usage.size(), usage.size());
    for (std::size_t i = 0; i < usage.size(); ++i) {
        QCOMPARE(ran.seams.usage[i].turn.value, usage[i]["turn"].u32());
        QCOMPARE(ran.seams.usage[i].requestBytes, usage[i]["request_bytes"].u64());
        QCOMPARE(ran.seams.usage[i].responseBytes, usage[i]["response_bytes"].u64());
        QCOMPARE(ran.seams.usage[i].failed, usage[i]["failed"].isTrue());
    }
    const Json store = expected["store"];
    if (store.isNull())
        return;
    std::vector<std::uint64_t> sizes;
    for (const Json &size : store["commit_sizes"].items())
        sizes.push_back(size.u64());
    QCOMPARE(ran.seams.commitSizes, sizes);
    QCOMPARE(ran.run.generation(), store["generation"].u64());
    QCOMPARE(ran.seams.document,
             store["document"].isNull() ? std::nullopt : std::optional(store["document"].text()));
}

} // namespace

class RunVectors : public QObject
{
    Q_OBJECT

private slots:
    void matchTheReference_data()
    {
        const std::set<std::string> differOnPurpose = {"lax_replay_terminal_case_differs",
                                                       "lax_negative_reservation_refunds",
                                                       "lax_config_differs_from_seed"};
        QTest::addColumn<std::string>("name");
        for (const auto &file : std::filesystem::directory_iterator(vectorPath("v1/runs"))) {
            if (const std::string name = file.path().stem(); !differOnPurpose.contains(name))
                QTest::newRow(name.c_str()) << name;
        }
    }

    void matchTheReference()
    {
        QFETCH(const std::string, name);
        const VectorRun ran(name);
        const Json expected = ran.vector["expected"];
        QCOMPARE(seedOf(ran.vector["input"]["seed"]).identity().toString(),
                 expected["identity"].text());
        if (expected["error"].isNull())
            compareResult(ran, expected);
        else
            compareRefusal(ran, expected["error"]);
        compareSeams(ran, expected);
    }

    void refuseWhatTheContractForbids_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("rule");
        QTest::newRow("outcome differs")
            << u"lax_replay_terminal_case_differs"_s << u"outcome-mismatch"_s;
        QTest::newRow("refund") << u"lax_negative_reservation_refunds"_s
                                << u"negative-reservation"_s;
    }

    void refuseWhatTheContractForbids()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, rule);
        const VectorRun ran(name.toStdString());
        const auto &refused = std::get<kernel::Refused>(ran.ending);
        QCOMPARE(refused.error, kernel::RunError::InvalidJournal);
        QCOMPARE(refused.cause.value().rule->name, rule.toStdString());
        QCOMPARE(ran.seams.calls, "");
    }

    void requestsFollowTheSeedAndNothingElse()
    {
        // A Configuration has nowhere to put this vector's other task, binding and grammar.
        const Json vector(readBytes(vectorPath("v1/runs/lax_config_differs_from_seed.json")));
        const Json input = vector["input"];
        const journal::Seed seed = seedOf(input["seed"]);
        QVERIFY(input["config"]["task_hex"].hex() != seed.task);

        const std::string claimed = input["decoder"]["schema_digest"].text();
        const std::string boundToSeed =
            replaced(input.raw(), R"("schema_digest": ")" + claimed,
                     R"("schema_digest": ")" + seed.interactionSchemaDigest);
        VectorSeams seams(Json(boundToSeed), {});
        kernel::KernelRun run(configurationOf(input), seams.seams());
        run.finish();
        const auto &intent = std::get<journal::RequestIntent>(run.journal().at(1).body);
        const journal::ModelRequest request = {{},
                                               seed.task,
                                               "observation:0",
                                               seed.interactionSchemaDigest,
                                               seed.deploymentPolicy,
                                               input["config"]["max_response_bytes"].u64(),
                                               intent.reservedBudget};
        QCOMPARE(intent.requestDigest, request.digest());
        QVERIFY(vector["expected"]["journal"].text().find(request.digest().toString()) ==
                std::string::npos);
    }
};

QTEST_GUILESS_MAIN(RunVectors)
#include "tst_run_vectors.moc"
