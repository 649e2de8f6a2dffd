#include "core/scenario/scenario_file.h"
#include "models/workspace/shelf.h"
#include "tests/bench/inputs.h"
#include "tests/bench/measure.h"
#include "tests/support/source_journals.h"
#include "tests/window/driver.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>
#include <QTableView>
#include <QTreeView>

#include <unistd.h>

namespace turnscope::bench {
namespace {

using namespace Qt::StringLiterals;
using test::Driver;
using test::Path;

void settle()
{
    QTest::qWait(30);
}

/// The longest that the event loop kept a timer waiting, during the work and just after it.
double stallOf(const std::function<void()> &work)
{
    settle();
    qint64 longest = 0;
    QElapsedTimer since;
    QTimer tick;
    QObject::connect(&tick, &QTimer::timeout, &tick,
                     [&] { longest = std::max(longest, since.restart()); });
    tick.start(1);
    since.start();
    work();
    settle();
    return static_cast<double>(longest);
}

void awaitPainted(Driver &user)
{
    user.awaitDocument();
    Driver::await([&] { return !user.document()->isFiltering(); });
    QCoreApplication::processEvents();
}

/// Does what costs the window most: every view of a reply, filtering, and opening every turn.
void exercise(Driver &user)
{
    EntryIndex reply;
    while (!user.document()->inspection()->payload(reply))
        reply = reply.next();
    user.clickEntry(reply.value);
    for (const QString &mode : {u"Text"_s, u"Hex"_s, u"Wire"_s, u"JSON"_s}) {
        Driver::clickTab(user.window.get(), mode);
        static_cast<void>(user.payload());
        settle();
    }
    for (const QString &query : {u"answer"_s, QString()}) {
        user.document()->setQuery(query);
        awaitPainted(user);
        settle();
    }
    user.action("expand")->trigger();
}

double frameMillis(const QAbstractItemView *view)
{
    constexpr int frames = 60;
    QScrollBar *bar = view->verticalScrollBar();
    std::vector<double> millis;
    millis.reserve(frames);
    for (int frame = 0; frame < frames; ++frame) {
        millis.push_back(millisOf([&] {
            bar->setValue(bar->maximum() / frames * frame);
            view->viewport()->repaint();
        }));
    }
    return median(millis);
}

void row(const QString &work, const std::function<void()> &perform)
{
    double millis = 0;
    const double stall = stallOf([&] { millis = millisOf(perform); });
    printRow({work, figure(millis), figure(stall)});
}

void openScenario(Driver &user, const scenario::SharedScenario &script)
{
    user.answerFileDialog(user.scratch.write("scenario.json", scenario::writeScenario(*script)));
    user.action("open-scenario")->trigger();
    Driver::await([&] {
        return user.run() != nullptr && user.run()->inspection() &&
               *user.run()->scenario() == *script;
    });
}

void benchFiles()
{
    Driver user;
    user.open(user.scratch.write("growing.json", test::longSourceJournal(4000, 100)));
    user.action("expand")->trigger();
    const Path grown = user.scratch.write("grown", test::longSourceJournal(4096, 100));
    row(u"Following a source journal, all open, as it grows to 57,347 entries"_s, [&] {
        std::filesystem::rename(grown, user.scratch.path("growing.json"));
        Driver::await([&] { return user.document()->inspection()->entries.size() == 57347; });
        awaitPainted(user);
    });

    user.open(user.scratch.write("left.json", standardJournal(2047, 4096)));
    user.open(user.scratch.write("right.json", standardJournal(2047, 4000)));
    auto *others = user.window->findChild<QMenu *>(u"compare-tabs"_s);
    emit others->aboutToShow();
    row(u"Comparing two open journals of 16,377 entries (19.6 MB)"_s, [&] {
        others->actions().last()->trigger();
        Driver::await([&] {
            return std::ranges::any_of(
                user.window->findChildren<QTableView *>(), [](const QTableView *table) {
                    return table->window()->parent() != nullptr && table->model()->rowCount() > 0;
                });
        });
    });
}

void benchRuns()
{
    Driver user;
    for (const auto &[route, builtIn] :
         {std::pair{u"kernel"_s, "complete"}, {u"source"_s, "source-complete"}}) {
        openScenario(user, stretched(builtIn, 2000));
        row(u"A saved run of 2,000 turns, %1 route"_s.arg(route), [&] { user.command("run"); });
        row(u"A step back from its end"_s, [&] { user.command("step-back"); });
        row(u"A step forward again"_s, [&] { user.command("step"); });
        row(u"Closing its tab"_s, [&] { user.action("close")->trigger(); });
    }
    openScenario(user, stretched("complete", 200));
    row(u"A sweep of 200 turns"_s, [&] {
        user.action("sweep")->trigger();
        Driver::await([&] { return user.label("subtitle").contains(u"holds"); });
    });
}

void benchLibrary()
{
    constexpr int journals = 100000;
    Driver user;
    const std::array kinds = {test::envelopeOf(test::builtIn("complete")),
                              test::envelopeOf(test::builtIn("timeout"))};
    for (int i = 0; i < journals; ++i)
        user.scratch.write("in/" + std::to_string(i / 1000) + '/' + std::to_string(i) + ".json",
                           kinds.at(i % 7 == 0 ? 1 : 0));
    ::sync(); // Or the first file that is synced would wait for all of these.

    const auto table = [&] { return user.find<QTableView>(u"Journals"_s); };
    const auto awaitRows = [&](int rows) {
        Driver::await([&, shown = table()] { return shown->model()->rowCount() == rows; });
    };
    user.action("library")->trigger();
    user.answerFileDialog(user.scratch.path("in"));
    Driver::clickButton(table()->window(), u"Add Folder…"_s);
    row(u"Indexing 100,000 journals"_s, [&] { awaitRows(journals); });
    row(u"Closing the window"_s, [&] { user.window.reset(); });
    user.restart();
    row(u"Opening that library, until rows are painted"_s, [&] {
        user.action("library")->trigger();
        Driver::await([shown = table()] { return shown->model()->rowCount() > 0; });
        QCoreApplication::processEvents();
    });
    row(u"Reading the rest of it"_s, [&] { awaitRows(journals); });
    row(u"The rest of its rescan"_s, [&] {
        Driver::await([&] { return user.label("library-status").isEmpty(); });
        Driver::await([] { return models::workers()->activeThreadCount() == 0; });
    });
    row(u"Sorting and filtering it"_s, [&] {
        table()->horizontalHeader()->setSortIndicator(workspace::Shelf::WhyColumn,
                                                      Qt::DescendingOrder);
        Driver::type(user.find<QLineEdit>(u"Filter the table"_s), u"failed"_s);
        awaitRows(journals / 7 + 1);
    });
    printRow({u"A scrolled frame of it"_s, figure(frameMillis(table())), {}});
}

} // namespace

void showOnce(const Path &file)
{
    Driver user;
    user.window->open(file);
    awaitPainted(user);
}

void benchOpening()
{
    Driver user;
    const Path small = user.scratch.write("small.json", standardJournal(2047));
    printHeading(
        {u"File"_s, u"Open to painted (ms)"_s, u"Longest stall (ms)"_s, u"Scrolled frame (ms)"_s});
    for (const auto &file :
         {std::pair{u"16,377 entries (3.2 MB)"_s, small},
          {u"16,377 entries (19.6 MB)"_s,
           user.scratch.write("large.json", standardJournal(2047, 4096))},
          {u"16,377 entries, pretty-printed"_s,
           user.scratch.write("pretty.json", prettyPrinted(standardJournal(2047)))},
          {u"16,377 entries, full of findings"_s,
           user.scratch.write("bad.json", fullOfFindings(standardJournal(2047)))},
          {u"One reply of 20 MB"_s, user.scratch.write("huge.json", standardJournal(1, 20000000))},
          {u"A source journal of 57,347 entries"_s,
           user.scratch.write("source.json", test::longSourceJournal(4096, 100))}}) {
        std::vector<double> opening;
        std::vector<double> stalls;
        double frame = 0;
        for (int round = 0; round < 5; ++round) {
            const double stall = stallOf([&] {
                opening.push_back(millisOf([&] {
                    user.window->open(file.second);
                    awaitPainted(user);
                }));
                exercise(user);
            });
            frame = frameMillis(user.tree());
            stalls.push_back(std::max(stall, stallOf([&] { user.action("close")->trigger(); })));
        }
        printRow({file.first, figure(median(opening)), figure(median(stalls)), figure(frame)});
    }

    const double start = medianOf(5, [&] {
        return runOnce({"/proc/self/exe", "-platform", QApplication::platformName().toStdString(),
                        "--show", small});
    });
    printRow({u"The first, from the start of a new process to its exit"_s, figure(start), {}, {}});
}

void benchStalls()
{
    printHeading({u"Work"_s, u"Time (ms)"_s, u"Longest stall (ms)"_s});
    benchFiles();
    benchRuns();
    benchLibrary();
}

} // namespace turnscope::bench
