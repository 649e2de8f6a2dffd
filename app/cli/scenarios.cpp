#include "app/cli/commands.h"

#include "core/scenario/scenario_file.h"
#include "models/files/catalogue.h"
#include "models/wording/phrase.h"

namespace turnscope::cli {

using namespace Qt::StringLiterals;

Exit scenarios(const std::optional<std::string> &name, Style style)
{
    if (name) {
        const auto builtIn = files::findBuiltIn(*name);
        if (!builtIn) {
            return complain(
                wording::oneLine(*name),
                QCoreApplication::translate(
                    "Scenarios",
                    "No built-in scenario has that name. “turnscope-cli scenarios” lists them."));
        }
        const auto layout =
            style == Style::Json ? scenario::Layout::OneLine : scenario::Layout::ForPeople;
        print(scenario::writeScenario(builtIn->load(), layout));
        return Exit::Success;
    }

    QString group;
    for (const files::BuiltIn &builtIn : files::builtIns()) {
        if (style == Style::Json) {
            print(jsonLine([&](wire::JsonWriter &json) {
                json.member("name", builtIn.name)
                    .member("title", builtIn.title.toStdString())
                    .member("route", nameOf(builtIn.load().route))
                    .member("about", builtIn.about.toStdString());
            }));
            continue;
        }
        if (std::exchange(group, builtIn.group) != builtIn.group)
            printLine(group);
        printLine(u"  %1 %2"_s.arg(wording::ascii(builtIn.name).leftJustified(23), builtIn.title));
    }
    return Exit::Success;
}

} // namespace turnscope::cli
