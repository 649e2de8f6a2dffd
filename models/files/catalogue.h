#pragma once

#include "core/scenario/scenario.h"

#include "models/files/input.h"

namespace turnscope::files {

/// A scenario that comes with Turnscope.
struct BuiltIn {
    std::string_view name;
    QString group;
    QString title;
    QString about;

    [[nodiscard]] scenario::Scenario load() const;
};

/// In the order in which they are best shown, with groups together.
[[nodiscard]] std::vector<BuiltIn> builtIns();
[[nodiscard]] std::optional<BuiltIn> findBuiltIn(std::string_view name);
/// The scenario in a file, or else the built-in one of that name.
[[nodiscard]] Result<scenario::Scenario> scenarioNamed(const std::string &name,
                                                       std::vector<Path> *alsoRead = nullptr);
/// The built-in scenario that made a journal with this identity, or null.
[[nodiscard]] scenario::SharedScenario builtInWith(const wire::Digest &identity);
/// Its seed, for audit::Expectations.
[[nodiscard]] const journal::Seed *builtInSeed(const wire::Digest &identity);

} // namespace turnscope::files
