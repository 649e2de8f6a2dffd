#pragma once

#include "models/documents/file_document.h"
#include "models/items/table_model.h"
#include "views/common/document_pane.h"
#include "views/common/label.h"

class QLineEdit;
class QPushButton;
class QTableView;

namespace turnscope::views {

/// A reviewer's notes on the current file, and its approval or flag.
class NotesPane : public DocumentPane
{
    Q_OBJECT

public:
    explicit NotesPane(QWidget *parent = nullptr);

protected:
    void refresh() override;

private:
    [[nodiscard]] models::FileDocument *file() const
    {
        return qobject_cast<models::FileDocument *>(document());
    }
    void add(store::NoteKind kind);
    void goTo(const QModelIndex &index);

    std::vector<workspace::ShownNote> m_notes;
    models::TableModel *m_model;
    QTableView *m_table;
    QLineEdit *m_input;
    QPushButton *m_delete;
    Label *m_status = new Label(Label::Look::Paragraph);
    Label *m_target = new Label;
    QWidget *m_controls = new QWidget;
};

} // namespace turnscope::views
