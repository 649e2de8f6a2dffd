#pragma once

#include "core/audit/inspection.h"
#include "core/source/validator.h"

namespace turnscope::audit {

/// What people want to know of a source journal, beside whether it is valid: how its entries group,
/// what it spent, and how it ended.
class SourceStory
{
public:
    /// Takes the next readable entry. Returns the group that it opens, if it opens one.
    std::optional<Group> add(EntryIndex index, const source::Entry &entry,
                             std::optional<Turn> turn);

    /// The totals that were carried over: from the binding, or else what the last row leaves over.
    [[nodiscard]] std::optional<source::Totals> carried(const source::Validator &validator) const;
    [[nodiscard]] bool isMigrated() const { return m_migrated; }
    [[nodiscard]] std::optional<Turn> firstTurn() const { return m_firstTurn; }

    void describe(Inspection &inspection, source::Version version,
                  const source::Validator &validator) const;

private:
    std::optional<Group> regroup(const source::Entry &entry, std::optional<Turn> turn);
    void tally(EntryIndex index, const source::Entry &entry);
    [[nodiscard]] std::vector<Budget> budgets(source::Version version,
                                              const source::Validator &validator) const;
    [[nodiscard]] Facts receipt(source::Version version, const source::Validator &validator) const;

    std::optional<Group> m_group;
    Group m_lastAttempt;
    bool m_migrated = false;
    std::size_t m_turns = 0;
    std::size_t m_attempts = 0;
    std::optional<Turn> m_firstTurn;
    std::optional<EntryIndex> m_failure;
    std::optional<source::Terminal> m_terminal;
    std::optional<source::Totals> m_statedTotals;
    BudgetWriter m_units{"model_units"};
    BudgetWriter m_fuel{"stage_fuel"};
    BudgetWriter m_tokens{"tokens"};
    BudgetWriter m_cost{"cost"};
    BudgetWriter m_money{"money"};
    BudgetWriter m_requestBytes{"request_bytes"};
    BudgetWriter m_responseBytes{"response_bytes"};
};

} // namespace turnscope::audit
