#pragma once

#include "core/source/causal_order.h"

#include <map>

namespace turnscope::source {

/// The rows with which a migrated journal starts.
class PreambleOrder
{
public:
    /// Takes every entry up to and including `run_opened`.
    void check(Version version, const Entry &entry, EntryVerdict &verdict);

    [[nodiscard]] bool isOver() const { return m_state == State::Over; }

private:
    enum class State { Start, Opened, Evaluating, Settled, Failed, Over };

    [[nodiscard]] bool accepts(Version version, const Entry &entry) const;

    State m_state = State::Start;
    std::uint32_t m_attempts = 0;
    EntryIndex m_intent;
};

/// The rows with which a version 7 journal parks each model call.
class WaitOrder
{
public:
    /// Takes every entry, before the causal order does.
    void check(const Entry &entry, const CausalOrder &causal, EntryVerdict &verdict);

private:
    struct Step {
        At at;
        WaitPhase phase{};
        std::optional<EntryIndex> replayOf = {};
        std::optional<Digest> result =
            {}; ///< Of a prepared or completed row; none for a reservation.
    };

    void checkRow(const Entry &entry, const WaitRow &row, const CausalOrder &causal,
                  EntryVerdict &verdict);
    /// The reservation or result at `entry`, if it is one of `row`'s attempt. Reports it if not.
    const Step *find(EntryIndex entry, const WaitRow &row, bool isResult, std::string_view key,
                     EntryVerdict &verdict) const;
    void checkReplay(const WaitReplayChecked &checked, EntryVerdict &verdict);
    void finish(const WaitRow &row, EntryIndex reservation, WaitPhase phase, const Digest &result,
                EntryVerdict &verdict);

    std::map<EntryIndex, Step> m_steps;
    std::map<std::pair<Turn, std::uint32_t>, std::optional<Digest>> m_waits;
    std::array<std::optional<At>, 2> m_finished; ///< The last attempt to have finished each phase.
};

} // namespace turnscope::source
