#include "core/source/source_run.h"

// How a source run starts, recovers, writes and ends. The stages are in source_stages.cpp.

namespace turnscope::source {
namespace {

using kernel::Refused;
using kernel::RunError;
using kernel::Stage;
using kernel::Step;

bool sameEntry(const Entry &one, const Entry &other)
{
    const auto textOf = [](const Entry &entry) {
        return wire::objectText([&](wire::JsonWriter &json) { Kinds::writeFields(json, entry); });
    };
    return one.index() == other.index() && textOf(one) == textOf(other);
}

journal::Outcome outcomeOf(Status status)
{
    return fromName<journal::Outcome>(nameOf(status)).value_or(journal::Outcome::Fail);
}

} // namespace

SourceRun::SourceRun(Invocation invocation, Seams seams)
    : m_binding(std::move(invocation.binding)),
      m_seams(std::move(seams)),
      m_writer(m_binding, std::move(invocation.kept), m_seams.model.parts().clock, m_seams.sink),
      m_hasFrozenProposals(!invocation.frozenProposals.empty()),
      m_part(m_writer.unchecked() ? Part::Checking : Part::Running),
      m_keptEntries(m_writer.checkpoint().entries.size())
{
    m_preflight = preflight();
}

std::optional<Refused> SourceRun::preflight() const
{
    if (m_seams.sink != nullptr) {
        const auto status = durableFault();
        return status ? std::optional(Refused::named("source.model_durable_preflight", *status))
                      : std::nullopt;
    }
    if (m_hasFrozenProposals)
        return Refused::named("source.model_preflight", "preflight.proposal_inventory");
    if (!m_seams.model.evidence().empty())
        return Refused::named("source.model_evidence_reused", "preflight.evidence_reused");
    if (!m_seams.model.parts().binding.isOf(m_seams.runtime))
        return Refused::named("source.model_binding", "preflight.binding");
    return m_binding.seed.isValid() ? std::nullopt : std::optional(Refused::named("source.limits"));
}

std::optional<std::string_view> SourceRun::durableFault() const
{
    const ModelSource::Parts &model = m_seams.model.parts();
    const Seed &seed = m_binding.seed;
    const Runtime &runtime = m_seams.runtime;
    const bool sourceFits = !m_hasFrozenProposals && m_seams.model.evidence().empty() &&
                            model.checkpoint && model.checkpoint->deployment == seed.deployment &&
                            model.checkpoint->responseLimit == seed.responseLimit;
    const bool timed = m_binding.policy && seed.deadlineMillis <= seed.initialMillis;
    if (!model.binding.isOf(runtime) ||
        seed.programRoot != runtime.registry.profile(runtime.programRoot).toString() ||
        (!seed.isValid() && !timed))
        return "binding";
    if (!m_binding.policy)
        return sourceFits && !model.policy ? std::nullopt : std::optional("source_preflight");
    if (m_binding.policy->modelBinding != model.binding.digest().toString())
        return "policy_binding";
    if (!model.policy || model.policy->policyBinding != m_binding.policy->policyBinding)
        return "source_model_policy";
    if (timed ||
        seed.deadlineMillis > saturatingAdd(seed.initialMillis, m_binding.policy->maxLatencyMillis))
        return "policy_deadline";
    return sourceFits ? std::nullopt : std::optional("policy_source_preflight");
}

kernel::Position SourceRun::position() const
{
    return m_part == Part::Running
               ? m_position
               : kernel::Position{.turn = m_part == Part::Checking
                                              ? m_writer.validator().order().turn().value_or(Turn())
                                              : m_position.turn,
                                  .stage = Stage::Recover};
}

Step SourceRun::step()
{
    if (m_preflight)
        return refuse(*m_preflight);
    if (m_part == Part::Checking)
        return m_writer.unchecked() ? checkKept() : decide();
    if (m_position.stage == Stage::Initialize && m_seams.clockDomain != m_binding.seed.clockDomain)
        return refuse(Refused::named("source.clock_domain"));
    return m_part == Part::Replaying ? replay() : advance();
}

Step SourceRun::checkKept()
{
    const kernel::Position start = position();
    const EntryIndex index = m_writer.unchecked().value();
    if (const auto checked = m_writer.checkNext(); !checked)
        return refuse(checked.error());
    m_seams.model.restore(m_writer.checkpoint().entries[index.value]);
    return {start, Verdict::Checked, {}, totals().modelUnits, index};
}

Step SourceRun::decide()
{
    const kernel::Position start = position();
    const Entry &last = m_writer.checkpoint().entries.back();
    if (const auto *terminal = as<Terminal>(last)) {
        end(kernel::Replayed{outcomeOf(terminal->status)});
        return {start, Verdict::Replayed, std::string(nameOf(terminal->status)),
                totals().modelUnits};
    }
    if (m_writer.validator().state() == journal::RecoveryState::Uncertain)
        return refuse({RunError::UncertainIntent});
    const std::int64_t now = m_seams.model.parts().clock.nowMillis();
    if (m_seams.clockDomain != m_binding.seed.clockDomain)
        return refuse(Refused::named("source.clock_domain"));
    if (const auto timely = m_writer.checkClock(); !timely)
        return refuse(timely.error());
    if (const auto *stopped =
            std::get_if<Stop>(&last)) { // Only its last row is missing, even after the deadline.
        m_stop = stopped->status;
        m_position = {.turn = start.turn, .stage = Stage::Close};
        m_part = Part::Running;
        return {start, Verdict::Resumed, "stop", totals().modelUnits};
    }
    if (now >= m_binding.seed.deadlineMillis)
        return refuse(Refused::named("DeadlineExceeded"));
    m_replayPass = m_writer.validator().replayPasses();
    m_part = Part::Replaying;
    return {start, Verdict::Resumed, {}, totals().modelUnits};
}

/// Goes as far as the next stage that is paid for again.
Step SourceRun::replay()
{
    const kernel::Position start = position();
    const std::size_t written = m_writer.checkpoint().entries.size();
    Step step;
    while (!ending() && kept() != nullptr && m_writer.checkpoint().entries.size() == written)
        step = advance();
    if (ending())
        return {start, Verdict::Refused};
    if (kept() == nullptr)
        m_part = Part::Running;
    if (step.isSetback())
        return step;
    const auto *again = std::get_if<ReplayStageReservation>(&m_writer.checkpoint().entries.back());
    const bool paid = again != nullptr && m_writer.checkpoint().entries.size() > written;
    return {start, Verdict::Rerun, paid ? std::string(nameOf(again->role)) : "none",
            static_cast<std::int64_t>(m_binding.seed.maxStepsPerStage)};
}

const Entry *SourceRun::kept()
{
    const std::vector<Entry> &entries = m_writer.checkpoint().entries;
    while (m_part == Part::Replaying && m_cursor.value < m_keptEntries &&
           is<ReplayStageReservation, Usage>(entries[m_cursor.value]))
        m_cursor = m_cursor.next();
    return m_part == Part::Replaying && m_cursor.value < m_keptEntries ? &entries[m_cursor.value]
                                                                       : nullptr;
}

bool SourceRun::append(std::vector<Entry> entries)
{
    if (const auto stored = m_writer.append(std::move(entries)); !stored)
        end(stored.error());
    return !ending();
}

bool SourceRun::write(Entry entry)
{
    const Entry *earlier = kept();
    if (earlier == nullptr)
        return append({std::move(entry)});
    if (!sameEntry(entry, *earlier))
        end(Refused::named("source.replay_differs", std::to_string(m_cursor.value)));
    m_cursor = m_cursor.next();
    return !ending();
}

std::optional<StopStatus> SourceRun::interruption()
{
    if (const Entry *earlier = kept()) {
        const auto *decoding = std::get_if<ProposalRefused>(earlier);
        const auto *gating = std::get_if<AuthorizationRefused>(earlier);
        const std::string_view reason = decoding != nullptr ? nameOf(decoding->reason)
                                        : gating != nullptr ? nameOf(gating->reason)
                                                            : "";
        return m_position.moment == kernel::Moment::During ? fromName<StopStatus>(reason)
                                                           : std::nullopt;
    }
    const ModelSource::Parts &parts = m_seams.model.parts();
    if (parts.cancellation.stop_requested())
        return StopStatus::Cancelled;
    return parts.clock.nowMillis() >= m_binding.seed.deadlineMillis
               ? std::optional(StopStatus::DeadlineExceeded)
               : std::nullopt;
}

std::optional<Step> SourceRun::guard()
{
    const auto status = interruption();
    return status ? std::optional(stop(*status, {})) : std::nullopt;
}

std::optional<Step> SourceRun::payFor(Role role)
{
    const std::uint64_t fuel = m_binding.seed.maxStepsPerStage;
    const bool ofAttempt = role == Role::Authorize || role == Role::Reduce;
    Entry row = StageReservation{
        m_position.turn, ofAttempt ? Omittable<std::uint32_t>(m_position.attempt) : std::nullopt,
        role, fuel};
    if (kept() != nullptr) {
        const EntryIndex original = m_cursor;
        if (!write(row))
            return moveTo(m_position);
        row = ReplayStageReservation{m_replayPass, original, role, fuel};
    }
    if (!m_writer.affords(row)) {
        // A replay may have to stop where the journal's order allows no such ending.
        if (const auto last = m_writer.validator().order().stopWith(StopStatus::BudgetExhausted);
            is<ReplayStageReservation>(row) &&
            (!last || last->status != StopStatus::BudgetExhausted))
            return refuse(Refused::named("source.replay_fuel"));
        m_cursor = EntryIndex::at(m_keptEntries);
        return stop(StopStatus::BudgetExhausted, "fuel");
    }
    if ((role == Role::Observe || is<ReplayStageReservation>(row)) && !m_writer.hasRoom())
        return refuse(Refused::named("source.journal_full"));
    if (!append({std::move(row)}))
        return moveTo(m_position);
    m_stageRows.push_back({role, "host." + std::string(nameOf(role)), StageOutcome::Returned, 1});
    return std::nullopt;
}

Step SourceRun::moveTo(kernel::Position next, Verdict verdict, std::string reason,
                       std::int64_t amount)
{
    if (ending())
        return {m_position, Verdict::Refused};
    return {std::exchange(m_position, next), verdict, std::move(reason), amount};
}

Step SourceRun::stop(StopStatus status, std::string reason, std::int64_t amount)
{
    m_stop = status;
    const Verdict verdict = status == StopStatus::Cancelled          ? Verdict::Cancelled
                            : status == StopStatus::DeadlineExceeded ? Verdict::Late
                                                                     : Verdict::Failed;
    return moveTo(m_position.before(Stage::Close), verdict, std::move(reason), amount);
}

TerminalSnapshot SourceRun::snapshot() const
{
    constexpr std::size_t maxRows = 1000; // The evidence must fit its field.
    TerminalSnapshot row = {m_writer.validator().order().ending(), totals()};
    if (row.carrierDigest)
        row.carrier = HexBytes::of(m_stateValue);
    const std::size_t listed = std::min(m_stageRows.size(), maxRows);
    const Evidence evidence = {
        totals(),
        std::string(evidenceSchema),
        m_writer.invocation(),
        row.status,
        row.turn.plain(),
        row.carrierDigest,
        static_cast<std::uint32_t>(m_stageRows.size()),
        static_cast<std::uint32_t>(m_stageRows.size() - listed),
        {m_stageRows.begin(), m_stageRows.begin() + static_cast<std::ptrdiff_t>(listed)}};
    row.evidence = HexBytes::of(wire::recordText(evidence) + '\n');
    row.evidenceDigest = Digest::inDomain(evidenceSchema, row.evidence);
    return row;
}

Step SourceRun::close()
{
    const CausalOrder &order = m_writer.validator().order();
    // An agent's own failure stands, whatever comes after it.
    if (auto stopped =
            m_stop || m_reduction.turnCase == journal::Case::Fail ? std::nullopt : guard())
        return *stopped;
    if (m_stop && !order.hasEnded()) {
        const auto row = order.stopWith(*m_stop);
        if (!row)
            return refuse(Refused::named("source.journal_full"));
        if (!append({*row}))
            return moveTo(m_position);
    }
    const TerminalSnapshot last = snapshot();
    if (!append({last}))
        return moveTo(m_position);
    end(kernel::Finished{outcomeOf(last.status), m_stop ? Bytes(nameOf(last.status)) : m_state});
    return {m_position, Verdict::Closed, std::string(nameOf(last.status))};
}

EvidenceRoot SourceRun::evidenceRoot() const
{
    const ModelSource::Parts &model = m_seams.model.parts();
    const Runtime &runtime = m_seams.runtime;
    const auto &entries = m_writer.checkpoint().entries;
    const Terminal *last = entries.empty() ? nullptr : as<Terminal>(entries.back());
    const bool succeeded = !m_preflight && last != nullptr && last->carrierDigest;
    const bool hasPolicy = !m_preflight && model.policy;
    const Digest evidence = digestOf(m_preflight ? ModelEvidence() : m_seams.model.evidence());
    const std::string status = m_preflight               ? m_preflight->status
                               : succeeded               ? "completed"
                               : m_seams.sink != nullptr ? "source_live_failed"
                                                         : "lifecycle_failed";

    EvidenceRoot root = {hasPolicy && m_seams.sink != nullptr ? "semaprax.evidence-root.v5"
                                                              : "semaprax.evidence-root.v4",
                         {}};
    root.set("execution_revision", runtime.sourceRevision);
    root.set("instance_root", runtime.instanceRoot);
    root.set("source_model_binding", m_preflight && m_seams.sink == nullptr
                                         ? std::nullopt
                                         : std::optional(model.binding.digest()));
    if (hasPolicy)
        root.set("source_model_policy", model.policy->policyBinding);
    if (m_seams.sink == nullptr) {
        root.set("source_model_evidence", evidence);
        root.set("source_model_status", status);
        root.set("typed_effect_evidence",
                 succeeded
                     ? std::optional(std::get<TerminalSnapshot>(entries.back()).evidenceDigest)
                     : std::nullopt);
        return root;
    }
    root.set("typed_effect_profile", m_preflight ? "" : m_binding.seed.programRoot.value_or(""));
    root.set("model_evidence", evidence);
    root.set("model_dispatches", m_preflight ? 0 : m_seams.model.dispatches());
    root.set("effect_dispatches", m_effectDispatches);
    root.set("status", status);
    if (succeeded)
        root.set("source_checkpoint", writeJournal(m_binding, m_writer.checkpoint()).chain);
    else
        root.set("selected",
                 last != nullptr && !m_preflight ? std::optional(last->status) : std::nullopt);
    return root;
}

} // namespace turnscope::source
