#include "models/job.h"
#include "models/workspace/access.h"
#include "views/common/theme.h"
#include "views/window/language_menu.h"
#include "views/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace Qt::StringLiterals;
using namespace turnscope;

namespace {

int showWindow(const QStringList &names, std::span<char *> arguments)
{
    views::MainWindow window;
    // Names come from the bytes that were given, since not every file name is UTF-8.
    for (const char *argument : arguments) {
        if (names.contains(QString::fromLocal8Bit(argument)))
            window.open(argument);
    }
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    views::theme::installStyle();
    QApplication::setOrganizationName(u"turnscope"_s);
    QApplication::setApplicationName(u"turnscope"_s);
    QApplication::setDesktopFileName(u"turnscope"_s);
    QApplication::setApplicationVersion(QString::fromLatin1(TURNSCOPE_VERSION));
    views::LanguageMenu::installChosen();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Inspects and runs the journals of AI-agent invocations."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        u"FILE"_s, QApplication::translate("main", "Journals, or folders of them, to open."),
        u"[FILE...]"_s);
    const QCommandLineOption database(
        u"workspace"_s,
        QApplication::translate("main", "The database of saved runs, the library and notes."),
        u"FILE"_s);
    parser.addOption(database);
    parser.process(application);
    if (parser.isSet(database))
        workspace::choose(files::toPath(parser.value(database)));

    const int status = showWindow(parser.positionalArguments(),
                                  std::span(argv, static_cast<std::size_t>(argc)).subspan(1));
    // Work that only reads may be stuck, as on a pipe or a mount that has gone. It loses nothing.
    if (!models::awaitWorkers(std::chrono::seconds(1)))
        std::_Exit(status);
    return status;
}
