#include "core/policy/retry_run.h"

namespace turnscope::policy {

using kernel::Moment;
using kernel::Refused;
using kernel::RunError;
using kernel::Stage;
using kernel::Step;
using Refusal = PolicyLedger::Refusal;

RetryRun::RetryRun(RetryPlan plan, const Grammar &grammar, RetrySeams seams, RetryCheckpoint start)
    : m_plan(std::move(plan)),
      m_request(m_plan.adapterRequest(grammar)),
      m_fault(m_plan.fault(grammar)),
      m_seams(std::move(seams)),
      m_journal(std::move(start)),
      m_validator(m_plan.quote, m_plan.binding),
      m_ledger(m_plan.binding.limits, m_plan.binding.providers, m_plan.binding.deadlineMillis,
               m_seams.clock, m_seams.cancellation)
{
    m_position.turn = m_plan.request.turn;
    if (!m_journal.entries.empty())
        m_nextKept.emplace();
}

kernel::Position RetryRun::position() const
{
    return m_nextKept ? kernel::Position{.turn = m_position.turn, .stage = Stage::Recover}
                      : m_position;
}

Step RetryRun::step()
{
    if (m_fault)
        return refuse(Refused::named(*m_fault));
    if (m_nextKept)
        return m_nextKept->value < m_journal.entries.size() ? checkKept() : decide();
    const bool before = m_position.moment == Moment::Before;
    if (m_position.stage == Stage::Reserve)
        return before ? reserve() : recordIntent();
    if (m_position.stage == Stage::Invoke)
        return before ? start() : poll();
    return decode();
}

Step RetryRun::checkKept()
{
    const EntryIndex index = std::exchange(*m_nextKept, m_nextKept->next());
    const RetryEntry &entry = m_journal.entries[index.value];
    if (auto error = m_validator.check(index, entry).firstError())
        return refuse({RunError::InvalidJournal, std::move(error)});
    if (const auto *intent = std::get_if<AttemptIntent>(&entry))
        m_ledger.restore(intent->attemptKind, {intent->context, intent->output, intent->cost});
    else if (const auto *failed = std::get_if<AttemptFailed>(&entry))
        m_previous = failed->outcome;
    return {position(), Verdict::Checked, {}, m_ledger.totals().reserved.cost, index};
}

Step RetryRun::decide()
{
    const std::int64_t spent = m_ledger.totals().reserved.cost;
    if (m_validator.state() == journal::RecoveryState::Uncertain)
        return refuse(Refused::named("Uncertain"));
    if (const auto *settled = std::get_if<AttemptSettled>(&m_journal.entries.back())) {
        if (!m_seams.judge.decodes(static_cast<std::uint32_t>(settled->ordinal),
                                   settled->response.bytes()))
            return refuse(Refused::named("Recovery"));
        end(kernel::Replayed{journal::Outcome::Complete});
        return {position(), Verdict::Replayed, "complete", spent};
    }
    Step resumed = {position(), Verdict::Resumed, {}, spent};
    m_nextKept.reset();
    m_position.attempt = static_cast<std::uint32_t>(m_ledger.totals().calls);
    return resumed;
}

Step RetryRun::moveTo(kernel::Position next, Verdict verdict, std::string reason,
                      std::int64_t amount)
{
    if (ending() && std::holds_alternative<Refused>(*ending()) &&
        std::get<Refused>(*ending()).error == RunError::PersistenceFailed)
        return {m_position, Verdict::Refused};
    return {ending() ? m_position : std::exchange(m_position, next), verdict, std::move(reason),
            amount};
}

bool RetryRun::write(RetryEntry entry)
{
    const std::size_t kept = m_journal.entries.size();
    auto error =
        m_validator.check(EntryIndex::at(kept), m_journal.entries.emplace_back(std::move(entry)))
            .firstError();
    if (error)
        end(Refused{RunError::InvalidJournal, std::move(error)});
    else if (!m_seams.sink.commit(
                 {m_plan.seed.identity(), ++m_journal.generation, m_journal.entries, kept}))
        end(Refused{RunError::PersistenceFailed});
    return !ending();
}

Step RetryRun::reserve()
{
    constexpr std::uint64_t maxAttempts = 1024;
    const std::vector<ProviderSlot> &slots = m_plan.binding.providers;
    const std::size_t slot = m_ledger.totals().switches;
    if (m_ledger.totals().calls >= maxAttempts)
        return refuse(Refused::named("RetainedAttemptLimit"));
    PolicyLedger::Attempt attempt = {m_previous ? AttemptKind::Retry : AttemptKind::Fresh,
                                     slots[slot].id,
                                     {m_plan.quote.context, m_plan.quote.output, m_plan.quote.cost},
                                     m_previous};
    auto ordinal = m_ledger.reserve(attempt);
    if (!ordinal && ordinal.error() == Refusal::RetriesExhausted) {
        if (slot + 1 == slots.size())
            return refuse(Refused::named(nameOf(Refusal::AlternativesExhausted)));
        attempt = {AttemptKind::Failover, slots[slot + 1].id, attempt.amounts, m_previous};
        ordinal = m_ledger.reserve(attempt);
    }
    if (!ordinal && ordinal.error() == Refusal::Cancelled) {
        end(kernel::Cancelled());
        return {m_position, Verdict::Cancelled};
    }
    if (!ordinal || (m_previous && !m_seams.judge.backOff(*ordinal)))
        return refuse(Refused::named(ordinal ? "BackoffRefused" : nameOf(ordinal.error())));
    m_intent = {*ordinal,
                attempt.kind,
                attempt.provider,
                attempt.amounts.context,
                attempt.amounts.output,
                attempt.amounts.cost};
    m_stream.reset();
    return moveTo(m_position.during(), Verdict::Called, std::string(nameOf(attempt.kind)));
}

Step RetryRun::recordIntent()
{
    write(m_intent);
    return moveTo(m_position.before(Stage::Invoke), Verdict::Recorded, m_intent.provider,
                  m_intent.cost);
}

Step RetryRun::fail(OutcomeClass outcome, std::uint64_t attemptedBytes)
{
    if (m_stream && outcome != OutcomeClass::CompletedWithResponse)
        m_adapter->cancel(nameOf(outcome));
    m_previous = outcome;
    if (write(AttemptFailed{m_intent.ordinal, outcome, attemptedBytes}) && !isSafe(outcome))
        end(Refused::named("Uncertain"));
    return moveTo({m_position.turn, m_position.attempt + 1, Stage::Reserve}, Verdict::Failed,
                  std::string(nameOf(outcome)));
}

Step RetryRun::start()
{
    m_adapter =
        m_ledger.interruption()
            ? nullptr
            : m_seams.factory.make(m_intent.provider, {m_position.turn, m_position.attempt});
    if (!m_adapter || m_adapter->capabilities().profile != m_intent.provider ||
        m_adapter->provider() != m_intent.provider ||
        negotiate(m_adapter->capabilities(), m_request.size(), m_plan.quote.responseBytes) ||
        m_ledger.interruption())
        return fail(OutcomeClass::NotDispatched, 0);
    if (!m_adapter->start(m_seams.capability, m_request, m_plan.quote.responseBytes))
        return fail(OutcomeClass::RejectedBeforeProcessing, 0);
    m_stream.emplace(m_plan.quote.responseBytes, Stream::SettledUsage::OnlyIfWhole);
    return moveTo(m_position.during(), Verdict::Called);
}

OutcomeClass RetryRun::classOf(const kernel::ModelFailure &failure)
{
    using journal::FailureTag;
    if ((failure.tag != FailureTag::CapacityExceeded && failure.tag != FailureTag::ProviderError) ||
        failure.attemptedBytes > 0 || m_stream->isComplete())
        return OutcomeClass::Uncertain;
    const OutcomeClass judged = m_seams.judge.classify(m_position.attempt, failure);
    return !isSafe(judged) || std::ranges::count(m_adapter->capabilities().retryable, judged) > 0
               ? judged
               : OutcomeClass::Uncertain;
}

Step RetryRun::poll()
{
    const std::size_t buffered = m_stream->buffered().size();
    if (m_ledger.interruption() || m_stream->polls() >= m_plan.quote.polls)
        return fail(OutcomeClass::Uncertain, buffered);
    const StreamEvent event = m_adapter->poll();
    const auto *delta = std::get_if<Delta>(&event);
    const auto *settled = std::get_if<Settled>(&event);
    const auto *failure = std::get_if<kernel::ModelFailure>(&event);
    if (m_ledger.interruption())
        return fail(OutcomeClass::Uncertain,
                    settled != nullptr   ? settled->bytes.size()
                    : failure != nullptr ? failure->attemptedBytes
                                         : buffered + (delta != nullptr ? delta->bytes.size() : 0));
    if (m_stream->take(event))
        return fail(OutcomeClass::Uncertain, buffered);
    if (failure != nullptr)
        return fail(classOf(*failure), failure->attemptedBytes);
    if (settled != nullptr)
        m_settledUsage = settled->usage;
    return moveTo(settled != nullptr ? m_position.before(Stage::Decode) : m_position.nextPoll(),
                  Verdict::Streamed, nameOfEvent(event),
                  static_cast<std::int64_t>(m_stream->buffered().size()));
}

Step RetryRun::decode()
{
    const Bytes &reply = m_stream->buffered();
    if (!m_seams.judge.decodes(m_position.attempt, reply))
        return fail(OutcomeClass::CompletedWithResponse, reply.size());
    if (write(AttemptSettled{m_intent.ordinal, wire::HexBytes::of(reply), m_settledUsage}))
        end(kernel::Finished{journal::Outcome::Complete, reply});
    return moveTo(m_position, Verdict::Closed, "complete");
}

} // namespace turnscope::policy
