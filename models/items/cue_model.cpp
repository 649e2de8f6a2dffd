#include "models/items/cue_model.h"

#include "models/wording/narration.h"

namespace turnscope::models {
namespace {

using kernel::Moment;

constexpr int clockChoice = static_cast<int>(wireNames(scenario::Fault()).size());

template <class Integer>
bool parseInto(Integer &target, const QVariant &value)
{
    const auto number =
        wire::JsonValue{value.toString().trimmed().toStdString()}.integer<Integer>();
    target = number.value_or(target);
    return number.has_value();
}

} // namespace

CueModel::CueModel(const scenario::Scenario &scenario, QObject *parent)
    : QAbstractTableModel(parent), m_route(scenario.route)
{
    for (const scenario::ClockSetting &setting : scenario.clock)
        m_cues.push_back({setting.position, std::nullopt, setting.millis});
    for (const scenario::Injection &injection : scenario.injections)
        m_cues.push_back({injection.position, injection.fault, 0, injection.afterResumes,
                          injection.afterCommits});
}

void CueModel::storeIn(scenario::Scenario &scenario) const
{
    scenario.clock.clear();
    scenario.injections.clear();
    for (const Cue &cue : m_cues) {
        if (cue.fault)
            scenario.injections.push_back(
                {cue.position, *cue.fault, cue.afterResumes,
                 cue.fault == scenario::Fault::RefuseWrite ? cue.afterCommits : 0});
        else
            scenario.clock.push_back({cue.position, cue.millis});
    }
}

void CueModel::append()
{
    beginInsertRows({}, rowCount(), rowCount());
    m_cues.push_back({places({}).front(), scenario::Fault::Cancel});
    endInsertRows();
}

void CueModel::remove(int row)
{
    beginRemoveRows({}, row, row);
    m_cues.erase(m_cues.begin() + row);
    endRemoveRows();
}

int CueModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_cues.size());
}

std::vector<kernel::Position> CueModel::places(const kernel::Position &at) const
{
    std::vector<kernel::Position> all;
    for (const kernel::StageInfo &info : scenario::stagesOf(m_route)) {
        all.push_back(at.before(info.stage));
        if (info.callsSeam)
            all.push_back(all.back().during());
    }
    return all;
}

QStringList CueModel::choices(int column) const
{
    if (column == ActionColumn)
        return {tr("Cancel"), tr("Crash"), tr("Refuse the next write"), tr("Set the clock")};
    QStringList names;
    for (const kernel::Position &place :
         column == PlaceColumn ? places({}) : std::vector<kernel::Position>())
        names += (place.moment == Moment::Before ? tr("Before “%1”") : tr("During “%1”"))
                     .arg(wording::Narration::stage(place.stage).text);
    return names;
}

QVariant CueModel::editValue(const Cue &cue, int column) const
{
    const auto all = places(cue.position);
    kernel::Position place = cue.position;
    place.polls = 0;
    switch (column) {
    case TurnColumn:
        return QString::number(cue.position.turn.value);
    case PlaceColumn:
        return static_cast<int>(std::ranges::find(all, place) - all.begin());
    case AttemptColumn:
        return QString::number(cue.position.attempt);
    case PollsColumn:
        return place == place.before(kernel::Stage::Invoke).during()
                   ? QString::number(cue.position.polls)
                   : QVariant();
    case ActionColumn:
        return cue.fault ? static_cast<int>(*cue.fault) : clockChoice;
    case TimeColumn:
        return cue.fault ? QVariant() : QString::number(cue.millis);
    default:
        return cue.fault ? QString::number(cue.afterResumes) : QVariant();
    }
}

Qt::ItemFlags CueModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index) |
           (index.data(Qt::EditRole).isValid() ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

QVariant CueModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() ||
        (role != Qt::DisplayRole && role != Qt::EditRole && role != choicesRole))
        return {};
    const QStringList names = choices(index.column());
    if (role == choicesRole)
        return names;
    const QVariant value = editValue(m_cues[static_cast<std::size_t>(index.row())], index.column());
    return role == Qt::DisplayRole && !names.isEmpty() ? names.value(value.toInt()) : value;
}

bool CueModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const qsizetype choiceCount = choices(index.column()).size();
    if (!index.isValid() || role != Qt::EditRole ||
        (choiceCount > 0 && value.toUInt() >= choiceCount))
        return false;
    Cue &cue = m_cues[static_cast<std::size_t>(index.row())];
    bool accepted = true;
    if (index.column() == PlaceColumn)
        cue.position = places(cue.position).at(value.toUInt());
    else if (index.column() >= AttemptColumn)
        accepted = parseInto(
            index.column() == AttemptColumn ? cue.position.attempt : cue.position.polls, value);
    else if (index.column() == ActionColumn)
        cue.fault = value.toInt() == clockChoice
                        ? std::nullopt
                        : std::optional(static_cast<scenario::Fault>(value.toInt()));
    else if (index.column() == TimeColumn)
        accepted = parseInto(cue.millis, value);
    else
        accepted = parseInto(
            index.column() == TurnColumn ? cue.position.turn.value : cue.afterResumes, value);
    emit dataChanged(index.siblingAtColumn(0), index.siblingAtColumn(ColumnCount - 1));
    return accepted;
}

QVariant CueModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Turn"),          tr("When"),    tr("What happens"), tr("Clock (ms)"),
                       tr("After resumes"), tr("Attempt"), tr("After polls")}
        .value(section);
}

} // namespace turnscope::models
