#include "core/source/source_run.h"

// One turn of a source run, in order. A refused commit ends the run inside write(), and moveTo()
// then says so. In a replay, kept() gives what the model and the tool did the first time.

namespace turnscope::source {
namespace {

using kernel::Stage;
using kernel::Step;

std::string valueOf(BytesView bytes)
{
    return wire::recordText(HostValue{HexBytes::of(bytes)});
}

/// As much of a report as a journal's sum can still take.
template <class Amount>
Amount heldTo(Amount reported, const Meter &meter)
{
    return std::min<Amount>(reported, std::numeric_limits<Amount>::max() -
                                          static_cast<Amount>(meter.observed));
}

template <class Reason>
Reason reasonFor(StopStatus interruption)
{
    return fromName<Reason>(nameOf(interruption)).value();
}

/// The status with which a failure of this reason stops a run.
template <class Reason>
StopStatus statusFor(Reason reason, StopStatus otherwise)
{
    return fromName<StopStatus>(nameOf(reason)).value_or(otherwise);
}

} // namespace

Step SourceRun::advance()
{
    const bool before = m_position.moment == kernel::Moment::Before;
    switch (m_position.stage) {
    case Stage::Initialize:
        return initialize();
    case Stage::Observe:
        return before ? observe() : recordObservation();
    case Stage::Reserve:
        return before ? reserve() : recordIntent();
    case Stage::Invoke:
        return before ? invoke() : poll();
    case Stage::Decode:
        return before ? decode() : recordProposal();
    case Stage::Authorize:
        return before ? authorize() : recordGrant();
    case Stage::Prepare:
        return prepare();
    case Stage::Effect:
        return before ? perform() : recordEffect();
    case Stage::Reduce:
        return before ? reduce() : recordReduction();
    case Stage::Recover:
    case Stage::Close:
        break;
    }
    // A replay that ends before the kept entries do has gone another way than the first run.
    return kept() != nullptr ? refuse(kernel::Refused::named("source.replay_differs",
                                                             std::to_string(m_cursor.value)))
                             : close();
}

Step SourceRun::initialize()
{
    if (!write(RunOpened()))
        return moveTo(m_position);
    if (auto stopped = payFor(Role::Initialize))
        return *stopped;
    m_state = m_seams.agent.initialize();
    m_stateValue = valueOf(m_state);
    return moveTo(m_position.before(Stage::Observe));
}

Step SourceRun::observe()
{
    if (auto stopped = guard())
        return *stopped;
    if (m_position.turn.value >= m_binding.seed.maxIterations)
        return stop(StopStatus::BudgetExhausted, "turns", m_binding.seed.maxIterations);
    if (auto stopped = payFor(Role::Observe))
        return *stopped;
    m_observationValue = valueOf(m_seams.agent.observe(m_position.turn, m_state));
    return moveTo(m_position.during(), Verdict::Called);
}

Step SourceRun::recordObservation()
{
    m_rejection.reset();
    write(TurnObserved{m_position.turn, Digest::inDomain("semaprax.source-state.v2", m_stateValue),
                       Digest::inDomain("semaprax.source-observation.v2", m_observationValue),
                       feedbackDigest(m_lastResult)});
    return moveTo(m_position.before(Stage::Reserve));
}

Prompt SourceRun::prompt() const
{
    return {at(),         m_binding.seed.maxIterations - m_position.turn.value,
            m_stateValue, m_observationValue,
            m_lastResult, m_rejection};
}

Entry SourceRun::intentFor(const AttemptEvidence &attempt) const
{
    const Seed &seed = m_binding.seed;
    Intent intent = {at(),
                     {},
                     attempt.request,
                     attempt.request,
                     attempt.requestBytes,
                     seed.reservationUnits,
                     seed.responseLimit};
    intent.attemptDigest =
        attemptDigestOf(AttemptIntent{intent}, m_writer.invocation(), seed.deadlineMillis).value();
    if (const auto &held = attempt.reservation)
        return PolicyAttemptIntent{intent,          held->ordinal,       PolicyKind::Fresh,
                                   held->provider,  held->contextTokens, held->outputTokens,
                                   held->costMicros};
    return AttemptIntent{intent};
}

Step SourceRun::reserve()
{
    ModelSource &model = m_seams.model;
    if (kept() != nullptr)
        return moveTo(m_position.during());
    if (auto stopped = guard())
        return *stopped;
    if (!m_writer.hasRoom())
        return refuse(kernel::Refused::named("source.journal_full"));
    if (const auto prepared = model.prepare(m_binding.seed, prompt()); !prepared)
        return stop(StopStatus::Rejected, prepared.error());
    if (!m_writer.affords(intentFor(model.attempt())))
        return stop(StopStatus::BudgetExhausted, "ceiling", m_binding.seed.reservationUnits);
    if (const auto refused = model.reserve())
        return stop(refused->end == AttemptEnd::QuoteRefused ? StopStatus::Rejected
                                                             : StopStatus::BudgetExhausted,
                    std::string(nameOf(refused->end)) + ' ' + refused->detail);
    return moveTo(m_position.during(), Verdict::Called);
}

Step SourceRun::recordIntent()
{
    const Entry *earlier = kept();
    const Intent *asked = earlier != nullptr ? as<Intent>(*earlier) : nullptr;
    const bool same = asked != nullptr &&
                      asked->promptDigest == ModelSource::requestDigest(
                                                 m_seams.model.request(m_binding.seed, prompt()));
    write(same ? *earlier : intentFor(m_seams.model.attempt()));
    return moveTo(m_position.before(Stage::Invoke), Verdict::Recorded, {},
                  m_binding.seed.reservationUnits);
}

Step SourceRun::invoke()
{
    if (const Entry *earlier = kept()) {
        m_cursor = m_cursor.next();
        if (const auto *failed = std::get_if<AttemptFailed>(earlier))
            return stop(statusFor(failed->reason, StopStatus::ModelFailed),
                        std::string(nameOf(failed->reason)));
        m_reply = std::get<AttemptSettled>(*earlier).response.bytes();
        return moveTo(m_position.before(Stage::Decode));
    }
    if (const auto timely = m_writer.checkClock(); !timely)
        return refuse(timely.error());
    const auto outcome = m_seams.model.start();
    return outcome ? recordAttempt(*outcome) : moveTo(m_position.during(), Verdict::Called);
}

Step SourceRun::poll()
{
    ModelSource &model = m_seams.model;
    const auto outcome = model.poll();
    return outcome ? recordAttempt(*outcome)
                   : moveTo(m_position.nextPoll(), Verdict::Streamed, model.lastEvent(),
                            static_cast<std::int64_t>(model.stream()->buffered().size()));
}

Step SourceRun::recordAttempt(const ModelSource::Outcome &outcome)
{
    const AttemptEvidence &attempt = m_seams.model.attempt();
    std::vector<Entry> rows;
    if (outcome.failure) {
        rows.emplace_back(AttemptFailed{at(), *outcome.failure, outcome.attemptedBytes});
    } else {
        m_reply = m_seams.model.stream()->buffered();
        const HexBytes reply = HexBytes::of(m_reply);
        rows.emplace_back(AttemptSettled{at(), reply, Digest::inDomain(responseDomain, reply)});
    }
    // The usage goes in the same commit, or a crash between the two would refund an overage.
    if (attempt.reservation) {
        PolicyAttemptUsage usage = {{at()}, attempt.reservation->ordinal};
        const PolicyTotals &sums = m_writer.validator().folds().policy().value();
        if (const auto reported = attempt.amounts())
            usage = {{at()},
                     usage.policyOrdinal,
                     wire::Knowledge::Observed,
                     heldTo(reported->context, sums.contextTokens),
                     heldTo(reported->output, sums.outputTokens),
                     heldTo(reported->cost, sums.costMicros)};
        rows.emplace_back(
            m_writer.affords(usage) ? usage : PolicyAttemptUsage{{at()}, usage.policyOrdinal});
    } else if (attempt.tokensIn || attempt.tokensOut) {
        rows.emplace_back(
            AttemptUsage{{at()}, Tokens{.input = attempt.tokensIn, .output = attempt.tokensOut}});
    }
    append(std::move(rows));
    if (outcome.failure)
        return stop(statusFor(*outcome.failure, StopStatus::ModelFailed),
                    std::string(nameOf(outcome.end)) + ' ' + outcome.detail);
    return moveTo(m_position.before(Stage::Decode), Verdict::Recorded, {},
                  static_cast<std::int64_t>(m_reply.size()));
}

Step SourceRun::decode()
{
    if (auto stopped = guard())
        return *stopped;
    m_rejection = m_seams.agent.refusalOf(at(), m_reply);
    return moveTo(m_position.during(), Verdict::Called);
}

Step SourceRun::recordProposal()
{
    if (interruption() == StopStatus::DeadlineExceeded)
        m_rejection = ProposalRefusal::DeadlineExceeded;
    if (!m_rejection) {
        write(ProposalAdmitted{at(), Digest::inDomain("semaprax.source-proposal.v2", m_reply)});
        return moveTo(m_position.before(Stage::Authorize));
    }
    write(ProposalRefused{at(), *m_rejection});
    if (m_rejection == ProposalRefusal::MalformedDecode &&
        m_position.attempt + 1 < m_binding.seed.maxAttempts)
        return moveTo({m_position.turn, m_position.attempt + 1, Stage::Reserve}, Verdict::Retried);
    return stop(statusFor(*m_rejection, StopStatus::ModelFailed),
                std::string(nameOf(*m_rejection)));
}

Step SourceRun::authorize()
{
    if (auto stopped = guard())
        return *stopped;
    if (auto stopped = payFor(Role::Authorize))
        return *stopped;
    m_grant = m_seams.agent.authorize(at(), m_reply);
    return moveTo(m_position.during(), Verdict::Called);
}

Step SourceRun::recordGrant()
{
    if (const auto status = interruption())
        m_grant = tl::unexpected(reasonFor<GateRefusal>(*status));
    if (m_grant) {
        write(AuthorizationConsumed{at(), m_grant->grant});
        return moveTo(m_position.before(Stage::Prepare));
    }
    const GateRefusal reason = m_grant.error();
    write(AuthorizationRefused{at(), reason});
    return stop(statusFor(reason, reason == GateRefusal::Undecided ? StopStatus::BudgetExhausted
                                                                   : StopStatus::Rejected),
                std::string(nameOf(reason)));
}

Step SourceRun::prepare()
{
    if (auto stopped = guard())
        return *stopped;
    const EffectRegistry &registry = m_seams.runtime.registry;
    const EffectRequest &request = *m_grant;
    if (std::ranges::count(registry.operations, request.operation) == 0)
        return stop(StopStatus::Rejected, "unregistered " + request.operation);
    m_effectBytes += request.argument.size();
    if (++m_effectCalls > registry.maxCalls ||
        request.argument.size() > registry.maxArgumentBytes ||
        m_effectBytes > registry.maxTotalBytes)
        return stop(StopStatus::BudgetExhausted, "registry");
    const Entry intent = EffectIntent{at(), request.operation,
                                      Digest::of({"semaprax.source-typed-effect-request.v1",
                                                  {"\0", 1},
                                                  request.grant.text().view(),
                                                  request.operation,
                                                  {"\0", 1},
                                                  request.argument})};
    if (kept() == nullptr && !m_writer.affords(intent))
        return stop(StopStatus::BudgetExhausted, "fuel");
    write(intent);
    return moveTo(m_position.before(Stage::Effect));
}

Step SourceRun::perform()
{
    const EffectRegistry &registry = m_seams.runtime.registry;
    if (const Entry *earlier = kept()) {
        if (const auto *failed = std::get_if<EffectFailed>(earlier))
            m_result = tl::unexpected(failed->reason);
        else
            m_result = std::get<EffectObserved>(*earlier).observation.bytes();
        return recordEffect();
    }
    if (const auto status = interruption()) {
        m_result = tl::unexpected(reasonFor<EffectFailure>(*status));
        return recordEffect();
    }
    if (const auto timely = m_writer.checkClock(); !timely)
        return refuse(timely.error());
    ++m_effectDispatches;
    auto result = m_seams.effects.perform(at(), *m_grant);
    const std::uint64_t room =
        std::min({registry.maxResultBytes, registry.maxTotalBytes - m_effectBytes,
                  std::uint64_t{policy::maxReplyBytes}});
    if (result && result->size() <= room)
        m_result = std::move(*result);
    else
        m_result =
            tl::unexpected(result ? EffectFailure::ResultLimit : EffectFailure::HandlerFailed);
    return moveTo(m_position.during(), Verdict::Called);
}

Step SourceRun::recordEffect()
{
    if (!m_result) {
        write(EffectFailed{at(), m_grant->operation, m_result.error()});
        return stop(statusFor(m_result.error(), StopStatus::EffectFailed),
                    std::string(nameOf(m_result.error())));
    }
    m_effectBytes += m_result->size();
    m_lastResult = HexBytes::of(*m_result);
    write(EffectObserved{at(), m_grant->operation, *m_lastResult,
                         Digest::inDomain(effectDomain, *m_lastResult)});
    return moveTo(m_position.before(Stage::Reduce));
}

Step SourceRun::reduce()
{
    if (auto stopped = guard())
        return *stopped;
    if (auto stopped = payFor(Role::Reduce))
        return *stopped;
    m_reduction = m_seams.agent.reduce(at(), m_reply, *m_result);
    return moveTo(m_position.during(), Verdict::Called);
}

Step SourceRun::recordReduction()
{
    m_state = m_reduction.payload;
    m_stateValue = valueOf(m_state);
    if (m_stateValue.size() > policy::maxReplyBytes)
        return stop(StopStatus::Rejected, "carrier");
    write(Transition{at(), m_reduction.turnCase, Digest::inDomain(carrierDomain, m_stateValue)});
    if (m_reduction.turnCase == journal::Case::Continue)
        return moveTo({.turn = m_position.turn.next(), .stage = Stage::Observe});
    return moveTo(m_position.before(Stage::Close), Verdict::Concluded,
                  std::string(nameOf(m_reduction.turnCase)));
}

} // namespace turnscope::source
