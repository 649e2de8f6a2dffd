#pragma once

#include "core/scenario/session.h"
#include "core/wire/chunks.h"

#include <QAbstractTableModel>

namespace turnscope::models {

/// Everything that has happened in a run, oldest first.
class StepsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { PositionColumn, NarrationColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void show(wire::Chunks<scenario::Event> events, scenario::SharedScenario scenario = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    wire::Chunks<scenario::Event> m_events;
    scenario::SharedScenario m_scenario;
};

} // namespace turnscope::models
