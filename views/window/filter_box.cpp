#include "views/window/filter_box.h"

#include "views/common/theme.h"
#include "views/journal/journal_page.h"
#include "views/journal/journal_tree.h"

#include <QKeyEvent>

namespace turnscope::views {

FilterBox::FilterBox(DocumentTabs &tabs, QWidget *parent) : QLineEdit(parent), m_tabs(tabs)
{
    setAccessibleName(tr("Filter"));
    setPlaceholderText(tr("Filter: words, kind:failed, turn:3..9"));
    setClearButtonEnabled(true);
    setEnabled(false);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(200));
    connect(this, &QLineEdit::textEdited, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &FilterBox::apply);
    connect(&tabs, &DocumentTabs::stateChanged, this, &FilterBox::follow);
}

void FilterBox::follow()
{
    models::Document *document = m_tabs.current();
    const QString query = document != nullptr ? document->query() : QString();
    setEnabled(document != nullptr);
    if (document == m_document && query == m_query)
        return;
    m_document = document;
    m_query = query;
    m_pause.stop();
    setText(query);
    showMistake({});
}

void FilterBox::apply()
{
    m_pause.stop();
    const QString before = std::exchange(m_query, text());
    const auto applied = m_document->setQuery(text());
    if (!applied)
        m_query = before;
    showMistake(applied ? QString() : applied.error());
}

void FilterBox::showMistake(const QString &mistake)
{
    if (mistake == toolTip())
        return;
    QPalette marked;
    if (!mistake.isEmpty())
        marked.setColor(QPalette::Base,
                        theme::wash(wording::Meaning::Bad, parentWidget()->palette()));
    setPalette(marked);
    setToolTip(mistake);
    emit judged(mistake);
}

void FilterBox::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter &&
        key != Qt::Key_Down) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    if (key == Qt::Key_Escape)
        clear();
    apply();
    if (toolTip().isEmpty())
        m_tabs.currentPage()->tree()->setFocus();
}

} // namespace turnscope::views
