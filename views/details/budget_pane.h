#pragma once

#include "views/common/document_pane.h"
#include "views/common/label.h"

class QComboBox;

namespace turnscope::views {

class BudgetChart;

/// The chart, with a choice of every budget that the journal has.
class BudgetPane : public DocumentPane
{
    Q_OBJECT

public:
    explicit BudgetPane(QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    QComboBox *m_choice;
    Label *m_reported = new Label(Label::Look::Caption);
    BudgetChart *m_chart;
};

} // namespace turnscope::views
