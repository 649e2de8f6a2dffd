#pragma once

#include "tests/support/process.h"

namespace turnscope::bench {

using Command = std::vector<std::string>;

inline constexpr const char *cli = TURNSCOPE_BIN_DIR "/turnscope-cli";

struct Cost {
    double millis = 0;
    double peakMegabytes = 0;
};

/// The wall time of one run. It must exit with `expectedExit`.
double runOnce(Command command, int expectedExit = 0);

/// Runs each command many times, taking turns so that both meet the same conditions, and gives
/// the median cost of each as a whole process. `prepare` runs, untimed, before every one.
[[nodiscard]] std::pair<Cost, Cost> compare(const Command &subject, const Command &yardstick,
                                            const std::function<void()> &prepare = {},
                                            int rounds = 31);

[[nodiscard]] double millisOf(const std::function<void()> &work);
[[nodiscard]] double median(std::vector<double> values);
[[nodiscard]] double medianOf(int rounds, const std::function<double()> &measure);
void printHeading(const std::vector<QString> &titles);
void printRow(const std::vector<QString> &cells);
[[nodiscard]] QString figure(double value);

/// Each prints one table.
void benchCommandLine();
void benchWorkspace();
void benchScaling();
void benchCore();
void benchOpening();
void benchStalls();

/// Opens the window on a file, and returns once it is painted. It is timed as a process.
void showOnce(const test::Path &file);

} // namespace turnscope::bench
