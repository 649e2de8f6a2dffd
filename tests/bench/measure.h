#pragma once

#include "tests/support/process.h"

namespace turnscope::bench {

using Command = std::vector<std::string>;

struct Cost {
    double millis = 0;
    double peakMegabytes = 0;
};

/// Runs each command many times, taking turns so that both meet the same conditions, and gives
/// the median cost of each as a whole process. `prepare` runs, untimed, before every one.
[[nodiscard]] std::pair<Cost, Cost> compare(const Command &subject, const Command &yardstick,
                                            const std::function<void()> &prepare = {},
                                            int rounds = 31);

[[nodiscard]] double median(std::vector<double> values);
void printRow(const std::vector<QString> &cells);
[[nodiscard]] QString figure(double value);

/// How soon the window shows each file, and how long it ever keeps the user waiting.
void benchWindow(const std::vector<std::pair<QString, test::Path>> &files);
void benchComparison(const test::Path &left, const test::Path &right);
/// The same for a library of 100,000 journals.
void benchLibrary();

} // namespace turnscope::bench
