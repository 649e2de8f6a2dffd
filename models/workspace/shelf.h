#pragma once

#include "core/store/library.h"
#include "models/workspace/review.h"

#include <set>

namespace turnscope::workspace {

/// The library, as it stood when it was loaded.
struct Shelf {
    Q_DECLARE_TR_FUNCTIONS(Shelf)

public:
    enum Column {
        FileColumn,
        OutcomeColumn,
        WhyColumn,
        VerdictColumn,
        TurnsColumn,
        BudgetColumn,
        ReviewColumn,
        FormatColumn,
        ColumnCount
    };

    struct Row {
        files::Path path;
        store::Summary summary;
        wording::Marked review;

        [[nodiscard]] QString text(Column column) const;
    };

    enum class Extent { FirstPage, Whole };

    [[nodiscard]] static Shelf load(store::Workspace &workspace, Extent wanted = Extent::Whole);
    [[nodiscard]] static QString title(Column column);
    /// A path from the library's folder on, or from below it if there is only one.
    [[nodiscard]] QString shortName(const files::Path &file) const;

    std::vector<files::Path> folders;
    std::vector<Row> rows;
    Extent extent = Extent::Whole;
};

/// A way in which journals are counted and chosen.
struct Facet {
    enum class Kind { Outcome, Review, Finding, Cause };
    Kind kind;
    std::string value;
    auto operator<=>(const Facet &) const = default;
};

/// The rows that a reviewer has asked for, in order, with their counts.
struct ShelfView {
    struct Request {
        QString words;
        std::optional<Facet> facet;
        Shelf::Column sortBy = Shelf::FileColumn;
        Qt::SortOrder order = Qt::AscendingOrder;
    };

    ShelfView() = default;
    ShelfView(std::shared_ptr<const Shelf> whole, const Request &request);

    [[nodiscard]] wording::Marked cell(std::size_t row, Shelf::Column column) const;
    /// With a column for each unit, and a last row of totals. No cell can be taken for a formula.
    [[nodiscard]] std::string csv() const;

    std::shared_ptr<const Shelf> shelf = std::make_shared<Shelf>();
    std::vector<const Shelf::Row *> rows;
    std::map<Facet, std::size_t> counts; ///< Of the rows that have the words, whatever the facet.
};

} // namespace turnscope::workspace
