#pragma once

#include "core/policy/money.h"
#include "core/wire/chunks.h"

namespace turnscope::audit {

struct BudgetPoint {
    EntryIndex entry;
    std::int64_t amount = 0;
    std::int64_t total = 0; ///< Of this journal's own points, up to this one.
};

/// One thing that an invocation spends.
struct Budget {
    std::string_view name;
    std::optional<std::int64_t> ceiling; ///< Only where it is known.
    std::int64_t carried = 0;            ///< Reserved before the first entry.
    std::optional<policy::Currency> currency;
    wire::Chunks<BudgetPoint> reserved;
    /// What was reported afterwards. An attempt whose usage is unknown has no point.
    wire::Chunks<BudgetPoint> observed;
    /// How many attempts could have reported. None if the format has no such reports.
    std::optional<std::size_t> attempts;

    /// What had been reserved once `entry` was written.
    [[nodiscard]] std::int64_t totalAt(EntryIndex entry) const;
    [[nodiscard]] std::int64_t total() const
    {
        return totalAt({std::numeric_limits<std::uint32_t>::max()});
    }
    /// The amount for the top of a chart: the ceiling, unless that would flatten the spending.
    [[nodiscard]] std::int64_t chartTop() const;
};

class BudgetWriter
{
public:
    explicit BudgetWriter(std::string_view name) : m_name(name) {}

    template <class Amount>
    void reserve(EntryIndex entry, Amount amount)
    {
        add(m_reserved, entry, clamped(amount));
    }
    /// An unknown amount is left out.
    template <class Amount>
    void observe(EntryIndex entry, const std::optional<Amount> &amount)
    {
        if (amount)
            add(m_observed, entry, clamped(*amount));
    }

    [[nodiscard]] bool isEmpty() const { return m_reserved.size() == 0 && m_observed.size() == 0; }
    [[nodiscard]] Budget snapshot(std::optional<std::int64_t> ceiling = std::nullopt,
                                  std::optional<std::size_t> attempts = std::nullopt) const
    {
        return {.name = m_name,
                .ceiling = ceiling,
                .reserved = m_reserved.items(),
                .observed = m_observed.items(),
                .attempts = attempts};
    }

    template <class Amount>
    static std::int64_t clamped(Amount amount)
    {
        constexpr auto most = std::numeric_limits<std::int64_t>::max();
        return std::cmp_greater(amount, most) ? most : static_cast<std::int64_t>(amount);
    }

private:
    static void add(wire::ChunkWriter<BudgetPoint> &points, EntryIndex entry, std::int64_t amount);

    std::string_view m_name;
    wire::ChunkWriter<BudgetPoint> m_reserved;
    wire::ChunkWriter<BudgetPoint> m_observed;
};

} // namespace turnscope::audit
