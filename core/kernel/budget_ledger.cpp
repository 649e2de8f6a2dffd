#include "core/kernel/budget_ledger.h"

namespace turnscope::kernel {
namespace {

using journal::LedgerRefusal;

tl::unexpected<std::string> refuse(LedgerRefusal refusal)
{
    return tl::unexpected(std::string(nameOf(refusal)));
}

} // namespace

std::int64_t reservedIn(std::span<const journal::Entry> entries)
{
    std::int64_t total = 0;
    for (const journal::Entry &entry : entries) {
        if (const auto *intent = entry.as<journal::RequestIntent>())
            total = saturatingAdd(total, intent->reservedBudget);
    }
    return total;
}

std::int64_t budgetLeft(std::int64_t ceiling, std::int64_t committed)
{
    std::int64_t left = 0;
    if (ceiling > committed && __builtin_sub_overflow(ceiling, committed, &left))
        return std::numeric_limits<std::int64_t>::max();
    return left;
}

BudgetLedger::BudgetLedger(BudgetLimits limits, const Clock &clock,
                           std::span<const journal::Entry> kept)
    : m_limits(limits), m_clock(clock), m_committed(saturatingAdd(limits.carried, reservedIn(kept)))
{}

Refusable<std::int64_t> BudgetLedger::reserve(const ModelRequest &request)
{
    auto amount = quote(request);
    m_committed = saturatingAdd(m_committed, amount.value_or(0));
    return amount;
}

Refusable<std::int64_t> BudgetLedger::quote(const ModelRequest &request)
{
    const std::int64_t amount = request.effectiveBudget;
    if (auto inTime = checkDeadline(); !inTime)
        return tl::unexpected(std::move(inTime.error()));
    if (amount < 0)
        return refuse(LedgerRefusal::NegativeRequest);
    if (amount > budgetLeft(m_limits.ceiling, m_committed))
        return refuse(LedgerRefusal::BudgetExhausted);
    return amount;
}

Refusable<void> BudgetLedger::checkDeadline()
{
    if (m_limits.deadlineMillis && m_clock.nowMillis() >= *m_limits.deadlineMillis)
        return refuse(LedgerRefusal::DeadlineExceeded);
    return {};
}

} // namespace turnscope::kernel
