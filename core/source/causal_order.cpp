#include "core/source/causal_order.h"

namespace turnscope::source {
namespace {

using State = CausalOrder::State;

/// The statuses with which a run may be stopped between any two of its steps.
bool isPlainStop(StopStatus status)
{
    return status != StopStatus::ModelFailed && status != StopStatus::EffectFailed;
}

} // namespace

void CausalOrder::migrate()
{
    m_migrated = true;
    m_turn = m_limits.carry ? std::optional(m_limits.carry->turns) : std::nullopt;
    m_stages = m_limits.carry ? m_limits.carry->stages : 0;
}

bool CausalOrder::accepts(const Entry &entry) const
{
    const bool stops = is<Stop>(entry);
    const bool executes = m_version != Version::Skeleton;
    switch (m_state) {
    case State::Start:
        return is<RunOpened>(entry);
    case State::Turn:
        return stops || is<TurnObserved>(entry);
    case State::Ask:
        return stops || is<Intent>(entry);
    case State::Model:
        return is<AttemptSettled, AttemptFailed>(entry);
    case State::Decode:
        return (stops && executes) || is<ProposalAdmitted, ProposalRefused>(entry);
    case State::Gate:
        return (stops && executes) || is<AuthorizationConsumed, AuthorizationRefused>(entry);
    case State::Granted:
        return stops || is<EffectIntent>(entry);
    case State::Effect:
        return is<EffectObserved, EffectFailed>(entry);
    case State::Reduce:
        return stops || is<Transition>(entry);
    case State::Chosen:
        return (stops && m_ending.status != Status::Fail) || is<Terminal>(entry);
    case State::Halt:
        return stops;
    default:
        return is<Terminal>(entry);
    }
}

void CausalOrder::check(const Entry &entry, EntryVerdict &verdict)
{
    if (!accepts(entry)) {
        const auto isAccepted = [this](const Entry &sample) { return accepts(sample); };
        verdict.report(rules::outOfOrder, "kind", Kinds::namesWhere(isAccepted),
                       Kinds::of(entry).name);
        return;
    }
    const At *at = as<At>(entry);
    if (at == nullptr || (expectSame(verdict, "turn", m_turn, at->turn) &&
                          verdict.expect(rules::wrongValue, "attempt", m_attempt, at->attempt)))
        advance(entry, verdict);
}

void CausalOrder::advance(const Entry &entry, EntryVerdict &verdict)
{
    if (isOpen() || is<Terminal>(entry))
        verdict.answers = m_unsettled;
    m_unsettled = verdict.entry;
    std::visit(
        [&]<class Row>(const Row &row) {
            if constexpr (std::is_base_of_v<Intent, Row>)
                m_state = State::Model;
            else if constexpr (std::is_base_of_v<Terminal, Row>)
                finish(row, verdict);
            else
                Overloaded{
                    [&](const RunOpened &) { m_state = State::Turn; },
                    [&](const TurnObserved &observed) { observe(observed, verdict); },
                    [&](const AttemptSettled &) { m_state = State::Decode; },
                    [&](const AttemptFailed &failed) {
                        halt(nameOf(failed.reason), StopStatus::ModelFailed);
                    },
                    [&](const ProposalRefused &refused) { refuse(refused); },
                    [&](const ProposalAdmitted &) { m_state = State::Gate; },
                    [&](const AuthorizationConsumed &) {
                        m_state = State::Granted;
                        countStages(1, verdict);
                    },
                    [&](const AuthorizationRefused &refused) {
                        halt(nameOf(refused.reason), refused.reason == GateRefusal::Undecided
                                                         ? StopStatus::BudgetExhausted
                                                         : StopStatus::Rejected);
                    },
                    [&](const EffectIntent &intent) {
                        m_state = State::Effect;
                        m_operation = intent.operation;
                        expectAtMost(verdict, "max_stages", std::uint64_t{m_stages} + 1,
                                     m_limits.maxStages);
                    },
                    [&](const EffectObserved &observed) {
                        settleEffect(observed.operation, verdict);
                    },
                    [&](const EffectFailed &failed) {
                        settleEffect(failed.operation, verdict);
                        halt(nameOf(failed.reason), StopStatus::EffectFailed);
                    },
                    [&](const Transition &transition) { choose(transition, verdict); },
                    [&](const Stop &stopped) { stop(stopped, verdict); },
                    [](const auto &) {},
                }(row);
        },
        entry);
}

void CausalOrder::observe(const TurnObserved &observed, EntryVerdict &verdict)
{
    if (!expectSame(verdict, "turn", m_turn, observed.turn))
        return;
    expectAtMost(verdict, "max_iterations", std::uint64_t{observed.turn.value} + 1,
                 m_limits.maxIterations);
    countStages(m_migrated || m_anyObserved ? 1 : 2, verdict);
    m_anyObserved = true;
    m_attempt = 0;
    m_state = State::Ask;
}

void CausalOrder::refuse(const ProposalRefused &refused)
{
    if (refused.reason == ProposalRefusal::MalformedDecode &&
        m_attempt + 1 < m_limits.maxAttempts.value_or(maxAttemptsPerTurn)) {
        ++m_attempt;
        m_state = State::Ask;
    } else {
        halt(nameOf(refused.reason), StopStatus::ModelFailed);
    }
}

void CausalOrder::settleEffect(const std::string &operation, EntryVerdict &verdict)
{
    verdict.expect(rules::wrongValue, "operation", m_operation, operation);
    m_state = State::Reduce;
}

void CausalOrder::choose(const Transition &transition, EntryVerdict &verdict)
{
    countStages(1, verdict);
    if (transition.turnCase == journal::Case::Continue) {
        m_turn = transition.turn.next();
        m_state = State::Turn;
    } else {
        m_ending = {transition.turn, fromName<Status>(nameOf(transition.turnCase)).value(),
                    transition.carrierDigest};
        m_state = State::Chosen;
    }
}

void CausalOrder::halt(std::string_view reason, StopStatus otherwise)
{
    m_halt = fromName<StopStatus>(reason).value_or(
        otherwise); // `cancelled` and `deadline_exceeded` stand.
    m_state = State::Halt;
}

bool CausalOrder::mayStopWith(StopStatus status) const
{
    if (m_state == State::Halt)
        return status == m_halt;
    if (m_state == State::Decode)
        return status == StopStatus::Cancelled || status == StopStatus::DeadlineExceeded ||
               status == StopStatus::ModelFailed;
    // Without the limit on attempts, the last refusal may have been the last one allowed.
    const bool mayBeOutOfAttempts = m_state == State::Ask && m_attempt > 0 && !m_limits.maxAttempts;
    return isPlainStop(status) || (mayBeOutOfAttempts && status == StopStatus::ModelFailed);
}

std::optional<std::uint32_t> CausalOrder::attemptOfStop() const
{
    if (m_state == State::Turn || (m_state == State::Ask && m_attempt == 0))
        return std::nullopt;
    return m_state == State::Ask ? m_attempt - 1 : m_attempt;
}

std::optional<Stop> CausalOrder::stopWith(StopStatus status) const
{
    if (!mayStopWith(status))
        status = m_state == State::Halt ? m_halt : StopStatus::ModelFailed;
    Stop row = {.status = status, .reason = static_cast<StopReason>(status)};
    if (m_anyObserved && m_turn)
        row.turn = *m_turn;
    if (const auto attempt = attemptOfStop())
        row.attempt = *attempt;
    return accepts(row) ? std::optional(row) : std::nullopt;
}

void CausalOrder::stop(const Stop &stop, EntryVerdict &verdict)
{
    const std::optional<std::uint32_t> attempt = attemptOfStop();
    if (!mayStopWith(stop.status)) {
        std::vector<std::string_view> allowed;
        std::ranges::copy_if(
            wireNames(stop.status), std::back_inserter(allowed),
            [&](std::string_view name) { return mayStopWith(fromName<StopStatus>(name).value()); });
        verdict.report(rules::wrongValue, "status", joinNames(allowed), stop.status);
    } else if (verdict.expect(rules::wrongValue, "turn", m_anyObserved ? m_turn : std::nullopt,
                              stop.turn.plain()) &&
               verdict.expect(rules::wrongValue, "attempt", attempt, stop.attempt.plain())) {
        verdict.expect(rules::wrongValue, "reason", static_cast<StopReason>(stop.status),
                       stop.reason);
    }
    m_ending = {stop.turn, static_cast<Status>(stop.status), std::nullopt};
    m_state = State::Stopped;
}

void CausalOrder::finish(const Terminal &terminal, EntryVerdict &verdict)
{
    if (verdict.expect(rules::wrongValue, "status", m_ending.status, terminal.status) &&
        verdict.expect(rules::wrongValue, "turn", m_ending.turn.plain(), terminal.turn.plain()))
        verdict.expect(rules::wrongValue, "carrier_digest", m_ending.carrierDigest,
                       terminal.carrierDigest);
    m_state = State::Done;
}

void CausalOrder::countStages(std::uint32_t stages, EntryVerdict &verdict)
{
    m_stages = saturatingAdd(m_stages, stages);
    expectAtMost(verdict, "max_stages", m_stages, m_limits.maxStages);
}

} // namespace turnscope::source
