#include "models/report/budget_figure.h"

#include "models/step_line.h"
#include "models/wording/format_wording.h"

namespace turnscope::report {
namespace {

using namespace Qt::StringLiterals;

Html line(const QList<QPointF> &corners, const QString &style)
{
    QString points;
    for (const QPointF &corner : corners)
        points += u"%1,%2 "_s.arg(qRound(corner.x())).arg(qRound(corner.y()));
    return Html::tag("polyline", {}, {{"class", style}, {"points", points}});
}

Html label(const QPointF &at, const QString &anchor, const QString &text)
{
    return Html::tag(
        "text", text,
        {{"x", QString::number(at.x())}, {"y", QString::number(at.y())}, {"text-anchor", anchor}});
}

} // namespace

Html budgetFigure(const audit::Inspection &journal, const audit::Budget &budget)
{
    const QRectF plot(10, 22, 700, 110);
    const std::int64_t top = budget.chartTop();
    const auto shareOf = [top](std::int64_t amount) {
        return static_cast<double>(amount) / static_cast<double>(top);
    };
    const QString topText = wording::amountText(top, budget.currency);
    const bool showsCeiling = budget.ceiling == top;
    const QPointF below(0, 16);
    const Html parts =
        line({plot.topLeft(), plot.bottomLeft(), plot.bottomRight()}, u"axis"_s) +
        (showsCeiling ? line({plot.topLeft(), plot.topRight()}, u"ceiling"_s) : Html()) +
        line(models::stepLine(
                 plot, journal.entries.size(),
                 [&](std::size_t entry) { return shareOf(budget.totalAt(EntryIndex::at(entry))); }),
             u"spent"_s) +
        label(plot.topLeft() - below / 2, u"start"_s,
              showsCeiling ? QCoreApplication::translate("AuditReport", "ceiling %1").arg(topText)
                           : topText) +
        label(plot.bottomLeft() + below, u"start"_s,
              wording::Overview::groupTitle(journal.groups[0])) +
        label(plot.bottomRight() + below, u"end"_s,
              wording::Overview::groupTitle(journal.groups.back()));
    return Html::tag("svg", parts,
                     {{"viewBox", u"0 0 720 156"_s},
                      {"role", u"img"_s},
                      {"aria-label", wording::Overview::budgetLine(journal, budget)}});
}

} // namespace turnscope::report
