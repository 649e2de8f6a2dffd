#pragma once

#include "core/scenario/scenario.h"

namespace turnscope::scenario {

/// Why a text is not a usable scenario.
struct ScenarioError {
    enum class Problem {
        Empty,
        IsAJournal,
        NotABinding,
        Conflict,      ///< `key` and `detail` exclude each other.
        NeedsOneOf,    ///< `detail` lists the keys.
        NeedsKey,      ///< `key` means nothing without `detail`.
        NoSuchMoment,  ///< Stage `detail` has no `during`.
        ReplyTooShort, ///< `detail` is the least that `key` can be.
        NoTurns,
        TooManyTurns,
        TooManyReplyBytes,
    };
    std::variant<wire::JsonFault::Kind, wire::ShapeFault::Kind, Problem> cause;
    std::size_t line = 1;
    std::string key = {};
    std::string detail = {}; ///< For a fault of shape, what was expected.
    std::string found = {};
};

/// Reads a scenario file. Unknown and repeated keys are refused.
[[nodiscard]] tl::expected<Scenario, ScenarioError> readScenario(const wire::Buffer &text);

enum class Layout { ForPeople, OneLine };

/// Writes a scenario file, leaving defaults out.
[[nodiscard]] std::string writeScenario(const Scenario &scenario,
                                        Layout layout = Layout::ForPeople);

} // namespace turnscope::scenario
