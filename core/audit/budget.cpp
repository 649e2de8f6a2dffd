#include "core/audit/budget.h"

namespace turnscope::audit {

std::int64_t Budget::chartTop() const
{
    constexpr std::int64_t maxHeadroom = 20;
    const auto spent =
        std::max<std::int64_t>({total(), observed.empty() ? 0 : observed.back().total, 1});
    return total() == 0 || ceiling.value_or(0) / maxHeadroom <= spent
               ? std::max(ceiling.value_or(0), spent)
               : spent;
}

std::int64_t Budget::totalAt(EntryIndex entry) const
{
    const std::size_t count =
        reserved.countWhile([&](const BudgetPoint &point) { return point.entry <= entry; });
    return count == 0 ? carried : saturatingAdd(carried, reserved[count - 1].total);
}

void BudgetWriter::add(wire::ChunkWriter<BudgetPoint> &points, EntryIndex entry,
                       std::int64_t amount)
{
    points.append({entry, amount,
                   saturatingAdd(points.size() == 0 ? 0 : points.items().back().total, amount)});
}

} // namespace turnscope::audit
