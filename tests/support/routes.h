#pragma once

#include "tests/support/samples.h"

namespace turnscope::test {

/// A scenario with these members beside its route. They are JSON with `'` for each quote.
[[nodiscard]] scenario::SharedScenario onRoute(std::string_view route, std::string members);
/// Runs to the end, and gives the outcome, or the refusal's name and status, or a failure's
/// payload.
[[nodiscard]] std::string endOf(scenario::Session &session);

} // namespace turnscope::test
