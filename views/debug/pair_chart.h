#pragma once

#include "core/audit/comparison.h"

#include <QWidget>

namespace turnscope::views {

/// What two journals had spent at each row of their comparison.
class PairChart : public QWidget
{
    Q_OBJECT

public:
    PairChart() { setAccessibleName(tr("Both budgets")); }

    void setRow(std::shared_ptr<const audit::Comparison> comparison, std::size_t row);
    [[nodiscard]] QSize minimumSizeHint() const override { return {260, 110}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::shared_ptr<const audit::Comparison> m_comparison;
    std::size_t m_row = 0;
};

} // namespace turnscope::views
