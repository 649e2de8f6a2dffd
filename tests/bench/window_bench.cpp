
#include "models/workspace/shelf.h"
#include "tests/bench/measure.h"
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

double millisOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// The longest that the event loop kept a timer waiting.
class StallWatch
{
public:
    StallWatch()
    {
        QObject::connect(&m_tick, &QTimer::timeout, &m_tick,
                         [this] { longest = std::max(longest, m_since.restart()); });
        m_tick.start(1);
        m_since.start();
    }

    qint64 longest = 0;

private:
    QTimer m_tick;
    QElapsedTimer m_since;
};

void settle()
{
    QTest::qWait(20);
}

/// Does what costs the window most: every view of a reply, opening every turn, and filtering.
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
        Driver::await([&] { return !user.document()->isFiltering(); });
        settle();
    }
    user.action("expand")->trigger();
    settle();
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

} // namespace

void benchWindow(const std::vector<std::pair<QString, test::Path>> &files)
{
    Driver user;
    printRow(
        {u"File"_s, u"Open to painted (ms)"_s, u"Longest stall (ms)"_s, u"Scrolled frame (ms)"_s});
    printRow(std::vector(4, u"---"_s));
    for (const auto &file : files) {
        std::vector<double> opening;
        std::vector<double> stalls;
        double frame = 0;
        for (int round = 0; round < 5; ++round) {
            settle();
            const StallWatch watch;
            opening.push_back(millisOf([&] {
                user.open(file.second);
                Driver::await([&] { return !user.document()->isFiltering(); });
                QCoreApplication::processEvents();
            }));
            exercise(user);
            stalls.push_back(static_cast<double>(watch.longest));
            frame = frameMillis(user.tree());
            user.action("close")->trigger();
        }
        printRow({file.first, figure(median(opening)), figure(median(stalls)), figure(frame)});
    }

    user.answerFileDialog(user.scratch.write("long.json", test::standardScenario(2000, 100)));
    user.action("open-scenario")->trigger();
    user.awaitDocument();
    const StallWatch watch;
    const double running = millisOf([&] { user.command("run"); });
    user.command("step-back");
    settle();
    printRow({u"A saved run of 2,000 turns, from Run to its end"_s, figure(running),
              figure(static_cast<double>(watch.longest)), figure(frameMillis(user.tree()))});
}

void benchComparison(const test::Path &left, const test::Path &right)
{
    Driver user;
    user.open(left);
    user.open(right);
    auto *others = user.window->findChild<QMenu *>(u"compare-tabs"_s);
    emit others->aboutToShow();
    settle();
    const StallWatch watch;
    QTableView *table = nullptr;
    const double opening = millisOf([&] {
        others->actions().first()->trigger();
        table = user.find<QTableView>(u"Both journals"_s);
        Driver::await([&] { return table->model()->rowCount() > 0; });
        QCoreApplication::processEvents();
    });
    settle();
    printRow({u"Comparing two of 16,377 entries (19.6 MB)"_s, figure(opening),
              figure(static_cast<double>(watch.longest)), figure(frameMillis(table))});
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
    std::ignore = test::runCli(user.scratch, {"index", "in"});
    ::sync(); // Or the first file that is synced would wait for all of these.
    settle();

    const StallWatch watch;
    QTableView *table = nullptr;
    const auto awaitRows = [&](int rows) {
        Driver::await([&] { return table->model()->rowCount() == rows; });
    };
    const double opening = millisOf([&] {
        user.action("library")->trigger();
        table = user.find<QTableView>(u"Journals"_s);
        awaitRows(journals);
    });
    Driver::await([&] { return user.label("library-status").isEmpty(); });
    table->horizontalHeader()->setSortIndicator(workspace::Shelf::WhyColumn, Qt::DescendingOrder);
    auto *filter = user.find<QLineEdit>(u"Filter the table"_s);
    Driver::type(filter, u"failed"_s);
    awaitRows(journals / 7 + 1);
    filter->clear();
    awaitRows(journals);
    settle();
    printRow({u"The library, with 100,000 journals"_s, figure(opening),
              figure(static_cast<double>(watch.longest)), figure(frameMillis(table))});
}

} // namespace turnscope::bench
