#pragma once

#include "models/stage_progress.h"

#include <QAbstractButton>

namespace turnscope::views {

/// One stage, or the cancellation point before it. Checked means a breakpoint, or an armed point.
class StageButton : public QAbstractButton
{
    Q_OBJECT

public:
    enum class Part { Point, Stage };

    StageButton(Part part, const kernel::StageInfo &info, QWidget *parent = nullptr);

    void setProgress(const models::StageProgress &progress);
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintPoint(QPainter &painter) const;
    void paintStage(QPainter &painter) const;

    Part m_part;
    models::StageProgress m_progress;
};

/// The stages of a turn in a row, with the five cancellation points between them.
class StageDiagram : public QWidget
{
    Q_OBJECT

public:
    explicit StageDiagram(QWidget *parent = nullptr);

    void setState(const scenario::PlaybackState &state, const scenario::Breakpoints &breakpoints);

signals:
    void pointToggled(turnscope::kernel::Stage stage, bool armed);
    void breakpointToggled(turnscope::kernel::Stage stage, bool set);

private:
    void layOut(scenario::Route route);

    std::optional<scenario::Route> m_route;
    std::map<kernel::Stage, StageButton *> m_stages;
    std::map<kernel::Stage, StageButton *> m_points;
};

} // namespace turnscope::views
