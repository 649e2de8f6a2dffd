#pragma once

#include "models/documents/run_document.h"

#include <QTabWidget>

namespace turnscope::views {

class JournalPage;

/// The open documents, one tab each. It owns them.
class DocumentTabs : public QTabWidget
{
    Q_OBJECT

public:
    explicit DocumentTabs(QWidget *parent = nullptr);

    /// Adds a tab and makes it the current one.
    void add(std::unique_ptr<models::Document> document);
    void activate(const models::Document *document);
    /// Closes without asking.
    void discard(const models::Document *document);
    /// Asks first if edits to a scenario would be lost.
    void closeTab(int index);
    /// Whether it is all right to lose these documents. Asks if need be.
    [[nodiscard]] bool mayLose(const std::vector<models::Document *> &documents);

    /// Both are null when nothing is open.
    [[nodiscard]] JournalPage *currentPage() const;
    [[nodiscard]] models::Document *current() const;
    [[nodiscard]] std::vector<models::Document *> documents() const;

signals:
    /// Another document is current, or the current one has changed.
    void stateChanged();
    void scenarioRequested(const turnscope::files::Path &path);
    void saveRequested(turnscope::models::RunDocument *run);

private:
    void pairHandoffs() const;
    [[nodiscard]] int tabOf(const models::Document *document) const;
};

} // namespace turnscope::views
