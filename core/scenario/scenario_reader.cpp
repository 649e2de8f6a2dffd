#include "core/scenario/scenario_reader.h"

#include "core/scenario/hand_over.h"
#include "core/scenario/plans.h"
#include "core/scenario/schema_file.h"
#include "core/source/evidence.h"

#include <ranges>

namespace turnscope::scenario {
namespace {

using Problem = ScenarioError::Problem;

void readSeed(ObjectReader &in, journal::Seed &seed)
{
    in.set("program_root", seed.programRoot);
    in.set("deployment_policy", seed.deploymentPolicy);
    seed.task = in.bytes("task", "task_hex").value_or(seed.task);
    in.set("budget", seed.budget);
    in.set("interaction_schema_digest", seed.interactionSchemaDigest);
    seed.approvedProviders = in.strings("approved_providers").value_or(seed.approvedProviders);
}

Reply readReply(ObjectReader &in)
{
    auto answer = in.get<std::string>("answer");
    auto exact = in.bytes("response", "response_hex");
    const auto size = in.get<std::uint64_t>("response_bytes");
    const auto failure = in.get<journal::FailureTag>("failure");
    const auto attempted = in.get<std::uint64_t>("attempted_bytes");
    in.exactlyOne({"answer", "response", "response_hex", "response_bytes", "failure"});
    if (attempted && !failure)
        in.refuse(Problem::NeedsKey, "attempted_bytes", "failure");
    if (exact)
        return ExactReply{std::move(*exact)};
    if (size)
        return SizedReply{*size};
    if (failure)
        return kernel::ModelFailure{*failure, attempted.value_or(0)};
    return Answer{std::move(answer).value_or("")};
}

std::optional<kernel::Refusable<Bytes>> readRefusable(ObjectReader &in, std::string_view key,
                                                      std::string_view hexKey,
                                                      std::string_view refusalKey)
{
    auto bytes = in.bytes(key, hexKey);
    auto reason = in.get<std::string>(refusalKey);
    in.atMostOne({key, hexKey, refusalKey});
    if (reason)
        return tl::unexpected(std::move(*reason));
    return bytes;
}

void readActions(ObjectReader &in, const Scenario &scenario, ScriptedTurn &turn)
{
    turn.denial = in.get<std::string>("deny");
    turn.effect = readRefusable(in, "effect_result", "effect_result_hex", "effect_error");
    turn.then = in.get<journal::Case>("then");
    turn.payload = in.bytes("payload", "payload_hex");
    in.overlay("quote", turn.quote);
    if (turn.quote && !scenario.policy)
        in.refuse(Problem::NeedsKey, "quote", "policy");
}

ScriptedTurn readTurn(ObjectReader &in, const Scenario &scenario)
{
    ScriptedTurn turn;
    turn.reply = readReply(in);
    in.set("repeat", turn.repeat);
    if (turn.repeat == 0)
        in.refuseValue("repeat", "1.." + std::to_string(maxScenarioTurns));
    turn.observation = in.bytes("observation", "observation_hex");
    if (scenario.isCausal()) {
        turn.reserve = in.get<std::int64_t>("reserve");
        turn.decoded = readRefusable(in, "proposal", "proposal_hex", "refuse");
    } else {
        if (const auto reason = in.get<std::string>("refuse"))
            turn.decoded = tl::unexpected(*reason);
        in.overlay("stream", turn.stream);
    }
    if (scenario.route != Route::Retry)
        readActions(in, scenario, turn);
    if (scenario.route == Route::Source) {
        turn.operation = in.get<std::string>("operation");
        in.set("again", turn.again);
        if (const auto reason = turn.decoded
                                    ? fromName<source::ProposalRefusal>(turn.decoded->error())
                                    : std::nullopt;
            turn.decoded && (!reason || reason == source::ProposalRefusal::DeadlineExceeded))
            in.refuseValue("refuse", "malformed_decode, invalid_utf8, projection_failed");
    }
    return turn;
}

/// Holds the script to its limits as it is read, so that a refusal is quick.
class ScriptSize
{
public:
    void add(ObjectReader &in, const ScriptedTurn &turn)
    {
        m_turns += turn.repeat;
        if (m_turns > maxScenarioTurns)
            return in.refuse(Problem::TooManyTurns, "repeat");
        const std::uint64_t least = fixtures::response(Turn::at(m_turns - 1), {}).size();
        const std::uint64_t bytes = std::visit(
            Overloaded{
                [&](const Answer &answer) -> std::uint64_t { return least + answer.text.size(); },
                [](const ExactReply &reply) -> std::uint64_t { return reply.bytes.size(); },
                [](const SizedReply &reply) { return reply.bytes; },
                [](const kernel::ModelFailure &) { return std::uint64_t{0}; }},
            turn.reply);
        if (std::holds_alternative<SizedReply>(turn.reply) && bytes < least)
            in.refuse(Problem::ReplyTooShort, "response_bytes", std::to_string(least));
        m_replyBytes += std::min(bytes, maxScenarioReplyBytes + 1) * turn.repeat;
        if (m_replyBytes > maxScenarioReplyBytes)
            in.refuse(Problem::TooManyReplyBytes, {});
    }

private:
    std::uint64_t m_turns = 0;
    std::uint64_t m_replyBytes = 0;
};

void readDecoder(ObjectReader &in, Scenario &scenario, const SchemaLoader &load)
{
    in.set("decoder", scenario.decoder);
    if (const auto kinds = decodersOf(scenario.route);
        std::ranges::count(kinds, scenario.decoder) == 0)
        in.refuseValue("decoder", joinNames(std::views::transform(
                                      kinds, [](DecoderKind kind) { return nameOf(kind); })));
    if (scenario.isCausal())
        scenario.decoderSchemaDigest = in.get<std::string>("decoder_schema_digest");
    in.object("schema", [&](ObjectReader &schema) { scenario.grammar = grammarIn(schema); });
    if (const auto name = load ? in.get<std::string>("schema_file") : std::nullopt) {
        in.atMostOne({"schema", "schema_file"});
        if (auto loaded = load(*name))
            scenario.grammar = std::move(*loaded);
        else
            in.refuse(Problem::BadSchemaFile, "schema_file", loaded.error());
    }
    const std::string_view key = in.has("schema") ? "schema" : "schema_file";
    const auto kind = scenario.route == Route::Source ? policy::Grammar::Kind::Proposal
                                                      : policy::Grammar::Kind::Interaction;
    if (scenario.grammar && !usesGrammar(scenario))
        in.refuse(Problem::NeedsKey, key, "decoder: interaction");
    else if (scenario.grammar && scenario.grammar->kind != kind)
        in.refuse(Problem::OtherGrammar, key, std::string(nameOf(kind)));
    if (scenario.route != Route::Source && usesGrammar(scenario) &&
        scenario.seed.interactionSchemaDigest == fixtures::seed().interactionSchemaDigest)
        scenario.seed.interactionSchemaDigest = grammarOf(scenario).digest.toString();
}

void readRouteKeys(ObjectReader &in, Scenario &scenario)
{
    in.overlay("policy", scenario.policy);
    switch (scenario.route) {
    case Route::Kernel:
        scenario.migration = in.get<policy::Migration>("migration");
        if (scenario.migration) // The file's text will not last.
            scenario.migration->state = wire::HexBytes::of(scenario.migration->state.bytes());
        break;
    case Route::Priced:
        in.overlay("pricing", scenario.pricing);
        scenario.succeeds = in.get<policy::PricedHandoff>("succeeds");
        if (!scenario.pricing.isValid())
            in.refuseValue(
                "pricing",
                "work_unit [A-Za-z0-9_.:/-]{1,64}, currency [A-Z]{3}, minor_unit_exponent <= 9, "
                "price_per_work_unit_minor > 0, ceiling_minor >= 0");
        break;
    case Route::Retry:
        in.overlay("retry", scenario.retry);
        in.exactlyOne({"policy"});
        break;
    case Route::Source:
        in.overlay("source", scenario.source);
        if (!std::ranges::all_of(scenario.source.registry.operations, [](const std::string &name) {
                return source::isName(name, 1024);
            }))
            in.refuseValue("source", "registry.operations [^\\x00-\\x1f]{1,1024}");
        break;
    }
}

Injection readInjection(ObjectReader &in, Route route)
{
    Injection injection = {positionIn(in, route), in.require<Fault>("do")};
    in.set("after_resumes", injection.afterResumes);
    in.set("after_commits", injection.afterCommits);
    if (in.has("after_commits") && injection.fault != Fault::RefuseWrite)
        in.refuse(Problem::NeedsKey, "after_commits", "refuse_write");
    return injection;
}

} // namespace

kernel::Position positionIn(ObjectReader &in, Route route)
{
    const auto stages = stagesOf(route);
    const auto stageName = [](const kernel::StageInfo &info) { return nameOf(info.stage); };
    kernel::Position position;
    if (route != Route::Retry)
        position.turn = Turn{in.require<std::uint32_t>("turn")};
    if (route == Route::Retry || route == Route::Source) {
        in.set("attempt", position.attempt);
        in.set("after_polls", position.polls);
    }
    for (const kernel::Moment moment : {kernel::Moment::Before, kernel::Moment::During}) {
        const auto name = in.get<std::string>(nameOf(moment));
        if (!name)
            continue;
        const auto stage = std::ranges::find(stages, *name, stageName);
        if (stage == stages.end())
            in.refuseValue(nameOf(moment), joinNames(std::views::transform(stages, stageName)));
        else if (moment == kernel::Moment::During && !stage->callsSeam)
            in.refuse(Problem::NoSuchMoment, nameOf(moment), *name);
        else
            position.stage = stage->stage;
        position.moment = moment;
    }
    in.exactlyOne({"before", "during"});
    if (position.polls > 0 &&
        (position.stage != kernel::Stage::Invoke || position.moment != kernel::Moment::During))
        in.refuse(Problem::NeedsKey, "after_polls", "during: invoke");
    return position;
}

Scenario scenarioIn(ObjectReader &in, const SchemaLoader &load)
{
    Scenario scenario;
    in.set("title", scenario.title);
    in.set("about", scenario.about);
    in.set("route", scenario.route);
    in.object("seed", [&](ObjectReader &seed) { readSeed(seed, scenario.seed); });
    if (scenario.route != Route::Retry)
        scenario.maxTurns = in.get<std::uint32_t>("max_turns");
    in.set("max_response_bytes", scenario.maxResponseBytes);
    in.set("budget_per_turn", scenario.budgetPerTurn);
    scenario.deadlineMillis = in.get<std::int64_t>("deadline_millis");
    in.set("start_millis", scenario.startMillis);
    if (scenario.isCausal())
        in.set("effects", scenario.effects);
    readDecoder(in, scenario, load);
    readRouteKeys(in, scenario);

    ScriptSize size;
    in.objects("turns", [&](ObjectReader &turn) {
        size.add(turn, scenario.turns.emplace_back(readTurn(turn, scenario)));
    });
    if (!scenario.turns.empty() && scenario.turns.back().again)
        in.refuse(Problem::NeedsKey, "again", "another item after it");
    if (scenario.turns.empty())
        in.refuse(Problem::NoTurns, "turns");
    in.objects("clock", [&](ObjectReader &item) {
        scenario.clock.push_back(
            {positionIn(item, scenario.route), item.require<std::int64_t>("millis")});
    });
    in.objects("inject", [&](ObjectReader &item) {
        scenario.injections.push_back(readInjection(item, scenario.route));
    });
    return scenario;
}

tl::expected<SharedScenario, ScenarioError> checked(Scenario scenario)
{
    readdress(scenario);
    return readScenario(wire::Buffer(writeScenario(scenario))).map([](Scenario &&read) {
        return std::make_shared<const Scenario>(std::move(read));
    });
}

tl::expected<Scenario, ScenarioError> readScenario(const wire::Buffer &text,
                                                   const SchemaLoader &load)
{
    return readForPeople<Scenario>(text, [&](ObjectReader &in) { return scenarioIn(in, load); });
}

} // namespace turnscope::scenario
