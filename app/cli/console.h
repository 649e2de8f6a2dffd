#pragma once

#include "core/wire/json_writer.h"
#include "models/files/input.h"

#include <QElapsedTimer>

#include <mutex>

namespace turnscope::cli {

enum class Exit {
    Success = 0,
    Unsound = 1,  ///< An error finding, or a run that did not end well.
    Unusable = 2, ///< Bad usage, or input that cannot be opened or is past a limit.
};

enum class Style { Text, Json };

/// Journal text must have gone through wording::oneLine() or a JsonWriter before it gets here.
void print(std::string_view text);
void printLine(const QString &line);
/// Says on standard error what is wrong with `subject`.
Exit complain(const QString &subject, const QString &message);

/// One line of JSON: an object whose members `fill` writes.
template <class Fill>
std::string jsonLine(Fill fill)
{
    wire::Buffer text;
    wire::JsonWriter json(text);
    fill(json.beginObject());
    json.endObject();
    text.append('\n');
    return std::string(text.view());
}

/// Shows how far long work has got, if standard error is a terminal.
class ProgressLine
{
public:
    ProgressLine();
    ProgressLine(const ProgressLine &) = delete;
    ProgressLine &operator=(const ProgressLine &) = delete;
    ~ProgressLine() { clear(); }

    /// Both can be called from any thread.
    void show(double fractionDone);
    void clear();

private:
    std::mutex m_mutex;
    QElapsedTimer m_sinceShown;
    bool m_onTerminal;
    bool m_visible = false;
};

} // namespace turnscope::cli
