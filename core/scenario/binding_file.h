#pragma once

#include "core/audit/options.h"
#include "core/scenario/scenario_file.h"

namespace turnscope::scenario {

[[nodiscard]] std::shared_ptr<const audit::Binding> bindingOf(const Scenario &scenario);

/// Reads what an audit can be told about a run: the reference's config, a source journal's binding,
/// a seed with a retry checkpoint's binding, request and quote, or a scenario.
[[nodiscard]] tl::expected<std::shared_ptr<const audit::Binding>, ScenarioError>
readBinding(const wire::Buffer &text, const SchemaLoader &load = {});

} // namespace turnscope::scenario
