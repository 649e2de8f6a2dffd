#include "core/policy/adapter.h"

namespace turnscope::policy {

std::optional<NegotiationRefusal> negotiate(const Capabilities &offered, std::uint64_t requestBytes,
                                            std::uint64_t responseBytes)
{
    const std::array fails = {offered.endpoint == Capabilities::Endpoint::Ambient,
                              !std::ranges::all_of(offered.retryable, isSafe),
                              !offered.streams,
                              std::ranges::count(offered.modes, OutputMode::RawText) == 0,
                              requestBytes > offered.maxRequestBytes,
                              responseBytes > offered.maxResponseBytes};
    return firstThatApplies<NegotiationRefusal>(fails);
}

bool Stream::contradicts(const ReportedUsage &usage) const
{
    const auto falls = [](const auto &now, const auto &before) { return now && now < before; };
    return usage.costMicros.value_or(0) < 0 || falls(usage.tokensIn, m_usage.tokensIn) ||
           falls(usage.tokensOut, m_usage.tokensOut) || falls(usage.costMicros, m_usage.costMicros);
}

std::optional<Stream::Fault> Stream::take(const StreamEvent &event)
{
    ++m_polls;
    const auto *delta = std::get_if<Delta>(&event);
    const auto *usage = std::get_if<ReportedUsage>(&event);
    if (m_complete && (delta != nullptr || usage != nullptr))
        return Fault::EventAfterCompletion;
    if (std::holds_alternative<Completed>(event) && std::exchange(m_complete, true))
        return Fault::DuplicateCompletion;
    if (delta != nullptr && delta->bytes.size() > m_limitBytes - m_buffered.size())
        return Fault::Oversized;
    if (usage != nullptr && contradicts(*usage))
        return Fault::ContradictoryUsage;
    if (const auto *settled = std::get_if<Settled>(&event)) {
        if (!m_complete || settled->bytes != m_buffered)
            return Fault::SettlementMismatch;
        if ((m_rule == SettledUsage::EachValue || settled->usage.isWhole()) &&
            contradicts(settled->usage))
            return Fault::ContradictoryUsage;
    }
    if (delta != nullptr)
        m_buffered += delta->bytes;
    if (usage != nullptr)
        m_usage = *usage;
    return std::nullopt;
}

std::string nameOfEvent(const StreamEvent &event)
{
    return std::array{"pending", "delta", "usage", "completed", "settled", "failed"}.at(
        event.index());
}

} // namespace turnscope::policy
