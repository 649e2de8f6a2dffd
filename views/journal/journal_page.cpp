#include "views/journal/journal_page.h"

#include "core/audit/rules.h"
#include "models/documents/file_document.h"
#include "views/journal/header_bar.h"
#include "views/journal/journal_tree.h"

#include <QProgressBar>
#include <QPushButton>
#include <QStackedLayout>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using models::FileDocument;

JournalPage::JournalPage(std::unique_ptr<models::Document> document, QWidget *parent)
    : DocumentPane(parent),
      m_document(std::move(document)),
      m_stack(new QStackedLayout(this)),
      m_tree(new JournalTree(*m_document)),
      m_progress(new QProgressBar),
      m_cancel(new QPushButton(tr("Cancel"))),
      m_runScenario(new QPushButton(tr("Open as a scenario")))
{
    auto *header = new HeaderBar;
    header->setDocument(m_document.get());
    auto *journal = new QWidget;
    auto *layout = new QVBoxLayout(journal);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(header);
    layout->addWidget(m_tree, 1);
    layout->addWidget(m_filterStatus);
    m_filterStatus->setMargin(4);
    m_filterStatus->hide();
    m_stack->addWidget(makeNotice());
    m_stack->addWidget(journal);

    if (auto *file = qobject_cast<FileDocument *>(m_document.get())) {
        connect(file, &FileDocument::progressed, m_progress, &QProgressBar::setValue);
        connect(m_cancel, &QPushButton::clicked, file, &FileDocument::cancelLoading);
        connect(m_runScenario, &QPushButton::clicked, this,
                [this, file] { emit scenarioRequested(file->path()); });
    }
    connect(m_document.get(), &models::Document::filterChanged, this, &JournalPage::showFilter);
    setDocument(m_document.get());
}

JournalPage::~JournalPage()
{
    delete m_tree; // Before the document whose model it shows.
}

QWidget *JournalPage::makeNotice()
{
    auto *notice = new QWidget;
    m_notice->setObjectName(u"notice"_s);
    m_notice->setAlignment(Qt::AlignCenter);
    m_progress->setMinimumWidth(260);
    auto *layout = new QVBoxLayout(notice);
    layout->addStretch();
    layout->addWidget(m_notice);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_progress, m_cancel, m_runScenario})
        layout->addWidget(widget, 0, Qt::AlignCenter);
    layout->addStretch();
    return notice;
}

void JournalPage::refresh()
{
    const auto *file = qobject_cast<FileDocument *>(m_document.get());
    const audit::Inspection *shown = inspection();
    const bool loading = file != nullptr && file->isLoading();
    const bool readable = shown != nullptr && shown->format != nullptr;
    m_stack->setCurrentIndex(readable && !loading ? 1 : 0);
    m_progress->setVisible(loading);
    m_cancel->setVisible(loading);
    m_runScenario->setVisible(!loading && !readable && shown != nullptr &&
                              shown->findings.front().rule == &audit::rules::scenarioFile);
    if (loading)
        m_notice->setText(tr("Reading and checking %1…").arg(m_document->title()));
    else if (file != nullptr && !readable)
        m_notice->setText(m_document->title() + u"\n\n"_s +
                          (shown != nullptr ? m_document->overview().why : file->error()));
}

void JournalPage::showFilter()
{
    const auto matches = m_document->model().matchCount();
    m_filterStatus->setVisible(matches || m_document->isFiltering());
    if (m_document->isFiltering())
        m_filterStatus->setText(tr("Filtering…"));
    else if (matches && m_document->query().trimmed().isEmpty())
        m_filterStatus->setText(
            tr("%n bookkeeping row(s) folded away. View ▸ Show Bookkeeping shows them.", nullptr,
               wording::asCount(inspection()->entries.size() - *matches)));
    else if (matches)
        m_filterStatus->setText(tr("The filter shows %1 of %n entry(s).", nullptr,
                                   wording::asCount(inspection()->entries.size()))
                                    .arg(*matches));
}

} // namespace turnscope::views
