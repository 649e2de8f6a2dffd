#pragma once

#include "models/items/table_model.h"
#include "models/job.h"
#include "models/workspace/indexer.h"
#include "models/workspace/shelf.h"
#include "views/common/label.h"

class QComboBox;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTableView;

namespace turnscope::views {

/// Every journal in the reviewer's folders: a table to sort, filter, count, export and search.
class LibraryWindow : public QWidget
{
    Q_OBJECT

public:
    explicit LibraryWindow(QWidget *parent);

    /// Brings the index of every folder up to date, and of one more if it is given.
    void rescan(const std::optional<files::Path> &added = std::nullopt);

signals:
    void openRequested(const turnscope::files::Path &file,
                       std::optional<turnscope::EntryIndex> entry);
    void exportRequested(const std::shared_ptr<const turnscope::workspace::ShelfView> &view);

private:
    QLayout *makeControls();
    QWidget *makeTables();
    void removeFolder();
    void finishScan(const QString &mistake);
    void loadShelf();
    void arrange();
    void showView(const std::shared_ptr<const workspace::ShelfView> &view);
    void showFacets();
    void search();

    std::shared_ptr<const workspace::Shelf> m_shelf = std::make_shared<workspace::Shelf>();
    std::shared_ptr<const workspace::ShelfView> m_view = std::make_shared<workspace::ShelfView>();
    workspace::ShelfView::Request m_request;
    std::vector<std::pair<workspace::Facet, std::size_t>> m_facets;
    std::vector<store::Hit> m_hits;

    models::TableModel *m_rowModel;
    models::TableModel *m_facetModel;
    models::TableModel *m_hitModel;
    QTableView *m_rowTable;
    QTableView *m_facetTable;
    QTableView *m_hitTable;
    QComboBox *m_folders;
    QLineEdit *m_query;
    QProgressBar *m_progress;
    QPushButton *m_stop;
    QPushButton *m_export = nullptr;
    Label *m_status = new Label(Label::Look::Paragraph);
    Label *m_count = new Label;
    std::vector<files::Path> m_added; ///< By the scan that is under way.
    models::Job m_scan;
    models::Job m_removal{models::Purpose::Writes};
    models::Job m_load;
    models::Job m_arrange;
    models::Job m_search;
};

} // namespace turnscope::views
