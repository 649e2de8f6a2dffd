#pragma once

#include "models/wording/overview.h"

#include <QAbstractTableModel>

#include <functional>

namespace turnscope::models {

/// A read-only table whose cells are made when they are asked for. Its function owns what it shows.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    using Cells = std::function<wording::Marked(std::size_t row, int column)>;

    TableModel(QStringList titles, QObject *parent)
        : QAbstractTableModel(parent), m_titles(std::move(titles))
    {}

    void show(std::size_t rows, Cells cells);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : m_rows;
    }
    [[nodiscard]] int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_titles.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    QStringList m_titles;
    int m_rows = 0;
    Cells m_cells;
};

} // namespace turnscope::models
