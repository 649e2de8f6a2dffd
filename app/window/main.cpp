#include "models/wording/phrase.h"
#include "models/workspace/access.h"
#include "views/common/theme.h"
#include "views/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace Qt::StringLiterals;

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    turnscope::views::theme::installStyle();
    QApplication::setOrganizationName(u"turnscope"_s);
    QApplication::setApplicationName(u"turnscope"_s);
    QApplication::setApplicationVersion(QString::fromLatin1(TURNSCOPE_VERSION));
    turnscope::wording::installTranslations();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Inspects and runs the journals of AI-agent invocations."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        u"FILE"_s, QApplication::translate("main", "Journals, or folders of them, to open."),
        u"[FILE...]"_s);
    const QCommandLineOption workspace(
        u"workspace"_s,
        QApplication::translate("main", "The database of saved runs, the library and notes."),
        u"FILE"_s);
    parser.addOption(workspace);
    parser.process(application);
    if (parser.isSet(workspace))
        turnscope::workspace::choose(turnscope::files::toPath(parser.value(workspace)));

    turnscope::views::MainWindow window;
    // Names come from the bytes that were given, since not every file name is UTF-8.
    const QStringList names = parser.positionalArguments();
    for (const char *argument : std::span(argv, static_cast<std::size_t>(argc)).subspan(1)) {
        if (names.contains(QString::fromLocal8Bit(argument)))
            window.open(argument);
    }
    window.show();
    return QApplication::exec();
}
