#include "views/journal/journal_tree.h"

#include "views/common/theme.h"
#include "views/journal/journal_delegate.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTimer>

#include <numeric>

namespace turnscope::views {
namespace {

using namespace Qt::StringLiterals;
using models::JournalModel;
using wording::Meaning;

/// With more turns than this, only the one in hand is open.
constexpr int maxTurnsAllOpen = 4;
constexpr std::size_t maxMatchesAllOpen = 2000;

} // namespace

JournalTree::JournalTree(models::Document &document, QWidget *parent)
    : QTreeView(parent), m_document(document)
{
    setAccessibleName(tr("Turns and entries"));
    setModel(&document.model());
    setItemDelegate(new JournalDelegate(this));
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setIndentation(14);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(JournalModel::SummaryColumn, QHeaderView::Stretch);

    // When rows go, Qt moves the current one. That is not the user's choice.
    connect(model(), &QAbstractItemModel::rowsRemoved, this, [this] { m_modelChanging = false; });
    connect(model(), &QAbstractItemModel::modelAboutToBeReset, this, &JournalTree::rememberPlace);
    connect(model(), &QAbstractItemModel::modelReset, this, &JournalTree::restorePlace);
    connect(model(), &QAbstractItemModel::rowsInserted, this, &JournalTree::expandIfSmall);
    connect(&document, &models::Document::selectionChanged, this, &JournalTree::showSelection);
    connect(&document, &models::Document::changed, this, [this] {
        fitColumns();
        viewport()->update(); // Marks of recovery span whole rows, which no cell's change covers.
    });
}

void JournalTree::rowsAboutToBeRemoved(const QModelIndex &parent, int first, int last)
{
    m_modelChanging = true;
    QTreeView::rowsAboutToBeRemoved(parent, first, last);
}

void JournalTree::rememberPlace()
{
    m_place.reset();
    if (model()->rowCount() == 0 ||
        std::exchange(m_shownQuery, m_document.query()) != m_document.query())
        return;
    m_place = {.scroll = verticalScrollBar()->value()};
    for (int row = 0; row < model()->rowCount(); ++row) {
        if (const QModelIndex turn = model()->index(row, 0); isExpanded(turn))
            m_place->openTurns.push_back(m_document.model().entryAt(turn));
    }
}

void JournalTree::restorePlace()
{
    for (const EntryIndex entry : m_place ? m_place->openTurns : std::vector<EntryIndex>())
        expand(m_document.model().indexOf(entry).parent());
    expandIfSmall();
    showSelection();
    const auto selected = m_document.selection().entry;
    if (m_place &&
        (!selected || selected->next().value < m_document.inspection()->entries.size())) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(m_place->scroll);
    }
}

void JournalTree::expandIfSmall()
{
    const auto matches = m_document.model().matchCount();
    if (matches && !m_document.query().trimmed().isEmpty() ? *matches <= maxMatchesAllOpen
                                                           : model()->rowCount() <= maxTurnsAllOpen)
        expandAll();
}

void JournalTree::showSelection()
{
    const auto entry = m_document.selection().entry;
    const QModelIndex index = entry ? m_document.model().indexOf(*entry) : QModelIndex();
    if (!index.isValid()) {
        selectionModel()->clear();
        return;
    }
    if (currentIndex().isValid() && m_document.model().entryAt(currentIndex()) == entry)
        return;
    if (!isExpanded(index.parent())) {
        collapse(std::exchange(m_openedForSelection, index.parent()));
        expand(index.parent());
    }
    setCurrentIndex(index);
    scrollTo(index);
}

void JournalTree::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (!current.isValid() || m_modelChanging)
        return;
    if (const EntryIndex entry = m_document.model().entryAt(current);
        entry != m_document.selection().entry)
        m_document.select({entry});
}

void JournalTree::fitColumns()
{
    const audit::Inspection *inspection = m_document.inspection().get();
    if (inspection == nullptr || inspection->format == nullptr)
        return;
    const wording::FormatWording &format = wording::wordingFor(*inspection);
    const auto widthOf = [&](const QString &text) {
        return fontMetrics().horizontalAdvance(text) + 12;
    };
    const auto titled = [&](int column, const QString &text) {
        return std::max(widthOf(text),
                        widthOf(model()->headerData(column, Qt::Horizontal).toString()));
    };
    const int digit = QFontMetrics(theme::monospace(font())).horizontalAdvance(u'0');
    int title = 0;
    for (const audit::KindInfo &kind : inspection->format->kinds())
        title = std::max(
            title, widthOf(format.words(wording::FormatWording::Topic::Kind, kind.name).text));

    const QString total = QString::number(
        inspection->budgets.empty()
            ? 0
            : inspection->budgets.front().ceiling.value_or(inspection->committed()));
    const auto digits = static_cast<int>(
        std::max<qsizetype>(QString::number(inspection->entries.size()).size(), 2));
    int recovery = 0;
    for (const std::string_view state : wireNames(audit::RecoveryState())) {
        if (!inspection->ok() || state != nameOf(audit::RecoveryState::Invalid))
            recovery =
                std::max(recovery,
                         titled(JournalModel::RecoveryColumn,
                                format.words(wording::FormatWording::Topic::Recovery, state).text));
    }
    const QList<int> widths = {title + 2 * indentation() + fontMetrics().height(),
                               (2 * digits + 1) * digit + 12,
                               0,
                               titled(JournalModel::ReservedColumn, total),
                               titled(JournalModel::BalanceColumn, total),
                               10 * digit + 20,
                               recovery};
    // A column that the user has resized stays so until its content needs another width.
    for (int column = 0; column < widths.size(); ++column) {
        if (widths[column] != m_fittedWidths.value(column))
            setColumnWidth(column, widths[column]);
    }
    m_fittedWidths = widths;
    // With large text or a small window, the least needed columns give way to the summary.
    int spare =
        width() - std::accumulate(widths.begin(), widths.end(), 16 * fontMetrics().height());
    const bool hasLinks = !inspection->links.empty() || inspection->entries.empty();
    for (const int column :
         {JournalModel::LinkColumn, JournalModel::ReservedColumn, JournalModel::NumberColumn}) {
        const bool hidden = spare < 0 || (column == JournalModel::LinkColumn && !hasLinks);
        setColumnHidden(column, hidden);
        spare += hidden ? widths[column] : 0;
    }
}

void JournalTree::drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const
{
    const QRect row(0, option.rect.top(), viewport()->width(), option.rect.height());
    const QColor selected = theme::wash(Meaning::Active, palette());
    if (selectionModel()->isSelected(index))
        painter->fillRect(row, selected);
    else if (!index.parent().isValid())
        painter->fillRect(row, palette().alternateBase());
    QStyleOptionViewItem quiet = option;
    quiet.palette.setColor(QPalette::Highlight, selected);
    QTreeView::drawRow(painter, quiet, index);

    if (hasFocus() && selectionModel()->isSelected(index)) {
        const QColor edge = theme::ink(Meaning::Active, palette());
        painter->fillRect(row.left(), row.top(), row.width(), 1, edge);
        painter->fillRect(row.left(), row.bottom(), row.width(), 1, edge);
    }

    const auto standing = index.data(JournalModel::StandingRole).value<JournalModel::Standing>();
    const QColor accent = theme::ink(Meaning::Active, palette());
    if (standing == JournalModel::Standing::New || standing == JournalModel::Standing::FirstNew)
        painter->fillRect(0, row.top(), 3, row.height(), accent);
    if (standing == JournalModel::Standing::FirstNew) {
        painter->save();
        painter->setPen(QPen(accent, 1, Qt::DashLine));
        painter->drawLine(row.topLeft(), row.topRight());
        painter->restore();
    }
}

void JournalTree::keyPressEvent(QKeyEvent *event)
{
    if (!event->matches(QKeySequence::Copy) || !currentIndex().isValid()) {
        QTreeView::keyPressEvent(event);
        return;
    }
    QStringList cells;
    for (int column = 0; column < JournalModel::ColumnCount; ++column)
        cells += currentIndex().siblingAtColumn(column).data().toString();
    QApplication::clipboard()->setText(cells.join(u'\t'));
}

bool JournalTree::event(QEvent *event)
{
    if (event->type() == theme::changeEvent() || event->type() == QEvent::Resize)
        fitColumns();
    // Once the rows have their new height, the selected one may be out of sight.
    if (event->type() == theme::changeEvent())
        QTimer::singleShot(100, this, [this] { scrollTo(currentIndex()); });
    return QTreeView::event(event);
}

} // namespace turnscope::views
