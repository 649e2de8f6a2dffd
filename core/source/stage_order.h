#pragma once

#include "core/source/causal_order.h"

namespace turnscope::source {

/// Where stage reservations, usage rows and replay passes may stand in an execution journal. It is
/// shown every entry but migration and wait rows, each after the causal order is.
class StageOrder
{
public:
    struct Reserved {
        EntryIndex entry;
        Role role{};
        std::uint64_t fuel = 0;
    };

    /// `causal` must outlive it.
    explicit StageOrder(CausalOrder &causal) : m_causal(causal) {}

    void migrate() { m_firstRole = Role::Observe; }
    void check(const Entry &entry, EntryVerdict &verdict);

    [[nodiscard]] std::span<const Reserved> reservations() const { return m_reservations; }
    [[nodiscard]] std::uint32_t replayPasses() const { return m_passes; }

private:
    void reserve(const StageReservation &row, EntryVerdict &verdict);
    void replay(const ReplayStageReservation &row, EntryVerdict &verdict);
    void checkCausal(const Entry &entry, EntryVerdict &verdict);

    CausalOrder &m_causal;
    Role m_firstRole = Role::Initialize;
    std::optional<Role> m_due;
    std::vector<Reserved> m_reservations;
    std::uint32_t m_passes = 0;
    std::optional<std::size_t> m_nextReplayed; ///< While a pass is unfinished.
    std::optional<At> m_justAnswered;          ///< The attempt whose result was the last entry.
};

} // namespace turnscope::source
