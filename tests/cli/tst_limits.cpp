#include "tests/support/process.h"

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <thread>

using namespace turnscope;
using namespace turnscope::test;
using std::filesystem::perms;

namespace {

/// Far less than any of the refused inputs would take.
void capMemory()
{
#ifndef TURNSCOPE_SANITIZED // A sanitizer reserves terabytes of addresses.
    constexpr rlimit cap = {300 << 20, 300 << 20};
    ::setrlimit(RLIMIT_AS, &cap);
#endif
}

/// Makes root keep to a file's permissions, as any other user does.
void obeyPermissions()
{
    ::prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    ::prctl(PR_CAPBSET_DROP, CAP_DAC_READ_SEARCH);
}

std::string repeated(std::string_view text, std::size_t times)
{
    std::string all;
    for (std::size_t i = 0; i < times; ++i)
        all += text;
    return all;
}

} // namespace

class Limits : public QObject
{
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    void expectRefusal(const std::vector<std::string> &arguments, std::string_view cause,
                       const std::function<void()> &confine = capMemory) const
    {
        const CliResult result = runCli(*m_scratch, arguments, {}, confine);
        QVERIFY2(result.err.find(cause) != std::string::npos,
                 (arguments[0] + ": " + result.err).c_str());
        QCOMPARE(result.exit, 2);
    }

    void expectEveryReaderToRefuse(std::string_view cause,
                                   const std::function<void()> &confine = capMemory) const
    {
        m_scratch->write("sound.json", journalVector("ok_complete"));
        for (const std::vector<std::string> &arguments :
             {std::vector<std::string>{"verify", "input"},
              {"show", "input"},
              {"diff", "sound.json", "input"},
              {"report", "input", "--out", "out"},
              {"reproduce", "input", "--out", "out"},
              {"run", "complete", "--no-save", "--from", "input"}})
            expectRefusal(arguments, cause, confine);
        QVERIFY(!std::filesystem::exists(m_scratch->path("out")));
    }

private slots:
    void init() { m_scratch = std::make_unique<Scratch>(); }

    void aFileThatIsTooLarge()
    {
        std::filesystem::resize_file(m_scratch->write("input", "["), maxFileBytes + 1);
        expectEveryReaderToRefuse("limit of 512 MiB");
        expectRefusal({"run", "input"}, "limit of 512 MiB");
        expectRefusal({"lesson", "input"}, "limit of 512 MiB");
        expectRefusal({"verify", "sound.json", "--binding", "input"}, "limit of 512 MiB");
    }

    void tooManyEntries()
    {
        m_scratch->write("input", '[' + repeated("{},", maxFileEntries) + "{}]");
        expectEveryReaderToRefuse("limit of 1,048,576");
    }

    void jsonThatIsTooDeep()
    {
        m_scratch->write("input", R"({"entries":)" + std::string(5000000, '['));
        expectEveryReaderToRefuse("limit of 128");
        m_scratch->write("input",
                         R"({"turns":)" + std::string(129, '[') + std::string(129, ']') + '}');
        expectRefusal({"run", "input"}, "limit of 128");
    }

    void aScenarioPastItsLimits_data()
    {
        QTest::addColumn<std::string>("turns");
        QTest::addColumn<std::string>("limit");
        const auto add = [](const char *name, const std::string &turns, const std::string &limit) {
            QTest::newRow(name) << turns << limit;
        };
        add("repeated turns", R"({"answer":"a","repeat":100001})", "100,000");
        add("listed turns", repeated(R"({"answer":"a"},)", 100000) + R"({"answer":"a"})",
            "100,000");
        add("one reply", R"({"response_bytes":1000000000000})", "200 MiB");
        add("many replies", R"({"response_bytes":1048576,"repeat":201})", "200 MiB");
        add("long answers",
            replaced(R"({"repeat":3000,"answer":"x"})", "x", std::string(100000, 'x')), "200 MiB");
    }

    void aScenarioPastItsLimits()
    {
        const QFETCH(std::string, turns);
        const QFETCH(std::string, limit);
        m_scratch->write("input", R"({"turns":[)" + turns + "]}");
        for (const char *command : {"run", "sweep"})
            expectRefusal({command, "input"}, "limit of " + limit);
    }

    void aFileThatMemoryCannotHoldSparesTheOthers()
    {
#ifdef TURNSCOPE_SANITIZED
        QSKIP("Memory cannot be capped under a sanitizer.");
#endif
        std::filesystem::resize_file(m_scratch->write("input", "["), maxFileBytes);
        expectEveryReaderToRefuse("not enough memory");
        const CliResult both =
            runCli(*m_scratch, {"--json", "verify", "input", "sound.json"}, {}, capMemory);
        QCOMPARE(both.json()["file"].text(), "sound.json");
    }

    void aFileThatMayNotBeRead()
    {
        std::filesystem::permissions(m_scratch->write("input", "[]"), perms::none);
        expectEveryReaderToRefuse("Permission denied", obeyPermissions);
    }

    void aReadOnlyDataFolderStopsSavingAndNothingElse()
    {
        m_scratch->write("in/a.json", journalVector("ok_complete"));
        std::filesystem::create_directory(m_scratch->path("data"));
        std::filesystem::permissions(m_scratch->path("data"),
                                     perms::owner_read | perms::owner_exec);
        expectRefusal({"run", "complete"}, "Permission denied. Nothing was run", obeyPermissions);
        expectRefusal({"index", "in"}, "Permission denied", obeyPermissions);
        expectRefusal({"run", "complete", "--no-save", "--out", "data/out.json"},
                      "Permission denied", obeyPermissions);
        for (const std::vector<std::string> &arguments :
             {std::vector<std::string>{"run", "complete", "--no-save"},
              {"verify", "in"},
              {"runs"},
              {"report", "in/a.json", "--out", "a.html"}})
            QCOMPARE(runCli(*m_scratch, arguments, {}, obeyPermissions).exit, 0);
    }

    void aLoopOfLinks()
    {
        std::filesystem::create_symlink("input", m_scratch->path("input"));
        expectEveryReaderToRefuse("symbolic links");
        std::filesystem::create_directory_symlink(".", m_scratch->path("again"));
        std::filesystem::create_symlink("self.json", m_scratch->path("self.json"));
        QCOMPARE(runCli(*m_scratch, {"--json", "verify", "."}).lines().size(), 1U);
        QCOMPARE(runCli(*m_scratch, {"--json", "index", "."}).json()["indexed"].u32(), 1U);
    }

    void aPipeIsReadIfNamedAndPassedOverInAFolder()
    {
        const Path pipe = m_scratch->path("pipe.json");
        QCOMPARE(::mkfifo(pipe.c_str(), S_IRWXU), 0);
        QCOMPARE(runCli(*m_scratch, {"--json", "verify", "."}).out, "");
        expectRefusal({"run", "complete", "--no-save", "--out", "pipe.json"},
                      "not an ordinary file");
        const std::jthread writer([&] { writeBytes(pipe, journalVector("ok_complete")); });
        QCOMPARE(runCli(*m_scratch, {"--json", "verify", "pipe.json"}).json()["state"].text(),
                 "terminal");
    }
};

QTEST_GUILESS_MAIN(Limits)
#include "tst_limits.moc"
