#pragma once

#include "models/documents/tamper_document.h"
#include "views/common/document_pane.h"
#include "views/common/label.h"

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace turnscope::views {

/// Chooses the edit to a TamperDocument, and says which check catches it.
class TamperPane : public DocumentPane
{
    Q_OBJECT

public:
    TamperPane();

protected:
    void refresh() override;

private:
    [[nodiscard]] models::TamperDocument *copy() const
    {
        return qobject_cast<models::TamperDocument *>(document());
    }
    void showTampering(const audit::Tampering &tampering);
    /// A change of edit, entry or field also starts the value afresh.
    void choose(bool keepsValue);

    QComboBox *m_edit;
    QSpinBox *m_entry;
    QComboBox *m_field;
    QLineEdit *m_value;
    QCheckBox *m_covers;
    Label *m_verdict = new Label(Label::Look::Paragraph);
    Label *m_checks = new Label(Label::Look::Caption);
};

} // namespace turnscope::views
