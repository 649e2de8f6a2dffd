#pragma once

#include "models/wording/format_wording.h"

namespace turnscope::wording {

/// What a state means for the reader. The theme gives each a colour, and a sign goes with it.
enum class Meaning { Neutral, Good, Active, Doubtful, Bad };

struct Marked {
    QString text;
    Meaning meaning = Meaning::Neutral;

    /// The text after a sign, so that colour never carries the meaning alone.
    [[nodiscard]] QString withSign() const;
};

[[nodiscard]] Meaning meaningOf(audit::Severity severity);
[[nodiscard]] Meaning meaningOf(audit::RecoveryState state);

/// A journal at a glance, for the window's header and the command line.
struct Overview {
    Q_DECLARE_TR_FUNCTIONS(Overview)

public:
    explicit Overview(const audit::Inspection &inspection);

    Marked outcome;
    QString why;
    Marked audit;
    QString budget;
    QString size;

    [[nodiscard]] static Marked outcomeOf(journal::Outcome outcome);
    [[nodiscard]] static Marked checkResult(const audit::Inspection &inspection,
                                            const audit::Check &check);
    /// What no audit can show.
    [[nodiscard]] static QString beyondChecking();
    /// A budget's name, and what was reserved and reported.
    [[nodiscard]] static QString budgetLine(const audit::Inspection &inspection,
                                            const audit::Budget &budget);
    /// The title of an entry's kind, or what is wrong with it.
    [[nodiscard]] static QString entryTitle(const audit::Inspection &inspection, EntryIndex index);
    [[nodiscard]] static QString entrySummary(const audit::Inspection &inspection,
                                              EntryIndex index);
    [[nodiscard]] static QString groupTitle(const audit::Group &group);
    /// The turn's first failure, or else how it ended.
    [[nodiscard]] static Marked groupSummary(const audit::Inspection &inspection,
                                             std::size_t group);

private:
    static Marked outcomeOf(const audit::Inspection &inspection);
    static Marked auditOf(const audit::Inspection &inspection);
};

} // namespace turnscope::wording
