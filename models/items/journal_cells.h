#pragma once

#include "models/items/journal_model.h"

namespace turnscope::models {

/// What each cell of a JournalModel says.
class JournalCells
{
public:
    using Column = JournalModel::Column;

    explicit JournalCells(const audit::Inspection &inspection)
        : m_inspection(inspection), m_format(wording::wordingFor(inspection))
    {}

    [[nodiscard]] wording::Marked ofEntry(EntryIndex index, Column column) const;
    [[nodiscard]] wording::Marked ofTurn(std::size_t group, Column column) const;
    [[nodiscard]] QString entryHint(EntryIndex index, Column column) const;
    [[nodiscard]] QString turnHint(std::size_t group, Column column) const;
    [[nodiscard]] QList<PhaseMark> phases(std::size_t group) const;

private:
    /// The cells that turns and entries share, for the entries from `first` to `last`.
    [[nodiscard]] wording::Marked ofSpan(EntryIndex first, EntryIndex last, Column column) const;
    [[nodiscard]] wording::Meaning meaningOf(EntryIndex index) const;
    [[nodiscard]] wording::Words recovery(EntryIndex index) const;

    const audit::Inspection &m_inspection;
    const wording::FormatWording &m_format;
};

} // namespace turnscope::models
