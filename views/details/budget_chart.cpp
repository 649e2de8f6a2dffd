#include "views/details/budget_chart.h"

#include "models/step_line.h"
#include "views/common/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace turnscope::views {

using wording::Meaning;

double BudgetChart::Scale::y(std::int64_t amount) const
{
    return plot.bottom() -
           plot.height() *
               std::clamp(static_cast<double>(amount) / static_cast<double>(top), 0.0, 1.0);
}

EntryIndex BudgetChart::Scale::entryAt(double x) const
{
    const double share = std::max((x - plot.left()) / plot.width(), 0.0);
    return EntryIndex::at(
        std::min(static_cast<std::size_t>(share * static_cast<double>(entries)), entries - 1));
}

BudgetChart::BudgetChart(QWidget *parent) : DocumentPane(parent)
{
    setAccessibleName(tr("Budget chart"));
    setFocusPolicy(Qt::StrongFocus);
}

const audit::Budget *BudgetChart::budget() const
{
    const audit::Inspection *shown = inspection();
    return shown != nullptr && !shown->entries.empty() && m_budget < shown->budgets.size()
               ? &shown->budgets[m_budget]
               : nullptr;
}

BudgetChart::Scale BudgetChart::scaleFor(const audit::Budget &budget) const
{
    const std::int64_t top = budget.chartTop();
    const int line = fontMetrics().height();
    const int labels = std::min(
        fontMetrics().horizontalAdvance(wording::amountText(top, budget.currency)), width() / 3);
    return {QRectF(rect()).adjusted(labels + 12, line + 8, -12, -line - 8),
            inspection()->entries.size(), top};
}

void BudgetChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    const audit::Budget *shown = budget();
    if (shown == nullptr)
        return;
    const Scale scale = scaleFor(*shown);
    painter.setFont(theme::scaled(font(), 0.9));
    if (!shown->reserved.empty() || shown->observed.empty())
        paintSteps(painter, scale, *shown);
    paintReports(painter, scale, *shown);
    paintAxes(painter, scale, *shown);
    paintSelection(painter, scale, *shown);
}

QString BudgetChart::readout(const audit::Budget &budget) const
{
    const auto entry = document()->selection().entry;
    if (!entry || (budget.reserved.empty() && !budget.observed.empty()))
        return {};
    return (budget.attempts ? tr("%1 reserved") : tr("%1 spent"))
        .arg(wording::amountText(budget.totalAt(*entry), budget.currency));
}

void BudgetChart::paintAxes(QPainter &painter, const Scale &scale,
                            const audit::Budget &budget) const
{
    const QRectF &plot = scale.plot;
    const double line = fontMetrics().height();
    painter.setPen(theme::ink(Meaning::Neutral, palette()));
    for (const std::int64_t amount : {std::int64_t{0}, scale.top}) {
        const QRectF label(0, scale.y(amount) - line / 2, plot.left() - 5, line);
        painter.drawText(
            label, Qt::AlignRight | Qt::AlignVCenter,
            painter.fontMetrics().elidedText(
                wording::amountText(amount, amount != 0 ? budget.currency : std::nullopt),
                Qt::ElideRight, static_cast<int>(label.width())));
    }
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());

    const audit::Inspection &shown = *inspection();
    const double labelWidth =
        fontMetrics().horizontalAdvance(tr("turn %1").arg(shown.groups.size())) + 6;
    for (double from = plot.left(); from < plot.right();) {
        const std::size_t group = shown.groups.countWhile(
            [&](const audit::Group &earlier) { return scale.x(earlier.first.value) < from; });
        if (group == shown.groups.size())
            break;
        const double x = scale.x(shown.groups[group].first.value);
        painter.drawLine(QPointF(x, plot.bottom()), QPointF(x, plot.bottom() + 3));
        const audit::Group &marked = shown.groups[group];
        const bool named =
            marked.turn && marked.role == audit::Group::Role::Turn && x + labelWidth < width() + 8;
        if (named)
            painter.drawText(QPointF(x + 2, plot.bottom() + line),
                             tr("turn %1").arg(marked.turn->value));
        from = x + (named ? labelWidth : 4);
    }

    if (budget.ceiling)
        painter.setPen(QPen(theme::ink(Meaning::Bad, palette()), 1, Qt::DashLine));
    if (budget.ceiling && *budget.ceiling <= scale.top)
        painter.drawLine(QPointF(plot.left(), scale.y(*budget.ceiling)),
                         QPointF(plot.right(), scale.y(*budget.ceiling)));
    const QString ceiling =
        budget.ceiling ? tr("ceiling %1").arg(wording::amountText(*budget.ceiling, budget.currency))
                       : tr("ceiling not in the file");
    const QFontMetrics metrics = painter.fontMetrics();
    const int room =
        static_cast<int>(plot.width()) - metrics.horizontalAdvance(readout(budget)) - 6;
    painter.drawText(QPointF(plot.left(), plot.top() - 6),
                     metrics.elidedText(ceiling, Qt::ElideMiddle, room));
}

void BudgetChart::paintSteps(QPainter &painter, const Scale &scale,
                             const audit::Budget &budget) const
{
    const QPolygonF steps = models::stepLine(scale.plot, scale.entries, [&](std::size_t entry) {
        return static_cast<double>(budget.totalAt(EntryIndex::at(entry))) /
               static_cast<double>(scale.top);
    });
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::wash(Meaning::Active, palette()));
    painter.drawPolygon(QPolygonF(steps) << scale.plot.bottomRight() << scale.plot.bottomLeft());
    painter.setPen(QPen(theme::ink(Meaning::Active, palette()), 2));
    painter.drawPolyline(steps);
}

void BudgetChart::paintReports(QPainter &painter, const Scale &scale,
                               const audit::Budget &budget) const
{
    // Dots and no line: between two reports, usage may be unknown.
    constexpr std::size_t maxDots = 200;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().base().color());
    painter.setBrush(palette().text());
    for (std::size_t i = 0; i < budget.observed.size(); i += 1 + budget.observed.size() / maxDots)
        painter.drawEllipse(QPointF(scale.x(budget.observed[i].entry.value + 0.5),
                                    scale.y(budget.observed[i].total)),
                            3.5, 3.5);
    painter.restore();
}

void BudgetChart::paintSelection(QPainter &painter, const Scale &scale,
                                 const audit::Budget &budget) const
{
    const auto entry = document()->selection().entry;
    if (!entry)
        return;
    const QPointF point(scale.x(entry->value + 0.5), scale.y(budget.totalAt(*entry)));
    painter.setPen(theme::ink(hasFocus() ? Meaning::Active : Meaning::Neutral, palette()));
    painter.drawLine(QPointF(point.x(), scale.plot.top()), QPointF(point.x(), scale.plot.bottom()));
    if (readout(budget).isEmpty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(theme::ink(Meaning::Active, palette()));
    painter.drawEllipse(point, 3.5, 3.5);
    painter.setPen(palette().text().color());
    painter.drawText(QRectF(0, 0, scale.plot.right(), scale.plot.top() - 3),
                     Qt::AlignRight | Qt::AlignBottom, readout(budget));
}

void BudgetChart::mouseMoveEvent(QMouseEvent *event)
{
    if (const audit::Budget *shown = budget()) {
        const EntryIndex entry = scaleFor(*shown).entryAt(event->position().x());
        document()->reveal(
            {document()->showsBookkeeping() ? entry : inspection()->firstToShow(entry)});
    }
}

void BudgetChart::keyPressEvent(QKeyEvent *event)
{
    const audit::Budget *shown = budget();
    const bool forward = event->key() == Qt::Key_Right;
    if (shown == nullptr || (!forward && event->key() != Qt::Key_Left)) {
        DocumentPane::keyPressEvent(event);
        return;
    }
    const EntryIndex from = document()->selection().entry.value_or(EntryIndex());
    const std::size_t passed = shown->reserved.countWhile([&](const audit::BudgetPoint &point) {
        return forward ? point.entry <= from : point.entry < from;
    });
    if (forward ? passed < shown->reserved.size() : passed > 0)
        document()->reveal({shown->reserved[forward ? passed : passed - 1].entry});
}

} // namespace turnscope::views
