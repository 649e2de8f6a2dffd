#pragma once

#include "core/audit/list_document.h"

namespace turnscope::audit {

/// Audits a causal journal, bare or in its envelope.
[[nodiscard]] tl::expected<Inspection, Interrupted> inspectCausalFile(const ListDocument &document,
                                                                      InspectionBuilder &builder,
                                                                      Expectations expected,
                                                                      const Progress &progress);

} // namespace turnscope::audit
