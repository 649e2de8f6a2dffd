#include "core/audit/budget.h"

namespace turnscope::audit {
namespace {

std::optional<std::int64_t> totalOf(const wire::Chunks<BudgetPoint> &points, EntryIndex entry)
{
    const std::size_t count =
        points.countWhile([&](const BudgetPoint &point) { return point.entry <= entry; });
    return count == 0 ? std::nullopt : std::optional(points[count - 1].total);
}

} // namespace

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
    return saturatingAdd(carried, totalOf(reserved, entry).value_or(0));
}

std::optional<std::int64_t> Budget::observedAt(EntryIndex entry) const
{
    return totalOf(observed, entry);
}

void BudgetWriter::add(wire::ChunkWriter<BudgetPoint> &points, EntryIndex entry,
                       std::int64_t amount)
{
    points.append({entry, amount,
                   saturatingAdd(points.size() == 0 ? 0 : points.items().back().total, amount)});
}

} // namespace turnscope::audit
