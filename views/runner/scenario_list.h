#pragma once

#include "models/files/catalogue.h"

#include <QTreeWidget>

namespace turnscope::views {

/// The built-in scenarios, by group.
class ScenarioList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit ScenarioList(QWidget *parent = nullptr);

signals:
    /// By a click or Enter.
    void chosen(const turnscope::files::BuiltIn &scenario);

protected:
    void drawBranches(QPainter * /*painter*/, const QRect & /*rect*/,
                      const QModelIndex & /*index*/) const override
    {}
    void keyPressEvent(QKeyEvent *event) override;

private:
    void choose(const QTreeWidgetItem *item);
};

} // namespace turnscope::views
