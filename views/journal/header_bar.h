#pragma once

#include "views/common/document_pane.h"
#include "views/common/label.h"

namespace turnscope::views {

/// A journal at a glance: its outcome and why, the audit, the chain, the budget and the size.
class HeaderBar : public DocumentPane
{
    Q_OBJECT

public:
    explicit HeaderBar(QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    Label *m_outcome = new Label(Label::Look::Badge);
    Label *m_why = new Label(Label::Look::Paragraph);
    Label *m_audit = new Label;
    Label *m_head = new Label(Label::Look::Digest);
    Label *m_budget = new Label;
    Label *m_size = new Label;
};

} // namespace turnscope::views
