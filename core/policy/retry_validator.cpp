#include "core/policy/retry_validator.h"

#include "core/policy/rules.h"

namespace turnscope::policy {

using journal::EntryVerdict;
using journal::RecoveryState;

EntryVerdict RetryValidator::check(EntryIndex index, const RetryEntry &entry)
{
    constexpr std::size_t maxResponseBytes = 65536;
    EntryVerdict verdict = {index};
    const auto *intent = std::get_if<AttemptIntent>(&entry);
    if (const auto *settled = std::get_if<AttemptSettled>(&entry);
        settled != nullptr && settled->response.size() > maxResponseBytes)
        verdict.report(rules::responseTooLarge, "response", maxResponseBytes,
                       settled->response.size());

    if (m_state == State::Ready && intent != nullptr) {
        checkIntent(*intent, verdict);
    } else if (m_state == State::Open && intent == nullptr) {
        checkOutcome(entry, verdict);
    } else if (m_state == State::Open) {
        verdict.report(rules::unsettledIntent, "tag", m_intent);
        m_state = State::Abandoned;
    } else if (m_state < State::Abandoned) {
        verdict.report(m_state == State::Ready ? rules::attemptOrder : rules::afterLastAttempt,
                       "tag", "", RetryKinds::of(entry).name);
    }
    if (intent != nullptr)
        charge(*intent);
    if (verdict.hasError())
        m_state = State::Broken;
    return verdict;
}

void RetryValidator::checkIntent(const AttemptIntent &intent, EntryVerdict &verdict)
{
    constexpr std::size_t maxProviderBytes = 256;
    m_state = State::Open;
    m_intent = verdict.entry;
    const journal::Rule &rule = rules::attemptMismatch;

    // Kinds run fresh, then retries, then failovers. Only the binding says where the retries end.
    AttemptKind kind = m_totals.switches > 0 || intent.attemptKind == AttemptKind::Failover
                           ? AttemptKind::Failover
                           : AttemptKind::Retry;
    if (m_totals.calls == 0)
        kind = AttemptKind::Fresh;
    else if (m_binding)
        kind = m_totals.retries < m_binding->limits.retries ? AttemptKind::Retry
                                                            : AttemptKind::Failover;
    if (!verdict.expect(rule, "ordinal", m_totals.calls, intent.ordinal) ||
        !verdict.expect(rule, "kind", kind, intent.attemptKind))
        return;
    if (kind == AttemptKind::Retry &&
        !verdict.expect(rule, "provider", m_provider, intent.provider))
        return;
    if (intent.provider.size() > maxProviderBytes)
        verdict.report(rules::attemptOverLimit, "provider", maxProviderBytes,
                       intent.provider.size());
    if (!fitsSum(m_totals.cost, intent.cost) || !fitsSum(intent.context, intent.output) ||
        !fitsSum(m_totals.tokens, intent.context + intent.output))
        verdict.report(rules::sumOverflow, "cost");
    if (intent.cost < 0)
        verdict.report(rule, "cost", "0 or more", intent.cost);
    if (m_quote && !verdict.hasError()) {
        verdict.expect(rule, "context", m_quote->context, intent.context);
        verdict.expect(rule, "output", m_quote->output, intent.output);
        verdict.expect(rule, "cost", m_quote->cost, intent.cost);
    }
    if (m_binding && !verdict.hasError())
        checkAgainstBinding(intent, *m_binding, verdict);
}

void RetryValidator::checkAgainstBinding(const AttemptIntent &intent, const RetryBinding &binding,
                                         EntryVerdict &verdict) const
{
    const std::uint64_t slot =
        m_totals.switches + (intent.attemptKind == AttemptKind::Failover ? 1 : 0);
    const bool usable = slot < binding.providers.size() && binding.providers[slot].authorized;
    verdict.expect(rules::attemptMismatch, "provider",
                   usable ? std::optional(binding.providers[slot].id) : std::nullopt,
                   std::optional(intent.provider));

    const auto within = [&](std::string_view key, auto amount, auto limit) {
        if (std::cmp_greater(amount, limit) && !verdict.hasError())
            verdict.report(rules::attemptOverLimit, key, limit, amount);
    };
    const PolicyLimits &limits = binding.limits;
    within("calls", m_totals.calls + 1, limits.calls);
    within("providers", slot, limits.providers);
    within("context", intent.context, limits.context);
    within("output", intent.output, limits.output);
    within("aggregate",
           saturatingAdd(m_totals.tokens, saturatingAdd(intent.context, intent.output)),
           limits.aggregate);
    within("cost", saturatingAdd(m_totals.cost, intent.cost), limits.cost);
}

void RetryValidator::charge(const AttemptIntent &intent)
{
    ++m_totals.calls;
    m_totals.retries += intent.attemptKind == AttemptKind::Retry ? 1U : 0U;
    m_totals.switches += intent.attemptKind == AttemptKind::Failover ? 1U : 0U;
    m_totals.tokens = saturatingAdd(m_totals.tokens, saturatingAdd(intent.context, intent.output));
    m_totals.cost = saturatingAdd(m_totals.cost, intent.cost);
    m_provider = intent.provider;
}

void RetryValidator::checkOutcome(const RetryEntry &entry, EntryVerdict &verdict)
{
    verdict.answers = m_intent;
    verdict.expect(rules::attemptMismatch, "ordinal", m_totals.calls - 1,
                   std::visit([](const auto &outcome) { return outcome.ordinal; }, entry));
    const auto *failed = std::get_if<AttemptFailed>(&entry);
    if (failed == nullptr) {
        m_state = State::Settled;
        return;
    }
    m_state = isSafe(failed->outcome) ? State::Ready : State::Unsafe;
    if (isSafe(failed->outcome) && failed->attemptedBytes > 0)
        verdict.report(rules::unsafeRetry, "attempted_bytes", failed->outcome,
                       failed->attemptedBytes);
}

RecoveryState RetryValidator::state() const
{
    switch (m_state) {
    case State::Ready:
        return RecoveryState::Resumable;
    case State::Settled:
        return RecoveryState::Terminal;
    case State::Broken:
        return RecoveryState::Invalid;
    default:
        return RecoveryState::Uncertain;
    }
}

} // namespace turnscope::policy
