#include "core/policy/priced_envelope.h"

#include "core/journal/verdict.h"
#include "core/policy/rules.h"

namespace turnscope::policy {
namespace {

using journal::EntryVerdict;

void checkHandoff(const PricedHeader &header, const PricedHandoff &handoff, EntryVerdict &verdict)
{
    const journal::Rule &rule = rules::pricedHandoff;
    if (!handoff.pricing.isValid() || !header.pricing.maySucceed(handoff.pricing))
        verdict.report(rule, "pricing", wire::recordText(handoff.pricing),
                       wire::recordText(header.pricing));
    verdict.expect(rule, "invocation", handoff.destinationInvocation, header.invocation);
    verdict.expect(rule, "handoff", handoff.digest(), handoff.handoffDigest);
    verdict.expect(rule, "carry", wire::recordText(handoff.carry), wire::recordText(header.carry));
}

void addAttempt(const Pricing &pricing, const PricedAttempt &attempt, MoneyTotals &totals,
                EntryVerdict &verdict)
{
    const auto &charge = attempt.charge;
    const bool priced =
        attempt.ordinal == totals.nextOrdinal && attempt.workUnits > 0 &&
        priceOf(attempt.workUnits, pricing.pricePerWorkUnitMinor) == attempt.reservedMinor;
    const bool charged =
        !charge ||
        (charge->amountMinor >= 0 && fitsSum(totals.observedMinor, charge->amountMinor) &&
         Currency{charge->currency, charge->minorUnitExponent} == pricing.money());
    if (!priced || !charged || !totals.admits(attempt.reservedMinor, pricing.ceilingMinor)) {
        verdict.report(rules::badPricing, "attempts", "", wire::recordText(attempt));
        return;
    }
    totals.reserve(attempt.reservedMinor);
    if (charge)
        totals.observe(attempt.reservedMinor, charge->amountMinor);
}

} // namespace

bool Pricing::isValid() const
{
    return isToken(workUnit, 64) && money().isValid() && pricePerWorkUnitMinor > 0 &&
           ceilingMinor >= 0;
}

bool Pricing::maySucceed(const Pricing &earlier) const
{
    return workUnit == earlier.workUnit && money() == earlier.money() &&
           pricePerWorkUnitMinor == earlier.pricePerWorkUnitMinor &&
           ceilingMinor <= earlier.ceilingMinor;
}

Digest PricedHandoff::digest() const
{
    constexpr std::string_view schema = "semaprax.live-invocation.priced-successor-handoff.v1";
    return Digest::inDomain(schema, wire::objectText([&](wire::JsonWriter &json) {
                                json.member("schema", schema)
                                    .member("predecessor_invocation", predecessorInvocation)
                                    .member("destination_invocation", destinationInvocation)
                                    .member("predecessor_generation", predecessorGeneration)
                                    .member("predecessor_chain", predecessorChain)
                                    .member("work_unit", pricing.workUnit)
                                    .member("currency", pricing.currency)
                                    .member("minor_unit_exponent", pricing.minorUnitExponent)
                                    .member("price_per_work_unit_minor",
                                            pricing.pricePerWorkUnitMinor)
                                    .member("previous_ceiling_minor", pricing.ceilingMinor);
                                wire::writeFields(json, carry);
                            }));
}

tl::expected<MoneyTotals, journal::Finding>
PricedHeader::fold(const std::optional<std::vector<std::int64_t>> &reservations) const
{
    EntryVerdict verdict = {};
    if (!pricing.isValid())
        verdict.report(rules::badPricing, "pricing", "", wire::recordText(pricing));
    if (!carry.isValid() || carry.reservedMinor > pricing.ceilingMinor)
        verdict.report(rules::badPricing, "carry", "", wire::recordText(carry));
    if (handoff)
        checkHandoff(*this, *handoff, verdict);

    MoneyTotals totals = carry;
    for (std::size_t i = 0; verdict.findings.empty() &&
                            i < std::max(attempts.size(), reservations ? reservations->size() : 0);
         ++i) {
        const auto units =
            i < attempts.size() ? std::optional(attempts[i].workUnits) : std::nullopt;
        const auto reserved = reservations && i < reservations->size()
                                  ? std::optional((*reservations)[i])
                                  : std::nullopt;
        if (!reservations || verdict.expect(rules::pricedAttempt, "attempts", reserved, units))
            addAttempt(pricing, attempts[i], totals, verdict);
    }
    if (verdict.findings.empty())
        return totals;
    return tl::unexpected(std::move(verdict.findings.front()));
}

} // namespace turnscope::policy
