#pragma once

#include "core/source/content_check.h"
#include "core/source/folds.h"
#include "core/source/side_orders.h"
#include "core/source/stage_order.h"

#include <set>

namespace turnscope::source {

/// Checks a source journal one entry at a time. Every prefix of a valid journal is valid, so a
/// writer can use it as well as a reader. After an entry that is out of place it says no more
/// about order or totals, so that one cause gives one finding.
class Validator
{
public:
    /// With no version, as when the header is lost, only each entry's content is checked.
    Validator(std::optional<Version> version, const std::optional<Digest> &invocation,
              Limits limits);
    Validator(const Validator &) = delete;
    Validator &operator=(const Validator &) = delete;
    ~Validator() = default;

    EntryVerdict check(EntryIndex index, const Entry &entry);
    /// Something is missing or unreadable before the next entry.
    void loseTrack();

    [[nodiscard]] journal::RecoveryState state() const;
    /// Whether the order and the totals are still being checked.
    [[nodiscard]] bool isOnTrack() const { return !m_lost; }
    [[nodiscard]] const Limits &limits() const { return m_limits; }
    [[nodiscard]] const CausalOrder &order() const { return m_causal; }
    [[nodiscard]] const Folds &folds() const { return m_folds; }
    [[nodiscard]] std::uint32_t replayPasses() const { return m_stages.replayPasses(); }

private:
    void checkOrder(const Entry &entry, EntryVerdict &verdict);
    void dropEchoes(EntryVerdict &verdict);

    Version m_version;
    std::optional<Digest> m_invocation;
    Limits m_limits;
    ContentCheck m_content;
    Folds m_folds;
    PreambleOrder m_preamble;
    WaitOrder m_waits;
    CausalOrder m_causal;
    StageOrder m_stages;
    bool m_lost;
    bool m_broken;
    std::set<std::pair<const journal::Rule *, std::string>> m_said;
};

} // namespace turnscope::source
