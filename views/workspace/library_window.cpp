#include "views/workspace/library_window.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>

namespace turnscope::views {
namespace {

using namespace Qt::StringLiterals;
using files::Path;
using wording::Marked;
using workspace::Shelf;
using workspace::ShelfView;
using Control = models::Job::Control;

enum class Scope { AddedFolders, WholeLibrary };

/// Returns what went wrong, if anything. One folder's failure does not stop the others.
QString scanAll(std::vector<Path> folders, Scope scope, const Control &control)
{
    if (scope == Scope::WholeLibrary && workspace::exists()) {
        const auto known = workspace::with(
            [](store::Workspace &workspace) { return store::Library(workspace).folders(); });
        if (!known)
            return known.error();
        folders.insert(folders.end(), known->begin(), known->end());
    }
    QStringList mistakes;
    for (const Path &folder : folders) {
        if (const auto counts = workspace::scan(folder, {control.stop, control.report},
                                                workspace::Summaries::InThisLanguage);
            !counts)
            mistakes += u"%1: %2"_s.arg(files::displayName(folder), counts.error());
    }
    return mistakes.join(u' ');
}

} // namespace

void LibraryWindow::rescan(const std::optional<Path> &added)
{
    if (m_removal.isRunning() && !added)
        return;
    // This replaces any scan that is under way, and so takes over its work.
    const Scope scope = added && !m_scan.isRunning() ? Scope::AddedFolders : Scope::WholeLibrary;
    if (added)
        m_added.push_back(*added);
    m_progress->setValue(0);
    m_progress->show();
    m_stop->show();
    m_status->setMarked({tr("Scanning…")});
    m_scan.start([folders = m_added,
                  scope](const Control &control) { return scanAll(folders, scope, control); },
                 [this](const QString &mistake) { finishScan(mistake); });
    loadShelf();
}

void LibraryWindow::removeFolder()
{
    if (m_folders->currentIndex() < 0)
        return;
    // A scan that is under way would put the folder's files back.
    if (m_scan.isRunning()) {
        m_status->setMarked(
            {tr("Stop the scan first, or wait for it."), wording::Meaning::Doubtful});
        return;
    }
    const Path folder = m_shelf->folders.at(static_cast<std::size_t>(m_folders->currentIndex()));
    QMessageBox box(QMessageBox::Question, tr("Remove Folder"), {},
                    QMessageBox::Yes | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Take %1 out of the library? Its files and your notes are kept.")
                    .arg(files::displayName(folder)));
    if (box.exec() != QMessageBox::Yes)
        return;
    m_status->setMarked({tr("Removing the folder from the index…")});
    m_removal.start(
        [folder](const Control &) {
            const auto removed = workspace::removeFolder(folder);
            return removed ? QString() : removed.error();
        },
        [this](const QString &mistake) { finishScan(mistake); });
}

void LibraryWindow::finishScan(const QString &mistake)
{
    if (m_scan.isRunning())
        return;
    m_added.clear();
    m_progress->hide();
    m_stop->hide();
    m_status->setMarked(
        {mistake, mistake.isEmpty() ? wording::Meaning::Neutral : wording::Meaning::Bad});
    loadShelf();
    search();
}

void LibraryWindow::loadShelf()
{
    m_load.start(
        // A large library takes a while, so an empty table is first given something to show.
        [extent = m_shelf->rows.empty() ? Shelf::Extent::FirstPage
                                        : Shelf::Extent::Whole](const Control &) {
            const auto load = [extent](store::Workspace &saved) {
                return Shelf::load(saved, extent);
            };
            return models::shareLarge(workspace::exists() ? workspace::with(load).value_or(Shelf())
                                                          : Shelf());
        },
        [this](std::shared_ptr<const Shelf> shelf) {
            m_shelf = std::move(shelf);
            m_folders->clear();
            for (const Path &folder : m_shelf->folders)
                m_folders->addItem(files::displayName(folder));
            arrange();
            if (m_shelf->extent == Shelf::Extent::FirstPage)
                loadShelf();
        });
}

void LibraryWindow::arrange()
{
    m_arrange.start(
        [shelf = m_shelf, request = m_request](const Control &) {
            return std::make_shared<const ShelfView>(shelf, request);
        },
        [this](const std::shared_ptr<const ShelfView> &view) { showView(view); });
}

void LibraryWindow::showView(const std::shared_ptr<const ShelfView> &view)
{
    m_view = view;
    m_rowModel->show(view->rows.size(), [view](std::size_t row, int column) {
        return view->cell(row, static_cast<Shelf::Column>(column));
    });
    m_export->setEnabled(view->shelf->extent == Shelf::Extent::Whole);
    if (view->shelf->extent == Shelf::Extent::FirstPage)
        return m_count->setText(tr("Reading the rest of the library…"));
    m_count->setText(view->shelf->folders.empty() ? tr("Add a folder to list the journals in it.")
                                                  : tr("%1 of %n journal(s)", nullptr,
                                                       wording::asCount(view->shelf->rows.size()))
                                                        .arg(view->rows.size()));
    showFacets();
}

void LibraryWindow::showFacets()
{
    const std::vector<std::pair<workspace::Facet, std::size_t>> facets(m_view->counts.begin(),
                                                                       m_view->counts.end());
    if (facets == m_facets && m_facetModel->rowCount() > 0)
        return;
    m_facets = facets;
    m_facetModel->show(facets.size() + 1, [facets](std::size_t row, int column) {
        if (row == 0)
            return Marked{column == 0 ? QString() : tr("All")};
        const auto &[facet, count] = facets[row - 1];
        const QStringList kinds = {tr("Outcome: %1"), tr("Review: %1"), tr("Finding: %1"),
                                   tr("Cause: %1")};
        return Marked{
            column == 0
                ? QString::number(count)
                : kinds.at(static_cast<int>(facet.kind)).arg(QString::fromStdString(facet.value))};
    });
    for (int row = 0; row < std::min(m_facetModel->rowCount(), 100); ++row)
        m_facetTable->resizeRowToContents(row);
    const auto chosen = std::ranges::find(facets, m_request.facet,
                                          &std::pair<workspace::Facet, std::size_t>::first);
    m_facetTable->setCurrentIndex(m_facetModel->index(
        chosen == facets.end() ? 0 : static_cast<int>(chosen - facets.begin()) + 1, 0));
}

void LibraryWindow::search()
{
    constexpr std::int64_t maxHits = 1000;
    const QString query = m_query->text().trimmed();
    m_hitTable->setVisible(!query.isEmpty());
    if (query.isEmpty()) {
        m_search.cancel();
        return;
    }
    m_search.start(
        [query](const Control &) { return workspace::search(query, maxHits); },
        [this](const files::Result<std::vector<store::Hit>> &hits) {
            m_hits = hits.value_or(std::vector<store::Hit>());
            m_hitModel->show(m_hits.size(),
                             [shown = m_hits, shelf = m_shelf](std::size_t row, int column) {
                                 const store::Hit &hit = shown[row];
                                 return Marked{QStringList{shelf->shortName(hit.file),
                                                           QString::number(hit.entry.value),
                                                           wording::oneLine(hit.excerpt)}
                                                   .at(column)};
                             });
            const QString found = m_hits.size() == maxHits
                                      ? tr("The first %1 hits").arg(maxHits)
                                      : tr("%n hit(s)", nullptr, wording::asCount(m_hits.size()));
            m_status->setMarked(hits ? Marked{found} : Marked{hits.error(), wording::Meaning::Bad});
        });
}

} // namespace turnscope::views
