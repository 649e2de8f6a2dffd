#include "views/runner/scenario_list.h"

#include "models/wording/plain_text.h"
#include "views/common/meaning_delegate.h"

#include <QKeyEvent>

namespace turnscope::views {

ScenarioList::ScenarioList(QWidget *parent) : QTreeWidget(parent)
{
    setAccessibleName(tr("Scenarios"));
    setHeaderHidden(true);
    setFrameShape(QFrame::NoFrame);
    setItemsExpandable(false);
    setIndentation(5);
    setItemDelegate(new MeaningDelegate(this));

    QFont bold;
    bold.setBold(true);
    QTreeWidgetItem *group = nullptr;
    for (const files::BuiltIn &builtIn : files::builtIns()) {
        if (group == nullptr || group->text(0) != builtIn.group) {
            group = new QTreeWidgetItem(this, {builtIn.group});
            group->setFlags(Qt::ItemIsEnabled);
            group->setFont(0, bold);
            group->setTextAlignment(0, Qt::AlignBottom | Qt::AlignLeft);
            group->setSizeHint(0, {0, 2 * fontMetrics().height()});
        }
        auto *item = new QTreeWidgetItem(group, {builtIn.title});
        item->setData(0, Qt::UserRole, wording::ascii(builtIn.name));
        item->setSizeHint(0, {0, fontMetrics().height() + 3});
        item->setToolTip(0, wording::toolTip(builtIn.about));
    }
    expandAll();
    connect(this, &QTreeWidget::itemClicked, this, &ScenarioList::choose);
}

void ScenarioList::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

void ScenarioList::choose(const QTreeWidgetItem *item)
{
    if (const auto builtIn =
            item != nullptr
                ? files::findBuiltIn(item->data(0, Qt::UserRole).toString().toStdString())
                : std::nullopt)
        emit chosen(*builtIn);
}

} // namespace turnscope::views
