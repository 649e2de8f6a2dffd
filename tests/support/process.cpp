#include "tests/support/process.h"

#include <sstream>

namespace turnscope::test {

using namespace Qt::StringLiterals;

Path Scratch::write(std::string_view name, BytesView bytes) const
{
    std::filesystem::create_directories(path(name).parent_path());
    writeBytes(path(name), bytes);
    return path(name);
}

std::vector<Json> CliResult::lines() const
{
    std::vector<Json> objects;
    std::istringstream stream(out);
    for (std::string line; std::getline(stream, line);)
        objects.emplace_back(line);
    return objects;
}

void startCli(QProcess &process, const Scratch &scratch, const std::vector<std::string> &arguments,
              const QStringList &variables)
{
    QStringList list;
    for (const std::string &argument : arguments)
        list += QString::fromStdString(argument);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"XDG_DATA_HOME"_s, QString::fromStdString(scratch.path("data")));

    process.setEnvironment(environment.toStringList() + variables);
    process.setWorkingDirectory(QString::fromStdString(scratch.path()));
    process.start(QString::fromUtf8(TURNSCOPE_BIN_DIR "/turnscope-cli"), list);
}

CliResult runCli(const Scratch &scratch, const std::vector<std::string> &arguments, BytesView input,
                 const std::function<void()> &confine)
{
    QProcess process;
    process.setChildProcessModifier(confine);
    startCli(process, scratch, arguments);
    process.write(input.data(), static_cast<qint64>(input.size()));
    process.closeWriteChannel();
    if (!process.waitForFinished(120000) || process.exitStatus() != QProcess::NormalExit)
        throw std::runtime_error("turnscope-cli did not exit: " +
                                 process.errorString().toStdString());
    return {process.exitCode(), process.readAllStandardOutput().toStdString(),
            process.readAllStandardError().toStdString()};
}

} // namespace turnscope::test
