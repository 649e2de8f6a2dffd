#pragma once

#include "models/report/html.h"

namespace turnscope::report {

/// What had been reserved at each entry, as SVG. The journal must have entries.
[[nodiscard]] Html budgetFigure(const audit::Inspection &journal, const audit::Budget &budget);

} // namespace turnscope::report
