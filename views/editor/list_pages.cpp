#include "views/editor/list_pages.h"

#include "views/common/label.h"
#include "views/editor/turn_form.h"

#include <QComboBox>
#include <QHeaderView>
#include <QListView>
#include <QPushButton>
#include <QScrollArea>
#include <QStyledItemDelegate>
#include <QTableView>

namespace turnscope::views {
namespace {

using models::CueModel;

QPushButton *addButton(QBoxLayout *row, const QString &text, const std::function<void()> &action)
{
    auto *button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, action);
    row->addWidget(button);
    return button;
}

/// Edits a cell that has fixed choices with a combo box.
class ChoiceDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                          const QModelIndex &index) const override
    {
        auto *box = new QComboBox(parent);
        box->addItems(index.data(CueModel::choicesRole).toStringList());
        connect(box, &QComboBox::activated, this,
                [this, box] { emit const_cast<ChoiceDelegate *>(this)->commitData(box); });
        return box;
    }
    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        qobject_cast<QComboBox *>(editor)->setCurrentIndex(index.data(Qt::EditRole).toInt());
    }
    void setModelData(QWidget *editor, QAbstractItemModel *model,
                      const QModelIndex &index) const override
    {
        model->setData(index, qobject_cast<QComboBox *>(editor)->currentIndex());
    }
};

} // namespace

TurnsPage::TurnsPage(const scenario::Scenario &scenario, QWidget *parent)
    : QWidget(parent),
      m_route(scenario.route),
      m_model(new models::ScriptModel(scenario, this)),
      m_list(new QListView),
      m_formArea(new QScrollArea)
{
    m_list->setModel(m_model);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setAccessibleName(tr("Turns"));
    m_formArea->setWidgetResizable(true);
    m_formArea->setFocusPolicy(Qt::NoFocus);
    m_formArea->setFrameShape(QFrame::NoFrame);

    auto *buttons = new QHBoxLayout;
    addButton(buttons, tr("&Add"), [this] {
        const int row = currentRow() + 1;
        m_model->insertTurn(row, {scenario::Answer{"next step"}});
        m_list->setCurrentIndex(m_model->index(row));
    });
    QPushButton *remove =
        addButton(buttons, tr("Re&move"), [this] { m_model->removeTurn(currentRow()); });
    QPushButton *up =
        addButton(buttons, tr("&Up"), [this] { m_model->moveDown(currentRow() - 1); });
    QPushButton *down =
        addButton(buttons, tr("&Down"), [this] { m_model->moveDown(currentRow()); });
    const auto enableButtons = [=, this] {
        remove->setEnabled(m_model->rowCount() > 1);
        up->setEnabled(currentRow() > 0);
        down->setEnabled(currentRow() + 1 < m_model->rowCount());
        emit edited();
    };

    auto *layout = new QGridLayout(this);
    layout->addWidget(m_list, 0, 0);
    layout->addLayout(buttons, 1, 0);
    layout->addWidget(m_formArea, 0, 1, 2, 1);
    layout->setColumnStretch(1, 1);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &TurnsPage::showCurrent);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this, enableButtons);
    connect(m_model, &QAbstractItemModel::dataChanged, this, enableButtons);
    m_list->setCurrentIndex(m_model->index(0));
}

int TurnsPage::currentRow() const
{
    return m_list->currentIndex().row();
}

void TurnsPage::showCurrent()
{
    m_form = new TurnForm(turns().at(static_cast<std::size_t>(currentRow())), m_route);
    m_formArea->setWidget(m_form);
    connect(m_form, &Form::edited, this, [this] {
        m_list->setEnabled(!m_form->mistake()); // Leaving the turn would drop what was typed.
        m_model->setTurn(currentRow(), m_form->turn());
    });
    m_list->setEnabled(true);
}

std::optional<QString> TurnsPage::mistake() const
{
    return m_form->mistake();
}

CuesPage::CuesPage(const scenario::Scenario &scenario, QWidget *parent)
    : QWidget(parent), m_model(new CueModel(scenario, this))
{
    auto *table = new QTableView;
    table->setModel(m_model);
    table->setAccessibleName(tr("Injections"));
    table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setItemDelegateForColumn(CueModel::PlaceColumn, new ChoiceDelegate(table));
    table->setItemDelegateForColumn(CueModel::ActionColumn, new ChoiceDelegate(table));
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->setColumnHidden(CueModel::TurnColumn, scenario.route == scenario::Route::Retry);
    for (const int column : {CueModel::AttemptColumn, CueModel::PollsColumn})
        table->setColumnHidden(column, scenario.isCausal());

    auto *buttons = new QHBoxLayout;
    addButton(buttons, tr("&Add"), [this] { m_model->append(); });
    QPushButton *remove = addButton(
        buttons, tr("Re&move"), [this, table] { m_model->remove(table->currentIndex().row()); });
    remove->setEnabled(false);
    connect(table->selectionModel(), &QItemSelectionModel::currentChanged, remove,
            [remove](const QModelIndex &current) { remove->setEnabled(current.isValid()); });
    buttons->addStretch();

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(new Label(
        Label::Look::Paragraph,
        tr("“Before” is ahead of a stage's checks. “During” is inside its call, before the result "
           "is stored. A fault fires only in the run after the given number of resumes.")));
    layout->addWidget(table, 1);
    layout->addLayout(buttons);
}

} // namespace turnscope::views
