#pragma once

#include "core/audit/inspection.h"
#include "core/kernel/kernel_run.h"

namespace turnscope::audit {

[[nodiscard]] bool canLoadCheckpoint(const Inspection &inspection);

/// The entries of an inspected causal journal, for a run to go on from or a writer to save. They
/// keep the inspection alive. A journal with an error gives that error instead, so that damage is
/// never continued or given a fresh chain.
[[nodiscard]] tl::expected<kernel::Checkpoint, Finding>
loadCheckpoint(const SharedInspection &inspection);

} // namespace turnscope::audit
