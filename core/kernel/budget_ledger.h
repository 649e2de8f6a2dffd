#pragma once

#include "core/kernel/seams.h"

namespace turnscope::kernel {

struct BudgetLimits {
    std::int64_t ceiling = 0;
    std::optional<std::int64_t> deadlineMillis; ///< An instant on the clock, not a duration.
    std::int64_t carried = 0; ///< Spent by the invocation that this one took over from.
};

/// The plain budget hook: a ceiling and an absolute deadline. It never refunds.
class BudgetLedger final : public BudgetHook
{
public:
    /// Starts with the reservations of the `kept` entries charged. `clock` must outlive it.
    BudgetLedger(BudgetLimits limits, const Clock &clock, std::span<const journal::Entry> kept);

    /// What reserve() would give, changing nothing.
    [[nodiscard]] Refusable<std::int64_t> quote(const ModelRequest &request);
    Refusable<std::int64_t> reserve(const ModelRequest &request) override;
    void record(const Usage & /*usage*/) override {}
    Refusable<void> checkDeadline() override;

    [[nodiscard]] std::int64_t committed() const { return m_committed; }

private:
    BudgetLimits m_limits;
    const Clock &m_clock;
    std::int64_t m_committed;
};

/// The sum of the entries' reservations.
[[nodiscard]] std::int64_t reservedIn(std::span<const journal::Entry> entries);

/// What a ceiling leaves after `committed`; never below zero.
[[nodiscard]] std::int64_t budgetLeft(std::int64_t ceiling, std::int64_t committed);

} // namespace turnscope::kernel
