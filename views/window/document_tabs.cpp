#include "views/window/document_tabs.h"

#include "models/documents/file_document.h"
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

    setUsesScrollButtons(true);
    connect(this, &QTabWidget::tabCloseRequested, this, &DocumentTabs::closeTab);
    connect(this, &QTabWidget::currentChanged, this, &DocumentTabs::stateChanged);
}

void DocumentTabs::add(std::unique_ptr<Document> document)
{
    const QString title =
        fontMetrics()
            .elidedText(document->title(), Qt::ElideMiddle, 18 * fontMetrics().height())
            .replace(u'&', u"&&"_s);
    QStringList inputs;
    for (const files::Path &path : document->inputs())
        inputs += files::displayName(path);
    for (const auto signal :
         {&Document::changed, &Document::selectionChanged, &Document::filterChanged})
        connect(document.get(), signal, this, &DocumentTabs::stateChanged);

    if (auto *file = qobject_cast<models::FileDocument *>(document.get())) {
        connect(file, &Document::changed, this, &DocumentTabs::pairHandoffs, Qt::QueuedConnection);
        connect(file, &models::FileDocument::reviewFailed, this,
                [this](const QString &why) { warn(this, tr("That was not stored."), why); });
    }

    auto *page = new JournalPage(std::move(document));
    connect(page, &JournalPage::scenarioRequested, this, &DocumentTabs::scenarioRequested);
    const int index = addTab(page, title);
    setTabToolTip(index, wording::toolTip(inputs.join(u'\n').trimmed()));
    setCurrentIndex(index);
}

void DocumentTabs::pairHandoffs() const
{
    const std::vector<Document *> all = documents();
    for (Document *document : all) {
        if (auto *file = qobject_cast<models::FileDocument *>(document))
            file->findPredecessor(all);
    }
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
        pairHandoffs();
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
    const auto ask = [this](const Document *about, const QString &title, const QString &text,
                            QMessageBox::StandardButtons more) {
        activate(about);
        QMessageBox box(QMessageBox::Question, title, {},
                        more | QMessageBox::Discard | QMessageBox::Cancel, this);
        box.setTextFormat(Qt::PlainText);
        box.setDefaultButton(more ? QMessageBox::Save : QMessageBox::Cancel);
        box.setText(text.arg(about->title()));
        return box.exec();
    };
    // A tab may be replaced while a question is open.
    for (const auto &document : QList<QPointer<Document>>(documents.begin(), documents.end())) {
        const auto *file = qobject_cast<models::FileDocument *>(document);
        const QPointer run = qobject_cast<models::RunDocument *>(document);
        int answer = QMessageBox::Discard;
        if (file != nullptr && !file->draftNote.trimmed().isEmpty())
            answer = ask(file, tr("Unsaved Note"),
                         tr("The note that you typed on %1 has not been stored."), {});
        else if (run != nullptr && run->origin().scenario == models::RunOrigin::Keeping::Unsaved)
            answer = ask(run, tr("Unsaved Scenario"), tr("The scenario “%1” has not been saved."),
                         QMessageBox::Save);
        if (answer == QMessageBox::Save && run != nullptr)
            emit saveRequested(run);
        if (answer != QMessageBox::Discard)
            return false;
    }
    return true;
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
