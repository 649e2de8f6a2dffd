#include "core/policy/budget_hooks.h"

namespace turnscope::policy {
namespace {

using Refusal = PolicyLedger::Refusal;

tl::unexpected<std::string> refuse(std::string_view reason)
{
    return tl::unexpected(std::string(reason));
}

} // namespace

kernel::Refusable<void> PolicyHook::checkDeadline()
{
    return m_ledger.isLate() ? refuse(nameOf(journal::LedgerRefusal::DeadlineExceeded))
                             : m_inner.checkDeadline();
}

kernel::Refusable<void> PolicyHook::mayGoOn()
{
    return m_ledger.interruption() == Refusal::Cancelled
               ? refuse(nameOf(journal::FailureTag::Cancelled))
               : checkDeadline();
}

kernel::Refusable<std::int64_t> PolicyHook::reserve(const kernel::ModelRequest &request)
{
    constexpr std::uint64_t maxReservations = 4096;
    if (const auto allowed = mayGoOn(); !allowed)
        return refuse(allowed.error());
    if (m_ledger.totals().calls >= maxReservations)
        return refuse("model_policy_exhausted");
    const auto quote = m_quoter.quote(request.turn, 0, request.digest());
    if (!quote || !quote->isValidFor(request.digest()))
        return refuse("model_policy_invalid_quote");
    if (const auto allowed = mayGoOn(); !allowed) // Quoting takes time.
        return refuse(allowed.error());
    if (!m_ledger.reserve({.amounts = quote->amounts}))
        return refuse("model_policy_exhausted");
    const auto reserved = m_inner.reserve(request);
    return reserved && *reserved != request.effectiveBudget ? refuse("reservation_mismatch")
                                                            : reserved;
}

kernel::Refusable<std::int64_t> PricedHook::reserve(const kernel::ModelRequest &request)
{
    auto units = m_work.quote(request);
    if (!units)
        return units;
    const auto price = priceOf(*units, m_pricing.pricePerWorkUnitMinor);
    if (*units == 0)
        return refuse("pricing_zero_work");
    if (!price)
        return refuse("pricing_product_overflow");
    if (!fitsSum(m_totals.exposureMinor(), *price))
        return refuse("pricing_total_overflow");
    if (!m_totals.admits(*price, m_pricing.ceilingMinor))
        return refuse("pricing_budget_exhausted");
    m_totals.reserve(*price);
    return m_work.reserve(request);
}

} // namespace turnscope::policy
