#include "core/source/folds.h"

namespace turnscope::source {
namespace {

constexpr std::uint64_t maxExchangeBytes = 65536;

template <class Integer>
void grow(Integer &total, std::type_identity_t<Integer> amount)
{
    total = saturatingAdd(total, amount);
}

template <class Integer>
bool expectAtLeast(EntryVerdict &verdict, std::string_view key, Integer amount,
                   std::type_identity_t<Integer> least)
{
    if (amount < least)
        verdict.report(rules::tooSmall, key, least, amount);
    return amount >= least;
}

} // namespace

void Meter::reserve(std::uint64_t amount)
{
    grow(reserved, amount);
    grow(exposure, amount);
}

void Meter::observe(std::uint64_t reservation, std::uint64_t amount)
{
    grow(observed, amount);
    grow(exposure, amount - std::min(amount, reservation));
}

void Folds::add(const Entry &entry, EntryVerdict &verdict)
{
    if (const auto *intent = as<Intent>(entry))
        addIntent(*intent, verdict);
    if (const auto fuel = fuelOf(entry))
        addFuel(entry, *fuel, verdict);
    std::visit(
        [&, this](const auto &row) {
            if constexpr (requires { this->addRow(row, verdict); })
                addRow(row, verdict);
        },
        entry);
}

void Folds::addIntent(const Intent &intent, EntryVerdict &verdict)
{
    expectSame(verdict, "reserved_units", m_units, intent.reservedUnits);
    expectSame(verdict, "response_limit", m_responseLimit, intent.responseLimit);
    expectAtLeast(verdict, "reserved_units", intent.reservedUnits, 1);
    expectAtLeast(verdict, "response_limit", intent.responseLimit, 1);
    expectAtLeast(verdict, "request_bytes", intent.requestBytes, 1);
    expectAtMost(verdict, "response_limit", intent.responseLimit, maxExchangeBytes);
    expectAtMost(
        verdict, "request_bytes", intent.requestBytes,
        std::min(maxExchangeBytes, m_limits.io ? m_limits.io->maxRequestBytes : maxExchangeBytes));

    // Summed without a sign, so that an overflow shows as passing the ceiling.
    const auto units = static_cast<std::uint64_t>(std::max<std::int64_t>(m_totals.modelUnits, 0)) +
                       static_cast<std::uint64_t>(std::max<std::int64_t>(intent.reservedUnits, 0));
    expectAtMost(verdict, "ceiling", units,
                 m_limits.ceiling.value_or(std::numeric_limits<std::int64_t>::max()));
    grow(m_totals.modelUnits, intent.reservedUnits);
    grow(m_totals.attempts, 1);
    grow(m_bytes.reservedRequest, intent.requestBytes);
    grow(m_bytes.reservedResponse, intent.responseLimit);
    grow(m_bytes.unknownResponseReservation, intent.responseLimit);
    if (m_limits.io) {
        expectAtMost(verdict, "max_total_request_bytes", m_bytes.reservedRequest,
                     m_limits.io->maxTotalRequestBytes);
        expectAtMost(verdict, "max_total_response_bytes", m_bytes.reservedResponse,
                     m_limits.io->maxTotalResponseBytes);
    }
}

void Folds::addFuel(const Entry &entry, std::uint64_t fuel, EntryVerdict &verdict)
{
    constexpr std::uint64_t maxStageFuel = 1000000;
    if (is<StageReservation>(entry)) {
        expectSame(verdict, "fuel", m_stageFuel, fuel);
        expectAtLeast(verdict, "fuel", fuel, 1);
        expectAtMost(verdict, "fuel", fuel, maxStageFuel);
        grow(m_totals.stages, 1);
        expectAtMost(verdict, "max_stages", m_totals.stages, m_limits.maxStages);
    } else if (is<WaitReserved>(entry)) {
        m_waitFuel = m_limits.wait ? m_limits.wait->evaluationFuel : m_waitFuel;
        expectSame(verdict, "fuel", m_waitFuel, fuel);
    } else if (is<MigrationIntent>(entry)) {
        m_migrationFuel = m_limits.carry ? 2 * m_limits.carry->evaluationSteps : m_migrationFuel;
        if (expectSame(verdict, "fuel", m_migrationFuel, fuel) && fuel % 2 != 0)
            verdict.report(rules::wrongValue, "fuel", "2 × evaluation_steps", fuel);
    }
    grow(m_totals.stageFuel, fuel);
    expectAtMost(verdict, "max_total_steps", m_totals.stageFuel, m_limits.maxTotalSteps);
}

void Folds::expectOrdinal(std::string_view key, std::uint64_t ordinal, EntryVerdict &verdict)
{
    // A migrated journal goes on from its predecessor's count, which no binding here gives.
    if (m_lastOrdinal || !m_migrated)
        verdict.expect(rules::wrongValue, key, m_lastOrdinal ? *m_lastOrdinal + 1 : 0, ordinal);
    m_lastOrdinal = ordinal;
}

void Folds::addRow(const PolicyAttemptIntent &intent, EntryVerdict &verdict)
{
    m_lastPolicyIntent = intent;
    m_provider = m_limits.policy ? m_limits.policy->provider : m_provider;
    expectSame(verdict, "provider", m_provider, intent.provider);
    expectOrdinal("policy_ordinal", intent.policyOrdinal, verdict);
    if (!expectAtLeast(verdict, "reserved_cost_micros", intent.reservedCostMicros, 0))
        m_lastPolicyIntent.reservedCostMicros = 0;

    PolicyTotals &totals = m_policy ? *m_policy : m_policy.emplace();
    ++totals.calls;
    totals.contextTokens.reserve(intent.reservedContextTokens);
    totals.outputTokens.reserve(intent.reservedOutputTokens);
    totals.costMicros.reserve(static_cast<std::uint64_t>(m_lastPolicyIntent.reservedCostMicros));
    if (const auto &policy = m_limits.policy) {
        expectAtMost(verdict, "max_calls", totals.calls, policy->maxCalls);
        expectAtMost(verdict, "max_context_tokens", intent.reservedContextTokens,
                     policy->maxContextTokens);
        expectAtMost(verdict, "max_output_tokens", intent.reservedOutputTokens,
                     policy->maxOutputTokens);
        expectAtMost(verdict, "max_aggregate_tokens",
                     saturatingAdd(totals.contextTokens.exposure, totals.outputTokens.exposure),
                     policy->maxAggregateTokens);
        expectAtMost(verdict, "max_cost_micros", totals.costMicros.exposure, policy->maxCostMicros);
    }
}

void Folds::addRow(const PolicyAttemptUsage &usage, EntryVerdict &verdict)
{
    verdict.expect(rules::wrongValue, "policy_ordinal", m_lastOrdinal.value_or(usage.policyOrdinal),
                   usage.policyOrdinal);
    if (!m_policy || !usage.costMicros ||
        !expectAtLeast(verdict, "cost_micros", *usage.costMicros, 0))
        return;
    const auto cost = static_cast<std::int64_t>(std::min<std::uint64_t>(
        m_policy->costMicros.observed, std::numeric_limits<std::int64_t>::max()));
    if (!fitsSum(m_policy->contextTokens.observed, *usage.contextTokens) ||
        !fitsSum(m_policy->outputTokens.observed, *usage.outputTokens) ||
        !fitsSum(cost, *usage.costMicros))
        verdict.report(rules::sumOverflow, "usage");
    m_policy->contextTokens.observe(m_lastPolicyIntent.reservedContextTokens,
                                    usage.contextTokens.value_or(0));
    m_policy->outputTokens.observe(m_lastPolicyIntent.reservedOutputTokens,
                                   usage.outputTokens.value_or(0));
    m_policy->costMicros.observe(static_cast<std::uint64_t>(m_lastPolicyIntent.reservedCostMicros),
                                 static_cast<std::uint64_t>(*usage.costMicros));
}

void Folds::addRow(const PricedAttemptIntent &intent, EntryVerdict &verdict)
{
    const auto &pricing = m_limits.pricing;
    if (pricing) {
        m_currency = {pricing->currency, pricing->minorUnitExponent};
        m_reservedMinor = policy::priceOf(intent.reservedUnits, pricing->pricePerWorkUnitMinor);
        if (!m_reservedMinor)
            verdict.report(rules::sumOverflow, "reserved_minor");
    } else if (intent.reservedUnits > 0 && intent.reservedMinor % intent.reservedUnits != 0) {
        verdict.report(rules::wrongValue, "reserved_minor", "reserved_units × price",
                       intent.reservedMinor);
    }
    expectOrdinal("money_ordinal", intent.moneyOrdinal, verdict);
    expectSame(verdict, "reserved_minor", m_reservedMinor, intent.reservedMinor);
    expectAtLeast(verdict, "reserved_minor", intent.reservedMinor, 1);

    policy::MoneyTotals &money = m_money ? *m_money : m_money.emplace();
    const std::int64_t ceiling =
        pricing ? pricing->moneyCeilingMinor : std::numeric_limits<std::int64_t>::max();
    if (!money.admits(intent.reservedMinor, ceiling))
        verdict.report(rules::overLimit, "money_ceiling_minor", ceiling,
                       saturatingAdd(money.exposureMinor(), intent.reservedMinor));
    money.reserve(intent.reservedMinor);
}

void Folds::addRow(const PricedAttemptUsage &usage, EntryVerdict &verdict)
{
    verdict.expect<std::uint64_t>(rules::wrongValue, "money_ordinal",
                                  m_lastOrdinal.value_or(usage.moneyOrdinal), usage.moneyOrdinal);
    if (!m_money || !usage.charge)
        return;
    const policy::Currency currency = {usage.charge->currency, usage.charge->minorUnitExponent};
    if (!currency.isValid() || currency != m_currency.value_or(currency)) {
        verdict.report(rules::wrongValue, "charge",
                       m_currency ? m_currency->code + ", " + std::to_string(m_currency->exponent)
                                  : "[A-Z]{3}, 0..9",
                       currency.code + ", " + std::to_string(currency.exponent));
    } else if (expectAtLeast(verdict, "charge", usage.charge->amountMinor, 0)) {
        if (!fitsSum(m_money->observedMinor, usage.charge->amountMinor))
            verdict.report(rules::sumOverflow, "charge");
        m_currency = currency;
        m_money->observe(std::max<std::int64_t>(m_reservedMinor.value_or(0), 0),
                         usage.charge->amountMinor);
    }
}

void Folds::addRow(const AttemptSettled &settled, EntryVerdict &verdict)
{
    const std::uint64_t limit = m_responseLimit.value_or(maxExchangeBytes);
    expectAtMost(verdict, "response", settled.response.size(), limit);
    grow(m_bytes.observedResponse, settled.response.size());
    m_bytes.unknownResponseReservation -= std::min(limit, m_bytes.unknownResponseReservation);
}

void Folds::addRow(const AttemptFailed &failed, EntryVerdict &verdict) const
{
    expectAtMost(verdict, "attempted_bytes", failed.attemptedBytes,
                 saturatingAdd<std::uint64_t>(m_responseLimit.value_or(maxExchangeBytes), 1));
}

void Folds::addRow(const EffectIntent & /*intent*/, EntryVerdict &verdict)
{
    grow(m_totals.effects, 1);
    if (m_totals.stages > 0) { // The stage that reduces its result must still fit.
        expectAtMost(verdict, "max_stages", std::uint64_t{m_totals.stages} + 1, m_limits.maxStages);
        expectAtMost(verdict, "max_total_steps",
                     saturatingAdd(m_totals.stageFuel, m_stageFuel.value_or(0)),
                     m_limits.maxTotalSteps);
    }
}

void Folds::addRow(const MigrationOpened & /*opened*/, EntryVerdict & /*verdict*/)
{
    if (!std::exchange(m_migrated, true) && m_limits.carry)
        m_totals = static_cast<const Totals &>(*m_limits.carry);
}

} // namespace turnscope::source
