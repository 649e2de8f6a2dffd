#pragma once

#include <QList>
#include <QRectF>

#include <functional>

namespace turnscope::models {

/// The corners of a line across `plot` that moves in steps. It is sampled once for each unit of
/// width, so its cost does not grow with the journal. `shareAt` is given a place from 0 to `count`
/// less one, and gives the height there as a share of the plot's.
[[nodiscard]] QList<QPointF> stepLine(const QRectF &plot, std::size_t count,
                                      const std::function<double(std::size_t)> &shareAt);

} // namespace turnscope::models
