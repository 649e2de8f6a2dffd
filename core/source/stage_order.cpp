#include "core/source/stage_order.h"

namespace turnscope::source {

void StageOrder::check(const Entry &entry, EntryVerdict &verdict)
{
    const auto justAnswered = std::exchange(m_justAnswered, std::nullopt);
    const std::string_view kind = Kinds::of(entry).name;
    if (const auto *replayed = std::get_if<ReplayStageReservation>(&entry)) {
        replay(*replayed, verdict);
    } else if (m_nextReplayed && !is<Stop>(entry)) {
        verdict.report(rules::outOfOrder, "kind", "replay_stage_reservation, stop", kind);
    } else if (const auto *reservation = std::get_if<StageReservation>(&entry)) {
        reserve(*reservation, verdict);
    } else if (const auto *usage = as<Usage>(entry)) {
        if (justAnswered != static_cast<const At &>(*usage))
            verdict.report(rules::stageOrder, "kind", "", kind);
    } else {
        checkCausal(entry, verdict);
    }
}

void StageOrder::checkCausal(const Entry &entry, EntryVerdict &verdict)
{
    if (const auto due = std::exchange(m_due, std::nullopt); due && !is<Stop>(entry))
        verdict.report(rules::stageMissing, "kind", *due, Kinds::of(entry).name);
    m_nextReplayed.reset();

    const auto *transition = std::get_if<Transition>(&entry);
    if (is<RunOpened>(entry))
        m_due = m_firstRole;
    else if (is<ProposalAdmitted>(entry))
        m_due = Role::Authorize;
    else if (is<EffectObserved>(entry))
        m_due = Role::Reduce;
    else if (transition != nullptr && transition->turnCase == journal::Case::Continue)
        m_due = Role::Observe;
    else if (is<AttemptSettled, AttemptFailed>(entry))
        m_justAnswered = *as<At>(entry);
}

void StageOrder::reserve(const StageReservation &row, EntryVerdict &verdict)
{
    m_reservations.push_back({verdict.entry, row.role, row.fuel});
    if (!m_due) {
        verdict.report(rules::stageOrder, "kind", "", StageReservation::kind.name);
        return;
    }
    m_causal.learnTurn(
        std::max(row.turn, Turn{1})); // Only a migrated journal has to, and it has carried a turn.
    const bool ofAttempt = row.role == Role::Authorize || row.role == Role::Reduce;
    if (verdict.expect(rules::wrongValue, "role", *m_due, row.role) &&
        verdict.expect(rules::wrongValue, "turn", m_causal.turn(), std::optional(row.turn)))
        verdict.expect(rules::wrongValue, "attempt",
                       ofAttempt ? std::optional(m_causal.attempt()) : std::nullopt,
                       row.attempt.plain());
    m_due = row.role == Role::Initialize ? std::optional(Role::Observe) : std::nullopt;
}

void StageOrder::replay(const ReplayStageReservation &row, EntryVerdict &verdict)
{
    if (m_reservations.empty() || m_causal.isOpen() || m_causal.hasEnded()) {
        verdict.report(rules::stageOrder, "kind", "", ReplayStageReservation::kind.name);
        return;
    }
    if (!m_nextReplayed || row.replay == m_passes) {
        ++m_passes;
        m_nextReplayed = 0;
    }
    const Reserved &original = m_reservations[(*m_nextReplayed)++];
    if (verdict.expect(rules::wrongValue, "replay", m_passes - 1, row.replay) &&
        verdict.expect(rules::wrongValue, "causal_seq", original.entry, row.causalSeq) &&
        verdict.expect(rules::wrongValue, "role", original.role, row.role) &&
        verdict.expect(rules::wrongValue, "fuel", original.fuel, row.fuel))
        verdict.answers = original.entry;
    if (m_nextReplayed == m_reservations.size())
        m_nextReplayed.reset();
}

} // namespace turnscope::source
