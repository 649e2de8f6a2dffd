#include "views/runner/stage_diagram.h"

#include "models/wording/narration.h"
#include "views/common/theme.h"

#include <QHBoxLayout>
#include <QPainter>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using wording::Meaning;
using wording::Narration;
using Status = models::StageProgress::Status;
using Point = models::StageProgress::Point;

StageButton::StageButton(Part part, const kernel::StageInfo &info, QWidget *parent)
    : QAbstractButton(parent), m_part(part), m_progress{info}
{
    const wording::Words words = Narration::stage(info.stage);
    setCheckable(true);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    if (part == Part::Point) {
        setObjectName(u"point%1"_s.arg(info.cancellationPoint.value_or(0)));
        setText(QString::number(info.cancellationPoint.value_or(0)));
        setAccessibleName(Narration::cancellationPoint(info.stage));
        setToolTip(tr("%1. Click to cancel the run when it next gets here.").arg(accessibleName()));
        setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    } else {
        setObjectName(wording::ascii(nameOf(info.stage)));
        setText(words.text);
        setToolTip(tr("%1 Click to pause before it in every turn.").arg(words.note));
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    }
}

void StageButton::setProgress(const models::StageProgress &progress)
{
    m_progress = progress;
    const QStringList statuses = {{}, tr("Next"), tr("Under way"), tr("Done"), tr("Failed")};
    if (m_part == Part::Stage)
        setAccessibleDescription(statuses.at(static_cast<int>(progress.status)));
    else
        setAccessibleDescription(progress.point == Point::Fired ? tr("The run was cancelled here")
                                                                : QString());
    update();
}

QSize StageButton::sizeHint() const
{
    const int line = fontMetrics().height();
    if (m_part == Part::Point)
        return {line + 8, 2 * line + 2};
    return {QFontMetrics(theme::scaled(font(), 1, QFont::Bold)).horizontalAdvance(text()) + line,
            2 * line + 2};
}

QSize StageButton::minimumSizeHint() const
{
    return sizeHint().boundedTo({2 * fontMetrics().height(), QWIDGETSIZE_MAX});
}

void StageButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_part == Part::Point)
        paintPoint(painter);
    else
        paintStage(painter);
    if (hasFocus()) {
        painter.setPen(QPen(palette().text(), 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void StageButton::paintPoint(QPainter &painter) const
{
    const Point point = m_progress.point;
    const Meaning active = point == Point::Fired ? Meaning::Bad : Meaning::Doubtful;
    const QColor ink = theme::ink(point == Point::Idle ? Meaning::Neutral : active, palette());
    const double radius = width() / 2.0 - 2;
    painter.setPen(QPen(ink, point == Point::Armed ? 2.5 : 1));
    painter.setBrush(point == Point::Fired ? ink
                                           : (point == Point::Armed ? theme::wash(active, palette())
                                                                    : palette().base().color()));
    painter.drawEllipse(QRectF(rect()).center(), radius, radius);
    painter.setPen(point == Point::Fired ? palette().base().color() : ink);
    painter.setFont(theme::scaled(font(), 0.9, point == Point::Idle ? QFont::Normal : QFont::Bold));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

void StageButton::paintStage(QPainter &painter) const
{
    constexpr std::array meanings = {Meaning::Neutral, Meaning::Active, Meaning::Active,
                                     Meaning::Good, Meaning::Bad};
    const Status status = m_progress.status;
    const Meaning meaning = meanings.at(static_cast<std::size_t>(status));
    const QColor ink = theme::ink(meaning, palette());
    const bool solid = status == Status::InFlight || status == Status::Failed;
    const QRectF box = QRectF(rect()).adjusted(1, 3, -1, -3);
    painter.setPen(status == Status::Next
                       ? QPen(ink, 1.5)
                       : QPen(status == Status::Ahead ? theme::faint(palette()) : Qt::transparent));
    painter.setBrush(
        status == Status::Ahead ? QBrush() : QBrush(solid ? ink : theme::wash(meaning, palette())));
    painter.drawRoundedRect(box, 5, 5);
    painter.setPen(solid ? palette().base().color() : ink);
    const double squeeze = std::clamp(static_cast<double>(width()) / sizeHint().width(), 0.7, 1.0);
    painter.setFont(theme::scaled(font(), squeeze,
                                  solid || status == Status::Next ? QFont::Bold : QFont::Normal));
    painter.drawText(box, Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, width() - 3));
    if (status == Status::Failed) { // It is as solid as a stage in flight.
        painter.drawLine(box.topRight() + QPointF(-8, 3), box.topRight() + QPointF(-3, 8));
        painter.drawLine(box.topRight() + QPointF(-3, 3), box.topRight() + QPointF(-8, 8));
    }
    if (isChecked()) {
        painter.setPen(palette().base().color());
        painter.setBrush(theme::ink(Meaning::Bad, palette()));
        painter.drawEllipse(QPointF(5, 5), 4.5, 4.5);
    }
}

StageDiagram::StageDiagram(QWidget *parent) : QWidget(parent)
{
    layOut(scenario::Route::Kernel);
}

void StageDiagram::layOut(scenario::Route route)
{
    if (std::exchange(m_route, route) == route)
        return;
    qDeleteAll(findChildren<StageButton *>());
    delete QWidget::layout();
    m_stages.clear();
    m_points.clear();
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (const kernel::StageInfo &info : scenario::stagesOf(route)) {
        const auto add = [&](StageButton::Part part, auto signal) {
            auto *button = new StageButton(part, info);
            connect(button, &StageButton::clicked, this,
                    [this, signal, stage = info.stage](bool checked) {
                        emit(this->*signal)(stage, checked);
                    });
            layout->addWidget(button);
            button->show();
            return button;
        };
        if (info.cancellationPoint)
            m_points[info.stage] = add(StageButton::Part::Point, &StageDiagram::pointToggled);
        m_stages[info.stage] = add(StageButton::Part::Stage, &StageDiagram::breakpointToggled);
    }
    layout->addStretch();
}

void StageDiagram::setState(const scenario::PlaybackState &state,
                            const scenario::Breakpoints &breakpoints)
{
    layOut(state.route);
    for (const models::StageProgress &progress : models::stageProgress(state)) {
        const kernel::Stage stage = progress.info.stage;
        m_stages.at(stage)->setProgress(progress);
        m_stages.at(stage)->setChecked(breakpoints.stages.contains(stage));
        if (const auto point = m_points.find(stage); point != m_points.end()) {
            point->second->setProgress(progress);
            point->second->setChecked(state.armed.contains(stage));
        }
    }
}

} // namespace turnscope::views
