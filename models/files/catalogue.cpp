#include "models/files/catalogue.h"

#include "core/scenario/scenario_file.h"
#include "models/wording/phrase.h"

#include <QResource>

namespace turnscope::files {
namespace {

using namespace Qt::StringLiterals;
using wording::Phrase;

constexpr auto basics = std::to_array<Phrase>({
    {"complete", QT_TRANSLATE_NOOP("Phrase", "Three turns, then complete"),
     QT_TRANSLATE_NOOP("Phrase", "A support agent looks up an order, checks the policy and refunds "
                                 "it. Every turn passes through every stage.")},
    {"suspend", QT_TRANSLATE_NOOP("Phrase", "Suspend"),
     QT_TRANSLATE_NOOP("Phrase", "An expense needs a manager's approval, so the agent suspends. "
                                 "That is final: the journal can be replayed, not resumed.")},
    {"give-up", QT_TRANSLATE_NOOP("Phrase", "The agent gives up"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "No flight fits the request. Nothing breaks, but the reducer itself chooses to fail.")},
});

constexpr auto cancellation = std::to_array<Phrase>({
    {"cancel-1", QT_TRANSLATE_NOOP("Phrase", "1 Before the turn opens"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Cancelled between turns. The run stops with no outcome, and Resume carries on.")},
    {"cancel-2", QT_TRANSLATE_NOOP("Phrase", "2 Before the request"),
     QT_TRANSLATE_NOOP("Phrase", "Cancelled just after a turn opens. Nothing is spent on it, but "
                                 "the open turn means that no run can continue.")},
    {"cancel-3", QT_TRANSLATE_NOOP("Phrase", "3 Before the model call"),
     QT_TRANSLATE_NOOP("Phrase", "Cancelled after the intent is stored. The model is never called, "
                                 "yet the reservation stays spent.")},
    {"cancel-4", QT_TRANSLATE_NOOP("Phrase", "4 Before authorization"),
     QT_TRANSLATE_NOOP("Phrase", "Cancelled once the model has proposed a refund. The gate is "
                                 "never asked, and no money moves.")},
    {"cancel-5", QT_TRANSLATE_NOOP("Phrase", "5 Before the effect"),
     QT_TRANSLATE_NOOP("Phrase", "Cancelled at the last moment. The deletion is authorized and its "
                                 "intent stored, but it never runs.")},
});

constexpr auto recovery = std::to_array<Phrase>({
    {"crash-between-turns", QT_TRANSLATE_NOOP("Phrase", "Crash between turns"),
     QT_TRANSLATE_NOOP("Phrase", "The process dies after turn 1. Resume checks the kept entries "
                                 "and finishes without repeating a call; then try Replay.")},
    {"crash-in-flight", QT_TRANSLATE_NOOP("Phrase", "Crash with a call in flight"),
     QT_TRANSLATE_NOOP("Phrase", "The process dies while the model is answering. Resume is "
                                 "refused, because nobody knows whether the call happened.")},
    {"crash-in-effect", QT_TRANSLATE_NOOP("Phrase", "Crash during a payment"),
     QT_TRANSLATE_NOOP("Phrase", "The process dies while a tool is paying an invoice. Resume is "
                                 "refused, so it cannot be paid twice.")},
    {"write-refused", QT_TRANSLATE_NOOP("Phrase", "The store refuses a write"),
     QT_TRANSLATE_NOOP("Phrase", "The disk fills up just as an intent is written. With no stored "
                                 "intent, the model is not called.")},
});

constexpr auto limits = std::to_array<Phrase>({
    {"budget-exhausted", QT_TRANSLATE_NOOP("Phrase", "Ceiling reached"),
     QT_TRANSLATE_NOOP(
         "Phrase", "A research agent keeps searching until the ledger cannot cover another call.")},
    {"late-response", QT_TRANSLATE_NOOP("Phrase", "Late response"),
     QT_TRANSLATE_NOOP("Phrase", "The deadline passes while the model is answering. The reply is "
                                 "thrown away, but still paid for.")},
    {"deadline-after-resume", QT_TRANSLATE_NOOP("Phrase", "A deadline survives a crash"),
     QT_TRANSLATE_NOOP("Phrase", "The deadline is an instant, not a duration. After the crash, "
                                 "Resume gets no extra time.")},
    {"out-of-turns", QT_TRANSLATE_NOOP("Phrase", "Out of turns"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "A coding agent reruns the same failing test until it reaches its limit of turns.")},
});

constexpr auto modelFailures = std::to_array<Phrase>({
    {"timeout", QT_TRANSLATE_NOOP("Phrase", "Provider timeout"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The provider stops answering part-way. The journal keeps a tag and a byte count.")},
    {"over-capacity", QT_TRANSLATE_NOOP("Phrase", "Provider over capacity"),
     QT_TRANSLATE_NOOP("Phrase", "The provider turns the call away. This kernel never retries, and "
                                 "the reservation stays spent.")},
    {"provider-error", QT_TRANSLATE_NOOP("Phrase", "Provider error"),
     QT_TRANSLATE_NOOP("Phrase",
                       "The provider reports an error. Its wording never reaches the journal.")},
    {"model-refuses", QT_TRANSLATE_NOOP("Phrase", "The provider refuses"),
     QT_TRANSLATE_NOOP("Phrase", "The provider declines the very first request.")},
    {"oversized", QT_TRANSLATE_NOOP("Phrase", "Oversized response"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The reply is longer than the cap, so it fails before anything stores or decodes it.")},
});

constexpr auto refusals = std::to_array<Phrase>({
    {"undecodable", QT_TRANSLATE_NOOP("Phrase", "Undecodable reply"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The model answers in prose. The reply is stored, but never becomes a proposal.")},
    {"gate-refuses", QT_TRANSLATE_NOOP("Phrase", "The gate refuses"),
     QT_TRANSLATE_NOOP("Phrase",
                       "The model proposes dropping a production table, and the gate says no.")},
    {"tool-fails", QT_TRANSLATE_NOOP("Phrase", "The tool fails"),
     QT_TRANSLATE_NOOP("Phrase", "An authorized deployment fails its health check.")},
    {"schema-drift", QT_TRANSLATE_NOOP("Phrase", "Schema drift"),
     QT_TRANSLATE_NOOP("Phrase", "The decoder speaks another grammar than the seed names. The run "
                                 "is refused before anything happens.")},
});

struct Group {
    const char *title;
    std::span<const Phrase> scenarios;
};

constexpr std::array groups = {
    Group{QT_TRANSLATE_NOOP("Phrase", "Basics"), basics},
    Group{QT_TRANSLATE_NOOP("Phrase", "Cancellation"), cancellation},
    Group{QT_TRANSLATE_NOOP("Phrase", "Recovery"), recovery},
    Group{QT_TRANSLATE_NOOP("Phrase", "Budget and time"), limits},
    Group{QT_TRANSLATE_NOOP("Phrase", "Model failures"), modelFailures},
    Group{QT_TRANSLATE_NOOP("Phrase", "Refusals"), refusals},
};

} // namespace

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
    for (const Group &group : groups) {
        for (const Phrase &phrase : group.scenarios)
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

Result<scenario::Scenario> scenarioNamed(const std::string &name)
{
    std::error_code absent;
    if (name == "-" ||
        (std::filesystem::exists(name, absent) && !std::filesystem::is_directory(name, absent)))
        return readScenarioFile(name);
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
            all.emplace(loaded->seed.identity(), loaded);
        }
        return all;
    }();
    const auto found = byIdentity.find(identity);
    return found == byIdentity.end() ? nullptr : found->second;
}

const journal::Seed *builtInSeed(const wire::Digest &identity)
{
    const scenario::SharedScenario found = builtInWith(identity);
    return found ? &found->seed : nullptr;
}

} // namespace turnscope::files
