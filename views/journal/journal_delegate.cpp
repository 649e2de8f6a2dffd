#include "views/journal/journal_delegate.h"

#include "models/items/journal_model.h"
#include "views/common/theme.h"

#include <QPainter>

namespace turnscope::views {
namespace {

using models::JournalModel;
using wording::Meaning;

/// A dot for progress, a diamond for a failure, a triangle for a warning and a ring for an entry
/// that is not vouched for. Returns the width used.
int paintSign(QPainter &painter, const QRect &area, Meaning meaning, const QPalette &palette)
{
    const double radius = area.height() * 0.17;
    const QPointF centre(area.left() + radius + 1, area.top() + area.height() / 2.0);
    const double reach = 1.3 * radius;
    painter.setPen(theme::ink(meaning, palette));
    painter.setBrush(meaning == Meaning::Neutral ? QBrush() : theme::ink(meaning, palette));
    if (meaning == Meaning::Bad)
        painter.drawPolygon(
            QPolygonF({{0, -reach}, {reach, 0}, {0, reach}, {-reach, 0}}).translated(centre));
    else if (meaning == Meaning::Doubtful)
        painter.drawPolygon(
            QPolygonF({{0, -reach}, {reach, radius}, {-reach, radius}}).translated(centre));
    else
        painter.drawEllipse(centre, radius, radius);
    return static_cast<int>(4 * radius) + 1;
}

/// A failed phase is solid, a doubtful one framed, and a missing one a dot. Returns the width used.
int paintPhases(QPainter &painter, const QStyleOptionViewItem &option, const QRect &area,
                const QList<models::PhaseMark> &phases)
{
    const QPalette &palette = option.palette;
    const int side = option.fontMetrics.height();
    QRect box(area.left(), area.top() + (area.height() - side) / 2, side - 1, side);
    painter.setFont(theme::scaled(option.font, 0.78, QFont::Bold));
    for (const models::PhaseMark &phase : phases) {
        const Meaning meaning = phase.meaning.value_or(Meaning::Neutral);
        const QColor ink = theme::ink(meaning, palette);
        if (phase.meaning)
            painter.fillRect(box, meaning == Meaning::Bad ? ink : theme::wash(meaning, palette));
        painter.setPen(meaning == Meaning::Bad ? palette.base().color() : ink);
        if (meaning == Meaning::Doubtful)
            painter.drawRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5));
        painter.drawText(box, Qt::AlignCenter, phase.meaning ? phase.letter : QStringLiteral("·"));
        box.translate(side, 0);
    }
    return phases.isEmpty() ? 0 : box.left() - area.left() + 6;
}

} // namespace

void JournalDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    const bool isTurn = !index.parent().isValid();
    const int column = index.column();
    auto meaning = index.data(JournalModel::MeaningRole).value<Meaning>();
    const bool doubted = index.data(JournalModel::StandingRole).value<JournalModel::Standing>() ==
                         JournalModel::Standing::Doubted;
    const bool isDigits =
        column == JournalModel::NumberColumn || column == JournalModel::LinkColumn;
    QRect area = option.rect.adjusted(3, 0, -5, 0);

    painter->save();
    painter->setClipRect(option.rect);
    painter->setRenderHint(QPainter::Antialiasing);
    if (column == JournalModel::TitleColumn && !isTurn) {
        const Meaning sign = std::exchange(meaning, Meaning::Neutral);
        area.setLeft(area.left() +
                     paintSign(*painter, area,
                               doubted && sign == Meaning::Good ? Meaning::Neutral : sign,
                               option.palette));
    } else if (column == JournalModel::SummaryColumn && isTurn) {
        area.setLeft(
            area.left() +
            paintPhases(*painter, option, area,
                        index.data(JournalModel::PhasesRole).value<QList<models::PhaseMark>>()));
    }

    QFont font = isDigits ? theme::monospace(option.font) : option.font;
    font.setBold(isTurn && column == JournalModel::TitleColumn);
    const bool quiet = doubted || isDigits || column == JournalModel::RecoveryColumn;
    painter->setFont(font);
    painter->setPen(quiet ? theme::ink(meaning, option.palette)
                          : theme::text(meaning, option.palette));
    painter->drawText(
        area, index.data(Qt::TextAlignmentRole).toInt() | Qt::TextSingleLine,
        painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, area.width()));
    painter->restore();
}

QSize JournalDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {option.fontMetrics.horizontalAdvance(index.data().toString()) + 24,
            option.fontMetrics.height() + 7};
}

} // namespace turnscope::views
