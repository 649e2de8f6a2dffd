#pragma once

#include "core/scenario/object_reader.h"

/// The parts of a scenario file that other files have too.
namespace turnscope::scenario {

[[nodiscard]] Scenario scenarioIn(ObjectReader &in, const SchemaLoader &load = {});
[[nodiscard]] kernel::Position positionIn(ObjectReader &in, Route route);

} // namespace turnscope::scenario
