#include "core/scenario/object_reader.h"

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

kernel::Position readPosition(ObjectReader &in)
{
    kernel::Position position;
    position.turn = Turn{in.require<std::uint32_t>("turn")};
    for (const kernel::Moment moment : {kernel::Moment::Before, kernel::Moment::During}) {
        const auto name = in.get<std::string>(nameOf(moment));
        if (!name)
            continue;
        const auto stages = std::views::transform(
            kernel::kernelStages, [](const kernel::StageInfo &info) { return nameOf(info.stage); });
        const auto stage = fromName<kernel::Stage>(*name);
        if (!stage || stage == kernel::Stage::Recover)
            in.refuseValue(nameOf(moment), joinNames(stages));
        else if (moment == kernel::Moment::During && !kernel::kernelStage(*stage).callsSeam)
            in.refuse(Problem::NoSuchMoment, nameOf(moment), *name);
        position.stage = stage.value_or(position.stage);
        position.moment = moment;
    }
    in.exactlyOne({"before", "during"});
    return position;
}

void readTopLevel(ObjectReader &in, Scenario &scenario)
{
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
        scenario.clock.push_back({readPosition(item), item.require<std::int64_t>("millis")});
    });
    in.objects("inject", [&](ObjectReader &item) {
        scenario.injections.push_back({readPosition(item), item.require<Fault>("do"),
                                       item.get<std::uint32_t>("after_resumes").value_or(0)});
    });
}

} // namespace

tl::expected<Scenario, ScenarioError> readScenario(const wire::Buffer &text)
{
    const auto root = parseForPeople(text.view());
    if (!root)
        return tl::unexpected(root.error());
    ObjectReader::File file = {text.view(), std::nullopt, nullptr};
    Scenario scenario;
    ObjectReader::with(file, {}, root->value,
                       [&](ObjectReader &in) { readTopLevel(in, scenario); });
    if (file.error)
        return tl::unexpected(std::move(*file.error));
    return scenario;
}

} // namespace turnscope::scenario
