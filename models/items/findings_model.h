#pragma once

#include "models/items/journal_model.h"

namespace turnscope::models {

/// An inspection's findings, in file order.
class FindingsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column {
        SeverityColumn,
        EntryColumn,
        OffsetColumn,
        RuleColumn,
        MessageColumn,
        ColumnCount
    };

    using QAbstractTableModel::QAbstractTableModel;

    void show(audit::SharedInspection inspection);
    [[nodiscard]] const audit::Finding &findingAt(const QModelIndex &index) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] wording::Marked cell(const QModelIndex &index) const;

    audit::SharedInspection m_inspection;
};

} // namespace turnscope::models
