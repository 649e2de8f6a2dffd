#include "views/common/document_pane.h"

#include "views/common/theme.h"

#include <QEvent>

namespace turnscope::views {

using models::Document;

void DocumentPane::setDocument(Document *document)
{
    if (m_document != nullptr)
        m_document->disconnect(this);
    m_document = document;
    if (document != nullptr) {
        connect(document, &Document::changed, this, &DocumentPane::refreshIfVisible);
        connect(document, &Document::selectionChanged, this, &DocumentPane::refreshIfVisible);
    }
    refreshIfVisible();
}

const audit::Inspection *DocumentPane::inspection() const
{
    return m_document != nullptr ? m_document->inspection().get() : nullptr;
}

void DocumentPane::refreshIfVisible()
{
    if (isVisible())
        refresh();
}

bool DocumentPane::event(QEvent *event)
{
    if (event->type() == QEvent::Show || event->type() == theme::changeEvent())
        refreshIfVisible();
    return QWidget::event(event);
}

} // namespace turnscope::views
