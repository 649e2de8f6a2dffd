#pragma once

#include "core/store/runs.h"
#include "models/wording/overview.h"

namespace turnscope::wording {

struct RunWording {
    Q_DECLARE_TR_FUNCTIONS(RunWording)

public:
    /// How a saved run stands, in a word or two.
    [[nodiscard]] static Marked state(const store::RunSummary &run)
    {
        if (run.inUse)
            return {tr("open")};
        if (run.state == audit::RecoveryState::Terminal)
            return {tr("finished")};
        if (run.state == audit::RecoveryState::Resumable)
            return {tr("can resume"), Meaning::Active};
        return {run.state == audit::RecoveryState::Uncertain ? tr("uncertain") : tr("cannot go on"),
                Meaning::Doubtful};
    }
};

} // namespace turnscope::wording
