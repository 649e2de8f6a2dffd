#include "core/store/reviews.h"
#include "models/report/audit_report.h"
#include "tests/support/process.h"

#include <QXmlStreamReader>

using namespace turnscope;
using namespace turnscope::test;
using namespace Qt::StringLiterals;

namespace {

std::string reportOn(const Path &path, report::Payloads payloads = report::Payloads::LeftOut)
{
    const auto file = workspace::AuditedFile::read(path).value();
    return report::auditReport(file, {file.inspection}, payloads);
}

/// The elements and attributes in a report's body, which is written so that it is XML too.
std::set<QString> markupIn(const std::string &page)
{
    const std::size_t start = page.find("<body>");
    QXmlStreamReader xml(
        QByteArray::fromStdString(page.substr(start, page.rfind("</html>") - start)));
    std::set<QString> names;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        names.insert(xml.name().toString());
        for (const QXmlStreamAttribute &attribute : xml.attributes())
            names.insert(attribute.name().toString());
    }
    return xml.hasError() ? std::set<QString>() : names;
}

} // namespace

class Reports : public QObject
{
    Q_OBJECT

private slots:
    void aReportHoldsTheVerdictHashHeadAndNotes()
    {
        const Scratch scratch;
        const Bytes journal = envelopeOf(builtIn("gate-refuses"));
        const QString wide = u"\ufeff"_s + QString::fromStdString(journal);
        const Bytes saved(reinterpret_cast<const char *>(wide.utf16()),
                          static_cast<std::size_t>(2 * wide.size())); // NOLINT
        const auto file = workspace::AuditedFile::read(scratch.write("j.json", saved)).value();
        store::Workspace notes(scratch.path("data/turnscope/workspace.sqlite"));
        store::addNotes(
            notes, file.key,
            std::array{store::Note{
                file.invocation(), file.history(), store::NoteKind::Remark, {}, "ask <Ops>"}});
        QCOMPARE(runCli(scratch, {"report", "j.json", "--out", "r.html"}).exit, 0);
        const Bytes page = readBytes(scratch.path("r.html"));
        for (const std::string &part : std::vector<std::string>{
                 wire::Digest::of({saved}).toString(), file.history(), "Failed", "needs_review",
                 "other-encoding", "ask &lt;Ops&gt;", "<svg", "Turn 1"})
            QVERIFY2(page.find(part) != Bytes::npos, part.c_str());
        QCOMPARE(runCli(scratch, {"report", "j.json", "--out", "j.json"}).exit, 2);
        QCOMPARE(runCli(scratch, {"report", vectorPath("source/bad-chain.json"), "--out", "r.html"})
                     .exit,
                 1);
    }

    void noPayloadOfAnyVectorGetsIn()
    {
        std::size_t payloads = 0;
        for (const auto &item : std::filesystem::recursive_directory_iterator(vectorPath(""))) {
            if (item.path().extension() != ".json")
                continue;
            const auto journal = inspectText(readBytes(item.path()));
            const std::string page = reportOn(item.path());
            QVERIFY2(!markupIn(page).empty(), item.path().c_str());
            for (EntryIndex index; index.value < journal->entries.size(); index = index.next()) {
                const auto payload = journal->payload(index);
                if (!payload || payload->size() < 12)
                    continue;
                ++payloads;
                for (const QString &form :
                     {QString::fromStdString(payload->bytes(0, 12)).toHtmlEscaped(),
                      QString::fromStdString(std::string(payload->hex().substr(0, 24)))})
                    QVERIFY2(page.find(form.toStdString()) == std::string::npos,
                             item.path().c_str());
            }
        }
        QVERIFY(payloads > 100);
    }

    void noDamageLetsAPayloadIn()
    {
        const Scratch scratch;
        const Bytes sound = envelopeOf(
            scenarioOf(R"({"decoder":"any","turns":[{"response":"secretsecretsecretsecret"}]})"));
        const std::size_t reply = sound.find("\"response\":");
        for (std::size_t at = reply - 3; at < reply + 66; ++at) {
            for (const Bytes &text :
                 {sound.substr(0, at), Bytes(sound).erase(at, 1), Bytes(sound).replace(at, 1, "\""),
                  Bytes(sound).replace(at, 1, "X")}) {
                const std::string page = reportOn(scratch.write("j.json", text));
                QVERIFY2(page.find("secret") == std::string::npos &&
                             page.find(wire::toHex("secr")) == std::string::npos,
                         text.c_str());
            }
        }
        const Bytes misplaced = Bytes(sound).replace(sound.find("live-invocation.turn-effect"), 27,
                                                     wire::toHex("secret"));
        QVERIFY(reportOn(scratch.write("j.json", misplaced)).find(wire::toHex("secr")) ==
                std::string::npos);
        const Path task = scratch.write("task.json", envelopeOf(builtIn("complete")));
        QVERIFY(reportOn(task).find("A-1042") == std::string::npos);
        QVERIFY(reportOn(task, report::Payloads::Included).find("look up order A-1042") !=
                std::string::npos);
    }

    void journalTextStaysText()
    {
        const Scratch scratch;
        const Path path = scratch.write(
            "<img src=x>%1.json",
            envelopeOf(scenarioOf(
                R"({"turns":[{"answer":"</pre><script>a;</script>\u0000","deny":"<a href=\u0022x>%2&"}]})")));
        const std::set<QString> used = markupIn(reportOn(path, report::Payloads::Included));
        QCOMPARE(QStringList(used.begin(), used.end()).join(u' '),
                 u"aria-label body class code h1 h2 p points polyline pre role span svg table td "
                 u"text text-anchor th thead tr viewBox x y");
    }

    void sweepDiffReproduceAndLessonAnswerScripts()
    {
        const Scratch scratch;
        const CliResult swept = runCli(scratch, {"sweep", "complete", "--json"});
        QCOMPARE(swept.exit, 0);
        QCOMPARE(swept.lines().size(), 85U);
        QCOMPARE(
            swept.lines().at(0).raw(),
            R"({"turn":0,"attempt":0,"stage":"observe","moment":"before","polls":0,"fault":"cancel","after_commits":0,"state":"resumable","repeated_calls":0,"holds":true,"broken":[]})");

        const std::string original = vectorPath("v1/journals/ok_effect_failed.json");
        QVERIFY(runCli(scratch, {"reproduce", original, "--out", "again.json", "--json"})
                    .json()["departs_at"]
                    .isNull());
        QCOMPARE(runCli(scratch, {"run", "again.json", "--out", "j.json"}).exit, 1);
        QCOMPARE(runCli(scratch, {"diff", original, "j.json", "--shape"}).exit, 0);
        const CliResult exact = runCli(scratch, {"diff", original, "j.json", "--json"});
        QCOMPARE(exact.exit, 1);
        QCOMPARE(exact.json()["seq"].u64(), 0U);
        QCOMPARE(runCli(scratch, {"diff", original, "absent.json"}).exit, 2);

        scratch.write("lesson.json",
                      "{\"title\":\"t\",\"steps\":[{\"built_in\":\"complete\",\"say\":\"s\",\"do\":"
                      "[{\"move\":\"run\"}],\n\"expect\":{\"committed\":70}}]}");
        const CliResult wrong = runCli(scratch, {"lesson", "lesson.json"});
        QVERIFY2(wrong.exit == 2 && wrong.err.find("ine 2") != std::string::npos &&
                     wrong.err.find("is 75") != std::string::npos,
                 wrong.err.c_str());
    }
};

QTEST_GUILESS_MAIN(Reports)
#include "tst_reports.moc"
