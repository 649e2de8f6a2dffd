#include "core/source/side_orders.h"

namespace turnscope::source {

bool PreambleOrder::accepts(Version version, const Entry &entry) const
{
    switch (m_state) {
    case State::Start:
        return is<MigrationOpened>(entry) || (version != Version::Migrated && is<RunOpened>(entry));
    case State::Opened:
        return is<MigrationIntent>(entry);
    case State::Evaluating: // The function is pure, so it may be run again.
        return is<MigrationIntent, MigrationSettled, MigrationFailed>(entry);
    case State::Settled:
        return is<RunOpened>(entry);
    default:
        return false;
    }
}

void PreambleOrder::check(Version version, const Entry &entry, EntryVerdict &verdict)
{
    if (!accepts(version, entry)) {
        const auto isAccepted = [&](const Entry &sample) { return accepts(version, sample); };
        verdict.report(m_state == State::Failed ? rules::afterOutcome : rules::outOfOrder, "kind",
                       Kinds::namesWhere(isAccepted), Kinds::of(entry).name);
        return;
    }
    const auto settle = [&](std::uint32_t attempt, State next) {
        verdict.expect(rules::wrongValue, "attempt", m_attempts - 1, attempt);
        verdict.answers = m_intent;
        return next;
    };
    m_state = std::visit(Overloaded{[](const MigrationOpened &) { return State::Opened; },
                                    [&](const MigrationIntent &intent) {
                                        verdict.expect(rules::wrongValue, "attempt", m_attempts++,
                                                       intent.attempt);
                                        m_intent = verdict.entry;
                                        return State::Evaluating;
                                    },
                                    [&](const MigrationSettled &settled) {
                                        return settle(settled.attempt, State::Settled);
                                    },
                                    [&](const MigrationFailed &failed) {
                                        return settle(failed.attempt, State::Failed);
                                    },
                                    [](const auto &) { return State::Over; }},
                         entry);
}

void WaitOrder::check(const Entry &entry, const CausalOrder &causal, EntryVerdict &verdict)
{
    const auto require = [&](WaitPhase phase, std::string_view kind) {
        if (m_finished.at(static_cast<std::size_t>(phase)) != *as<At>(entry))
            verdict.report(rules::outOfOrder, "kind", kind, Kinds::of(entry).name);
    };
    if (const auto *row = as<WaitRow>(entry))
        checkRow(entry, *row, causal, verdict);
    else if (is<Intent>(entry))
        require(WaitPhase::Start, WaitPrepared::kind.name);
    else if (is<ProposalAdmitted>(entry))
        require(WaitPhase::Resume, WaitCompleted::kind.name);
}

void WaitOrder::checkRow(const Entry &entry, const WaitRow &row, const CausalOrder &causal,
                         EntryVerdict &verdict)
{
    const auto *reserved = std::get_if<WaitReserved>(&entry);
    const bool isFirstTry = reserved != nullptr && !reserved->replayOf;
    const bool isDue =
        isFirstTry && row.turn == causal.turn() && row.attempt == causal.attempt() &&
        causal.state() == (reserved->phase == WaitPhase::Start ? CausalOrder::State::Ask
                                                               : CausalOrder::State::Decode);
    const bool isOver = isFirstTry && m_finished.at(static_cast<std::size_t>(reserved->phase)) ==
                                          static_cast<const At &>(row);
    const bool isLate = is<WaitCompleted>(entry) && causal.state() != CausalOrder::State::Decode;
    expectSame(verdict, "wait", m_waits[{row.turn, row.attempt}], row.wait);
    if (causal.isOpen() || causal.hasEnded() || (isFirstTry && !isDue) || isOver || isLate) {
        verdict.report(rules::stageOrder, "kind", "", Kinds::of(entry).name);
    } else if (reserved != nullptr) {
        if (const Step *first = isFirstTry
                                    ? nullptr
                                    : find(*reserved->replayOf, row, false, "replay_of", verdict)) {
            verdict.expect(rules::wrongValue, "phase", first->phase, reserved->phase);
            verdict.expect(rules::wrongValue, "replay_of",
                           first->replayOf.value_or(*reserved->replayOf), *reserved->replayOf);
        }
        m_steps.emplace(verdict.entry,
                        Step{static_cast<const At &>(row), reserved->phase, reserved->replayOf});
    } else if (const auto *prepared = std::get_if<WaitPrepared>(&entry)) {
        finish(row, prepared->reservation, WaitPhase::Start, prepared->checkpointDigest, verdict);
    } else if (const auto *completed = std::get_if<WaitCompleted>(&entry)) {
        finish(row, completed->reservation, WaitPhase::Resume, completed->proposalDigest, verdict);
    } else {
        checkReplay(std::get<WaitReplayChecked>(entry), verdict);
    }
}

void WaitOrder::checkReplay(const WaitReplayChecked &checked, EntryVerdict &verdict)
{
    const Step *paid = find(checked.reservation, checked, false, "reservation", verdict);
    const Step *original =
        paid != nullptr ? find(checked.original, checked, true, "original", verdict) : nullptr;
    if (original == nullptr)
        return;
    if (!paid->replayOf || paid->phase != original->phase)
        verdict.report(rules::wrongReference, "reservation", "", checked.reservation);
    else if (verdict.expect(rules::wrongValue, "result_digest", original->result.value(),
                            checked.resultDigest))
        m_steps.erase(checked.reservation); // It pays for one replay.
}

const WaitOrder::Step *WaitOrder::find(EntryIndex entry, const WaitRow &row, bool isResult,
                                       std::string_view key, EntryVerdict &verdict) const
{
    const auto found = m_steps.find(entry);
    if (found != m_steps.end() && found->second.at == static_cast<const At &>(row) &&
        found->second.result.has_value() == isResult)
        return &found->second;
    verdict.report(rules::wrongReference, key, "", entry);
    return nullptr;
}

void WaitOrder::finish(const WaitRow &row, EntryIndex reservation, WaitPhase phase,
                       const Digest &result, EntryVerdict &verdict)
{
    const Step *paid = find(reservation, row, false, "reservation", verdict);
    auto &finished = m_finished.at(static_cast<std::size_t>(phase));
    if (paid != nullptr && (paid->phase != phase || finished == paid->at))
        verdict.report(rules::wrongReference, "reservation", "", reservation);
    verdict.answers = paid != nullptr ? std::optional(reservation) : std::nullopt;
    finished = static_cast<const At &>(row);
    m_steps.emplace(verdict.entry, Step{static_cast<const At &>(row), phase, std::nullopt, result});
}

} // namespace turnscope::source
