#pragma once

#include "core/scenario/host.h"
#include "models/wording/overview.h"

namespace turnscope::wording {

/// A run's evidence and its effective policy, as tables.
struct ModelWording {
    Q_DECLARE_TR_FUNCTIONS(ModelWording)

public:
    [[nodiscard]] static QStringList evidenceTitles();
    [[nodiscard]] static Marked evidenceCell(const source::ModelEvidence &evidence, std::size_t row,
                                             int column);
    /// The evidence root, or what there is until the run has one.
    [[nodiscard]] static QString evidenceSummary(const scenario::ModelDetails &details);

    [[nodiscard]] static QStringList policyTitles();
    /// A row for each limit.
    [[nodiscard]] static std::vector<std::vector<Marked>>
    policyRows(const policy::LimitSets &sets,
               const std::optional<policy::PolicyLedger::Totals> &totals);
};

} // namespace turnscope::wording
