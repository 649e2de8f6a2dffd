#pragma once

#include "core/audit/options.h"
#include "core/journal/journal_writer.h"
#include "core/kernel/budget_ledger.h"
#include "core/policy/retry_run.h"
#include "core/scenario/scenario.h"
#include "core/source/model_evidence.h"
#include "core/source/source_writer.h"

namespace turnscope::scenario {

/// What a store holds, on any route.
using Checkpoint = std::variant<kernel::Checkpoint, policy::RetryCheckpoint, source::Checkpoint>;

/// What a run shows of its model beside its journal. Each part is there on some routes only.
struct ModelDetails {
    struct Arrival {
        Bytes tail; ///< The end of what has arrived.
        std::size_t bytes = 0;
        std::uint32_t polls = 0;
    };
    std::optional<Arrival> stream;
    source::ModelEvidence evidence;
    std::optional<source::EvidenceRoot> root; ///< Once the run has ended.
    std::optional<policy::LimitSets> limits;
    std::optional<policy::PolicyLedger::Totals> totals;
    std::uint64_t adaptersMade = 0;

    void describe(const std::optional<policy::Stream> &latest);
};

/// Told of each seam call as it begins.
using CallListener = std::function<void(const kernel::Position &)>;

/// What a session lends to the seams of one run.
struct Surroundings {
    const kernel::Clock &clock;
    std::stop_token cancellation;
    CallListener called;
    std::function<void(Turn)> granted;
    /// Asked once entries are in the store, with the number that was there before. If it says no,
    /// they are taken out again and the commit fails.
    std::function<bool(std::size_t keptEntries)> keeps;
};

/// Stand-ins for parts of the kernel's scripted host, to see whether a sweep finds fault with them.
struct Substitutes {
    std::function<bool(const kernel::Commit &, kernel::JournalSink &store)> commit;
    std::function<std::unique_ptr<kernel::BudgetLedger>(kernel::BudgetLimits, const kernel::Clock &,
                                                        std::span<const journal::Entry> kept)>
        ledger;
};

/// All that differs from route to route in a session: a store in memory, and runs over it whose
/// seams follow a scenario.
class Host : public kernel::Seam
{
public:
    [[nodiscard]] virtual wire::Digest invocation() const = 0;

    /// A run with fresh seams, from what is stored. The one before must have been destroyed.
    [[nodiscard]] virtual std::unique_ptr<kernel::Run> start(Surroundings surroundings) = 0;
    /// What the clock reads when that run starts.
    [[nodiscard]] virtual std::int64_t startMillis() const = 0;
    /// Whether the scenario says what happens from here.
    [[nodiscard]] virtual bool hasScript(const kernel::Position &position) const = 0;
    /// What the latest run's ledger holds as spent.
    [[nodiscard]] virtual std::int64_t charged() const = 0;

    [[nodiscard]] virtual ModelDetails details() const = 0;

    [[nodiscard]] virtual Checkpoint checkpoint() const = 0;
    [[nodiscard]] virtual std::int64_t clockMillis() const = 0;
    [[nodiscard]] virtual std::size_t entries() const = 0;
    [[nodiscard]] virtual std::uint64_t generation() const = 0;
    virtual void writeEntry(wire::JsonWriter &json, EntryIndex index) const = 0;
    /// The model call or effect that the entry is the intent of, if it is one.
    [[nodiscard]] virtual std::optional<kernel::Position> announcedBy(EntryIndex index) const = 0;
    [[nodiscard]] virtual journal::RecoveryState state() = 0;
    /// What the stored entries have reserved.
    [[nodiscard]] virtual std::int64_t committed() = 0;

    /// Gets on with envelope() while a run goes on, in a format where that can be done.
    virtual void writeAhead() {}
    /// The file that the reference would keep. It is empty if nothing is stored.
    [[nodiscard]] virtual journal::JournalFile envelope() = 0;
    [[nodiscard]] virtual audit::Inspection inspect() = 0;

protected:
    /// Reads envelope() as any file is read.
    [[nodiscard]] audit::Inspection inspectEnvelope(const Scenario &scenario,
                                                    const audit::Format &format);
};

/// The store, for a route whose entries are of one type.
template <class Entry>
class HostOf : public Host, protected kernel::SinkOf<Entry>
{
public:
    explicit HostOf(kernel::CheckpointOf<Entry> kept) : m_stored(std::move(kept)) {}

    [[nodiscard]] Checkpoint checkpoint() const final { return m_stored; }
    [[nodiscard]] std::size_t entries() const final { return m_stored.entries.size(); }
    [[nodiscard]] std::uint64_t generation() const final { return m_stored.generation; }

    [[nodiscard]] std::int64_t clockMillis() const final { return m_stored.clockMillis; }

protected:
    bool commit(const kernel::CommitOf<Entry> &commit) override
    {
        const std::size_t kept = entries();
        const auto added = commit.entries.subspan(commit.keptEntries);
        m_stored.entries.insert(m_stored.entries.end(), added.begin(), added.end());
        const std::uint64_t generation = std::exchange(m_stored.generation, commit.generation);
        const std::int64_t millis = std::exchange(m_stored.clockMillis, commit.clockMillis);
        if (m_surroundings->keeps(kept))
            return true;
        m_stored.entries.resize(kept);
        m_stored.generation = generation;
        m_stored.clockMillis = millis;
        m_validated = std::nullopt;
        return false;
    }

    /// Brings a validator up to date. `restart` must make a fresh one.
    template <class Validator, class Restart>
    Validator &upToDate(std::optional<Validator> &validator, Restart restart)
    {
        if (!m_validated)
            restart();
        for (std::size_t i = std::exchange(m_validated, entries()).value_or(0); i < entries(); ++i)
            validator->check(EntryIndex::at(i), m_stored.entries[i]);
        return *validator;
    }

    kernel::CheckpointOf<Entry> m_stored;
    std::optional<Surroundings> m_surroundings; ///< Of the latest run.

private:
    std::optional<std::size_t> m_validated;
};

} // namespace turnscope::scenario
