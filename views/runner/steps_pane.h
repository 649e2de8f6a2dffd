#pragma once

#include "models/items/steps_model.h"
#include "views/common/document_pane.h"

class QTableView;

namespace turnscope::views {

/// Every step of the current run, for reading back what went by too fast.
class StepsPane : public DocumentPane
{
    Q_OBJECT

public:
    explicit StepsPane(QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    models::StepsModel *m_model;
    QTableView *m_table;
};

} // namespace turnscope::views
