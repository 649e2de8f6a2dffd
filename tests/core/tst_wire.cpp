#include "core/wire/batch_worker.h"
#include "core/wire/json_text.h"
#include "core/wire/list_parser.h"
#include "core/wire/read_file.h"
#include "tests/support/samples.h"

#include <rapidcheck.h>

using namespace turnscope;
using namespace turnscope::test;
using Kind = wire::JsonFault::Kind;

namespace {

std::string written(std::string_view text)
{
    wire::Buffer out;
    wire::JsonWriter(out).value(text);
    return std::string(out.view());
}

} // namespace

class Wire : public QObject
{
    Q_OBJECT

private slots:
    void hexIsLowercasePairsOnly()
    {
        for (int code = 0; code < 256; ++code) {
            const char digit = static_cast<char>(code);
            QCOMPARE(wire::isHex(std::string(99, '0') + digit),
                     std::string_view("0123456789abcdef").find(digit) != std::string::npos);
        }
        QVERIFY(!wire::isHex("abc"));
        QCOMPARE(wire::toHex(Bytes("\x00\x9a\xff", 3)), "009aff");
    }

    void bytesSurviveHex()
    {
        QVERIFY(rc::check([](const std::vector<char> &some) {
            const Bytes bytes(some.begin(), some.end());
            RC_ASSERT(wire::fromHex(wire::toHex(bytes)).value() == bytes);
            RC_ASSERT(wire::Digest::of({}, wire::HexBytes::of(bytes)) == wire::Digest::of({bytes}));
        }));
    }

    void stringsUseOnlyTheReferencesEscapes()
    {
        QCOMPARE(written("\"\\\n\r\t\b\f\x7f\u0080\u009f\u00a0/\u2028"),
                 "\"\\\"\\\\\\n\\r\\t\\u0008\\u000c\\u007f\\u0080\\u009f\u00a0/\u2028\"");
    }

    void textSurvivesWritingAndReading()
    {
        QVERIFY(rc::check([] {
            const auto units = *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 0x300));
            QString text;
            for (const int unit : units)
                text += QChar(unit);
            RC_ASSERT(Json(written(text.toStdString())).text() == text.toStdString());
        }));
    }

    void faultsHaveAKindAndAPlace_data()
    {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<int>("offset");
        const auto row = [](const std::string &text, Kind kind, int offset) {
            QTest::newRow(QByteArray::fromStdString(text).toPercentEncoding().constData())
                << text << kind << offset;
        };
        row("", Kind::CutOff, 0);
        row(R"({"a":[1,2)", Kind::CutOff, 9);
        row(R"({"a":{"b":1})", Kind::CutOff, 12);
        row("{\"a\":\"b", Kind::CutOff, 7);
        row(R"({"a":1,})", Kind::Syntax, 7);
        row(R"({"a":tru})", Kind::Syntax, 5);
        row(R"({"a":nul})", Kind::Syntax, 5);
        row(R"(["a":1])", Kind::Syntax, 4);
        row(R"([1 2])", Kind::Syntax, 3);
        row(R"([01])", Kind::BadNumber, 1);
        row(R"([1e999])", Kind::BadNumber, 1);
        row("[\"\\ud800\"]", Kind::BadEscape, 1);
        row("[\"\\udc00\"]", Kind::BadEscape, 1);
        row("{\"\\x\":1}", Kind::BadEscape, 1);
        row("[1,\"a\tb\"]", Kind::ControlCharacter, 5);
        row("[1,\"\xff\"]", Kind::NotUtf8, 3);
        row("[1] [2]", Kind::TrailingText, 4);
        row("{} x", Kind::TrailingText, 3);
        row(std::string(10000, '[') + std::string(10000, ']'), Kind::TooDeep, 128);
    }

    void faultsHaveAKindAndAPlace()
    {
        QFETCH(const std::string, text);
        QFETCH(const Kind, kind);
        QFETCH(const int, offset);
        // What follows a text in its buffer must not complete it.
        const wire::Buffer buffer(text + "}]}");
        const auto result = wire::checkJson(buffer.view().substr(0, text.size()));
        QVERIFY(!result);
        QCOMPARE(int(result.error().kind), int(kind));
        QCOMPARE(int(result.error().offset), offset);
    }

    void indentingKeepsEveryToken()
    {
        QCOMPARE(wire::indentJson(
                     "{\"z\":3544790567247868102,\"a\":[ ],\"s\":\"{,\\\"}\",\"n\":[1.50,{}]}", 9)
                     .value(),
                 "{\n  \"z\": 3544790567247868102,\n  \"a\": [],\n  \"s\": \"{,\\\"}\",\n  \"n\": "
                 "[\n    1.50,\n    {}\n  ]\n}");
        QVERIFY(!wire::indentJson("[1,2,3,4,5,6]", 9, 10));
    }

    void aSnapshotDoesNotSeeLaterItems()
    {
        wire::ChunkWriter<int> writer;
        for (int i = 0; i < 700; ++i)
            writer.append(i);
        const wire::Chunks<int> snapshot = writer.items();
        for (int i = 700; i < 2000; ++i)
            writer.append(i);
        QCOMPARE(snapshot.size(), 700U);
        QCOMPARE(&snapshot[699], &writer.items()[699]);
        QCOMPARE(writer.items().countWhile([](int item) { return item < 1500; }), 1500U);
    }

    void aLongListIsParsedAsItsItemsWouldBeAlone()
    {
        const std::array<std::string, 5> kinds = {R"({"a":1,"b":[2]})", R"({"\u0061":"x"})",
                                                  R"({"a":1,"b":?})", "[]",
                                                  '"' + std::string(900, 'x') + '"'};
        wire::Buffer text;
        std::vector<ByteRange> items;
        for (std::size_t i = 0; text.size() < 2000000; ++i) {
            items.push_back({text.size(), kinds.at(i % kinds.size()).size()});
            text.append(kinds.at(i % kinds.size()));
        }
        const auto seen = [](const tl::expected<void, wire::JsonFault> &read,
                             const wire::JsonNode &node) {
            std::vector<const char *> places = {node.value.raw.data()};
            for (const wire::JsonMember &member : node.members)
                places.insert(places.end(), {member.key.raw.data(), member.value.raw.data()});
            return read ? std::tuple(places, std::size_t{node.hasEscapes ? 1U : 0U})
                        : std::tuple(decltype(places)(), read.error().offset);
        };
        wire::ListParser parser(text.view(), items, maxJsonDepth);
        wire::JsonNode listed;
        wire::JsonNode alone;
        for (const ByteRange item : items)
            QVERIFY(
                seen(parser.next(listed), listed) ==
                seen(wire::readJson(text.view().substr(item.offset, item.length), alone), alone));
    }

    void whatTheHashingThreadThrowsReachesItsCaller()
    {
        wire::BatchWorker worker([](std::string_view) { throw std::bad_alloc(); });
        const auto addMuch = [&] {
            for (int i = 0; i < 100; ++i)
                worker.add({}, [](wire::Buffer &text) { text.append(std::string(100000, 'x')); });
            worker.drain();
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, addMuch());
    }

    void aFilePastTheLimitIsRefusedUnread()
    {
        const QTemporaryDir folder;
        const Path path = Path(folder.path().toStdString()) / "sparse";
        writeBytes(path, "");
        std::filesystem::resize_file(path, maxFileBytes + 1);
        QCOMPARE(std::get<Limit>(wire::readFile(path).error()), Limit::FileBytes);
    }
};

QTEST_GUILESS_MAIN(Wire)
#include "tst_wire.moc"
