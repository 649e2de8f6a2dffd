#pragma once

#include "core/kernel/kernel_run.h"
#include "core/scenario/fixtures.h"
#include "core/scenario/route_scripts.h"

#include <functional>

namespace turnscope::scenario {

inline constexpr std::uint64_t maxScenarioTurns = 100000;
inline constexpr std::uint64_t maxScenarioReplyBytes = std::uint64_t{200} << 20U;

enum class Route { Kernel, Priced, Retry, Source };
constexpr auto wireNames(Route /*tag*/)
{
    return nameList("kernel", "priced", "retry", "source");
}

enum class DecoderKind {
    Fixture,     ///< The route's usual one.
    Any,         ///< Admits every reply.
    Interaction, ///< For the kernel: the interaction grammar.
    Final, ///< For the source route: decodes a reply once it is stored, and not as it streams.
};
constexpr auto wireNames(DecoderKind /*tag*/)
{
    return nameList("fixture", "any", "interaction", "final");
}
[[nodiscard]] std::vector<DecoderKind> decodersOf(Route route);

/// The usual fixture response around this text.
struct Answer {
    std::string text;
    bool operator==(const Answer &) const = default;
};
struct ExactReply {
    Bytes bytes;
    bool operator==(const ExactReply &) const = default;
};
/// The standard run's reply of this length.
struct SizedReply {
    std::uint64_t bytes = 0;
    bool operator==(const SizedReply &) const = default;
};
using Reply = std::variant<Answer, ExactReply, SizedReply, kernel::ModelFailure>;

/// What the seams do in a turn. Whatever is not set is left to the fixtures.
struct ScriptedTurn {
    Reply reply;
    std::uint32_t repeat = 1;
    std::optional<Bytes> observation;
    std::optional<std::int64_t> reserve;
    std::optional<kernel::Refusable<Bytes>> decoded;
    std::optional<std::string> denial;
    std::optional<kernel::Refusable<Bytes>> effect;
    std::optional<journal::Case> then;
    std::optional<Bytes> payload;
    std::optional<policy::Amounts> quote;
    StreamScript stream;
    std::optional<std::string> operation;
    bool again = false; ///< It is an earlier attempt of the turn that the next item ends.
    bool operator==(const ScriptedTurn &) const = default;
};

enum class Fault { Cancel, Crash, RefuseWrite };
constexpr auto wireNames(Fault /*tag*/)
{
    return nameList("cancel", "crash", "refuse_write");
}

struct Injection {
    kernel::Position position;
    Fault fault = Fault::Cancel;
    std::uint32_t afterResumes = 0; ///< It fires only in the run after this many.
    std::uint32_t afterCommits = 0; ///< A refusal lets this many commits through first.
    bool operator==(const Injection &) const = default;
};

struct ClockSetting {
    kernel::Position position;
    std::int64_t millis = 0;
    bool operator==(const ClockSetting &) const = default;
};

/// A deterministic script for an invocation. It is indexed by turn, so it serves a fresh run and a
/// resumed one alike.
struct Scenario {
    std::string title;
    std::string about;
    Route route = Route::Kernel;
    journal::Seed seed = fixtures::seed();
    std::optional<std::uint32_t> maxTurns; ///< The turns listed, if not set.
    std::uint64_t maxResponseBytes = 65536;
    std::int64_t budgetPerTurn = 10;
    std::optional<std::int64_t> deadlineMillis;
    bool effects = true;
    DecoderKind decoder = DecoderKind::Fixture;
    std::optional<std::string> decoderSchemaDigest; ///< The seed's, if not set.
    std::vector<ScriptedTurn> turns;
    std::vector<ClockSetting> clock;
    std::vector<Injection> injections;
    std::int64_t startMillis = 0;
    std::optional<policy::Grammar> grammar;
    std::optional<PolicyScript> policy;
    std::optional<policy::Migration> migration;
    policy::Pricing pricing = {"work", "USD", 2, 1, 1000000};
    std::optional<policy::PricedHandoff> succeeds;
    RetryScript retry;
    SourceScript source;

    /// Whether it runs the version 1 kernel.
    [[nodiscard]] bool isCausal() const { return route == Route::Kernel || route == Route::Priced; }
    [[nodiscard]] bool keepsJournal() const
    {
        return route != Route::Source || source.form == SourceForm::Checkpointed;
    }
    [[nodiscard]] std::string decoderSchema() const;
    bool operator==(const Scenario &) const = default;
};

using SharedScenario = std::shared_ptr<const Scenario>;

[[nodiscard]] std::span<const kernel::StageInfo> stagesOf(Route route);
[[nodiscard]] std::uint32_t turnCount(const Scenario &scenario);
/// With none of what it does to a run from outside.
[[nodiscard]] Scenario withoutFaults(Scenario scenario);
/// With only what a run is bound to.
[[nodiscard]] Scenario withoutScript(const Scenario &scenario);
/// The time of the last setting at a position that has been `reached`, or else the start.
[[nodiscard]] std::int64_t
lastClockSetting(const Scenario &scenario,
                 const std::function<bool(const kernel::Position &)> &reached);

/// Finds a scenario's item for each turn.
class Script
{
public:
    explicit Script(SharedScenario scenario);

    [[nodiscard]] std::uint32_t turns() const { return m_ends.back(); }
    [[nodiscard]] bool has(Turn turn) const { return turn.value < turns(); }
    /// The script must have the turn.
    [[nodiscard]] const ScriptedTurn &at(Turn turn) const;
    /// The item with an attempt's reply. When a turn's items run out, its last is used again.
    [[nodiscard]] const ScriptedTurn &at(Turn turn, std::uint32_t attempt) const;
    [[nodiscard]] journal::Case caseOf(Turn turn) const;

private:
    SharedScenario m_scenario;
    std::vector<std::uint32_t> m_ends; ///< The turn after each item.
};

} // namespace turnscope::scenario
