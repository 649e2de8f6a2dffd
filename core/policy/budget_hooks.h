#pragma once

#include "core/kernel/budget_ledger.h"
#include "core/policy/policy_ledger.h"
#include "core/policy/priced_envelope.h"

/// Budget hooks for the version 1 kernel that add a rule to another. What each is given must
/// outlive it.
namespace turnscope::policy {

/// Holds each turn, as one fresh attempt, to a model policy.
class PolicyHook final : public kernel::BudgetHook
{
public:
    PolicyHook(PolicyLedger &ledger, Quoter &quoter, kernel::BudgetHook &inner)
        : m_ledger(ledger), m_quoter(quoter), m_inner(inner)
    {}

    kernel::Refusable<std::int64_t> reserve(const kernel::ModelRequest &request) override;
    void record(const kernel::Usage &usage) override { m_inner.record(usage); }
    kernel::Refusable<void> checkDeadline() override;

private:
    kernel::Refusable<void> mayGoOn();

    PolicyLedger &m_ledger;
    Quoter &m_quoter;
    kernel::BudgetHook &m_inner;
};

/// Charges money for each unit of work.
class PricedHook final : public kernel::BudgetHook
{
public:
    /// `totals` are those after every stored attempt.
    PricedHook(Pricing pricing, MoneyTotals totals, kernel::BudgetLedger &work)
        : m_pricing(std::move(pricing)), m_totals(totals), m_work(work)
    {}

    kernel::Refusable<std::int64_t> reserve(const kernel::ModelRequest &request) override;
    void record(const kernel::Usage &usage) override { m_work.record(usage); }
    kernel::Refusable<void> checkDeadline() override { return m_work.checkDeadline(); }

private:
    Pricing m_pricing;
    MoneyTotals m_totals;
    kernel::BudgetLedger &m_work;
};

} // namespace turnscope::policy
