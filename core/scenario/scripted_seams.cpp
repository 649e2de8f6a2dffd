#include "core/scenario/scripted_seams.h"

namespace turnscope::scenario {
namespace {

using kernel::Stage;

/// The last time that the script set in the turns that the kept entries cover.
std::int64_t clockAfter(const Scenario &scenario, std::span<const journal::Entry> kept)
{
    const ClockSetting *last = nullptr;
    for (const ClockSetting &setting : scenario.clock) {
        const Stage stage = setting.position.stage;
        const bool reached =
            !kept.empty() && setting.position.turn <= kept.back().turn && stage != Stage::Close &&
            (scenario.effects || (stage != Stage::Prepare && stage != Stage::Effect));
        if (reached && (last == nullptr || setting.position >= last->position))
            last = &setting;
    }
    return last != nullptr ? last->millis : 0;
}

} // namespace

ScriptedSeams::ScriptedSeams(SharedScenario scenario, std::span<const journal::Entry> kept,
                             CallListener listener)
    : m_scenario(std::move(scenario)),
      m_listener(std::move(listener)),
      m_ends{0},
      m_nowMillis(clockAfter(*m_scenario, kept)),
      m_ledger({m_scenario->seed.budget, m_scenario->deadlineMillis}, *this, kept)
{
    for (const ScriptedTurn &turn : m_scenario->turns)
        m_ends.push_back(saturatingAdd(m_ends.back(), turn.repeat));
}

kernel::Configuration ScriptedSeams::configuration() const
{
    return {m_scenario->seed, m_scenario->maxTurns.value_or(m_ends.back()),
            m_scenario->maxResponseBytes,
            [this](Turn turn) { return script(turn).reserve.value_or(m_scenario->budgetPerTurn); }};
}

kernel::Seams ScriptedSeams::seams(kernel::JournalSink *sink, std::stop_token cancellation)
{
    return {m_capability,
            *this,
            *this,
            *this,
            *this,
            *this,
            m_scenario->effects ? this : nullptr,
            *this,
            sink,
            std::move(cancellation)};
}

const ScriptedTurn &ScriptedSeams::script(Turn turn) const
{
    const auto item = std::ranges::upper_bound(m_ends, turn.value) - m_ends.begin() - 1;
    return m_scenario->turns.at(static_cast<std::size_t>(item));
}

const ScriptedTurn &ScriptedSeams::call(Turn turn, Stage stage)
{
    m_listener(turn, stage);
    return script(turn);
}

Bytes ScriptedSeams::observe(Turn turn)
{
    const auto &observation = call(turn, Stage::Observe).observation;
    return observation ? *observation : fixtures::observation(turn);
}

kernel::Refusable<std::int64_t> ScriptedSeams::reserve(const kernel::ModelRequest &request)
{
    call(request.turn, Stage::Reserve);
    return m_ledger.reserve(request);
}

tl::expected<Bytes, kernel::ModelFailure>
ScriptedSeams::invoke(const kernel::ModelCapability & /*capability*/,
                      const kernel::ModelRequest &request)
{
    using Result = tl::expected<Bytes, kernel::ModelFailure>;
    return std::visit(
        Overloaded{
            [&](const Answer &answer) {
                return Result(fixtures::response(request.turn, answer.text));
            },
            [](const ExactReply &reply) { return Result(reply.bytes); },
            [&](const SizedReply &reply) {
                return Result(fixtures::sizedResponse(request.turn, reply.bytes));
            },
            [](const kernel::ModelFailure &failure) { return Result(tl::unexpect, failure); }},
        call(request.turn, Stage::Invoke).reply);
}

std::string ScriptedSeams::schemaDigest() const
{
    return m_scenario->decoderSchema();
}

kernel::Refusable<Bytes> ScriptedSeams::decode(Turn turn, BytesView response)
{
    if (const auto &decoded = call(turn, Stage::Decode).decoded)
        return *decoded;
    return m_scenario->decoder == DecoderKind::Any ? Bytes(response)
                                                   : fixtures::decode(turn, response);
}

kernel::Refusable<kernel::Grant> ScriptedSeams::authorize(const kernel::Proposal &proposal)
{
    if (const auto &denial = call(proposal.turn, Stage::Authorize).denial)
        return tl::unexpected(*denial);
    return fixtures::grant(proposal);
}

kernel::Refusable<Bytes> ScriptedSeams::perform(const kernel::Grant &grant,
                                                const kernel::Proposal &proposal)
{
    const auto &result = call(proposal.turn, Stage::Effect).effect;
    return result ? *result : fixtures::effectResult(grant);
}

kernel::Reduction ScriptedSeams::reduce(const kernel::Proposal &proposal)
{
    const ScriptedTurn &turn = call(proposal.turn, Stage::Reduce);
    const auto turnCase = turn.then.value_or(
        hasTurn(proposal.turn.next()) ? journal::Case::Continue : journal::Case::Complete);
    if (turnCase == journal::Case::Continue)
        return {};
    return {turnCase, turn.payload.value_or(proposal.bytes)};
}

} // namespace turnscope::scenario
