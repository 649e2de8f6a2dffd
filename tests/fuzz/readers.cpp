#include "tests/fuzz/readers.h"

#include "core/audit/comparison.h"
#include "core/policy/reply_decoder.h"
#include "core/policy/stream_decoder.h"
#include "core/scenario/checkpoints.h"
#include "core/scenario/lesson.h"
#include "core/scenario/reproduction.h"
#include "core/scenario/schema_file.h"
#include "models/files/catalogue.h"
#include "models/filter.h"
#include "models/items/journal_cells.h"
#include "models/report/audit_report.h"
#include "models/wording/input_wording.h"
#include "tests/support/samples.h"

namespace turnscope::fuzz {
namespace {

using namespace turnscope::test;

/// A few bytes can script a run that is within the limits and still takes minutes.
constexpr std::uint32_t mostTurnsToRun = 40;

void require(bool holds, const char *rule)
{
    if (!holds)
        throw std::logic_error(rule);
}

std::vector<Bytes> filesIn(std::initializer_list<const char *> folders)
{
    std::vector<Bytes> files;
    for (const char *folder : folders) {
        for (const auto &item :
             std::filesystem::directory_iterator(Path(TURNSCOPE_SOURCE_DIR) / folder)) {
            if (item.is_regular_file() && item.path().filename() != "expected.json")
                files.push_back(readBytes(item));
        }
    }
    return files;
}

template <class Value>
bool accepted(const tl::expected<Value, scenario::ScenarioError> &read)
{
    require(read || !wording::InputWording::message(read.error()).isEmpty(),
            "a refusal has a message");
    return read.has_value();
}

void showEveryCell(const audit::Inspection &journal)
{
    const models::JournalCells cells(journal);
    for (int number = 0; number < models::JournalModel::ColumnCount; ++number) {
        const auto column = static_cast<models::JournalModel::Column>(number);
        for (std::size_t i = 0; i < journal.entries.size(); ++i)
            std::ignore = cells.ofEntry(EntryIndex::at(i), column);
        for (std::size_t group = 0; group < journal.groups.size(); ++group)
            std::ignore = cells.ofTurn(group, column);
    }
}

/// Hardly any changed journal would get past its chain by chance.
Bytes withChainMended(Bytes text, const audit::Inspection &journal)
{
    for (const audit::Finding &finding : journal.findings) {
        const std::size_t at = text.find(finding.found);
        if (finding.rule->name == "chain-mismatch" && at != Bytes::npos)
            return text.replace(at, finding.found.size(), finding.expected);
    }
    return text;
}

void feedJournal(BytesView input)
{
    const auto first = audit::inspect({wire::share(wire::Buffer(input))});
    if (!first)
        return;
    const audit::Source source = {wire::share(wire::Buffer(withChainMended(Bytes(input), *first)))};
    auto second = audit::inspect(source);
    if (!second)
        return;
    const auto journal = std::make_shared<const audit::Inspection>(std::move(*second));

    require(journal->ok() == (journal->state != audit::RecoveryState::Invalid),
            "a journal is invalid exactly if it has an error");
    require(audit::Comparison(journal, journal, audit::Likeness::Exact).same(),
            "a journal is the same as itself");
    if (input.size() % 8 == 0) { // Wording a journal costs many times as much as reading it.
        showEveryCell(*journal);
        require(report::auditReport({"fuzzed.json", source, journal, journal}, {journal},
                                    report::Payloads::Included)
                        .find("<script") == std::string::npos,
                "journal text stays text in a report");
    }
    if (scenario::canReproduce(*journal))
        std::ignore = scenario::reproduce(journal, {});
    if (journal->ok() && journal->format->family == audit::Format::Family::Causal)
        scenario::Session(scenario::setupFrom(nullptr, journal).value()).finish();
}

std::vector<Bytes> withRunsOf(std::vector<Bytes> journals, bool onSourceRoute)
{
    for (const files::BuiltIn &builtIn : files::builtIns()) {
        const auto script = test::builtIn(builtIn.name);
        if ((script->route == scenario::Route::Source) == onSourceRoute)
            journals.push_back(envelopeOf(script));
    }
    return journals;
}

bool isQuickToRun(const scenario::Scenario &script)
{
    return scenario::turnCount(script) <= mostTurnsToRun &&
           std::ranges::none_of(script.turns, [](const scenario::ScriptedTurn &turn) {
               const auto *sized = std::get_if<scenario::SizedReply>(&turn.reply);
               return sized != nullptr && sized->bytes > 100000;
           });
}

void feedScenario(BytesView input)
{
    const wire::Buffer text(input);
    accepted(scenario::readBinding(text));
    accepted(scenario::readGrammar(text));
    const auto read = scenario::readScenario(text);
    if (!accepted(read))
        return;
    require(scenario::readScenario(wire::Buffer(scenario::writeScenario(*read)))
                .map([&](const auto &again) { return again == *read; })
                .value_or(false),
            "a scenario reads back as it was written");
    if (!isQuickToRun(*read))
        return;

    scenario::Session session({std::make_shared<const scenario::Scenario>(*read)});
    for (int run = 0; run < 3; ++run) {
        session.finish();
        require(session.calls().repeated == 0, "no call is made twice");
        require(session.host().entries() == 0 || !read->keepsJournal() ||
                    inspectText(envelopeOf(session))->ok(),
                "what a run writes passes the audit");
        if (!session.allows(scenario::Move::Recover))
            return;
        session.apply(scenario::Move::Recover);
    }
}

void feedLesson(BytesView input)
{
    accepted(scenario::readLesson(wire::Buffer(input), [](std::string_view name) {
        return files::findBuiltIn(name) ? builtIn(name) : nullptr;
    }));
}

void feedFilter(BytesView input)
{
    static const auto journal = inspectText(envelopeOf(builtIn("complete")));
    const auto filter = models::Filter::parse(QString::fromStdString(Bytes(input)));
    if (!filter) {
        require(!filter.error().isEmpty(), "a refusal has a message");
        return;
    }
    const std::vector<EntryIndex> chosen = filter->select(*journal);
    require(std::ranges::is_sorted(chosen, {}, &EntryIndex::value), "matches come in order");
    require(!filter->isEmpty() || chosen.size() == journal->entries.size(),
            "an empty filter chooses everything");
}

const std::vector<policy::Grammar> &grammars()
{
    static const auto all = [] {
        std::vector<policy::Grammar> read;
        for (const char *name :
             {"policy/proposal/record.schema.json", "policy/proposal/variant.schema.json",
              "policy/proposal/answer.interaction-schema.json", "../fuzz/nested.schema.json"})
            read.push_back(
                scenario::readGrammar(wire::Buffer(readBytes(vectorPath(name)))).value());
        return read;
    }();
    return all;
}

void feedStream(BytesView reply)
{
    const std::size_t chunkBytes = 1 + reply.size() % 16;
    for (const policy::Grammar &grammar : grammars()) {
        policy::StreamDecoder decoder(grammar);
        for (std::size_t at = 0; at < reply.size(); at += chunkBytes)
            decoder.add(reply.substr(at, chunkBytes));
        require(decoder.finish().has_value() == policy::decodeReply(grammar, reply).has_value(),
                "both decoders admit the same replies");
    }
}

constexpr auto all = std::to_array<Reader>({
    {"causal-journal", feedJournal,
     [] { return withRunsOf(filesIn({"tests/vectors/v1/journals"}), false); }},
    {"policy-journal", feedJournal, [] { return filesIn({"tests/vectors/policy"}); }},
    {"source-journal", feedJournal,
     [] { return withRunsOf(filesIn({"tests/vectors/source"}), true); }},
    {"scenario", feedScenario,
     [] { return filesIn({"resources/scenarios", "tests/vectors/policy/proposal"}); }},
    {"lesson", feedLesson, [] { return filesIn({"resources/lessons/en"}); }},
    {"filter", feedFilter,
     [] {
         return std::vector<Bytes>{"kind:response turn:1..2 refund",
                                   "\"look up\" turn:0,2 turn:1.."};
     }},
    {"stream", feedStream,
     [] {
         std::vector<Bytes> replies;
         for (const policy::Grammar &grammar : grammars())
             replies.push_back(grammar.sample("añ\n退"));
         return replies;
     }},
});

} // namespace

std::span<const Reader> readers()
{
    return all;
}

} // namespace turnscope::fuzz
