#pragma once

#include "core/journal/entry.h"
#include "core/journal/finding.h"

namespace turnscope::kernel {

enum class Stage {
    Recover,
    Initialize,
    Observe,
    Reserve,
    Invoke,
    Decode,
    Authorize,
    Prepare,
    Effect,
    Reduce,
    Close
};
constexpr auto wireNames(Stage /*tag*/)
{
    return nameList("recover", "initialize", "observe", "reserve", "invoke", "decode", "authorize",
                    "prepare", "effect", "reduce", "close");
}

enum class Moment {
    Before, ///< Ahead of the stage's guards.
    During, ///< The seam has been called, and its result is not yet recorded.
};
constexpr auto wireNames(Moment /*tag*/)
{
    return nameList("before", "during");
}

/// Where a run stands between two steps. Positions grow as a run goes on.
struct Position {
    Turn turn;
    std::uint32_t attempt = 0;
    Stage stage = Stage::Observe;
    Moment moment = Moment::Before;
    std::uint32_t polls = 0; ///< Of the stream that is in flight.

    /// The places that can follow within an attempt.
    [[nodiscard]] Position before(Stage next) const { return {turn, attempt, next}; }
    [[nodiscard]] Position during() const { return {turn, attempt, stage, Moment::During}; }
    [[nodiscard]] Position nextPoll() const { return {turn, attempt, stage, moment, polls + 1}; }
    auto operator<=>(const Position &) const = default;
};

/// One of the stages that a route takes each turn through.
struct StageInfo {
    Stage stage{};
    std::optional<int> cancellationPoint; ///< The point at its start, from 1.
    bool callsSeam = false;               ///< If not, it has no `during`.
};

/// What one step did.
struct Step {
    enum class Verdict {
        Checked,    ///< A kept entry was checked; `amount` is the ledger's total so far.
        Resumed,    ///< The kept entries allow the run to go on; `amount` is the ledger's total.
        Replayed,   ///< The kept entries hold an outcome, named in `reason`.
        Called,     ///< The guards passed and the seam was called.
        Recorded,   ///< The stage succeeded; `amount` is what was reserved, or a reply's size.
        Streamed,   ///< A poll gave the event named in `reason`; `amount` bytes have arrived.
        Rerun,      ///< A resume ran the stage named in `reason` again, for `amount` of fuel.
        Retried,    ///< The reply did not decode, and the turn has another attempt.
        Cancelled,  ///< The stage's cancellation point saw the request to cancel.
        Late,       ///< The deadline had come.
        Failed,     ///< The seam failed or refused, with `reason`.
        Oversized,  ///< The reply was longer than the cap, which is `amount`.
        OutOfTurns, ///< The reducer wanted another turn, and `amount` is the limit.
        Concluded,  ///< The reducer chose the outcome named in `reason`.
        Closed,     ///< The outcome named in `reason` was stored.
        Refused,    ///< The run ended with a refusal.
    };
    Position position; ///< Where the step started.
    Verdict verdict = Verdict::Called;
    std::string reason = {};
    std::int64_t amount = 0;
    std::optional<EntryIndex> entry = std::nullopt; ///< The kept entry that was checked.

    /// Whether the stage was stopped or failed.
    [[nodiscard]] bool isSetback() const
    {
        return verdict >= Verdict::Cancelled && verdict <= Verdict::OutOfTurns;
    }
};
constexpr auto wireNames(Step::Verdict /*tag*/)
{
    return nameList("checked", "resumed", "replayed", "called", "recorded", "streamed", "rerun",
                    "retried", "cancelled", "late", "failed", "oversized", "out_of_turns",
                    "concluded", "closed", "refused");
}

enum class RunError {
    SchemaDrift,
    InvalidJournal,
    UncertainIntent,
    UnresolvedPrefix,
    PersistenceFailed,
    JournalFull,
    NotFinished, ///< A replay was asked of a journal that has no outcome.
    ScriptEnded, ///< A scenario has no turn for the run to go on with.
    OfRoute,     ///< One of another route's own refusals, which has a name.
};
constexpr auto wireNames(RunError /*tag*/)
{
    return nameList("SchemaDrift", "InvalidJournal", "UncertainIntent", "UnresolvedPrefix",
                    "PersistenceFailed", "JournalFull", "NotFinished", "ScriptEnded", "OfRoute");
}

struct Finished {
    journal::Outcome outcome{};
    Bytes payload;
};
/// The journal held an outcome already. It keeps no payload, so there is none to return.
struct Replayed {
    journal::Outcome outcome{};
};
/// Stopped at cancellation point 1 or 2, with no outcome.
struct Cancelled {
};
/// The host died. No run reports this of itself.
struct Crashed {
};
struct Refused {
    RunError error;
    std::optional<journal::Finding> cause = std::nullopt; ///< For InvalidJournal.
    std::string routeName = {};
    std::string status = {}; ///< Says more, for some of a route's refusals.

    [[nodiscard]] static Refused named(std::string_view name, std::string_view status = {})
    {
        return {RunError::OfRoute, std::nullopt, std::string(name), std::string(status)};
    }
    [[nodiscard]] std::string_view name() const
    {
        return error == RunError::OfRoute ? routeName : turnscope::nameOf(error);
    }
};
using Ending = std::variant<Finished, Replayed, Cancelled, Crashed, Refused>;

/// The outcome that a finished or replayed run returned.
[[nodiscard]] std::optional<journal::Outcome> outcomeOf(const Ending &ending);

/// An outcome's name, or `cancelled`, `crashed` or `refused`.
[[nodiscard]] std::string_view nameOf(const Ending &ending);
using turnscope::nameOf;

/// An invocation under way. Every route is a Run, and running one is a loop over step().
class Run
{
public:
    Run() = default;
    Run(const Run &) = delete;
    Run &operator=(const Run &) = delete;
    virtual ~Run() = default;

    /// Advances to the next position. Must not be called once the run has ended.
    virtual Step step() = 0;
    /// Where the next step starts.
    [[nodiscard]] virtual Position position() const = 0;
    [[nodiscard]] const std::optional<Ending> &ending() const { return m_ending; }

    const Ending &finish();

protected:
    void end(Ending ending) { m_ending = std::move(ending); }
    Step refuse(Refused refused)
    {
        end(std::move(refused));
        return {position(), Step::Verdict::Refused};
    }

private:
    std::optional<Ending> m_ending;
};

/// A run that could not be put together. Its one step says why.
class RefusedRun final : public Run
{
public:
    RefusedRun(Refused refused, Stage first) : m_refused(std::move(refused)), m_first(first) {}

    Step step() override { return refuse(m_refused); }
    [[nodiscard]] Position position() const override { return {.stage = m_first}; }

private:
    Refused m_refused;
    Stage m_first;
};

} // namespace turnscope::kernel
