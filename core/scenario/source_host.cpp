#include "core/scenario/source_host.h"

#include "core/audit/formats/formats.h"
#include "core/policy/reply_decoder.h"

namespace turnscope::scenario {

using namespace source;
using kernel::Stage;

SourceHost::SourceHost(SharedScenario scenario, source::Checkpoint kept, std::uint32_t earlierRuns)
    : HostOf(std::move(kept)),
      m_scenario(std::move(scenario)),
      m_script(m_scenario),
      m_plan(*m_scenario),
      m_invocation(m_plan.binding.identity(versionFor(m_plan.binding)).value()),
      m_runtime(m_plan.runtime),
      m_earlierRuns(earlierRuns)
{
    if (m_scenario->source.makes(Mistake::OtherRuntime))
        m_runtime.instanceRoot += " of another";
}

ModelSource::Parts SourceHost::parts()
{
    const SourceScript &script = m_scenario->source;
    ModelBinding foreign = m_plan.model;
    foreign.model += " of another";
    ModelSource::Parts parts = {
        m_plan.model,
        BindingCapability(script.makes(Mistake::ForeignCapability) ? foreign : m_plan.model),
        m_providers->capability(),
        script.makes(Mistake::OtherSchema) ? fixtures::grammar(policy::Grammar::Kind::Interaction)
                                           : m_plan.runtime.grammar,
        script.makes(Mistake::OtherRevision) ? Digest() : m_plan.runtime.sourceRevision,
        *m_providers,
        m_surroundings->clock,
        m_surroundings->cancellation,
        m_scenario->decoder == DecoderKind::Fixture ? ModelSource::Decoding::Streaming
                                                    : ModelSource::Decoding::Later,
        m_plan.binding.policy.plain(),
        &*m_providers,
        m_scenario->startMillis};
    if (script.makes(Mistake::ForeignPolicy))
        parts.policy = bindPolicy(foreign, {});
    if (script.form == SourceForm::Checkpointed || script.makes(Mistake::ForeignCheckpoint))
        parts.checkpoint = m_plan.binding.seed;
    if (script.makes(Mistake::ForeignCheckpoint))
        parts.checkpoint->deployment = foreign.digest();
    return parts;
}

std::unique_ptr<kernel::Run> SourceHost::start(Surroundings surroundings)
{
    const SourceScript &script = m_scenario->source;
    const bool resumes = m_earlierRuns++ > 0;
    m_run = nullptr;
    m_model.reset();
    m_providers.emplace(m_scenario, m_surroundings.emplace(std::move(surroundings)));
    const auto unbound = m_plan.model.refusal(m_plan.runtime);
    auto model = unbound ? tl::unexpected(*unbound) : ModelSource::make(parts());
    if (!model)
        return std::make_unique<kernel::RefusedRun>(model.error(), Stage::Initialize);
    m_model = std::move(*model);
    if (script.makes(Mistake::ReusedSource) &&
        m_model->prepare(m_plan.binding.seed, {.state = "0", .observation = "0"}))
        m_model->abandon();

    // Only the durable entry can resume, and it refuses a form that keeps no journal.
    const bool durable =
        script.form == SourceForm::Checkpointed || script.makes(Mistake::DurableEntry) || resumes;
    kernel::SinkOf<Entry> *store = this;
    auto run = std::make_unique<SourceRun>(
        Invocation{m_plan.binding, m_stored,
                   script.makes(Mistake::FrozenProposals)
                       ? std::vector{m_runtime.grammar.sample({})}
                       : std::vector<Bytes>()},
        Seams{m_runtime, *m_model, *this, *this,
              (resumes ? script.resumeClock.domain : std::nullopt).value_or(script.clockDomain),
              durable ? store : nullptr});
    m_run = run.get();
    return run;
}

std::int64_t SourceHost::startMillis() const
{
    const std::int64_t floor = std::max(m_stored.clockMillis, m_scenario->startMillis);
    return m_earlierRuns > 0 ? m_scenario->source.resumeClock.millis.value_or(floor) : floor;
}

bool SourceHost::hasScript(const kernel::Position &position) const
{
    return position.stage == Stage::Recover || position.stage == Stage::Close ||
           m_script.has(position.turn) || position.turn.value >= m_plan.binding.seed.maxIterations;
}

ModelDetails SourceHost::details() const
{
    ModelDetails details = {.adaptersMade = m_providers->adaptersMade()};
    if (m_scenario->policy)
        details.limits = forSourceModel(*m_scenario->policy);
    if (m_run == nullptr)
        return details;
    details.describe(m_model->stream());
    if (!m_run->failedPreflight())
        details.evidence = m_model->evidence();
    if (m_model->ledger())
        details.totals = m_model->ledger()->totals();
    if (m_run->ending())
        details.root = m_run->evidenceRoot();
    return details;
}

std::optional<kernel::Position> SourceHost::announcedBy(EntryIndex index) const
{
    const Entry &entry = m_stored.entries[index.value];
    if (!is<Intent, EffectIntent>(entry))
        return std::nullopt;
    return kernel::Position{as<At>(entry)->turn, as<At>(entry)->attempt,
                            is<Intent>(entry) ? Stage::Invoke : Stage::Effect};
}

Validator &SourceHost::validator()
{
    return upToDate(m_validator, [this] {
        m_validator.emplace(versionFor(m_plan.binding), m_invocation, Limits(m_plan.binding));
    });
}

journal::RecoveryState SourceHost::state()
{
    return m_scenario->keepsJournal() ? validator().state() : journal::RecoveryState::Unresolved;
}

journal::JournalFile SourceHost::envelope()
{
    return entries() > 0 ? writeJournal(m_plan.binding, m_stored) : journal::JournalFile();
}

audit::Inspection SourceHost::inspect()
{
    return inspectEnvelope(*m_scenario, audit::sourceFormat(versionFor(m_plan.binding)));
}

const ScriptedTurn &SourceHost::call(At at, Stage stage)
{
    m_surroundings->called({at.turn, at.attempt, stage});
    return m_script.at(at.turn);
}

Bytes SourceHost::observe(Turn turn, BytesView /*state*/)
{
    // A replay may come to a turn that this script lacks, and then differs.
    return (m_script.has(turn) ? call({turn}, Stage::Observe).observation : std::nullopt)
        .value_or(fixtures::observation(turn));
}

std::optional<ProposalRefusal> SourceHost::refusalOf(At at, BytesView reply)
{
    if (!m_script.has(at.turn))
        return ProposalRefusal::ProjectionFailed;
    call(at, Stage::Decode);
    if (const auto &decoded = m_script.at(at.turn, at.attempt).decoded; decoded && !*decoded)
        return fromName<ProposalRefusal>(decoded->error());
    if (m_scenario->decoder != DecoderKind::Final)
        return std::nullopt;
    if (!wire::isUtf8(reply))
        return ProposalRefusal::InvalidUtf8;
    return policy::decodeReply(m_runtime.grammar, reply)
               ? std::nullopt
               : std::optional(ProposalRefusal::MalformedDecode);
}

tl::expected<EffectRequest, GateRefusal> SourceHost::authorize(At at, BytesView proposal)
{
    const ScriptedTurn &turn = call(at, Stage::Authorize);
    if (turn.denial)
        return tl::unexpected(turn.denial == nameOf(GateRefusal::Undecided)
                                  ? GateRefusal::Undecided
                                  : GateRefusal::GateDenied);
    m_surroundings->granted(at.turn);
    const std::vector<std::string> &registered = m_runtime.registry.operations;
    return EffectRequest{
        turn.operation.value_or(registered.empty() ? "none" : registered.front()), Bytes(proposal),
        journal::fixtureGrantDigest(at.turn, m_invocation, journal::proposalDigest(proposal))};
}

std::optional<Bytes> SourceHost::perform(At at, const EffectRequest &request)
{
    const auto result =
        call(at, Stage::Effect).effect.value_or(fixtures::effectResult({request.grant}));
    return result ? std::optional(*result) : std::nullopt;
}

kernel::Reduction SourceHost::reduce(At at, BytesView proposal, BytesView /*result*/)
{
    const ScriptedTurn &turn = call(at, Stage::Reduce);
    const journal::Case turnCase = m_script.caseOf(at.turn);
    return {turnCase, turn.payload.value_or(turnCase == journal::Case::Continue
                                                ? "after turn " + std::to_string(at.turn.value)
                                                : Bytes(proposal))};
}

} // namespace turnscope::scenario
