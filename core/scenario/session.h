#pragma once

#include "core/scenario/host.h"

#include <map>

namespace turnscope::scenario {

/// Something done to a run from outside.
struct Intervention {
    enum class Kind { Cancel, Crash, RefuseWrite, SetClock, Recover };
    Kind kind;
    kernel::Position position;
    std::int64_t amount =
        0; ///< The clock's new time, the entries kept, or the commits let through.
};

using Event = std::variant<kernel::Step, Intervention>;

[[nodiscard]] inline kernel::Position positionOf(const Event &event)
{
    return std::visit([](const auto &happened) { return happened.position; }, event);
}

/// What a user can do to a session. The same moves always give the same events.
enum class Move : std::uint8_t { Step, Cancel, Crash, Recover };

/// Counted at the seams, not read from the journal.
struct CallCounts {
    std::uint64_t model = 0;
    std::uint64_t gate = 0;
    std::uint64_t effect = 0;
    std::uint64_t repeated = 0;    ///< Model calls and effects for an attempt that had one already.
    std::uint64_t unannounced = 0; ///< Those whose intent was not the last thing stored.
    std::uint64_t ungranted = 0;   ///< Effects in a turn for which the gate gave no grant.
};

/// Where a session's commits go before they count, if they are to outlast the process.
class DurableSink : public kernel::Seam
{
public:
    /// Makes the host's entries after the first `keptEntries` durable, or returns false.
    [[nodiscard]] virtual bool commit(Host &host, std::size_t keptEntries) = 0;
    /// A run is about to take its first step, after this many resumes.
    virtual void beginRun(std::uint32_t resumes) = 0;
};

/// Where a session starts.
struct Setup {
    /// Null to go only as far as the kept entries do, which is enough for a replay.
    SharedScenario scenario;
    /// Entries to resume or replay. Starting from them counts as one resume.
    std::optional<Checkpoint> kept = std::nullopt;
    /// The identity of the kept entries, used when there is no scenario.
    wire::Digest invocation = {};
    /// How many resumes came before the one that `kept` starts.
    std::uint32_t earlierResumes = 0;
    std::shared_ptr<DurableSink> durable = nullptr;
    /// In place of the scenario's.
    std::optional<std::vector<Injection>> injections = std::nullopt;
    Substitutes substitutes = {};
};

/// A host whose store holds the setup's kept entries.
[[nodiscard]] std::unique_ptr<Host> makeHost(Setup setup);

/// One invocation through all of its runs: the first, and each resume or replay. Only the store
/// lasts from one run to the next, as after a real crash.
class Session final : kernel::Clock
{
public:
    explicit Session(Setup setup, CallListener listener = {});

    [[nodiscard]] bool allows(Move move) const;
    /// The move must be allowed.
    Event apply(Move move);
    const kernel::Ending &finish();

    [[nodiscard]] wire::Digest invocation() const { return m_host->invocation(); }
    [[nodiscard]] kernel::Position position() const { return m_run->position(); }
    /// How the latest run ended, if it has.
    [[nodiscard]] const std::optional<kernel::Ending> &ending() const
    {
        return m_forcedEnding ? m_forcedEnding : m_run->ending();
    }
    [[nodiscard]] Host &host() const { return *m_host; }
    /// What the ledger held when the latest model call of any run went out.
    [[nodiscard]] std::int64_t chargedAtLastCall() const { return m_chargedAtLastCall; }
    /// The failure, cancellation or crash that ended the latest run early, if one did.
    [[nodiscard]] const std::optional<Event> &setback() const { return m_setback; }
    /// The latest run's calls.
    [[nodiscard]] const CallCounts &calls() const { return m_calls; }
    /// How many entries each resume or replay started with.
    [[nodiscard]] const std::vector<std::size_t> &keptAtResumes() const { return m_keptAtResumes; }
    /// The first of the script's faults that a run which has ended well never came to.
    [[nodiscard]] std::optional<kernel::Position> missedFault() const;
    /// How many commits have been tried, in all of its runs.
    [[nodiscard]] std::uint64_t commits() const { return m_commits; }
    [[nodiscard]] bool cancelRequested() const { return m_cancellation.stop_requested(); }
    [[nodiscard]] std::int64_t nowMillis() const override { return m_nowMillis; }

private:
    [[nodiscard]] std::uint32_t resumes() const
    {
        return m_earlierResumes + static_cast<std::uint32_t>(m_keptAtResumes.size());
    }
    void startRun();
    Event step();
    Intervention intervene(Intervention intervention);
    void count(const kernel::Position &call);
    bool keeps(std::size_t keptEntries);

    SharedScenario m_scenario;
    std::vector<Injection> m_injections;
    std::uint32_t m_earlierResumes;
    std::shared_ptr<DurableSink> m_durable;
    CallListener m_listener;
    std::unique_ptr<Host> m_host;
    std::vector<std::size_t> m_keptAtResumes;
    std::map<kernel::Stage, kernel::Position> m_lastCalled;
    std::int64_t m_chargedAtLastCall = 0;
    std::uint64_t m_commits = 0;

    // The latest run.
    std::int64_t m_nowMillis = 0;
    std::optional<Turn> m_granted;
    std::unique_ptr<kernel::Run> m_run;
    std::stop_source m_cancellation;
    std::multimap<kernel::Position, Intervention> m_scripted;
    std::optional<kernel::Ending> m_forcedEnding;
    std::optional<Event> m_setback;
    bool m_begun = false;
    std::optional<std::int64_t> m_commitsUntilRefusal;
    CallCounts m_calls;
};

} // namespace turnscope::scenario
