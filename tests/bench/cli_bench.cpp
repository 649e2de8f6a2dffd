#include "core/scenario/scenario_file.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "tests/support/source_journals.h"

namespace turnscope::bench {
namespace {

using namespace turnscope::test;
using namespace Qt::StringLiterals;

Command hashing(const std::vector<Path> &files)
{
    Command command = {"openssl", "dgst", "-sha256"};
    command.insert(command.end(), files.begin(), files.end());
    return command;
}

void row(const QString &work, const std::pair<Cost, Cost> &costs, const QString &target)
{
    const auto &[ours, floor] = costs;
    printRow({work, figure(ours.millis), figure(floor.millis), figure(ours.millis / floor.millis),
              target, figure(ours.peakMegabytes)});
}

void heading()
{
    printHeading({u"Work"_s, u"Time (ms)"_s, u"Yardstick (ms)"_s, u"Ratio"_s, u"Target"_s,
                  u"Peak memory (MB)"_s});
}

} // namespace

void benchWorkspace()
{
    const Scratch scratch;
    heading();
    const Path database = scratch.path("stores/workspace.sqlite");
    const auto startAfresh = [&] {
        std::filesystem::remove_all(database.parent_path());
        std::filesystem::create_directory(database.parent_path());
    };
    const auto synced = [&](const std::string &scenario, std::size_t commits) {
        std::string script =
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE t (x);\n";
        for (std::size_t i = 0; i < commits; ++i)
            script += "INSERT INTO t VALUES (1);\n";
        return compare(
            {cli, "--workspace", database, "run", scratch.write("durable.json", scenario)},
            {"sqlite3", database, ".read " + scratch.write("commits.sql", script).native()},
            startAfresh, 3);
    };
    for (const std::size_t turns : {10U, 300U, 2000U})
        row(u"`run`, %1 turns, synced"_s.arg(QLocale(u"en"_s).toString(turns)),
            synced(standardScenario(turns, 100), 8 * turns), turns == 300 ? u"1.5"_s : u"none"_s);

    for (const auto &[route, name, commitsEach] : {std::tuple{u"source"_s, "source-complete", 11U},
                                                   {u"priced"_s, "priced-complete", 8U},
                                                   {u"migrated"_s, "migrated", 8U},
                                                   {u"retry"_s, "retry-exhausted", 2U}}) {
        for (const std::uint32_t turns : {100U, 1000U})
            row(u"`run`, %1, %2 turns, synced"_s.arg(route, QLocale(u"en"_s).toString(turns)),
                synced(scenario::writeScenario(*stretched(name, turns)),
                       std::size_t{commitsEach} * turns),
                u"2.0"_s);
    }

    std::vector<Path> journals;
    scenario::Scenario varied = *scenarioOf(standardScenario(20, 100));
    for (int i = 0; i < 10000; ++i) {
        varied.seed.task = "task " + std::to_string(i);
        varied.turns.front().reply =
            scenario::Answer{"look up order A-" + std::to_string(i) +
                             " and check whether its refund is within the policy, 注文を確認"};
        journals.push_back(scratch.write("library/" + std::to_string(i) + ".json",
                                         envelopeOf(std::make_shared<scenario::Scenario>(varied))));
    }
    const Command indexing = {cli, "--workspace", database, "index", scratch.path("library")};
    row(u"`index`, 10,000 journals of 20 turns"_s,
        compare(indexing, hashing(journals), startAfresh, 3), u"15"_s);
    row(u"`index` again, nothing changed"_s, compare(indexing, hashing(journals), {}, 3),
        u"under 1 s"_s);
    row(u"`search` for one order"_s,
        compare({cli, "--workspace", database, "search", "A-4711"}, hashing(journals), {}, 3),
        u"under 50 ms"_s);
}

void benchCommandLine()
{
    const Scratch scratch;
    const auto standard = [&](const std::string &name, std::size_t turns, std::size_t replyBytes) {
        return scratch.write(name, standardJournal(turns, replyBytes));
    };
    const Path small = standard("small.json", 2047, 100);
    const Path large = standard("large.json", 2047, 4096);
    const Path hugeReply = standard("huge-reply.json", 1, 20000000);
    const Path manyRows = scratch.write("many-rows.json", longSourceJournal(4096, 100));
    const Path fullSource = scratch.write("full-source.json", longSourceJournal(1550, 4000));
    std::vector<Path> many;
    many.reserve(1000);
    for (int i = 0; i < 1000; ++i)
        many.push_back(standard("many/" + std::to_string(i) + ".json", 20, 100));
    const Path scenario = scratch.write("scenario.json", standardScenario(2000, 100));
    const Path out = scratch.path("out.json");

    heading();
    row(u"`verify`, 16,377 entries, 100-byte replies (3.2 MB)"_s,
        compare({cli, "verify", small}, hashing({small})), u"2.8"_s);
    row(u"`verify`, the same with 4 KiB replies (19.6 MB)"_s,
        compare({cli, "verify", large}, hashing({large})), u"2.0"_s);
    row(u"`verify`, 1,000 files of 20 turns"_s,
        compare({cli, "verify", scratch.path("many")}, hashing(many)), u"2.0"_s);
    row(u"`verify`, one reply of 20 MB (40 MB)"_s,
        compare({cli, "verify", hugeReply}, hashing({hugeReply})), u"none"_s);
    row(u"`verify`, a source journal of 57,347 entries (11.6 MB)"_s,
        compare({cli, "verify", manyRows}, hashing({manyRows})), u"3.0"_s);
    row(u"`verify`, a source journal of 4 kB replies (16.4 MB)"_s,
        compare({cli, "verify", fullSource}, hashing({fullSource})), u"3.0"_s);
    row(u"`run --no-save --out`, 2,000 turns"_s,
        compare({cli, "run", scenario, "--no-save", "--out", out}, hashing({out})), u"3.5"_s);
    const Path altered = scratch.write("altered.json", standardJournal(2047, 4000));
    const Path fifty = scratch.write("fifty.json", standardScenario(50, 100));
    row(u"`diff`, two journals of 16,377 entries (19.6 MB each)"_s,
        compare({cli, "diff", large, scratch.write("copy.json", readBytes(large))},
                hashing({large, altered})),
        u"none"_s);
    row(u"`report`, 16,377 entries (3.2 MB)"_s,
        compare({cli, "report", small, "--out", scratch.path("report.html")}, hashing({small})),
        u"none"_s);
    row(u"`sweep`, 50 turns (yardstick: the 3.2 MB file)"_s,
        compare({cli, "sweep", fifty}, hashing({small}), {}, 5), u"under 1 s"_s);
}

} // namespace turnscope::bench
