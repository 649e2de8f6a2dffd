#pragma once

#include "models/items/findings_model.h"
#include "views/common/document_pane.h"
#include "views/common/label.h"

class QTableView;

namespace turnscope::views {

/// The audit's findings. Choosing one goes to its entry and highlights its bytes.
class FindingsPane : public DocumentPane
{
    Q_OBJECT

public:
    explicit FindingsPane(QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    void goTo(const QModelIndex &index);

    models::FindingsModel *m_model;
    QTableView *m_table;
    Label *m_verdict = new Label(Label::Look::Caption);
};

} // namespace turnscope::views
