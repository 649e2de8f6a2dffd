#pragma once

#include "core/scenario/fork.h"
#include "core/scenario/reproduction.h"
#include "models/wording/overview.h"

namespace turnscope::wording {

/// How a fork or a reproduction stands to its original.
struct ForkWording {
    Q_DECLARE_TR_FUNCTIONS(ForkWording)

public:
    [[nodiscard]] static Marked identity(bool same, Turn turn);
    /// Empty unless the original's call failed or is uncertain.
    [[nodiscard]] static QString newCall(const scenario::EarlierCall &call);
    /// What the journal could not supply, and so what will differ.
    [[nodiscard]] static QString reproduction(const scenario::Reproduction &made);
    /// The scenario, titled after the journal's `name` and with reproduction() for its `about`.
    [[nodiscard]] static scenario::Scenario described(const scenario::Reproduction &made,
                                                      const QString &name);
};

} // namespace turnscope::wording
