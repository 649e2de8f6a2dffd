#pragma once

#include "core/source/binding.h"
#include "core/source/rules.h"

namespace turnscope::source {

/// The order of the entries that say what the agent did. It is shown no others.
class CausalOrder
{
public:
    enum class State {
        Start,
        Turn,
        Ask,
        Model,
        Decode,
        Gate,
        Granted,
        Effect,
        Reduce,
        Chosen,
        Halt,
        Stopped,
        Done
    };

    /// `limits` must outlive it.
    CausalOrder(Version version, const Limits &limits) : m_version(version), m_limits(limits) {}

    /// The journal takes over from another, and so does not start at turn 0.
    void migrate();
    /// After it has reported an error, it is of no more use.
    void check(const Entry &entry, EntryVerdict &verdict);

    [[nodiscard]] State state() const { return m_state; }
    /// Whether a call has been announced and has no result.
    [[nodiscard]] bool isOpen() const
    {
        return m_state == State::Model || m_state == State::Effect;
    }
    [[nodiscard]] bool hasEnded() const { return m_state >= State::Stopped; }
    /// Unknown in a migrated journal until a row names it.
    [[nodiscard]] const std::optional<Turn> &turn() const { return m_turn; }
    [[nodiscard]] std::uint32_t attempt() const { return m_attempt; }
    /// The stop that may come next with this status, or else with the one that the order demands.
    /// Nothing if none may.
    [[nodiscard]] std::optional<Stop> stopWith(StopStatus status) const;
    /// What the last row must say, once that is known.
    [[nodiscard]] const Terminal &ending() const { return m_ending; }
    void learnTurn(Turn turn) { m_turn = m_turn.value_or(turn); }

private:
    [[nodiscard]] bool accepts(const Entry &entry) const;
    void advance(const Entry &entry, EntryVerdict &verdict);
    void observe(const TurnObserved &observed, EntryVerdict &verdict);
    void refuse(const ProposalRefused &refused);
    void settleEffect(const std::string &operation, EntryVerdict &verdict);
    void choose(const Transition &transition, EntryVerdict &verdict);
    void stop(const Stop &stop, EntryVerdict &verdict);
    [[nodiscard]] std::optional<std::uint32_t> attemptOfStop() const;
    [[nodiscard]] bool mayStopWith(StopStatus status) const;
    void finish(const Terminal &terminal, EntryVerdict &verdict);
    void halt(std::string_view reason, StopStatus otherwise);
    void countStages(std::uint32_t stages, EntryVerdict &verdict);

    Version m_version;
    const Limits &m_limits;
    State m_state = State::Start;
    std::optional<Turn> m_turn = Turn();
    std::uint32_t m_attempt = 0;
    bool m_migrated = false;
    bool m_anyObserved = false;
    std::uint32_t m_stages = 0;
    EntryIndex m_unsettled;
    std::string m_operation;
    StopStatus m_halt = {};
    Terminal m_ending; ///< What the last row must say.
};

} // namespace turnscope::source
