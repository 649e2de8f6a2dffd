#pragma once

#include "views/window/document_tabs.h"

#include <QLineEdit>
#include <QPointer>
#include <QTimer>

namespace turnscope::views {

/// The current document's filter. It takes effect after a short pause in typing.
class FilterBox : public QLineEdit
{
    Q_OBJECT

public:
    explicit FilterBox(DocumentTabs &tabs, QWidget *parent = nullptr);

signals:
    /// Why the text is not a filter, or nothing once it is one.
    void judged(const QString &mistake);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void follow();
    void apply();
    void showMistake(const QString &mistake);

    DocumentTabs &m_tabs;
    QPointer<models::Document> m_document;
    QString m_query; ///< The document's, when it was last looked at.
    QTimer m_pause;
};

} // namespace turnscope::views
