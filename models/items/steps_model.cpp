#include "models/items/steps_model.h"

#include "models/items/journal_model.h"
#include "models/wording/narration.h"

namespace turnscope::models {

using wording::Narration;

void StepsModel::show(wire::Chunks<scenario::Event> events, scenario::SharedScenario scenario)
{
    m_scenario = std::move(scenario);
    // A sequence that grew from this one shares its storage.
    const bool extends =
        !m_events.empty() && events.size() >= m_events.size() && &events[0] == &m_events[0];
    if (!extends) {
        beginResetModel();
        m_events = std::move(events);
        endResetModel();
    } else if (events.size() > m_events.size()) {
        beginInsertRows({}, rowCount(), static_cast<int>(events.size()) - 1);
        m_events = std::move(events);
        endInsertRows();
    }
}

int StepsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_events.size());
}

QVariant StepsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() ||
        (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != JournalModel::MeaningRole))
        return {};
    const scenario::Event &event = m_events[static_cast<std::size_t>(index.row())];
    const wording::Marked cell =
        index.column() == NarrationColumn
            ? Narration::event(event, m_scenario)
            : wording::Marked{Narration::position(scenario::positionOf(event))};
    if (role == JournalModel::MeaningRole)
        return QVariant::fromValue(cell.meaning);
    return role == Qt::DisplayRole ? cell.withSign() : wording::toolTip(cell.text);
}

QVariant StepsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == PositionColumn ? tr("From") : tr("What happened");
}

} // namespace turnscope::models
