#include "core/policy/policy_ledger.h"

namespace turnscope::policy {

PolicyLimits LimitSets::effective() const
{
    PolicyLimits least;
    std::apply(
        [&](const auto &...field) {
            ((least.*field.member = std::min(
                  {source.*field.member, deployment.*field.member, invocation.*field.member})),
             ...);
        },
        PolicyLimits::fields);
    least.context = std::min(least.context, modelContext);
    return least;
}

tl::expected<std::optional<std::int64_t>, LimitFault> deadlineUnder(const PolicyLimits &limits,
                                                                    std::int64_t startMillis)
{
    const bool timed = limits.latency != PolicyLimits().latency;
    if (const auto fault = firstThatApplies<LimitFault>(
            std::array{limits.cost < 0 || limits.latency < 0, limits.calls == 0,
                       timed && !fitsSum(startMillis, limits.latency)}))
        return tl::unexpected(*fault);
    return timed ? std::optional(startMillis + limits.latency) : std::nullopt;
}

std::optional<PolicyLedger::Refusal> PolicyLedger::interruption() const
{
    return firstThatApplies<Refusal>(std::array{m_cancellation.stop_requested(), isLate()});
}

tl::expected<std::uint64_t, PolicyLedger::Refusal> PolicyLedger::reserve(const Attempt &attempt)
{
    const bool failsOver = attempt.kind == AttemptKind::Failover;
    const ProviderSlot *next =
        m_totals.switches + 1 < m_providers.size() ? &m_providers[m_totals.switches + 1] : nullptr;
    const Amounts &asked = attempt.amounts;
    Amounts spent = m_totals.reserved;
    spent += m_totals.overage;
    const auto interrupted = interruption();
    const std::array refusals = {
        interrupted == Refusal::Cancelled,
        interrupted == Refusal::DeadlineExceeded,
        m_totals.calls >= m_limits.calls,
        attempt.kind == AttemptKind::Fresh
            ? attempt.previous.has_value()
            : !isSafe(attempt.previous.value_or(OutcomeClass::Uncertain)),
        attempt.kind == AttemptKind::Retry && m_totals.retries >= m_limits.retries,
        failsOver && m_totals.switches >= m_limits.providers,
        failsOver && next == nullptr,
        failsOver && next != nullptr && next->id != attempt.provider,
        failsOver && next != nullptr && !next->authorized,
        asked.context > m_limits.context,
        asked.output > m_limits.output,
        spent.tokens() > m_limits.aggregate || asked.tokens() > m_limits.aggregate - spent.tokens(),
        asked.cost < 0 || spent.cost > m_limits.cost || asked.cost > m_limits.cost - spent.cost};
    if (const auto refusal = firstThatApplies<Refusal>(refusals))
        return tl::unexpected(*refusal);
    restore(attempt.kind, asked);
    return m_totals.calls - 1;
}

void PolicyLedger::restore(AttemptKind kind, const Amounts &amounts)
{
    ++m_totals.calls;
    m_totals.retries += kind == AttemptKind::Retry ? 1U : 0U;
    m_totals.switches += kind == AttemptKind::Failover ? 1U : 0U;
    m_totals.reserved += amounts;
}

void PolicyLedger::addOverage(const Amounts &reserved, const Amounts &reported)
{
    const auto above = [](auto used, auto allowed) { return used - std::min(used, allowed); };
    m_totals.overage +=
        {above(reported.context, reserved.context), above(reported.output, reserved.output),
         above(reported.cost, reserved.cost)};
}

} // namespace turnscope::policy
