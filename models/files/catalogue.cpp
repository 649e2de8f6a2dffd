#include "models/files/catalogue.h"

#include "core/scenario/plans.h"
#include "core/scenario/scenario_file.h"
#include "models/wording/scenario_phrases.h"

#include <QResource>

namespace turnscope::files {

using namespace Qt::StringLiterals;

scenario::Scenario BuiltIn::load() const
{
    const QByteArray text =
        QResource(u":/scenarios/%1.json"_s.arg(wording::ascii(name))).uncompressedData();
    scenario::Scenario loaded = scenario::readScenario(wire::Buffer(text.toStdString())).value();
    loaded.title = title.toStdString();
    loaded.about = about.toStdString();
    return loaded;
}

std::vector<BuiltIn> builtIns()
{
    const auto translated = [](const char *text) {
        return QCoreApplication::translate("Phrase", text);
    };
    std::vector<BuiltIn> all;
    for (const auto &group : wording::scenarios::groups) {
        for (const wording::Phrase &phrase : group.scenarios)
            all.push_back({phrase.key, translated(group.title), translated(phrase.text),
                           translated(phrase.note)});
    }
    return all;
}

std::optional<BuiltIn> findBuiltIn(std::string_view name)
{
    const auto all = builtIns();
    const auto found = std::ranges::find(all, name, &BuiltIn::name);
    return found == all.end() ? std::nullopt : std::optional(*found);
}

Result<scenario::Scenario> scenarioNamed(const std::string &name, std::vector<Path> *alsoRead)
{
    std::error_code absent;
    if (name == "-" ||
        (std::filesystem::exists(name, absent) && !std::filesystem::is_directory(name, absent)))
        return readScenarioFile(name, alsoRead);
    if (const auto builtIn = findBuiltIn(name))
        return builtIn->load();
    return tl::unexpected(
        QCoreApplication::translate("Input", "There is no such file or built-in scenario. "
                                             "“turnscope-cli scenarios” lists the built-in ones."));
}

scenario::SharedScenario builtInWith(const wire::Digest &identity)
{
    static const auto byIdentity = [] {
        std::map<wire::Digest, scenario::SharedScenario> all;
        for (const BuiltIn &builtIn : builtIns()) {
            const auto loaded = std::make_shared<const scenario::Scenario>(builtIn.load());
            all.emplace(scenario::identityOf(*loaded), loaded);
        }
        return all;
    }();
    const auto found = byIdentity.find(identity);
    return found == byIdentity.end() ? nullptr : found->second;
}

const journal::Seed *builtInSeed(const wire::Digest &identity)
{
    const scenario::SharedScenario found = builtInWith(identity);
    return found && found->route != scenario::Route::Source ? &found->seed : nullptr;
}

} // namespace turnscope::files
