#include "core/audit/inspection_builder.h"
#include "core/wire/json_text.h"
#include "tests/support/samples.h"

#include <rapidcheck.h>
#include <simdjson.h>

using namespace turnscope;
using namespace turnscope::test;
using audit::Severity;

namespace {

std::size_t readableEntries(const audit::Inspection &inspection)
{
    std::size_t readable = 0;
    for (std::size_t i = 0; i < inspection.entries.size(); ++i)
        readable += inspection.entries[i].kind != nullptr ? 1U : 0U;
    return readable;
}

} // namespace

class Damage : public QObject
{
    Q_OBJECT

    const Bytes m_clean = journalVector("ok_three_turns_envelope");
    const audit::SharedInspection m_sound = inspectText(m_clean);

    [[nodiscard]] std::string entry(std::size_t index) const
    {
        return std::string(m_sound->entries[index].text);
    }

private slots:
    void aCutAnywhereKeepsTheWholeEntriesBeforeIt()
    {
        for (std::size_t length = 2; length < m_clean.size() - 1; ++length) {
            const auto cut = inspectText(m_clean.substr(0, length));
            const std::size_t whole =
                m_sound->entries.countWhile([&](const audit::InspectedEntry &shown) {
                    return shown.offsetBytes + shown.text.size() <= length;
                });
            QVERIFY2(rulesOf(*cut) == "cut-off",
                     (std::to_string(length) + ": " + rulesOf(*cut)).c_str());
            QCOMPARE(readableEntries(*cut), whole);
            QCOMPARE(cut->vouchedEntries, whole);
            QVERIFY(!audit::isPlainlyNoJournal(*cut));
        }
    }

    void oneBadByteIsAlwaysCaughtAndCostsAtMostTwoEntries_data()
    {
        QTest::addColumn<std::string>("replacement");
        for (const char *replacement : {"", "\"", "\\", "{", "}", "[", "]", ",", "\xff", "g"})
            QTest::newRow(QByteArray(replacement).toPercentEncoding().prepend("to ").constData())
                << std::string(replacement);
    }

    void oneBadByteIsAlwaysCaughtAndCostsAtMostTwoEntries()
    {
        QFETCH(const std::string, replacement);
        const std::size_t last =
            m_sound->entries.back().offsetBytes + m_sound->entries.back().text.size();
        for (std::size_t at = 0; at < last; ++at) {
            const Bytes damaged = Bytes(m_clean).replace(at, 1, replacement);
            const auto inspection = inspectText(damaged);
            const std::string context = damaged.substr(at - std::min<std::size_t>(at, 20), 40) +
                                        ": " + rulesOf(*inspection);
            // The chain does not cover the generation.
            QVERIFY2(inspection->ok() == (damaged == m_clean) ||
                         at - m_clean.find("24,\"chain\"") < 2,
                     context.c_str());
            QVERIFY2(readableEntries(*inspection) + 2 >= m_sound->entries.size(), context.c_str());
            QVERIFY2(inspection->count(Severity::Error) <= 3, context.c_str());
        }
    }

    void anyDamageAgreesWithAWholeTextParser()
    {
        QVERIFY(rc::check([&] {
            Bytes text = m_clean;
            for (int edits = *rc::gen::inRange(1, 6); edits > 0; --edits) {
                const auto at =
                    *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()));
                text.replace(at, *rc::gen::inRange<std::size_t>(0, 9),
                             *rc::gen::container<std::string>(
                                 2, rc::gen::elementOf(std::string("{}[]\",:\\ 0a"))));
            }
            const auto inspection = inspectText(text);
            simdjson::dom::parser parser;
            const bool isJson = parser.parse(text).error() == simdjson::SUCCESS;
            RC_ASSERT(isJson != (inspection->referenceRefusal &&
                                 inspection->referenceRefusal->error.rank == 1));
            for (const audit::Finding &finding : inspection->findings)
                RC_ASSERT(finding.range.end() <= text.size());
        }));
    }

    void oneCauseGivesOneFinding_data()
    {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<std::string>("rules");
        QTest::addColumn<int>("vouched");
        const auto row = [](const char *name, const std::string &text, const std::string &rules,
                            int vouched) { QTest::newRow(name) << text << rules << vouched; };
        row("entry removed", replaced(m_clean, entry(3) + ",", ""), "wrong-seq", 3);
        row("entry doubled", replaced(m_clean, entry(4), entry(4) + "," + entry(4)), "wrong-seq",
            5);
        row("entries swapped",
            replaced(m_clean, entry(3) + "," + entry(4), entry(4) + "," + entry(3)), "wrong-seq",
            3);
        row("number mistyped", replaced(m_clean, R"("seq":9,)", R"("seq":90,)"), "wrong-seq", 9);
        row("reply edited", replaced(m_clean, R"("response":"7b)", R"("response":"7c)"),
            "response-digest", 2);
        row("amount edited", replaced(m_clean, R"("reserved_budget":10)", R"("reserved_budget":1)"),
            "chain-mismatch", 0);
        row("amount edited and a key repeated",
            replaced(replaced(m_clean, "\"reserved_budget\":10", "\"reserved_budget\":1"),
                     "\"seq\":23,", "\"seq\":23,\"seq\":23,"),
            "chain-mismatch repeated-key", 0);
        row("start zeroed", Bytes(m_clean).replace(0, 300, 300, '\0'), "json-syntax wrong-seq", 0);
        row("bare list without its bracket", Json(m_clean)["entries"].raw().substr(1),
            "json-syntax", 0);
        row("comma lost", replaced(m_clean, entry(5) + ",", entry(5)), "misplaced-comma", 6);
        row("quote lost", replaced(m_clean, R"("proposal_admitted")", R"("proposal_admitted)"),
            "json-syntax", 3);
        row("header damaged", replaced(m_clean, R"("generation")", R"("generation)"), "json-syntax",
            0);
        row("two files in one", m_clean + m_clean, "trailing-text", 25);
        row("no final newline", m_clean.substr(0, m_clean.size() - 1), "not-canonical", 25);
        row("pretty-printed", wire::indentJson(m_clean, 9).value(), "not-canonical", 25);
        row("byte order mark", Bytes(wire::utf8ByteOrderMark) + m_clean, "byte-order-mark", 25);
    }

    void oneCauseGivesOneFinding()
    {
        QFETCH(const std::string, text);
        QFETCH(const std::string, rules);
        QFETCH(const int, vouched);
        const auto inspection = inspectText(text);
        QCOMPARE(rulesOf(*inspection), rules);
        QCOMPARE(int(inspection->vouchedEntries), vouched);
        QVERIFY(readableEntries(*inspection) >= 24);
    }

    void checkingGoesOnAtTheNextTurn()
    {
        const Bytes text = replaced(replaced(m_clean, entry(3) + ",", ""),
                                    R"("effect_intent","turn":2)", R"("effect_intent","turn":7)");
        QCOMPARE(rulesOf(*inspectText(text)), "wrong-seq wrong-turn");
    }

    void aFindingPointsAtItsBytes()
    {
        const Bytes text = replaced(m_clean, R"("reserved_budget":10)", R"("reserved_budget":-10)");
        const audit::Finding finding = inspectText(text)->findings.at(0);
        QCOMPARE(finding.entry, EntryIndex{1});
        QCOMPARE(text.substr(finding.range.offset, finding.range.length), "-10");
    }

    void otherFilesAreNamedForWhatTheyAre()
    {
        const auto rule = [](std::string_view text) { return rulesOf(*inspectText(text)); };
        QCOMPARE(rule(" \n"), "empty-file");
        QCOMPARE(rule("Dear reader"), "not-json");
        QCOMPARE(rule(R"({"name":"x","entries":[{"a":1}]})"), "not-a-journal");
        QCOMPARE(rule(R"([{"a":1}])"), "not-a-journal");
        QCOMPARE(rule(standardScenario(1, 100)), "scenario-file");
        QCOMPARE(rule(R"({"schema":"semaprax.some-journal.v9"})"), "unknown-schema");
        QCOMPARE(rule(R"({"schema":"semaprax.source-live-cli.config.v1"})"), "other-document");
        QCOMPARE(rule(Bytes(6000, '\0')), "zeroed-file");
    }

    void aHeadAcceptsOnlyItsHistoryOrAnExtension()
    {
        const audit::Head early = {8, m_sound->links[7]};
        QCOMPARE(rulesOf(*inspectText(m_clean, {.head = early})), "");
        QCOMPARE(rulesOf(*inspectText(m_clean, {.head = m_sound->head})), "");
        QCOMPARE(rulesOf(*inspectText(m_clean, {.head = audit::Head{8, m_sound->links[8]}})),
                 "head-mismatch");
        QCOMPARE(rulesOf(*inspectText(m_clean, {.head = audit::Head{26, m_sound->links[24]}})),
                 "head-mismatch");
        QCOMPARE(audit::Head::parse(early.toString()), early);
    }

    void aFloodOfFindingsIsCountedButNotListed()
    {
        std::string text = "[" + entry(0);
        for (int i = 0; i < 5000; ++i)
            text += ",1";
        const auto inspection = inspectText(text + "]");
        QCOMPARE(inspection->count(Severity::Error), 5000U);
        QCOMPARE(inspection->findings.size(), audit::InspectionBuilder::maxListedPerRule + 1);
    }

    void limitsAreRefusedByName()
    {
        const auto limit = [](const std::string &text) {
            return std::get<Limit>(audit::inspect({wire::share(wire::Buffer(text))}).error());
        };
        std::string many = "[" + entry(0);
        for (std::size_t i = 0; i < maxFileEntries; ++i)
            many += ",1";
        QCOMPARE(limit(many + "]"), Limit::FileEntries);
        QCOMPARE(limit(std::string(10000, '[')), Limit::JsonDepth);
    }

    void readingCanBeStopped()
    {
        const std::stop_source stop;
        const auto text =
            wire::share(wire::Buffer(envelopeOf(scenarioOf(standardScenario(40, 60000)))));
        const auto result =
            audit::inspect({text}, {}, {stop.get_token(), [&](double) { stop.request_stop(); }});
        QVERIFY(std::holds_alternative<Interrupted>(result.error()));
    }
};

QTEST_GUILESS_MAIN(Damage)
#include "tst_damage.moc"
