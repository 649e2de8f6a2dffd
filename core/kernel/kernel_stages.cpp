#include "core/kernel/kernel_run.h"

// One turn of the version 1 kernel, in order. A refused commit ends the run inside write(), so a
// stage need only look at its result where it would otherwise go on to write or call again.

namespace turnscope::kernel {

using namespace journal;

namespace {

constexpr std::string_view operation = "live-invocation.turn-effect";
constexpr std::string_view cancelledReason = nameOf(FailureTag::Cancelled);

/// A journal is UTF-8. A reason that is not would make all of it unreadable.
std::string storable(const std::string &reason)
{
    return wire::isUtf8(reason) ? reason : "hex:" + wire::toHex(reason);
}

std::int64_t clampedSize(std::uint64_t bytes)
{
    return static_cast<std::int64_t>(
        std::min<std::uint64_t>(bytes, std::numeric_limits<std::int64_t>::max()));
}

} // namespace

ModelRequest KernelRun::request(std::int64_t budget) const
{
    const Seed &seed = m_configuration.seed;
    return {m_position.turn,
            seed.task,
            m_turn.observation,
            seed.interactionSchemaDigest,
            seed.deploymentPolicy,
            m_configuration.maxResponseBytes,
            budget};
}

std::optional<std::string> KernelRun::late()
{
    const auto inTime = m_seams.budget.checkDeadline();
    return inTime ? std::nullopt : std::optional(storable(inTime.error()));
}

void KernelRun::recordUsage(std::uint64_t responseBytes, bool failed)
{
    m_seams.budget.record({m_position.turn, m_turn.observation.size(), responseBytes, failed});
}

Step KernelRun::observe()
{
    if (cancelled())
        return stop(Cancelled{}, Verdict::Cancelled);
    const std::size_t entriesToClose = m_seams.effect != nullptr ? 9 : 7;
    if (m_journal.size() + entriesToClose > maxEntries)
        return refuse({RunError::JournalFull});
    m_turn = {};
    m_turn.observation = m_seams.observer.observe(m_position.turn);
    return called();
}

Step KernelRun::recordObservation()
{
    m_turn.proposal.turn = m_position.turn;
    m_turn.proposal.observationDigest = observationDigest(m_turn.observation);
    write(TurnOpened{m_identity, m_turn.proposal.observationDigest});
    return moveTo(Stage::Reserve);
}

Step KernelRun::reserve()
{
    if (cancelled())
        return stop(Cancelled{}, Verdict::Cancelled);
    m_turn.reservation =
        m_seams.budget.reserve(request(m_configuration.budgetForTurn(m_position.turn)));
    if (m_turn.reservation && *m_turn.reservation < 0) // It would be a refund.
        m_turn.reservation = tl::unexpected(std::string(nameOf(LedgerRefusal::NegativeRequest)));
    return called();
}

Step KernelRun::recordIntent()
{
    if (m_turn.reservation) {
        write(RequestIntent{request(*m_turn.reservation).digest(), *m_turn.reservation});
        return moveTo(Stage::Invoke, Verdict::Recorded, {}, *m_turn.reservation);
    }
    const std::int64_t asked = m_configuration.budgetForTurn(m_position.turn);
    const std::string reason = storable(m_turn.reservation.error());
    if (write(RequestIntent{request(asked).digest(), 0}))
        write(ResponseFailed{reason, 0});
    return fail(FailurePayload::BudgetRefused, Verdict::Failed, reason, asked);
}

Step KernelRun::invoke()
{
    if (const auto reason = late()) {
        write(ResponseFailed{*reason, 0});
        return fail(FailurePayload::BudgetRefused, Verdict::Late, *reason);
    }
    if (cancelled())
        return failCall(Verdict::Cancelled, {FailureTag::Cancelled, 0});
    ++m_dispatched;
    m_turn.reply = m_seams.model.invoke(m_seams.capability, request(*m_turn.reservation));
    return called();
}

Step KernelRun::failCall(Verdict verdict, ModelFailure failure)
{
    const std::uint64_t cap = m_configuration.maxResponseBytes;
    const std::uint64_t bytes =
        std::min(failure.attemptedBytes, saturatingAdd<std::uint64_t>(cap, 1));
    const std::string tag(nameOf(failure.tag));
    if (write(ResponseFailed{tag, bytes}))
        recordUsage(bytes, true);
    return fail(FailurePayload::ModelCallFailed, verdict, tag, clampedSize(cap));
}

Step KernelRun::recordReply()
{
    if (!m_turn.reply)
        return failCall(Verdict::Failed, m_turn.reply.error());
    const std::size_t bytes = m_turn.reply->size();
    if (bytes > m_configuration.maxResponseBytes)
        return failCall(Verdict::Oversized, {FailureTag::MalformedResponse, bytes});
    if (const auto reason = late()) {
        if (write(ResponseFailed{*reason, bytes}))
            recordUsage(bytes, true);
        return fail(FailurePayload::DeadlineExceeded, Verdict::Late, *reason);
    }
    const auto response = wire::HexBytes::of(*m_turn.reply);
    if (write(ResponseRecorded{responseDigest(response), response}))
        recordUsage(bytes, false);
    return moveTo(Stage::Decode, Verdict::Recorded, {}, clampedSize(bytes));
}

Step KernelRun::decode()
{
    if (const auto reason = late()) {
        hold(ProposalRefused{*reason});
        return fail(FailurePayload::DeadlineExceeded, Verdict::Late, *reason);
    }
    m_turn.decoded = m_seams.decoder.decode(m_position.turn, *m_turn.reply);
    return called();
}

Step KernelRun::recordProposal()
{
    if (!m_turn.decoded) {
        const std::string reason = storable(m_turn.decoded.error());
        hold(ProposalRefused{reason});
        return fail(FailurePayload::ProposalRefused, Verdict::Failed, reason);
    }
    m_turn.proposal.bytes = std::move(*m_turn.decoded);
    m_turn.proposal.digest = proposalDigest(m_turn.proposal.bytes);
    write(ProposalAdmitted{m_turn.proposal.digest});
    return moveTo(Stage::Authorize);
}

Step KernelRun::authorize()
{
    if (cancelled()) {
        write(AuthorizationRefused{std::string(cancelledReason)});
        return fail(FailurePayload::AuthorizationRefused, Verdict::Cancelled,
                    std::string(cancelledReason));
    }
    if (const auto reason = late()) {
        write(AuthorizationRefused{*reason});
        return fail(FailurePayload::DeadlineExceeded, Verdict::Late, *reason);
    }
    m_turn.grant = m_seams.gate.authorize(m_turn.proposal);
    if (m_turn.grant &&
        !m_usedGrants.insert(m_turn.grant->digest).second) // A grant serves one turn.
        m_turn.grant = tl::unexpected<std::string>("grant_reused");
    return called();
}

Step KernelRun::recordGrant()
{
    if (!m_turn.grant) {
        const std::string reason = storable(m_turn.grant.error());
        write(AuthorizationRefused{reason});
        return fail(FailurePayload::AuthorizationRefused, Verdict::Failed, reason);
    }
    write(AuthorizationConsumed{m_turn.grant->digest});
    return moveTo(m_seams.effect != nullptr ? Stage::Prepare : Stage::Reduce);
}

Step KernelRun::prepare()
{
    write(EffectIntent{std::string(operation), effectRequestDigest(m_turn.grant->digest)});
    return moveTo(Stage::Effect);
}

Step KernelRun::perform()
{
    if (cancelled()) {
        write(EffectFailed{std::string(operation), std::string(cancelledReason)});
        return fail(FailurePayload::EffectFailed, Verdict::Cancelled, std::string(cancelledReason));
    }
    if (const auto reason = late()) {
        write(EffectFailed{std::string(operation), *reason});
        return fail(FailurePayload::DeadlineExceeded, Verdict::Late, *reason);
    }
    m_turn.effectResult = m_seams.effect->perform(*m_turn.grant, m_turn.proposal);
    return called();
}

Step KernelRun::recordEffect()
{
    if (!m_turn.effectResult) {
        const std::string reason = storable(m_turn.effectResult.error());
        write(EffectFailed{std::string(operation), reason});
        return fail(FailurePayload::EffectFailed, Verdict::Failed, reason);
    }
    write(EffectObserved{std::string(operation), effectResultDigest(*m_turn.effectResult)});
    return moveTo(Stage::Reduce);
}

Step KernelRun::reduce()
{
    if (const auto reason = late())
        return fail(FailurePayload::DeadlineExceeded, Verdict::Late, *reason);
    m_turn.reduction = m_seams.reducer.reduce(m_turn.proposal);
    return called();
}

Step KernelRun::recordReduction()
{
    const auto outcome = journal::outcomeOf(m_turn.reduction.turnCase);
    if (!outcome && m_position.turn.next().value >= m_configuration.maxTurns)
        return fail(FailurePayload::TurnBudgetExhausted, Verdict::OutOfTurns, {},
                    m_configuration.maxTurns);
    // The reducer's own failure stands even past the deadline.
    if (const auto reason = outcome == Outcome::Fail ? std::nullopt : late())
        return fail(FailurePayload::DeadlineExceeded, Verdict::Late, *reason);
    if (outcome)
        return conclude({*outcome, std::move(m_turn.reduction.payload)}, Verdict::Concluded,
                        std::string(nameOf(*outcome)));
    write(Transition{Case::Continue, emptyCarrierDigest()});
    return moveTo(Stage::Observe);
}

Step KernelRun::close()
{
    const Outcome outcome = m_turn.closing.outcome;
    const Digest carrier = carrierDigest(m_turn.closing.payload);
    hold(Transition{caseOf(outcome), carrier});
    if (write(TerminalOutcome{outcome, carrier}))
        end(std::move(m_turn.closing));
    return {m_position, Verdict::Closed, std::string(nameOf(outcome))};
}

} // namespace turnscope::kernel
