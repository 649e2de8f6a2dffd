#include "models/items/script_model.h"

#include "models/wording/choice_phrases.h"

namespace turnscope::models {

using wording::oneLine;

ScriptModel::ScriptModel(const scenario::Scenario &scenario, QObject *parent)
    : QAbstractListModel(parent), m_route(scenario.route), m_turns(scenario.turns)
{
    renumber();
}

void ScriptModel::setTurn(int row, scenario::ScriptedTurn turn)
{
    m_turns.at(static_cast<std::size_t>(row)) = std::move(turn);
    renumber();
}

void ScriptModel::insertTurn(int row, scenario::ScriptedTurn turn)
{
    beginInsertRows({}, row, row);
    m_turns.insert(m_turns.begin() + row, std::move(turn));
    m_firstTurns.push_back(0);
    endInsertRows();
    renumber();
}

void ScriptModel::removeTurn(int row)
{
    beginRemoveRows({}, row, row);
    m_turns.erase(m_turns.begin() + row);
    m_firstTurns.erase(m_firstTurns.begin() + row);
    endRemoveRows();
    renumber();
}

void ScriptModel::moveDown(int row)
{
    beginMoveRows({}, row, row, {}, row + 2);
    std::iter_swap(m_turns.begin() + row, m_turns.begin() + row + 1);
    endMoveRows();
    renumber();
}

void ScriptModel::renumber()
{
    m_firstTurns.clear();
    std::uint64_t next = 0;
    for (const scenario::ScriptedTurn &turn : m_turns)
        m_firstTurns.push_back(std::exchange(next, next + (turn.again ? 0 : turn.repeat)));
    if (!m_turns.empty())
        emit dataChanged(index(0), index(rowCount() - 1));
}

int ScriptModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_turns.size());
}

QVariant ScriptModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const auto row = static_cast<std::size_t>(index.row());
    const scenario::ScriptedTurn &turn = m_turns[row];
    const QString reply = std::visit(
        Overloaded{[](const scenario::Answer &answer) { return oneLine(answer.text); },
                   [](const scenario::ExactReply &exact) { return oneLine(exact.bytes); },
                   [](const scenario::SizedReply &sized) {
                       return tr("a reply of %n byte(s)", nullptr, wording::asCount(sized.bytes));
                   },
                   [](const kernel::ModelFailure &failure) {
                       return tr("fails (%1)").arg(wording::choiceLabel(failure.tag));
                   }},
        turn.reply);
    const QString first = QString::number(m_firstTurns[row]);
    if (turn.again)
        return tr("Turn %1, earlier attempt: %2").arg(first, reply);
    if (turn.repeat == 1)
        return (m_route == scenario::Route::Retry ? tr("Attempt %1: %2") : tr("Turn %1: %2"))
            .arg(first, reply);
    return (m_route == scenario::Route::Retry ? tr("Attempts %1–%2: %3") : tr("Turns %1–%2: %3"))
        .arg(first, QString::number(m_firstTurns[row] + turn.repeat - 1), reply);
}

} // namespace turnscope::models
