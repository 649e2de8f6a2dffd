#include "core/source/model_source.h"

namespace turnscope::source {

using kernel::Refused;
using policy::Stream;
using Outcome = ModelSource::Outcome;

tl::expected<std::unique_ptr<ModelSource>, Refused> ModelSource::make(Parts parts)
{
    const ModelBinding &binding = parts.binding;
    const auto &policy = parts.policy;
    const auto deadline =
        policy ? policy::deadlineUnder(limitsOf(*policy), parts.startMillis) : std::nullopt;
    if (policy && (policy->modelBinding != binding.digest().toString() ||
                   policy->provider != binding.provider || !deadline || parts.quoter == nullptr))
        return tl::unexpected(Refused::named("source.model_policy"));
    if (const auto &seed = parts.checkpoint;
        seed && (seed->deployment != binding.digest() ||
                 seed->responseLimit != binding.maxResponseBytes || seed->reservationUnits <= 0))
        return tl::unexpected(Refused::named("source.model_checkpoint_binding"));
    if (parts.grammar.digest != binding.proposalSchema ||
        parts.sourceRevision != binding.sourceRevision || !parts.tie.matches(binding))
        return tl::unexpected(Refused::named("source.model_binding"));

    std::unique_ptr<ModelSource> made(new ModelSource(std::move(parts)));
    if (const Parts &kept = made->m_parts; kept.policy)
        made->m_ledger.emplace(limitsOf(*kept.policy), std::vector<policy::ProviderSlot>(),
                               *deadline, kept.clock, kept.cancellation);
    return made;
}

Bytes ModelSource::request(const Seed &seed, const Prompt &prompt) const
{
    return wire::objectText([&](wire::JsonWriter &json) {
        json.member("schema", "semaprax.source-adapter-prompt.v1")
            .member("task_hex", seed.task)
            .member("task_budget", seed.taskBudget);
        json.member("source_revision", seed.sourceRevision)
            .member("turn", prompt.at.turn)
            .member("attempt", prompt.at.attempt);
        json.member("remaining_iterations", prompt.remainingIterations)
            .key("state")
            .raw(prompt.state)
            .key("observation")
            .raw(prompt.observation);
        wire::writeValue(
            json.member("previous_effect_hex", prompt.previousEffect).key("previous_rejection"),
            prompt.previousRejection);
        json.key("proposal_schema").raw(m_parts.grammar.text);
    });
}

Digest ModelSource::requestDigest(BytesView request)
{
    return Digest::inDomain("semaprax.agent-runtime-v2.source-model-request.v1", request);
}

kernel::Refusable<void> ModelSource::prepare(const Seed &seed, const Prompt &prompt)
{
    if (seed.proposalSchema != m_parts.grammar.digest ||
        seed.sourceRevision != m_parts.sourceRevision)
        return tl::unexpected<std::string>("source.adapter_schema_drift");
    m_request = request(seed, prompt);
    // A journal's intent has no room for a longer request, whatever the binding allows.
    if (m_request.size() >
        std::min<std::uint64_t>(m_parts.binding.maxRequestBytes, policy::maxReplyBytes))
        return tl::unexpected<std::string>("source.adapter_request_bound");
    if (m_evidence.size() >= maxEvidenceRows)
        return tl::unexpected<std::string>("source.model_evidence_capacity");
    m_at = prompt.at;
    m_deadlineMillis = seed.deadlineMillis;
    m_row = {{}, requestDigest(m_request), m_request.size()};
    m_stream.reset();
    m_decoder.reset();
    return {};
}

std::optional<Outcome> ModelSource::reserve()
{
    if (!m_ledger)
        return std::nullopt;
    const auto quote = m_parts.quoter->quote(m_at.turn, m_at.attempt, m_row.request);
    if (!quote || !quote->isValidFor(m_row.request))
        return conclude({AttemptEnd::QuoteRefused, AttemptFailure::Refused});
    const auto ordinal =
        m_ledger->reserve({.provider = m_parts.binding.provider, .amounts = quote->amounts});
    if (!ordinal)
        return conclude({AttemptEnd::ReservationRefused, AttemptFailure::Refused, 0,
                         std::string(nameOf(ordinal.error()))});
    m_lastReserved = quote->amounts;
    m_row.reservation = Reservation{*ordinal,
                                    policy::AttemptKind::Fresh,
                                    m_parts.binding.provider,
                                    m_lastReserved.context,
                                    m_lastReserved.output,
                                    m_lastReserved.cost};
    return std::nullopt;
}

void ModelSource::restore(const Entry &entry)
{
    if (const auto *intent = std::get_if<PolicyAttemptIntent>(&entry);
        intent != nullptr && m_ledger) {
        m_lastReserved = {intent->reservedContextTokens, intent->reservedOutputTokens,
                          intent->reservedCostMicros};
        m_ledger->restore(policy::AttemptKind::Fresh, m_lastReserved);
    } else if (const auto *usage = std::get_if<PolicyAttemptUsage>(&entry);
               usage != nullptr && m_ledger) {
        m_ledger->addOverage(m_lastReserved,
                             {usage->contextTokens.value_or(0), usage->outputTokens.value_or(0),
                              usage->costMicros.value_or(0)});
    }
}

std::optional<Outcome> ModelSource::interruption()
{
    const bool cancelled = m_parts.cancellation.stop_requested();
    if (!cancelled && m_parts.clock.nowMillis() < m_deadlineMillis)
        return std::nullopt;
    return conclude({AttemptEnd::CancelledOrTimedOut,
                     cancelled ? AttemptFailure::Cancelled : AttemptFailure::DeadlineExceeded,
                     buffered()});
}

std::optional<Outcome> ModelSource::start()
{
    const ModelBinding &binding = m_parts.binding;
    m_adapter = m_parts.factory.make(binding.provider, {m_at.turn, m_at.attempt});
    const policy::Capabilities offered =
        m_adapter ? m_adapter->capabilities() : policy::Capabilities();
    if (offered.identity != binding.adapter || offered.version != binding.adapterVersion ||
        offered.profile != binding.profile)
        return conclude({AttemptEnd::IdentityRefused, AttemptFailure::Refused});
    if (const auto refusal = policy::negotiate(offered, m_request.size(), binding.maxResponseBytes))
        return conclude({AttemptEnd::NegotiationRefused, AttemptFailure::Refused, 0,
                         std::string(nameOf(*refusal))});
    if (auto stopped = interruption())
        return stopped;
    ++m_dispatches;
    m_mayBeRunning = true;
    if (!m_adapter->start(m_parts.permission, m_request, binding.maxResponseBytes))
        return conclude({AttemptEnd::StartRefused, AttemptFailure::Refused});
    m_stream.emplace(binding.maxResponseBytes, Stream::SettledUsage::EachValue);
    if (m_parts.decoding == Decoding::Streaming)
        m_decoder.emplace(m_parts.grammar);
    return std::nullopt;
}

std::optional<Outcome> ModelSource::poll()
{
    if (m_stream->polls() == policy::maxPolls)
        return conclude({AttemptEnd::PollBudgetExhausted, AttemptFailure::Timeout, buffered()});
    if (auto stopped = interruption())
        return stopped;
    const policy::StreamEvent event = m_adapter->poll();
    const auto fault = m_stream->take(event);
    const auto *settled = std::get_if<policy::Settled>(&event);
    m_lastEvent = policy::nameOfEvent(event);
    static_cast<policy::ReportedUsage &>(m_row) =
        settled != nullptr ? settled->usage : m_stream->usage();
    if (auto stopped = settled != nullptr ? interruption() : std::nullopt)
        return stopped;
    if (fault)
        return breach(*fault, event);
    if (settled != nullptr)
        return settle();
    // The six tags of a model's failure come first in both lists.
    if (const auto *failure = std::get_if<kernel::ModelFailure>(&event))
        return conclude({static_cast<AttemptEnd>(failure->tag),
                         static_cast<AttemptFailure>(failure->tag), failure->attemptedBytes});
    const auto *delta = std::get_if<policy::Delta>(&event);
    if (const auto decoded = delta != nullptr && m_decoder ? m_decoder->add(delta->bytes)
                                                           : policy::StreamDecoder::Result();
        !decoded)
        return conclude({AttemptEnd::DecodeRefused, AttemptFailure::MalformedResponse, buffered(),
                         std::string(nameOf(decoded.error())) + " @" +
                             std::to_string(m_decoder->offsetBytes())});
    return std::nullopt;
}

std::optional<Outcome> ModelSource::breach(Stream::Fault fault, const policy::StreamEvent &event)
{
    const std::string detail(nameOf(fault));
    if (fault == Stream::Fault::Oversized)
        return conclude({AttemptEnd::StreamRefused, AttemptFailure::CapacityExceeded,
                         buffered() + std::get<policy::Delta>(event).bytes.size(), detail});
    AttemptEnd end = AttemptEnd::StreamRefused;
    if (std::holds_alternative<policy::Settled>(event))
        end = AttemptEnd::SettlementRefused;
    else if (std::holds_alternative<policy::ReportedUsage>(event))
        end = AttemptEnd::UsageRefused;
    return conclude({end, AttemptFailure::MalformedResponse, buffered(), detail});
}

Outcome ModelSource::settle()
{
    m_mayBeRunning = false;
    if (const auto decoded = m_decoder ? m_decoder->finish() : policy::StreamDecoder::Result();
        !decoded)
        return conclude({AttemptEnd::DecodeRefused, AttemptFailure::MalformedResponse, buffered(),
                         std::string(nameOf(decoded.error()))});
    return conclude({AttemptEnd::Admitted, std::nullopt});
}

Outcome ModelSource::conclude(Outcome outcome)
{
    if (std::exchange(m_mayBeRunning, false))
        m_adapter->cancel(nameOf(outcome.end));
    m_adapter.reset();
    outcome.attemptedBytes = std::min(outcome.attemptedBytes, m_parts.binding.maxResponseBytes + 1);
    m_row.terminal = outcome.end;
    if (m_stream && m_stream->polls() > 0)
        m_row.response = Digest::inDomain("semaprax.agent-runtime-v2.source-model-response.v1",
                                          m_stream->buffered());
    m_row.responseBytes = buffered();
    if (const auto reported = m_row.amounts(); reported && m_row.reservation)
        m_ledger->addOverage(m_lastReserved, *reported);
    m_evidence.append(m_row);
    return outcome;
}

} // namespace turnscope::source
