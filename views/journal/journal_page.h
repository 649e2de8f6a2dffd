#pragma once

#include "views/common/document_pane.h"
#include "views/common/label.h"

class QProgressBar;
class QPushButton;
class QStackedLayout;

namespace turnscope::views {

class JournalTree;

/// One tab: a document's header and tree, or else why they cannot be shown yet.
class JournalPage : public DocumentPane
{
    Q_OBJECT

public:
    explicit JournalPage(std::unique_ptr<models::Document> document, QWidget *parent = nullptr);
    ~JournalPage() override;

    using DocumentPane::document;
    [[nodiscard]] JournalTree *tree() const { return m_tree; }

signals:
    /// The file turned out to be a scenario, and the user wants to run it.
    void scenarioRequested(const turnscope::files::Path &path);

protected:
    void refresh() override;

private:
    QWidget *makeNotice();
    void showFilter();

    std::unique_ptr<models::Document> m_document;
    QStackedLayout *m_stack;
    JournalTree *m_tree;
    Label *m_filterStatus = new Label(Label::Look::Caption);
    Label *m_notice = new Label(Label::Look::Paragraph);
    QProgressBar *m_progress;
    QPushButton *m_cancel;
    QPushButton *m_runScenario;
};

} // namespace turnscope::views
