#pragma once

#include "models/documents/document.h"
#include "models/items/table_model.h"
#include "models/job.h"
#include "models/wording/comparison_wording.h"
#include "views/common/label.h"

#include <QPointer>

class QCheckBox;
class QTableView;
class QTextBrowser;

namespace turnscope::views {

class PairChart;

/// Two journals side by side.
class CompareWindow : public QWidget
{
    Q_OBJECT

public:
    struct Side {
        QString name;
        audit::SharedInspection journal;                     ///< Of a known format.
        QPointer<const models::Document> document = nullptr; ///< It is followed while it is open.
    };

    CompareWindow(Side left, Side right, QWidget *parent);

protected:
    bool event(QEvent *event) override;

private:
    QLayout *makeControls();
    void compare();
    /// Compares until it has caught up with both sides, which may change faster than that.
    void follow();
    void showComparison(const std::shared_ptr<const audit::Comparison> &comparison);
    void goToDifference(int by);
    void showRow();
    void showContrasts();

    Side m_left;
    Side m_right;
    std::shared_ptr<const audit::Comparison> m_comparison;
    std::vector<wording::Contrast> m_contrasts;
    models::TableModel *m_model;
    QTableView *m_table;
    QCheckBox *m_shape;
    QTextBrowser *m_details;
    PairChart *m_chart;
    Label *m_verdict = new Label;
    models::Job m_comparing;
    models::Job m_contrasting;
};

} // namespace turnscope::views
