#pragma once

#include "core/audit/inspection.h"

namespace turnscope::audit {

enum class Likeness {
    Exact,
    Shape, ///< Digests are ignored, so that runs of different identity can be alike.
};

/// Two journals, aligned by turn and then by phase.
struct Comparison {
    struct Row {
        std::optional<EntryIndex> left;
        std::optional<EntryIndex> right;
        bool differs = false;
        std::uint32_t differingFields = 0; ///< A bit for each, if both entries are of one kind.
        /// How many entries of each journal are in this row and those above it.
        std::uint32_t leftEntries = 0;
        std::uint32_t rightEntries = 0;
    };
    /// A value beside the entries that both have, and that differs.
    struct HeaderDifference {
        Fact left;
        Fact right;
    };

    Comparison(SharedInspection leftJournal, SharedInspection rightJournal, Likeness likeness);

    [[nodiscard]] bool same() const { return differingRows == 0 && header.empty(); }
    /// The nearest row that differs, going up or down from `row` and starting with it.
    [[nodiscard]] std::optional<std::size_t> differenceFrom(std::size_t row, int by = 1) const;
    /// The keys of a row's differing fields.
    [[nodiscard]] std::vector<std::string_view> keysOf(const Row &row) const;

    SharedInspection left;
    SharedInspection right;
    std::vector<Row> rows;
    std::size_t differingRows = 0;
    std::vector<HeaderDifference> header;
};

} // namespace turnscope::audit
