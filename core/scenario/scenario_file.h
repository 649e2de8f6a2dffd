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
        OverLimit,     ///< `detail` is the limit.
        RepeatedId,    ///< A schema has the id `detail` twice.
        NoSuchType,    ///< No type before this one has the id `detail`.
        BadSchemaFile, ///< `detail` says why, for people.
        OtherGrammar,  ///< The route needs a schema of the kind `detail`.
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

/// Gives the grammar in the file that a scenario names, or says why it cannot.
using SchemaLoader =
    std::function<tl::expected<policy::Grammar, std::string>(const std::string &name)>;

/// Reads a scenario file. Unknown and repeated keys are refused, and without `load`, so is
/// `schema_file`.
[[nodiscard]] tl::expected<Scenario, ScenarioError> readScenario(const wire::Buffer &text,
                                                                 const SchemaLoader &load = {});

/// A scenario that was put together in memory, if it would read back from a file. Any hand-off
/// is made one to the identity that it has now.
[[nodiscard]] tl::expected<SharedScenario, ScenarioError> checked(Scenario scenario);

enum class Layout { ForPeople, OneLine };

/// Writes a scenario file, leaving defaults out.
[[nodiscard]] std::string writeScenario(const Scenario &scenario,
                                        Layout layout = Layout::ForPeople);

} // namespace turnscope::scenario
