#include "core/scenario/scenario_file.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "tests/support/source_journals.h"

#include <QStringEncoder>

namespace turnscope::bench {
namespace {

using namespace Qt::StringLiterals;
using test::Scratch;

/// Writes an input of this size into the folder, and gives the arguments that work on it.
using Job = std::function<Command(const Scratch &, std::uint32_t size)>;
using Input = std::function<Bytes(std::uint32_t size)>;

Job on(const Input &input, const Command &words)
{
    return [=](const Scratch &scratch, std::uint32_t size) {
        scratch.write("input", input(size));
        Command command = words;
        for (std::string &word : command)
            word = word == "input" || word == "out" ? scratch.path(word).native() : word;
        return command;
    };
}

Input scriptOf(const char *builtIn)
{
    return [=](std::uint32_t turns) { return scenario::writeScenario(*stretched(builtIn, turns)); };
}

Input journalOf(const char *builtIn)
{
    return [=](std::uint32_t turns) { return test::envelopeOf(stretched(builtIn, turns)); };
}

Command verifyDeepFolder(const Scratch &scratch, std::uint32_t files)
{
    const Bytes journal = standardJournal(3);
    std::string folder = "in/";
    for (std::uint32_t i = 0; i < files; ++i)
        scratch.write((folder += i % 20 == 0 ? "d/" : "") + std::to_string(i) + ".json", journal);
    return {"verify", scratch.path("in")};
}

void row(const QString &work, std::uint32_t size, const Job &job, int exit = 0)
{
    const auto time = [&](std::uint32_t of) {
        const Scratch scratch;
        Command command = job(scratch, of);
        command.insert(command.begin(), {cli, "--workspace", scratch.path("workspace")});
        return medianOf(5, [&] { return runOnce(command, exit); });
    };
    const double small = time(size);
    const double large = time(10 * size);
    printRow({work.arg(QLocale(u"en"_s).toString(size)), figure(small), figure(large),
              figure(large / small)});
}

} // namespace

void benchScaling()
{
    const Input causal = [](std::uint32_t turns) { return standardJournal(turns); };
    const Input pretty = [](std::uint32_t turns) { return prettyPrinted(standardJournal(turns)); };
    const Input faulty = [](std::uint32_t turns) { return fullOfFindings(standardJournal(turns)); };
    const Input utf16 = [](std::uint32_t turns) {
        return QByteArray(QStringEncoder(QStringEncoder::Utf16)(
                              QString::fromStdString(standardJournal(turns))))
            .toStdString();
    };
    const Input huge = [](std::uint32_t megabytes) {
        return standardJournal(3, std::size_t{megabytes} * 1000000);
    };
    const Input source = [](std::uint32_t turns) { return test::longSourceJournal(turns, 100); };
    const Command verify = {"verify", "input"};

    printHeading({u"Work, at the smaller size"_s, u"Time (ms)"_s, u"At ten times the size (ms)"_s,
                  u"Growth"_s});
    row(u"`verify`, %1 turns"_s, 200, on(causal, verify));
    row(u"`verify`, %1 turns, pretty-printed"_s, 200, on(pretty, verify));
    row(u"`verify`, %1 turns, UTF-16"_s, 200, on(utf16, verify));
    row(u"`verify`, %1 turns, full of findings"_s, 200, on(faulty, verify), 1);
    row(u"`verify`, three replies of %1 MB"_s, 5, on(huge, verify));
    row(u"`verify`, source journal, %1 turns"_s, 400, on(source, verify));
    row(u"`verify`, priced journal, %1 turns"_s, 200, on(journalOf("priced-complete"), verify));
    row(u"`verify`, migration checkpoint, %1 turns"_s, 100, on(journalOf("migrated"), verify));
    row(u"`verify`, retry checkpoint, %1 attempts"_s, 100,
        on(journalOf("retry-exhausted"), verify));
    row(u"`verify`, %1 files, a folder deeper every 20"_s, 400, verifyDeepFolder);
    row(u"`show`, %1 turns"_s, 200, on(causal, {"show", "input"}));
    row(u"`show --json`, source journal, %1 turns"_s, 400, on(source, {"--json", "show", "input"}));
    row(u"`show --filter`, three replies of %1 MB"_s, 5,
        on(huge, {"show", "input", "--filter", "absent"}));
    row(u"`diff`, source journal, %1 turns"_s, 400, on(source, {"diff", "input", "input"}));
    row(u"`report`, source journal, %1 turns"_s, 400,
        on(source, {"report", "input", "--out", "out"}));
    row(u"`reproduce`, %1 turns"_s, 200, on(causal, {"reproduce", "input", "--out", "out"}));
    row(u"`reproduce`, source journal, %1 turns"_s, 400,
        on(journalOf("source-complete"), {"reproduce", "input", "--out", "out"}));
    for (const auto &[route, builtIn, turns] : {std::tuple{u"kernel"_s, "complete", 200U},
                                                {u"priced"_s, "priced-complete", 200U},
                                                {u"migrated"_s, "migrated", 100U},
                                                {u"retry"_s, "retry-exhausted", 100U},
                                                {u"source"_s, "source-complete", 400U}})
        row(u"`run --no-save`, "_s + route + u", %1 turns"_s, turns,
            on(scriptOf(builtIn), {"run", "input", "--no-save"}));
    row(u"`sweep`, %1 turns"_s, 20, on(scriptOf("complete"), {"sweep", "input"}));
}

void benchCore()
{
    const auto row = [](const QString &work, const Bytes &text,
                        const std::function<void()> &perform) {
        const double ours = medianOf(15, [&] { return millisOf(perform); });
        const double floor =
            medianOf(15, [&] { return millisOf([&] { std::ignore = wire::Digest::of({text}); }); });
        printRow({work, figure(ours), figure(floor), figure(ours / floor)});
    };
    printHeading({u"Work"_s, u"Time (ms)"_s, u"Hashing it once (ms)"_s, u"Ratio"_s});
    for (const auto &[name, text] :
         {std::pair{u"16,377 entries (3.2 MB)"_s, standardJournal(2047)},
          {u"16,377 entries (19.6 MB)"_s, standardJournal(2047, 4096)},
          {u"a source journal of 57,347 entries"_s, test::longSourceJournal(4096, 100)}}) {
        const audit::Source file = {wire::share(wire::Buffer(text))};
        row(u"`audit::inspect`, "_s + name, text,
            [&] { std::ignore = audit::inspect(file).value(); });
    }
    const auto script = test::scenarioOf(test::standardScenario(2000, 100));
    row(u"A session of 2,000 turns, and its envelope"_s, test::envelopeOf(script),
        [&] { std::ignore = test::envelopeOf(script); });
}

} // namespace turnscope::bench
