#include "core/wire/json_text.h"
#include "tests/support/process.h"

#include "tests/support/source_journals.h"

#include <QStringEncoder>

#include <sys/file.h>

using namespace turnscope;
using namespace turnscope::test;

namespace {

bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

std::string encoded(const std::string &text, QStringConverter::Encoding encoding,
                    QStringConverter::Flag flag)
{
    return QByteArray(QStringEncoder(encoding, flag)(QString::fromStdString(text))).toStdString();
}

} // namespace

class Cli : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;
    const Bytes m_sound = journalVector("ok_three_turns_envelope");

    CliResult cli(const std::vector<std::string> &arguments, BytesView input = {})
    {
        return runCli(*m_scratch, arguments, input);
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void verifyReportsASoundJournal()
    {
        const CliResult result = cli({"verify", "--json", "-"}, m_sound);
        const Json report = result.json();
        QCOMPARE(result.exit, 0);
        QVERIFY(report["ok"].isTrue() && report["reference_accepts"].isTrue());
        QCOMPARE(report["format"].text(), "journal-v1");
        QCOMPARE(report["state"].text(), "terminal");
        QCOMPARE(report["invocation"].text(), Json(m_sound)["invocation"].text());
        QCOMPARE(report["head"].text(), "25:" + Json(m_sound)["chain"].text());
        QCOMPARE(report["committed"].i64(), 30);
        QCOMPARE(report["receipt"]["terminal_case"].text(), "complete");
        QCOMPARE(cli({"verify", "-", "--head", report["head"].text()}, m_sound).exit, 0);
        QCOMPARE(cli({"verify", "-", "--head", report["head"].text()},
                     journalVector("ok_resumable_envelope"))
                     .exit,
                 1);
        QCOMPARE(cli({"verify", "-", "--invocation", report["chain"].text()}, m_sound).exit, 1);
    }

    void verifyPlacesAFinding()
    {
        const CliResult result =
            cli({"--json", "verify", "-"}, journalVector("lax_negative_reserved_budget"));
        const Json finding = result.json()["findings"].items().at(0);
        QCOMPARE(result.exit, 1);
        QVERIFY(result.json()["reference_accepts"].isTrue());
        QCOMPARE(result.json()["state"].text(), "invalid");
        QCOMPARE(finding["rule"].text(), "negative-reservation");
        QCOMPARE(finding["seq"].u64(), 1U);
        QCOMPARE(finding["offset"].u64(),
                 journalVector("lax_negative_reserved_budget").find("-100"));
    }

    void aFolderSkipsOnlyWhatIsPlainlyNoJournal()
    {
        m_scratch->write("in/a b\n.json", m_sound);
        m_scratch->write("in/cut.json", m_sound.substr(0, 40));
        m_scratch->write("in/deeper/no-extension", m_sound);
        m_scratch->write("in/package.json", R"({"name":"x"})");
        m_scratch->write("in/notes.txt", "mentions \"seq\"");
        const CliResult result = cli({"verify", "--json", "in"});
        QCOMPARE(result.exit, 1);
        std::vector<std::string> files;
        for (const Json &line : result.lines())
            files.push_back(line["file"].text());
        QCOMPARE(files, (std::vector<std::string>{"in/a b\n.json", "in/cut.json",
                                                  "in/deeper/no-extension"}));
        QCOMPARE(cli({"verify", "in/package.json"}).exit, 1);
    }

    void aWipedJournalFailsItsFolderAndOtherLargeFilesDoNot()
    {
        m_scratch->write("other/deep.json", std::string(200, '[') + std::string(200, ']'));
        m_scratch->write("empty/journal.json", "");
        m_scratch->write("zeroed/journal.json", Bytes(m_sound).replace(0, 1200, 1200, '\0'));
        QVERIFY(contains(cli({"verify", "other"}).out, "deep.json: Skipped"));
        QCOMPARE(cli({"verify", "other"}).exit, 0);
        QCOMPARE(cli({"verify", "empty"}).exit, 1);
        QCOMPARE(cli({"verify", "zeroed"}).exit, 1);
    }

    void brokenUtf16IsRefusedRatherThanRepaired()
    {
        std::string text = encoded(journalVector("ok_complete"), QStringConverter::Utf16LE,
                                   QStringConverter::Flag::WriteBom);
        text.at(text.find(std::string("l\0i\0v\0e", 7)) + 1) = '\xd8';
        QVERIFY(contains(cli({"verify", "-"}, text).err, "half of a character"));
    }

    void aCheckpointFolderIsAuditedWithoutItsLock()
    {
        m_scratch->write("run/checkpoint.json", sourceVector("bad-attempt-digest"));
        m_scratch->write("run/.checkpoint.18.9.tmp", sourceVector("v2-resumed").substr(0, 400));
        m_scratch->write("binding.json", sourceBinding("bad-attempt-digest").raw());
        QFile lock(m_scratch->write("run/writer.lock", ""));
        QVERIFY(lock.open(QIODevice::ReadOnly) && flock(lock.handle(), LOCK_EX | LOCK_NB) == 0);

        const Json alone = cli({"verify", "--json", "run"}).json();
        QCOMPARE(alone["state"].text(), "uncertain");
        QCOMPARE(alone["checks"]["attempt_digests"].text(), "not_checked");
        QCOMPARE(alone["findings"].items().at(0)["rule"].text(), "temporary-file");
        QCOMPARE(cli({"verify", "run", "--binding", "binding.json"}).exit, 1);
        QCOMPARE(cli({"verify", "run", "--binding", "run/checkpoint.json"}).exit, 2);
        const Json intent =
            cli({"show", "--json", "run", "--filter", "kind:attempt_intent turn:1"}).json();
        QVERIFY(intent["link"].isNull());
        QCOMPARE(intent["if_cut_here"].text(), "uncertain");
        QVERIFY(contains(cli({"run", "complete", "--from", "run"}).out, "InvalidJournal"));
    }

    void aFaultThatNeverFiresIsMentioned()
    {
        const std::string scenario =
            replaced(cli({"scenarios", "cancel-1"}).out, "\"turn\": 2", "\"turn\": 9");
        QVERIFY(contains(cli({"run", "-", "--json"}, scenario).json()["warning"].text(), "Turn 9"));
    }

    void badUsageAndUnreadableInputExitWithTwo()
    {
        m_scratch->write("ok.json", m_sound);
        QCOMPARE(cli({}).exit, 2);
        QCOMPARE(cli({"verify", "ok.json", "--head", "nonsense"}).exit, 2);
        QCOMPARE(cli({"show", "ok.json", "--filter", "turn:9..3"}).exit, 2);
        QCOMPARE(cli({"run", "no-such-scenario"}).exit, 2);
        QCOMPARE(cli({"run", "ok.json"}).exit, 2);
        const CliResult result = cli({"verify", "--json", "ok.json", "absent.json"});
        QCOMPARE(result.exit, 2);
        QCOMPARE(result.lines().size(), 1U);
        QVERIFY(contains(result.err, "absent.json"));
    }

    void filesAsPeopleSaveThemGiveTheCleanResult_data()
    {
        using Flag = QStringConverter::Flag;
        QTest::addColumn<std::function<std::string(const std::string &)>>("save");
        const auto row = [](const char *name,
                            const std::function<std::string(const std::string &)> &save) {
            QTest::newRow(name) << save;
        };
        row("byte order mark", [](const std::string &text) { return "\xef\xbb\xbf" + text; });
        row("UTF-16LE", [](const std::string &text) {
            return encoded(text, QStringConverter::Utf16LE, Flag::WriteBom);
        });
        row("UTF-16BE unmarked", [](const std::string &text) {
            return encoded(text, QStringConverter::Utf16BE, Flag::Default);
        });
        row("pretty CRLF", [](const std::string &text) {
            return QByteArray::fromStdString(wire::indentJson(text, 9).value())
                .replace("\n", "\r\n")
                .toStdString();
        });
    }

    void filesAsPeopleSaveThemGiveTheCleanResult()
    {
        QFETCH(const std::function<std::string(const std::string &)>, save);
        for (const Bytes &clean :
             {journalVector("ok_escaped_reason_envelope"), journalVector("ok_complete")}) {
            const Json report = cli({"verify", "--json", "-"}, save(clean)).json();
            QVERIFY(report["ok"].isTrue());
            QCOMPARE(report["head"].text(), inspectText(clean)->head.value().toString());
            QCOMPARE(report["findings"].items().at(0)["severity"].text(), "note");
        }
        QCOMPARE(
            cli({"run", "--no-save", "--json", "-"}, save(cli({"scenarios", "cancel-3"}).out)).out,
            cli({"run", "--no-save", "--json", "cancel-3"}).out);
    }

    void showFiltersAndKeepsControlCodesOffTheTerminal()
    {
        const Bytes journal = envelopeOf(scenarioOf(
            R"({"decoder":"any","turns":[{"response":"\u001b\u005b2J注文"},{"answer":"x","deny":"\u009b31m\u202e"}]})"));
        const std::string text = cli({"show", "-"}, journal).out;
        QVERIFY(contains(text, "\\x1b[2J注文") && contains(text, "\\x9b31m\\u202e"));
        QVERIFY(!contains(text, "\x1b") && !contains(text, "\u009b"));
        QCOMPARE(cli({"show", "-", "--json", "--filter", "注文"}, journal).json()["seq"].u64(), 2U);
        QCOMPARE(cli({"show", "-", "--json", "--filter", "kind:intent turn:1.."}, journal)
                     .json()["reserved_budget"]
                     .i64(),
                 10);
    }

    void aCrashedRunResumesToTheBytesOfAnUnbrokenOne()
    {
        const CliResult crashed =
            cli({"run", "crash-between-turns", "--json", "--out", "crashed.json"});
        QCOMPARE(crashed.exit, 1);
        QCOMPARE(crashed.json()["outcome"].text(), "crashed");

        const CliResult resumed = cli({"run", "crash-between-turns", "--json", "--trace", "--from",
                                       "crashed.json", "--out", "done.json"});
        QCOMPARE(resumed.exit, 0);
        QCOMPARE(resumed.json()["dispatched"].u64(), 2U);
        QCOMPARE(resumed.json()["committed"].i64(), 100);
        QVERIFY(resumed.err.starts_with("2 observe\n2 reserve\n2 invoke\n2 decode\n2 authorize\n2 "
                                        "effect\n2 reduce\n3 observe\n"));
        scenario::Scenario unbroken = *builtIn("crash-between-turns");
        unbroken.injections.clear();
        QCOMPARE(readBytes(m_scratch->path("done.json")),
                 envelopeOf(std::make_shared<scenario::Scenario>(unbroken)));

        const CliResult replayed =
            cli({"run", "crash-between-turns", "--json", "--trace", "--from", "done.json"});
        QCOMPARE(replayed.json()["outcome"].text(), "complete");
        QCOMPARE(replayed.json()["payload_hex"].text(), "");
        QCOMPARE(replayed.err, "");
        QCOMPARE(
            cli({"run", "complete", "--json", "--from", "crashed.json"}).json()["error"].text(),
            "InvalidJournal");
    }

    void nothingCommittedWritesNoFile()
    {
        QCOMPARE(
            cli({"run", "schema-drift", "--json", "--out", "none.json"}).json()["error"].text(),
            "SchemaDrift");
        QVERIFY(!std::filesystem::exists(m_scratch->path("none.json")));
    }

    void anInputIsNeverWrittenOver()
    {
        const Bytes kept = envelopeOf(builtIn("cancel-1"));
        std::filesystem::create_symlink(m_scratch->write("kept.json", kept),
                                        m_scratch->path("alias.json"));
        m_scratch->write("scenario.json", standardScenario(1, 100));
        QCOMPARE(cli({"run", "cancel-1", "--from", "kept.json", "--out", "alias.json"}).exit, 2);
        QCOMPARE(cli({"run", "scenario.json", "--out", "./scenario.json"}).exit, 2);
        QCOMPARE(cli({"run", "complete", "--out", "."}).exit, 2);
        QCOMPARE(readBytes(m_scratch->path("kept.json")), kept);
        QCOMPARE(readBytes(m_scratch->path("scenario.json")), standardScenario(1, 100));
    }

    void scenariosAreListed()
    {
        const std::vector<Json> lines = cli({"scenarios", "--json"}).lines();
        QVERIFY(lines.size() >= 20);
        QCOMPARE(lines.at(0)["name"].text(), "complete");
        QCOMPARE(lines.at(0)["route"].text(), "kernel");
    }
};

QTEST_GUILESS_MAIN(Cli)
#include "tst_cli.moc"
