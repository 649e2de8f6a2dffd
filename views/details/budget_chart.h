#pragma once

#include "views/common/document_pane.h"

namespace turnscope::views {

/// What had been spent at each entry. It marks the selected entry, and a click or drag selects one.
class BudgetChart : public DocumentPane
{
    Q_OBJECT

public:
    explicit BudgetChart(QWidget *parent = nullptr);

    /// Which of the inspection's budgets to show.
    void setBudget(std::size_t position) { m_budget = position; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {160, 90}; }

protected:
    void refresh() override { update(); }
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Maps entries and amounts to the plot.
    struct Scale {
        QRectF plot;
        std::size_t entries = 0;
        std::int64_t top = 1;

        [[nodiscard]] double x(double entry) const
        {
            return plot.left() + plot.width() * entry / static_cast<double>(entries);
        }
        [[nodiscard]] double y(std::int64_t amount) const;
        [[nodiscard]] EntryIndex entryAt(double x) const;
    };

    /// Null if there is nothing to draw.
    [[nodiscard]] const audit::Budget *budget() const;
    [[nodiscard]] Scale scaleFor(const audit::Budget &budget) const;
    /// What had been spent at the selected entry. Empty if there is nothing to say.
    [[nodiscard]] QString readout(const audit::Budget &budget) const;
    void paintAxes(QPainter &painter, const Scale &scale, const audit::Budget &budget) const;
    void paintSteps(QPainter &painter, const Scale &scale, const audit::Budget &budget) const;
    void paintReports(QPainter &painter, const Scale &scale, const audit::Budget &budget) const;
    void paintSelection(QPainter &painter, const Scale &scale, const audit::Budget &budget) const;

    std::size_t m_budget = 0;
};

} // namespace turnscope::views
