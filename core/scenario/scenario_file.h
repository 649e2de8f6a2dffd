#pragma once

#include "core/scenario/scenario.h"

namespace turnscope::scenario {

/// Why a text is not a usable scenario, binding or lesson.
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
        NoSteps,
        NoSuchBuiltIn,
        ChoiceCount,    ///< `detail` is the most that there can be.
        ImpossibleMove, ///< A lesson's run cannot make the move `detail`.
        FalseClaim,     ///< `detail` is what a lesson's run has for `key`.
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

/// A scenario that was put together in memory, if it would read back from a file.
[[nodiscard]] tl::expected<SharedScenario, ScenarioError> checked(const Scenario &scenario);

enum class Layout { ForPeople, OneLine };

/// Writes a scenario file, leaving defaults out.
[[nodiscard]] std::string writeScenario(const Scenario &scenario,
                                        Layout layout = Layout::ForPeople);

} // namespace turnscope::scenario
