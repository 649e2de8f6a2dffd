#pragma once

#include "core/scenario/sweep.h"
#include "models/wording/overview.h"

namespace turnscope::wording {

struct SweepWording {
    Q_DECLARE_TR_FUNCTIONS(SweepWording)

public:
    /// The kind of fault, without its place. A crash says whether it is before or during a stage.
    [[nodiscard]] static QString fault(const scenario::Injection &fault);
    /// What recovery does, in a word, unless a promise is broken.
    [[nodiscard]] static Marked mark(const scenario::SweepCase &tried);
    [[nodiscard]] static QString sentence(const scenario::SweepCase &tried);
    [[nodiscard]] static Marked summary(std::span<const scenario::SweepCase> cases);
    [[nodiscard]] static QString promise(scenario::Promise promise);
};

} // namespace turnscope::wording
