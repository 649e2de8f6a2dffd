#pragma once

#include "core/scenario/sweep.h"
#include "models/wording/overview.h"

namespace turnscope::models {

/// A sweep's cases with a column for each stage, and a row for each kind of fault in each turn.
class SweepGrid
{
    Q_DECLARE_TR_FUNCTIONS(SweepGrid)

public:
    SweepGrid(scenario::Route route, std::vector<scenario::SweepCase> cases);

    /// The first column names the row.
    [[nodiscard]] static QStringList titles(scenario::Route route);
    [[nodiscard]] std::size_t rows() const { return m_rows.size(); }
    [[nodiscard]] wording::Marked cell(std::size_t row, int column) const;
    /// Null where that fault cannot happen.
    [[nodiscard]] const scenario::SweepCase *caseAt(std::size_t row, int column) const;
    [[nodiscard]] const std::vector<scenario::SweepCase> &cases() const { return m_cases; }

private:
    struct Row {
        std::size_t first = 0;                 ///< One of its cases.
        std::size_t repeat = 0;                ///< A stage may poll or commit more than once.
        std::map<int, std::size_t> cases = {}; ///< By column.
    };

    std::vector<scenario::SweepCase> m_cases;
    std::vector<Row> m_rows;
};

} // namespace turnscope::models
