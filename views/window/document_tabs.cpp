#include "views/window/document_tabs.h"

#include "models/documents/run_document.h"
#include "views/journal/journal_page.h"

#include <QMessageBox>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using models::Document;

DocumentTabs::DocumentTabs(QWidget *parent) : QTabWidget(parent)
{
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    setElideMode(Qt::ElideMiddle);
    setUsesScrollButtons(true);
    connect(this, &QTabWidget::tabCloseRequested, this, &DocumentTabs::closeTab);
    connect(this, &QTabWidget::currentChanged, this, &DocumentTabs::stateChanged);
}

void DocumentTabs::add(std::unique_ptr<Document> document)
{
    const QString title = document->title().replace(u'&', u"&&"_s);
    QStringList inputs;
    for (const files::Path &path : document->inputs())
        inputs += files::displayName(path);
    for (const auto signal :
         {&Document::changed, &Document::selectionChanged, &Document::filterChanged})
        connect(document.get(), signal, this, &DocumentTabs::stateChanged);

    auto *page = new JournalPage(std::move(document));
    connect(page, &JournalPage::scenarioRequested, this, &DocumentTabs::scenarioRequested);
    const int index = addTab(page, title);
    setTabToolTip(index, wording::toolTip(inputs.join(u'\n').trimmed()));
    setCurrentIndex(index);
}

int DocumentTabs::tabOf(const Document *document) const
{
    const auto all = documents();
    const auto found = std::ranges::find(all, document);
    return found == all.end() ? -1 : static_cast<int>(found - all.begin());
}

void DocumentTabs::activate(const Document *document)
{
    setCurrentIndex(tabOf(document));
}

void DocumentTabs::discard(const Document *document)
{
    if (QWidget *page = widget(tabOf(document))) {
        removeTab(indexOf(page));
        page->deleteLater();
    }
}

void DocumentTabs::closeTab(int index)
{
    Document *document = documents().at(static_cast<std::size_t>(index));
    if (mayLose({document}))
        discard(document);
}

bool DocumentTabs::mayLose(const std::vector<Document *> &documents)
{
    const bool unsaved = std::ranges::any_of(documents, [](Document *document) {
        const auto *run = qobject_cast<models::RunDocument *>(document);
        return run != nullptr && run->origin().scenario == models::RunOrigin::Keeping::Unsaved;
    });
    return !unsaved || QMessageBox::question(this, tr("Unsaved Scenario"),
                                             tr("An edited scenario has not been saved. To keep "
                                                "it, choose Edit Scenario, then Save As."),
                                             QMessageBox::Discard | QMessageBox::Cancel,
                                             QMessageBox::Cancel) == QMessageBox::Discard;
}

JournalPage *DocumentTabs::currentPage() const
{
    return qobject_cast<JournalPage *>(currentWidget());
}

Document *DocumentTabs::current() const
{
    return currentPage() != nullptr ? currentPage()->document() : nullptr;
}

std::vector<Document *> DocumentTabs::documents() const
{
    std::vector<Document *> all;
    all.reserve(static_cast<std::size_t>(count()));
    for (int index = 0; index < count(); ++index)
        all.push_back(qobject_cast<JournalPage *>(widget(index))->document());
    return all;
}

} // namespace turnscope::views
