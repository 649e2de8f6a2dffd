#include "core/scenario/scripted_adapter.h"

#include "core/scenario/plans.h"

namespace turnscope::scenario {
namespace {

using namespace policy;

Capabilities capabilitiesOf(const SourceScript &labels, const std::string &provider,
                            std::optional<AdapterFault> fault)
{
    Capabilities offered = {fault == AdapterFault::OtherIdentity ? "another" : labels.adapter,
                            labels.adapterVersion,
                            fault == AdapterFault::OtherIdentity ? "another" : provider};
    offered.retryable = {OutcomeClass::NotDispatched, OutcomeClass::RejectedBeforeProcessing,
                         OutcomeClass::ProviderReportedRetryable};
    if (fault == AdapterFault::AmbientEndpoint)
        offered.endpoint = Capabilities::Endpoint::Ambient;
    else if (fault == AdapterFault::UnsafeRetryable)
        offered.retryable.push_back(OutcomeClass::Uncertain);
    else if (fault == AdapterFault::NoStreaming)
        offered.streams = false;
    else if (fault == AdapterFault::NoRawText)
        offered.modes = {OutputMode::JsonMode};
    else if (fault == AdapterFault::SmallRequests)
        offered.maxRequestBytes = 0;
    else if (fault == AdapterFault::SmallResponses)
        offered.maxResponseBytes = 0;
    return offered;
}

/// What follows the last chunk. The last event is given again for as long as it is asked for.
std::vector<StreamEvent> closingOf(const StreamScript &script, const Bytes &reply)
{
    const auto fault = script.fault;
    const ReportedUsage some = {1, 1, 1};
    if (fault == AdapterFault::NeverEnds)
        return {Pending()};
    std::vector<StreamEvent> events;
    if (fault == AdapterFault::FallingUsage)
        events = {some, ReportedUsage{0, 1, 1}};
    else if (fault == AdapterFault::NegativeCost)
        events = {ReportedUsage{1, 1, -1}};
    else if (script.usage.isWhole())
        events = {script.usage};
    if (fault != AdapterFault::NoCompletion)
        events.emplace_back(Completed());
    if (fault == AdapterFault::DeltaAfterCompletion)
        events.emplace_back(Delta{"more"});
    else if (fault == AdapterFault::UsageAfterCompletion)
        events.emplace_back(some);
    else if (fault == AdapterFault::DuplicateCompletion)
        events.emplace_back(Completed());
    events.emplace_back(
        Settled{fault == AdapterFault::OtherSettlement ? reply + '!' : reply, script.usage});
    return events;
}

class ScriptedAdapter final : public ProviderAdapter
{
public:
    ScriptedAdapter(Capabilities offered, const StreamScript &script,
                    const tl::expected<Bytes, kernel::ModelFailure> &reply,
                    std::function<void()> started)
        : m_offered(std::move(offered)),
          m_script(script),
          m_reply(reply.value_or(Bytes())),
          m_closing(reply ? closingOf(script, *reply) : std::vector<StreamEvent>{reply.error()}),
          m_started(std::move(started))
    {}

    [[nodiscard]] const Capabilities &capabilities() const override { return m_offered; }
    [[nodiscard]] std::optional<std::string> provider() const override { return m_offered.profile; }

    kernel::Refusable<void> start(const AdapterCapability & /*capability*/, BytesView /*request*/,
                                  std::uint64_t /*responseLimit*/) override
    {
        m_started();
        if (m_script.fault == AdapterFault::StartRefused)
            return tl::unexpected<std::string>("the provider's own words, which must not be kept");
        return {};
    }

    StreamEvent poll() override
    {
        if ((m_sentBytes > 0 || m_reply.empty()) && m_script.stalls > 0) {
            --m_script.stalls;
            return Pending();
        }
        if (m_sentBytes < m_reply.size()) {
            Delta delta = {m_reply.substr(m_sentBytes, m_script.chunkBytes > 0 ? m_script.chunkBytes
                                                                               : Bytes::npos)};
            m_sentBytes += delta.bytes.size();
            return delta;
        }
        return m_closing[std::min(m_closingSent++, m_closing.size() - 1)];
    }

    /// A script sends nothing that is not asked for, so there is nothing to stop.
    void cancel(std::string_view /*reason*/) override {}

private:
    Capabilities m_offered;
    StreamScript m_script;
    Bytes m_reply;
    std::vector<StreamEvent> m_closing;
    std::function<void()> m_started;
    std::size_t m_sentBytes = 0;
    std::size_t m_closingSent = 0;
};

} // namespace

std::unique_ptr<ProviderAdapter> ScriptedProviders::make(const std::string &provider,
                                                         AttemptId attempt)
{
    const ScriptedTurn &item = m_script.at(attempt.turn, attempt.attempt);
    ++m_made;
    if (item.stream.fault == AdapterFault::NoAdapter)
        return nullptr;
    return std::make_unique<ScriptedAdapter>(
        capabilitiesOf(m_scenario.source, provider, item.stream.fault), item.stream,
        replyOf(m_scenario, attempt.turn, item.reply), [this, attempt] {
            m_surroundings.called({attempt.turn, attempt.attempt, kernel::Stage::Invoke});
        });
}

std::optional<AttemptQuote> ScriptedProviders::quote(Turn turn, std::uint32_t attempt,
                                                     const wire::Digest &request)
{
    return AttemptQuote{request,
                        m_script.at(turn, attempt).quote.value_or(m_scenario.policy.value().quote)};
}

} // namespace turnscope::scenario
