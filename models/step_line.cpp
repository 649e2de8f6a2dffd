#include "models/step_line.h"

namespace turnscope::models {

QList<QPointF> stepLine(const QRectF &plot, std::size_t count,
                        const std::function<double(std::size_t)> &shareAt)
{
    QList<QPointF> corners;
    for (int across = 0; count > 0 && across <= static_cast<int>(plot.width()); ++across) {
        const auto place = static_cast<std::size_t>(across * static_cast<double>(count) /
                                                    std::max(plot.width(), 1.0));
        const QPointF point(plot.left() + across,
                            plot.bottom() -
                                plot.height() *
                                    std::clamp(shareAt(std::min(place, count - 1)), 0.0, 1.0));
        if (!corners.isEmpty() && corners.last().y() != point.y())
            corners += QPointF(point.x(), corners.last().y());
        if (corners.isEmpty() || corners.last().y() != point.y())
            corners += point;
    }
    if (!corners.isEmpty())
        corners += QPointF(plot.right(), corners.last().y());
    return corners;
}

} // namespace turnscope::models
