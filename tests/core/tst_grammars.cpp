#include "core/policy/reply_decoder.h"
#include "core/policy/stream_decoder.h"
#include "core/scenario/schema_file.h"
#include "core/wire/json_text.h"
#include "models/wording/input_wording.h"
#include "tests/support/samples.h"

#include <random>

using namespace turnscope;
using namespace turnscope::test;
using policy::Grammar;

namespace {

Bytes nested()
{
    return readBytes(vectorPath("../fuzz/nested.schema.json"));
}

Grammar grammarOf(std::string_view text)
{
    return scenario::readGrammar(wire::Buffer(text)).value();
}

Bytes proposalVector(const std::string &name)
{
    return readBytes(vectorPath("policy/proposal/" + name));
}

std::string verdictOn(const Grammar &grammar, BytesView reply)
{
    const auto decoded = policy::decodeReply(grammar, reply);
    return decoded ? "ok" : decoded.error().label(grammar);
}

std::string streamed(const Grammar &grammar, BytesView reply, std::size_t chunkBytes = 1)
{
    policy::StreamDecoder decoder(grammar);
    for (std::size_t at = 0; at < reply.size(); at += chunkBytes)
        decoder.add(reply.substr(at, chunkBytes));
    const auto result = decoder.finish();
    return result ? "ok" : std::string(nameOf(result.error()));
}

} // namespace

class Grammars : public QObject
{
    Q_OBJECT

private slots:
    void theVectorsDecodeAsExpected()
    {
        const Json expected(proposalVector("expected.json"));
        std::size_t cases = 0;
        for (const Json &item : expected["cases"].items()) {
            const Grammar grammar = grammarOf(proposalVector(item["schema"].text()));
            const bool ok = item["expect"]["ok"].raw() == "true";
            QCOMPARE(verdictOn(grammar, item["document"].text()),
                     ok ? "ok" : item["expect"]["error"].text());
            QCOMPARE(streamed(grammar, item["document"].text()) == "ok", ok);
            ++cases;
        }
        QCOMPARE(cases, 16U);
    }

    void aSchemaIsTheSameHoweverItIsSaved()
    {
        const Bytes text = proposalVector("answer.interaction-schema.json");
        QCOMPARE(grammarOf("\xef\xbb\xbf" + *wire::indentJson(text, 9)).digest,
                 policy::schemaDigest(Grammar::Kind::Interaction, text));
        QCOMPARE(grammarOf(text).providerSchema(), proposalVector("answer.provider-schema.json"));
        QVERIFY(wire::checkJson(wire::Buffer(grammarOf(nested()).providerSchema()).view()));
    }

    void aFaultHasItsCheckFieldAndByte()
    {
        const Grammar grammar = grammarOf(nested());
        const Bytes sound = grammar.sample("é");
        QCOMPARE(verdictOn(grammar, sound), "ok");
        const Bytes large = replaced(sound, R"("0")", R"("256")");
        const policy::DecodeFault fault = policy::decodeReply(grammar, large).error();
        QCOMPARE(fault.field, "small");
        QCOMPARE(fault.offsetBytes, large.find(R"("256")"));
        QCOMPARE(fault.reason(grammar),
                 "SPX-Z206: AgentInteractionValue invariant failed: value.integer_range");
        QCOMPARE(policy::decodeReply(grammar, "{}\n").error().reason(grammar),
                 "SPX-Z205: AgentInteractionValue is not canonical "
                 "semaprax.agent-interaction-value.v1 JSON");
        QCOMPARE(verdictOn(grammar, replaced(sound, "[]", "[1,256]")),
                 "SPX-Z206 value.bytes_element");
        QCOMPARE(verdictOn(grammar, replaced(sound, "é", "\xff")), "SPX-Z206 utf8");
        QCOMPARE(verdictOn(grammar, grammar.sample(Bytes(4097, 'x'))),
                 "SPX-Z206 value.string_bytes");
        QCOMPARE(verdictOn(grammar, Bytes(65537, ' ')), "SPX-Z206 document_bytes");
    }

    void aStreamIsRefusedForTheRightCause()
    {
        const Grammar grammar = grammarOf(nested());
        const Bytes sound = grammar.sample("text");
        const auto withText = [&](std::string_view text) {
            return streamed(grammar, replaced(sound, ":\"text\"", ":\"" + std::string(text) + '"'));
        };
        QCOMPARE(withText("\\n\\u001f\\\\ 退"), "ok");
        QCOMPARE(streamed(grammar, "Sure"), "STREAM-START");
        QCOMPARE(streamed(grammar, "{ "), "STREAM-WHITESPACE");
        QCOMPARE(streamed(grammar, "{]"), "STREAM-BRACKET");
        QCOMPARE(streamed(grammar, "{\"other"), "STREAM-SCHEMA-PREFIX");
        QCOMPARE(streamed(grammar, sound + '\n'), "STREAM-TRAILING");
        QCOMPARE(streamed(grammar, sound.substr(0, sound.size() - 1)), "STREAM-TRUNCATED");
        QCOMPARE(withText("\\x"), "STREAM-STRING");
        QCOMPARE(withText("\xc3("), "STREAM-UTF8");
        QCOMPARE(withText("\\u007f"), "STREAM-GRAMMAR");
        QCOMPARE(withText("\\/"), "STREAM-SEMANTIC");
        QCOMPARE(withText(Bytes(70000, 'x')), "STREAM-BYTES");
        QCOMPARE(
            streamed(grammar, replaced(sound, R"("a","fields":{"raw":[]})", R"("ab","fields":{})")),
            "ok");
    }

    void bothDecodersAdmitTheSameReplies()
    {
        const Grammar grammar = grammarOf(nested());
        const Bytes sound = replaced(grammar.sample("añb"), "[]", "[7,20]");
        std::mt19937 random(3);
        int admitted = 0;
        for (int round = 0; round < 20000; ++round) {
            constexpr std::string_view likely = "\"\\{}[],:01-9ab \n\xc3";
            const std::size_t at = sound.size() - 1 - random() % 110;
            const Bytes reply = Bytes(sound).replace(at, random() % 2, random() % 2,
                                                     likely[random() % likely.size()]);
            const bool ok = verdictOn(grammar, reply) == "ok";
            QVERIFY2((streamed(grammar, reply, 1 + random() % 9) == "ok") == ok, reply.c_str());
            admitted += ok ? 1 : 0;
        }
        QVERIFY(admitted > 100 && admitted < 10000);
    }

    void aBadSchemaNamesItsLineAndCause()
    {
        const auto said = [](std::string_view from, std::string_view to) {
            return wording::InputWording::message(
                       scenario::readGrammar(wire::Buffer(replaced(nested(), from, to))).error())
                .toStdString()
                .substr(0, 38);
        };
        QCOMPARE(said("u8", "f32").substr(0, 30), "Line 4: “representation” c");
        QCOMPARE(said(R"("nested","stable_id":"leaf")", R"("nested","stable_id":"root")"),
                 "Line 4: No earlier type has the id “");
        QCOMPARE(said(R"("ab")", R"("a")"), "Line 2: The id “a” is used twice h");
    }
};

QTEST_GUILESS_MAIN(Grammars)
#include "tst_grammars.moc"
