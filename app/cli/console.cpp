#include "app/cli/console.h"

#include <unistd.h>

#include <iostream>

namespace turnscope::cli {

void print(std::string_view text)
{
    std::cout << text;
}

void printLine(const QString &line)
{
    std::cout << line.toStdString() << '\n';
}

Exit complain(const QString &subject, const QString &message)
{
    std::cerr << "turnscope-cli: " + subject.toStdString() + ": " + message.toStdString() + '\n';
    return Exit::Unusable;
}

ProgressLine::ProgressLine() : m_onTerminal(::isatty(STDERR_FILENO) != 0)
{
    m_sinceShown.start();
}

void ProgressLine::show(double fractionDone)
{
    constexpr qint64 intervalMs = 250;
    const std::scoped_lock lock(m_mutex);
    if (!m_onTerminal || !m_sinceShown.hasExpired(intervalMs))
        return;
    m_sinceShown.restart();
    m_visible = true;
    std::cerr << '\r' + std::to_string(static_cast<int>(100 * fractionDone)) + '%';
}

void ProgressLine::clear()
{
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_visible, false))
        std::cerr << "\r    \r";
}

} // namespace turnscope::cli
