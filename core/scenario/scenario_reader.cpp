#include "core/scenario/scenario_reader.h"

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

ScriptedTurn readTurn(ObjectReader &in)
{
    ScriptedTurn turn;
    turn.reply = readReply(in);
    in.set("repeat", turn.repeat);
    if (turn.repeat == 0)
        in.refuseValue("repeat", "1.." + std::to_string(maxScenarioTurns));
    turn.observation = in.bytes("observation", "observation_hex");
    turn.reserve = in.get<std::int64_t>("reserve");
    turn.decoded = readRefusable(in, "proposal", "proposal_hex", "refuse");
    turn.denial = in.get<std::string>("deny");
    turn.effect = readRefusable(in, "effect_result", "effect_result_hex", "effect_error");
    turn.then = in.get<journal::Case>("then");
    turn.payload = in.bytes("payload", "payload_hex");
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
    position.turn = Turn{in.require<std::uint32_t>("turn")};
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
    return position;
}

Scenario scenarioIn(ObjectReader &in)
{
    Scenario scenario;
    in.set("title", scenario.title);
    in.set("about", scenario.about);
    in.set("route", scenario.route);
    in.object("seed", [&](ObjectReader &seed) { readSeed(seed, scenario.seed); });
    scenario.maxTurns = in.get<std::uint32_t>("max_turns");
    in.set("max_response_bytes", scenario.maxResponseBytes);
    in.set("budget_per_turn", scenario.budgetPerTurn);
    scenario.deadlineMillis = in.get<std::int64_t>("deadline_millis");
    in.set("effects", scenario.effects);
    in.set("decoder", scenario.decoder);
    scenario.decoderSchemaDigest = in.get<std::string>("decoder_schema_digest");

    ScriptSize size;
    in.objects("turns", [&](ObjectReader &turn) {
        size.add(turn, scenario.turns.emplace_back(readTurn(turn)));
    });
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

tl::expected<SharedScenario, ScenarioError> checked(const Scenario &scenario)
{
    return readScenario(wire::Buffer(writeScenario(scenario))).map([](Scenario &&read) {
        return std::make_shared<const Scenario>(std::move(read));
    });
}

tl::expected<Scenario, ScenarioError> readScenario(const wire::Buffer &text)
{
    return readForPeople<Scenario>(text, &scenarioIn);
}

} // namespace turnscope::scenario
