#pragma once

#include "core/scenario/scenario_file.h"
#include "models/wording/phrase.h"

namespace turnscope::wording {

/// Why an input could not be used.
struct InputWording {
    Q_DECLARE_TR_FUNCTIONS(InputWording)

public:
    [[nodiscard]] static QString message(const InputError &error);
    /// Names the line, the key and the fix.
    [[nodiscard]] static QString message(const scenario::ScenarioError &error);
    /// The same without the line, for a scenario that was not typed as text.
    [[nodiscard]] static QString cause(const scenario::ScenarioError &error);

private:
    static QString sentence(wire::JsonFault::Kind kind, const scenario::ScenarioError &error);
    static QString sentence(wire::ShapeFault::Kind kind, const scenario::ScenarioError &error);
    static QString sentence(scenario::ScenarioError::Problem problem,
                            const scenario::ScenarioError &error);
};

} // namespace turnscope::wording
