#include "views/debug/compare_window.h"

#include "views/common/meaning_delegate.h"
#include "views/common/sheet.h"
#include "views/common/theme.h"
#include "views/debug/pair_chart.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QPushButton>
#include <QScreen>
#include <QScrollBar>
#include <QShortcut>
#include <QSplitter>
#include <QTableView>
#include <QTextBrowser>

namespace turnscope::views {
namespace {

using namespace Qt::StringLiterals;
using audit::Comparison;
using wording::ComparisonWording;
using wording::Marked;
using wording::Meaning;

enum Column { TurnColumn, LeftColumn, RightColumn, DifferenceColumn };

Marked cellOf(const Comparison &comparison, std::size_t position, int column)
{
    const Comparison::Row &row = comparison.rows[position];
    const Meaning meaning = row.differs ? Meaning::Doubtful : Meaning::Neutral;
    if (column == TurnColumn) {
        const QString place = ComparisonWording::place(comparison, row);
        return {position == 0 ||
                        place != ComparisonWording::place(comparison, comparison.rows[position - 1])
                    ? place
                    : QString()};
    }
    if (column == DifferenceColumn)
        return {ComparisonWording::difference(comparison, row), meaning};
    const auto entry = column == LeftColumn ? row.left : row.right;
    return {ComparisonWording::entry(column == LeftColumn ? *comparison.left : *comparison.right,
                                     entry),
            entry ? meaning : Meaning::Neutral};
}

} // namespace

CompareWindow::CompareWindow(Side left, Side right, QWidget *parent)
    : QWidget(parent, Qt::Window),
      m_left(std::move(left)),
      m_right(std::move(right)),
      m_model(new models::TableModel({tr("Turn"), tr("A: %1").arg(m_left.name),
                                      tr("B: %1").arg(m_right.name), tr("Differs in")},
                                     this)),
      m_table(makeListTable(m_model)),
      m_shape(new QCheckBox(tr("&Shape only: ignore digests"))),
      m_details(new QTextBrowser),
      m_chart(new PairChart)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("%1 and %2 – Turnscope").arg(m_left.name, m_right.name));
    m_table->setAccessibleName(tr("Both journals"));
    m_table->setWordWrap(false);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);
    m_table->horizontalHeader()->setStretchLastSection(false);
    m_table->setColumnWidth(TurnColumn, 7 * fontMetrics().height());
    m_table->setColumnWidth(DifferenceColumn, 12 * fontMetrics().height());
    for (const int column : {LeftColumn, RightColumn})
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    m_details->setAccessibleName(tr("Fields"));
    m_details->setFrameShape(QFrame::NoFrame);
    // Under another identity every digest differs, which would hide what went differently.
    m_shape->setChecked(m_left.journal->invocation != m_right.journal->invocation);

    auto *below = new QSplitter;
    below->addWidget(m_details);
    below->addWidget(m_chart);
    below->setSizes({860, 340});
    auto *rows = new QSplitter(Qt::Vertical);
    rows->addWidget(m_table);
    rows->addWidget(below);
    rows->setSizes({380, 200});
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(makeControls());
    layout->addWidget(rows, 1);
    resize(QSize(1240, 660).boundedTo(screen()->availableSize()));
    m_table->setFocus();

    connect(m_shape, &QCheckBox::toggled, this, &CompareWindow::compare);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &CompareWindow::showRow);
    connect(&m_comparing, &models::Job::failed, m_verdict, &QLabel::setText);
    for (const QString &keys : {tr("Ctrl+W"), tr("Esc")})
        new QShortcut(QKeySequence(keys), this, this, &QWidget::close);
    for (Side *side : {&m_left, &m_right}) {
        if (side->document == nullptr)
            continue;
        connect(side->document, &models::Document::changed, this, [this, side] {
            const audit::SharedInspection &now = side->document->inspection();
            if (now && now->format != nullptr && std::exchange(side->journal, now) != now &&
                !m_comparing.isRunning())
                follow();
        });
    }
    compare();
}

QLayout *CompareWindow::makeControls()
{
    auto *row = new QHBoxLayout;
    m_verdict->setObjectName(u"verdict"_s);
    m_verdict->setMinimumWidth(1);
    row->addWidget(m_verdict, 1);
    row->addWidget(m_shape);
    for (const auto &[text, keys, step] :
         {std::tuple{tr("Previous Difference"), tr("Shift+F8"), -1},
          {tr("Next Difference"), tr("F8"), 1}}) {
        auto *button = new QPushButton(text);
        button->setShortcut(keys);
        button->setToolTip(keys);
        connect(button, &QPushButton::clicked, this, [this, by = step] { goToDifference(by); });
        row->addWidget(button);
    }
    return row;
}

void CompareWindow::compare()
{
    m_verdict->setMarked({tr("Comparing…")});
    m_comparison.reset();
    follow();
}

void CompareWindow::follow()
{
    m_comparing.start(
        [left = m_left.journal, right = m_right.journal,
         likeness = m_shape->isChecked() ? audit::Likeness::Shape
                                         : audit::Likeness::Exact](const models::Job::Control &) {
            return std::make_shared<const Comparison>(left, right, likeness);
        },
        [this](const std::shared_ptr<const Comparison> &comparison) {
            showComparison(comparison);
            if (comparison->left != m_left.journal || comparison->right != m_right.journal)
                follow();
        });
}

void CompareWindow::showComparison(const std::shared_ptr<const Comparison> &comparison)
{
    const auto firstOf = [](const Comparison &of) {
        return static_cast<int>(of.differenceFrom(0).value_or(0));
    };
    // Once the user has left the first difference, a growing journal does not take them back.
    const int row = m_table->currentIndex().row();
    const int scrolled = m_table->verticalScrollBar()->value();
    const bool stays = m_comparison && row != firstOf(*m_comparison) &&
                       std::cmp_less(row, comparison->rows.size());
    m_comparison = comparison;
    m_model->show(comparison->rows.size(), [comparison](std::size_t position, int column) {
        return cellOf(*comparison, position, column);
    });
    m_verdict->setMarked(ComparisonWording::verdict(*comparison));
    m_table->setCurrentIndex(m_model->index(stays ? row : firstOf(*comparison), 0));
    if (stays)
        m_table->verticalScrollBar()->setValue(scrolled);
    else
        m_table->scrollTo(m_table->currentIndex(), QAbstractItemView::PositionAtCenter);
}

void CompareWindow::goToDifference(int by)
{
    const int from = m_table->currentIndex().row() + by;
    if (const auto row = m_comparison
                             ? m_comparison->differenceFrom(static_cast<std::size_t>(from), by)
                             : std::nullopt)
        m_table->setCurrentIndex(m_model->index(static_cast<int>(*row), 0));
}

void CompareWindow::showRow()
{
    if (!m_comparison || !m_table->currentIndex().isValid())
        return;
    const auto row = static_cast<std::size_t>(m_table->currentIndex().row());
    m_chart->setRow(m_comparison, row);
    m_contrasting.start(
        [comparison = m_comparison, row](const models::Job::Control &) {
            return ComparisonWording::fields(*comparison, comparison->rows[row]);
        },
        [this](std::vector<wording::Contrast> contrasts) {
            m_contrasts = std::move(contrasts);
            showContrasts();
        });
}

void CompareWindow::showContrasts()
{
    Sheet sheet(palette());
    const auto write = [&](std::span<const wording::Contrast> contrasts) {
        for (const auto &[label, left, right] : contrasts)
            sheet.row(label, sheet.highlighted(left.before, left.different, left.after),
                      sheet.highlighted(right.before, right.different, right.after));
    };
    write(m_contrasts);
    if (m_comparison && !m_comparison->header.empty()) {
        sheet.heading(tr("Beside the entries"));
        write(ComparisonWording::header(*m_comparison));
    }
    for (const Side *side : {&m_left, &m_right}) {
        if (!side->journal->ok())
            sheet.paragraph(sheet.marked(
                {tr("%1 has errors. %2").arg(side->name, wording::Overview(*side->journal).why),
                 Meaning::Bad}));
    }
    m_details->setHtml(sheet.html());
}

bool CompareWindow::event(QEvent *event)
{
    if (event->type() == theme::changeEvent())
        showContrasts();
    return QWidget::event(event);
}

} // namespace turnscope::views
