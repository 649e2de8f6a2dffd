#include "models/items/sweep_grid.h"

#include "models/wording/narration.h"
#include "models/wording/sweep_wording.h"

#include <ranges>

namespace turnscope::models {

using namespace Qt::StringLiterals;
using scenario::Fault;

SweepGrid::SweepGrid(scenario::Route route, std::vector<scenario::SweepCase> cases)
    : m_cases(std::move(cases))
{
    const auto stages = scenario::stagesOf(route);
    std::map<std::tuple<Turn, std::uint32_t, Fault, kernel::Moment, std::size_t>, Row> rows;
    for (std::size_t i = 0; i < m_cases.size(); ++i) {
        const kernel::Position &at = m_cases[i].fault.position;
        const Fault fault = m_cases[i].fault.fault;
        const auto column =
            static_cast<int>(std::ranges::find(stages, at.stage, &kernel::StageInfo::stage) -
                             stages.begin()) +
            1;
        const auto moment = fault == Fault::Crash ? at.moment : kernel::Moment::Before;
        std::size_t repeat = 0;
        while (!rows.try_emplace({at.turn, at.attempt, fault, moment, repeat}, Row{i, repeat})
                    .first->second.cases.emplace(column, i)
                    .second)
            ++repeat;
    }
    std::ranges::move(std::views::values(rows), std::back_inserter(m_rows));
}

QStringList SweepGrid::titles(scenario::Route route)
{
    QStringList titles = {tr("Turn and fault")};
    for (const kernel::StageInfo &info : scenario::stagesOf(route))
        titles += wording::Narration::stage(info.stage).text;
    return titles;
}

const scenario::SweepCase *SweepGrid::caseAt(std::size_t row, int column) const
{
    const auto found = m_rows.at(row).cases.find(column);
    return found == m_rows[row].cases.end() ? nullptr : &m_cases[found->second];
}

wording::Marked SweepGrid::cell(std::size_t row, int column) const
{
    if (column > 0)
        return caseAt(row, column) != nullptr ? wording::SweepWording::mark(*caseAt(row, column))
                                              : wording::Marked();
    const scenario::Injection &fault = m_cases[m_rows.at(row).first].fault;
    QString title = QString::number(fault.position.turn.value);
    if (fault.position.attempt > 0)
        title += u".%1"_s.arg(fault.position.attempt);
    title += u"  "_s + wording::SweepWording::fault(fault);
    return {m_rows[row].repeat > 0 ? u"%1 %2"_s.arg(title).arg(m_rows[row].repeat + 1) : title};
}

} // namespace turnscope::models
