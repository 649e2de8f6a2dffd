#pragma once

#include "models/documents/document.h"

#include <QTreeView>

namespace turnscope::views {

/// A document's turns and entries. Its current row and the document's selection follow each other.
class JournalTree : public QTreeView
{
    Q_OBJECT

public:
    /// `document` must outlive the tree.
    explicit JournalTree(models::Document &document, QWidget *parent = nullptr);

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                 const QModelIndex &index) const override;
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void rowsAboutToBeRemoved(const QModelIndex &parent, int first, int last) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool event(QEvent *event) override;

private:
    void showSelection();
    void rememberPlace();
    void restorePlace();
    void expandIfSmall();
    void fitColumns();

    models::Document &m_document;
    QPersistentModelIndex m_openedForSelection;
    bool m_modelChanging = false;
    QList<int> m_fittedWidths;

    /// Where the user was before the model was reset, as when a followed file is read again.
    struct Place {
        std::vector<EntryIndex> openTurns;
        int scroll = 0;
    };
    std::optional<Place> m_place;
    QString m_shownQuery;
};

} // namespace turnscope::views
