#pragma once

#include "models/documents/document.h"

#include <QPointer>
#include <QWidget>

namespace turnscope::views {

/// A pane that shows something about the current document, and keeps up with it.
class DocumentPane : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Null when nothing is open.
    void setDocument(models::Document *document);

protected:
    [[nodiscard]] models::Document *document() const { return m_document; }
    /// Null when there is no document, or it has nothing to show yet.
    [[nodiscard]] const audit::Inspection *inspection() const;

    /// Called when the document, its selection or the theme changes, unless the pane is out of
    /// sight, in which case it is called when the pane is next shown.
    virtual void refresh() = 0;
    bool event(QEvent *event) override;

private:
    void refreshIfVisible();

    QPointer<models::Document> m_document;
};

} // namespace turnscope::views
