#pragma once

#include "core/audit/comparison.h"
#include "models/wording/overview.h"

namespace turnscope::wording {

/// A value as two journals have it. Of a long one, only what is round its first difference.
struct Contrast {
    struct Side {
        QString before;
        QString different;
        QString after;
    };
    QString label;
    Side left;
    Side right;
};

struct ComparisonWording {
    Q_DECLARE_TR_FUNCTIONS(ComparisonWording)

public:
    using Row = audit::Comparison::Row;

    [[nodiscard]] static Marked verdict(const audit::Comparison &comparison);
    /// The turn that a row belongs to.
    [[nodiscard]] static QString place(const audit::Comparison &comparison, const Row &row);
    /// How a row differs, in a few words. Empty if it does not.
    [[nodiscard]] static QString difference(const audit::Comparison &comparison, const Row &row);
    [[nodiscard]] static QString entry(const audit::Inspection &journal,
                                       std::optional<EntryIndex> index);
    /// Every field of the row. It reads whole payloads, so it may be slow.
    [[nodiscard]] static std::vector<Contrast> fields(const audit::Comparison &comparison,
                                                      const Row &row);
    [[nodiscard]] static std::vector<Contrast> header(const audit::Comparison &comparison);
};

} // namespace turnscope::wording
