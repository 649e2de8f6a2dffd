#include "views/debug/pair_chart.h"

#include "models/step_line.h"
#include "models/wording/format_wording.h"
#include "views/common/theme.h"

#include <QPainter>

namespace turnscope::views {

using wording::Meaning;

void PairChart::setRow(std::shared_ptr<const audit::Comparison> comparison, std::size_t row)
{
    m_comparison = std::move(comparison);
    m_row = row;
    update();
}

void PairChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (!m_comparison || m_comparison->rows.empty())
        return;
    const auto &rows = m_comparison->rows;
    const double line = fontMetrics().height();
    const QRectF plot = QRectF(rect()).adjusted(10, 2 * line + 12, -10, -10);
    const auto top = static_cast<double>(std::max(
        {m_comparison->left->committed(), m_comparison->right->committed(), std::int64_t{1}}));
    const double x = plot.left() + plot.width() * (static_cast<double>(m_row) + 0.5) /
                                       static_cast<double>(rows.size());
    painter.setPen(theme::ink(Meaning::Neutral, palette()));
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));

    for (const bool isLeft : {true, false}) {
        const audit::Inspection &journal = isLeft ? *m_comparison->left : *m_comparison->right;
        const audit::Budget &budget = journal.budgets.front();
        const auto spentAt = [&](std::size_t row) {
            const std::size_t entries = isLeft ? rows[row].leftEntries : rows[row].rightEntries;
            return entries > 0 ? budget.totalAt(EntryIndex::at(entries - 1)) : budget.carried;
        };
        painter.setPen(QPen(theme::ink(isLeft ? Meaning::Active : Meaning::Doubtful, palette()), 2,
                            isLeft ? Qt::SolidLine : Qt::DashLine));
        painter.drawPolyline(models::stepLine(plot, rows.size(), [&](std::size_t row) {
            return static_cast<double>(spentAt(row)) / top;
        }));
        const double y = isLeft ? line : 2 * line;
        painter.drawLine(QPointF(plot.left(), y - line / 4),
                         QPointF(plot.left() + 22, y - line / 4));
        painter.drawText(
            QPointF(plot.left() + 28, y),
            (isLeft ? tr("A: %1 spent here, %2 in all") : tr("B: %1 spent here, %2 in all"))
                .arg(wording::amountText(spentAt(m_row), budget.currency),
                     wording::amountText(budget.total(), budget.currency)));
    }
}

} // namespace turnscope::views
