#include "core/scenario/scripted_seams.h"

#include "core/policy/reply_decoder.h"
#include "core/scenario/plans.h"

namespace turnscope::scenario {

using kernel::Stage;

kernel::Configuration ScriptedSeams::configuration() const
{
    return {m_scenario.seed, m_scenario.maxTurns.value_or(m_script.turns()),
            m_scenario.maxResponseBytes, [this](Turn turn) {
                return m_script.at(turn).reserve.value_or(m_scenario.budgetPerTurn);
            }};
}

kernel::Seams ScriptedSeams::seams(kernel::JournalSink *sink)
{
    return {m_capability,
            *this,
            *this,
            *this,
            *this,
            *this,
            m_scenario.effects ? this : nullptr,
            *this,
            sink,
            m_surroundings.cancellation};
}

const ScriptedTurn &ScriptedSeams::call(Turn turn, Stage stage)
{
    m_surroundings.called({.turn = turn, .stage = stage});
    return m_script.at(turn);
}

Bytes ScriptedSeams::observe(Turn turn)
{
    const auto &observation = call(turn, Stage::Observe).observation;
    if (observation)
        return *observation;
    return m_scenario.migration && turn == Turn() ? m_scenario.migration->state.bytes()
                                                  : fixtures::observation(turn);
}

kernel::Refusable<std::int64_t> ScriptedSeams::reserve(const kernel::ModelRequest &request)
{
    call(request.turn, Stage::Reserve);
    return m_budget.reserve(request);
}

tl::expected<Bytes, kernel::ModelFailure>
ScriptedSeams::invoke(const kernel::ModelCapability & /*capability*/,
                      const kernel::ModelRequest &request)
{
    return replyOf(m_scenario, request.turn, call(request.turn, Stage::Invoke).reply);
}

kernel::Refusable<Bytes> ScriptedSeams::decode(Turn turn, BytesView response)
{
    if (const auto &decoded = call(turn, Stage::Decode).decoded)
        return *decoded;
    if (m_scenario.decoder == DecoderKind::Interaction) {
        const policy::Grammar &grammar = grammarOf(m_scenario);
        return policy::decodeReply(grammar, response)
            .map([&] { return Bytes(response); })
            .map_error([&](const policy::DecodeFault &fault) { return fault.reason(grammar); });
    }
    return m_scenario.decoder == DecoderKind::Any ? Bytes(response)
                                                  : fixtures::decode(turn, response);
}

kernel::Refusable<kernel::Grant> ScriptedSeams::authorize(const kernel::Proposal &proposal)
{
    if (const auto &denial = call(proposal.turn, Stage::Authorize).denial)
        return tl::unexpected(*denial);
    m_surroundings.granted(proposal.turn);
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
    const journal::Case turnCase = m_script.caseOf(proposal.turn);
    if (turnCase == journal::Case::Continue)
        return {};
    return {turnCase, turn.payload.value_or(proposal.bytes)};
}

} // namespace turnscope::scenario
