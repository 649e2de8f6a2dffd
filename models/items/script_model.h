#pragma once

#include "core/scenario/scenario.h"

#include <QAbstractListModel>

namespace turnscope::models {

/// The turns of a scenario that is being edited, one row for each item of its script.
class ScriptModel : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit ScriptModel(const scenario::Scenario &scenario, QObject *parent = nullptr);

    [[nodiscard]] const std::vector<scenario::ScriptedTurn> &turns() const { return m_turns; }
    void setTurn(int row, scenario::ScriptedTurn turn);
    void insertTurn(int row, scenario::ScriptedTurn turn);
    void removeTurn(int row);
    /// Exchanges a row with the one below it.
    void moveDown(int row);

    [[nodiscard]] int rowCount(const QModelIndex &parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;

private:
    void renumber();

    scenario::Route m_route;
    std::vector<scenario::ScriptedTurn> m_turns;
    std::vector<std::uint64_t> m_firstTurns;
};

} // namespace turnscope::models
