#include "core/source/validator.h"

#include "core/source/evidence.h"

namespace turnscope::source {

using journal::RecoveryState;

Validator::Validator(std::optional<Version> version, const std::optional<Digest> &invocation,
                     Limits limits)
    : m_version(version.value_or(Version::Execution)),
      m_invocation(invocation),
      m_limits(std::move(limits)),
      m_content(version, invocation, m_limits),
      m_folds(m_limits),
      m_causal(m_version, m_limits),
      m_stages(m_causal),
      m_lost(!version),
      m_broken(!version)
{}

EntryVerdict Validator::check(EntryIndex index, const Entry &entry)
{
    EntryVerdict verdict = {index};
    if (m_content.admitsKind(entry, verdict) && !m_lost)
        checkOrder(entry, verdict);
    if (verdict.hasError())
        loseTrack();

    const std::size_t beforeFolds = verdict.findings.size();
    m_folds.add(entry, verdict);
    if (m_lost)
        verdict.findings.resize(beforeFolds);
    if (!verdict.hasError())
        m_content.check(entry, verdict);
    if (const auto *snapshot = std::get_if<TerminalSnapshot>(&entry);
        snapshot != nullptr && !m_broken && !verdict.hasError())
        checkSnapshot(*snapshot, m_invocation, m_folds, m_stages.reservations(), verdict);

    // Without the carry, only the last row shows what the whole invocation has spent.
    if (const auto *stated = m_folds.lacksCarry() ? as<Totals>(entry) : nullptr) {
        expectAtMost(verdict, "ceiling", stated->modelUnits,
                     m_limits.ceiling.value_or(stated->modelUnits));
        expectAtMost(verdict, "max_total_steps", stated->stageFuel, m_limits.maxTotalSteps);
        expectAtMost(verdict, "max_stages", stated->stages, m_limits.maxStages);
    }

    if (!verdict.findings.empty()) {
        m_broken = m_broken || verdict.hasError();
        dropEchoes(verdict);
    }
    return verdict;
}

void Validator::checkOrder(const Entry &entry, EntryVerdict &verdict)
{
    if (m_causal.state() == CausalOrder::State::Done) {
        verdict.report(rules::afterOutcome, "kind", "", Kinds::of(entry).name);
        return;
    }
    if (!m_preamble.isOver())
        m_preamble.check(m_version, entry, verdict);
    else if (is<MigrationRow>(entry))
        verdict.report(rules::stageOrder, "kind", "", Kinds::of(entry).name);
    if (is<MigrationOpened>(entry)) {
        m_causal.migrate();
        m_stages.migrate();
    }
    if (m_version == Version::Waiting && !verdict.hasError())
        m_waits.check(entry, m_causal, verdict);
    if (verdict.hasError() || is<MigrationRow, WaitRow>(entry))
        return;

    const bool isCausal = !is<StageReservation, ReplayStageReservation, Usage>(entry);
    if (isCausal)
        m_causal.check(entry, verdict);
    if (m_version != Version::Skeleton && !verdict.hasError())
        m_stages.check(entry, verdict);
}

/// A wrong deadline, limit or amount shows again in every later attempt. Once is enough.
void Validator::dropEchoes(EntryVerdict &verdict)
{
    std::erase_if(verdict.findings, [this](const journal::Finding &finding) {
        return finding.rule != &rules::contentDigest &&
               !m_said.emplace(finding.rule, finding.key).second;
    });
}

void Validator::loseTrack()
{
    m_lost = true;
    m_broken = true;
    m_content.loseTrack();
}

RecoveryState Validator::state() const
{
    if (m_broken)
        return RecoveryState::Invalid;
    if (m_causal.state() == CausalOrder::State::Done)
        return RecoveryState::Terminal;
    return m_causal.isOpen() ? RecoveryState::Uncertain : RecoveryState::Resumable;
}

} // namespace turnscope::source
