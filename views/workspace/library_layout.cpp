#include "views/workspace/library_window.h"

#include "views/common/file_dialogs.h"
#include "views/common/meaning_delegate.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QSplitter>
#include <QTableView>

// The library window's widgets and their wiring. What they do is in library_window.cpp.

namespace turnscope::views {
namespace {

using namespace Qt::StringLiterals;
using workspace::Shelf;

/// The end of a path says most.
class PathDelegate : public MeaningDelegate
{
public:
    using MeaningDelegate::MeaningDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        MeaningDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideLeft;
    }
};

QStringList shelfTitles()
{
    QStringList titles;
    for (int column = 0; column < Shelf::ColumnCount; ++column)
        titles += Shelf::title(static_cast<Shelf::Column>(column));
    return titles;
}

void prepare(QTableView *table, const QString &name, std::initializer_list<int> digitsWide)
{
    table->setAccessibleName(name);
    table->setWordWrap(false);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 6);
    int column = 0;
    for (const int digits : digitsWide)
        table->setColumnWidth(column++, digits * table->fontMetrics().horizontalAdvance(u'0'));
}

} // namespace

LibraryWindow::LibraryWindow(QWidget *parent)
    : QWidget(parent, Qt::Window),
      m_rowModel(new models::TableModel(shelfTitles(), this)),
      m_facetModel(new models::TableModel({tr("Count"), tr("Journals by")}, this)),
      m_hitModel(new models::TableModel({tr("File"), tr("Entry"), tr("Found")}, this)),
      m_rowTable(makeListTable(m_rowModel)),
      m_facetTable(makeListTable(m_facetModel)),
      m_hitTable(makeListTable(m_hitModel)),
      m_folders(new QComboBox),
      m_query(new QLineEdit),
      m_progress(new QProgressBar),
      m_stop(new QPushButton(tr("Stop")))
{
    setWindowTitle(tr("Library – Turnscope"));
    m_status->setObjectName(u"library-status"_s);
    m_count->setObjectName(u"library-count"_s);
    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_count);
    bottom->addWidget(m_status, 1);
    bottom->addWidget(m_progress);
    bottom->addWidget(m_stop);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(makeControls());
    layout->addWidget(makeTables(), 1);
    layout->addLayout(bottom);
    resize(QSize(1240, 660).boundedTo(screen()->availableSize()));

    connect(&m_scan, &models::Job::progressed, m_progress, &QProgressBar::setValue);
    connect(&m_scan, &models::Job::failed, this, &LibraryWindow::finishScan);
    for (const QString &keys : {tr("Ctrl+W"), tr("Esc")})
        new QShortcut(QKeySequence(keys), this, this, &QWidget::close);
    connect(m_stop, &QPushButton::clicked, this, [this] {
        m_scan.cancel();
        finishScan(tr("The scan was stopped, so the list may be incomplete."));
    });
}

QLayout *LibraryWindow::makeControls()
{
    auto *row = new QHBoxLayout;
    const auto addButton = [&](const QString &text, const std::function<void()> &action) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
        return button;
    };
    addButton(tr("&Add Folder…"), [this] {
        if (const auto folder = FileDialogs::folder(this, tr("Add Folder")))
            rescan(folder);
    });
    m_folders->setAccessibleName(tr("Folders"));
    m_folders->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addButton(tr("Re&move Folder:"), [this] { removeFolder(); });
    row->addWidget(m_folders, 1);
    addButton(tr("&Rescan"), [this] { rescan(); });
    m_export = addButton(tr("&Export CSV…"), [this] { emit exportRequested(m_view); });

    // A table's headings cannot be reached from the keyboard.
    auto *orders = new QMenu(this);
    for (int column = 0; column < Shelf::ColumnCount; ++column) {
        orders->addAction(Shelf::title(static_cast<Shelf::Column>(column)), this, [this, column] {
            const bool again = m_request.sortBy == column && m_request.order == Qt::AscendingOrder;
            m_rowTable->horizontalHeader()->setSortIndicator(column, again ? Qt::DescendingOrder
                                                                           : Qt::AscendingOrder);
        });
    }
    addButton(tr("&Sort By"), [] {})->setMenu(orders);

    auto *filter = new QLineEdit;
    filter->setAccessibleName(tr("Filter the table"));
    m_query->setAccessibleName(tr("Search replies, reasons and digests"));
    for (QLineEdit *edit : {filter, m_query}) {
        edit->setPlaceholderText(edit->accessibleName());
        edit->setClearButtonEnabled(true);
        row->addWidget(edit, 1);
    }
    connect(filter, &QLineEdit::textChanged, this, [this](const QString &words) {
        m_request.words = words;
        arrange();
    });
    connect(m_query, &QLineEdit::textChanged, this, &LibraryWindow::search);
    return row;
}

QWidget *LibraryWindow::makeTables()
{
    prepare(m_rowTable, tr("Journals"), {18, 14, 25, 16, 8, 7, 18, 10});
    prepare(m_facetTable, tr("Counts"), {7});
    prepare(m_hitTable, tr("Hits"), {40, 7});
    m_facetTable->setWordWrap(true);
    m_facetTable->setAlternatingRowColors(true);
    for (QTableView *table : {m_rowTable, m_hitTable})
        table->setItemDelegateForColumn(0, new PathDelegate(table));
    m_hitTable->hide();
    QHeaderView *header = m_rowTable->horizontalHeader();
    header->setSortIndicatorShown(true);
    header->setSortIndicator(m_request.sortBy, m_request.order);
    connect(header, &QHeaderView::sortIndicatorChanged, this,
            [this](int column, Qt::SortOrder order) {
                m_request.sortBy = static_cast<Shelf::Column>(column);
                m_request.order = order;
                arrange();
            });
    connect(m_rowTable, &QTableView::activated, this, [this](const QModelIndex &index) {
        emit openRequested(m_view->rows.at(static_cast<std::size_t>(index.row()))->path,
                           std::nullopt);
    });
    connect(m_hitTable, &QTableView::activated, this, [this](const QModelIndex &index) {
        const store::Hit &hit = m_hits.at(static_cast<std::size_t>(index.row()));
        emit openRequested(hit.file, hit.entry);
    });
    connect(m_facetTable->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                const auto facet =
                    index.row() > 0
                        ? std::optional(
                              m_facets.at(static_cast<std::size_t>(index.row() - 1)).first)
                        : std::nullopt;
                if (std::exchange(m_request.facet, facet) != facet)
                    arrange();
            });

    auto *lists = new QSplitter(Qt::Vertical);
    lists->addWidget(m_rowTable);
    lists->addWidget(m_hitTable);
    auto *columns = new QSplitter;
    columns->addWidget(m_facetTable);
    columns->addWidget(lists);
    columns->setStretchFactor(1, 1);
    columns->setSizes({280, 940});
    return columns;
}

} // namespace turnscope::views
