#pragma once

#include "tests/support/samples.h"

#include <QProcess>
#include <QTemporaryDir>

namespace turnscope::test {

/// A folder that is removed when the test is done with it.
class Scratch
{
public:
    [[nodiscard]] Path path(std::string_view name = {}) const
    {
        return Path(m_folder.path().toStdString()) / name;
    }
    /// Writes a file, and any folders above it.
    Path write(std::string_view name, BytesView bytes) const; // NOLINT(modernize-use-nodiscard)

private:
    QTemporaryDir m_folder;
};

struct CliResult {
    int exit = 0;
    std::string out;
    std::string err;

    [[nodiscard]] std::vector<Json> lines() const;
    [[nodiscard]] Json json() const { return Json(out); }
};

/// Runs the real command-line program, with `scratch` as its working and data folder. `confine` is
/// called in the child, before the program starts.
CliResult runCli(const Scratch &scratch, const std::vector<std::string> &arguments,
                 BytesView input = {}, const std::function<void()> &confine = {});
/// Starts it, with these variables added to its environment.
void startCli(QProcess &process, const Scratch &scratch, const std::vector<std::string> &arguments,
              const QStringList &variables = {});

} // namespace turnscope::test
