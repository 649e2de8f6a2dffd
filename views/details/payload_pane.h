#pragma once

#include "models/payload.h"
#include "views/common/document_pane.h"
#include "views/common/label.h"

class QPlainTextEdit;
class QSpinBox;
class QTabBar;

namespace turnscope::views {

class JsonHighlighter;

/// The selection's bytes as JSON, text, hex or as they stand in the file, a page at a time.
class PayloadPane : public DocumentPane
{
    Q_OBJECT

public:
    explicit PayloadPane(QWidget *parent = nullptr);

    [[nodiscard]] QAction *copyAction() const { return m_copy; }
    [[nodiscard]] QAction *saveAction() const { return m_save; }

signals:
    void saveRequested(const std::shared_ptr<const turnscope::models::Payload> &payload);

protected:
    void refresh() override;
    bool event(QEvent *event) override;

private:
    /// What is on show, or being prepared. An entry's text stays at one address as a run grows.
    struct Subject {
        const void *text = nullptr;
        models::Selection selection;
        int mode = 0;
        bool operator==(const Subject &) const = default;
    };

    void load();
    void setPayload(std::shared_ptr<const models::Payload> payload);
    void showPage();
    void copy();

    QTabBar *m_modes;
    QPlainTextEdit *m_text;
    JsonHighlighter *m_highlighter;
    Label *m_caption = new Label(Label::Look::Caption);
    QSpinBox *m_page;
    QAction *m_copy;
    QAction *m_save;
    int m_chosenMode = 0;
    Subject m_subject;
    std::shared_ptr<const models::Payload> m_payload;
    models::Job m_load;
    models::Job m_copying;
};

} // namespace turnscope::views
