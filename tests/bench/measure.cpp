#include "tests/bench/measure.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <iostream>

namespace turnscope::bench {
namespace {

/// A child inherits its parent's peak, so a small program in between does the measuring.
double peakMegabytes(Command command)
{
    const test::Scratch scratch;
    command.insert(command.begin(), {"time", "-f", "%M", "-o", scratch.path("peak")});
    runOnce(command);
    return std::stod(test::readBytes(scratch.path("peak"))) * 1024 / 1e6;
}

} // namespace

// QProcess would add a millisecond of its own, which flatters every ratio.
double runOnce(Command command, int expectedExit)
{
    std::vector<char *> arguments;
    for (std::string &argument : command)
        arguments.push_back(argument.data());
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);

    QElapsedTimer timer;
    timer.start();
    pid_t child = 0;
    int status = 0;
    const bool ran =
        posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ) == 0 &&
        waitpid(child, &status, 0) == child;
    const double millis = static_cast<double>(timer.nsecsElapsed()) / 1e6;
    posix_spawn_file_actions_destroy(&actions);
    if (!ran || !WIFEXITED(status) || WEXITSTATUS(status) != expectedExit)
        throw std::runtime_error(command[0] + ' ' + command.at(1) + " failed");
    return millis;
}

double millisOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

double medianOf(int rounds, const std::function<double()> &measure)
{
    std::vector<double> millis(static_cast<std::size_t>(rounds));
    std::ranges::generate(millis, measure);
    return median(millis);
}

std::pair<Cost, Cost> compare(const Command &subject, const Command &yardstick,
                              const std::function<void()> &prepare, int rounds)
{
    const auto prepared = [&](const Command &command) {
        if (prepare)
            prepare();
        return command;
    };
    std::vector<double> subjectMillis;
    std::vector<double> yardstickMillis;
    for (int round = 0; round < rounds; ++round) {
        subjectMillis.push_back(runOnce(prepared(subject)));
        yardstickMillis.push_back(runOnce(prepared(yardstick)));
    }
    return {{median(subjectMillis), peakMegabytes(prepared(subject))}, {median(yardstickMillis)}};
}

QString figure(double value)
{
    return QString::number(value, 'f', 1);
}

void printHeading(const std::vector<QString> &titles)
{
    std::cout << '\n';
    printRow(titles);
    printRow(std::vector(titles.size(), QStringLiteral("---")));
}

void printRow(const std::vector<QString> &cells)
{
    for (const QString &cell : cells)
        std::cout << "| " << cell.toStdString() << ' ';
    std::cout << "|\n" << std::flush;
}

} // namespace turnscope::bench
