#pragma once

#include "core/kernel/seams.h"
#include "core/policy/retry_checkpoint.h"

/// How a provider is reached, on the source route and the retry route alike.
namespace turnscope::policy {

inline constexpr std::uint32_t maxPolls = 10000;

enum class OutputMode { RawText, JsonMode, ToolCallShaped };
constexpr auto wireNames(OutputMode /*tag*/)
{
    return nameList("raw_text", "json_mode", "tool_call_shaped");
}

struct Capabilities {
    enum class Endpoint { GivenByHost, Ambient };

    std::string identity;
    std::string version;
    std::string profile;
    std::vector<OutputMode> modes = {OutputMode::RawText};
    bool streams = true;
    std::vector<OutcomeClass> retryable = {};
    Endpoint endpoint = Endpoint::GivenByHost;
    std::uint64_t maxRequestBytes = std::numeric_limits<std::uint64_t>::max();
    std::uint64_t maxResponseBytes = std::numeric_limits<std::uint64_t>::max();
};

enum class NegotiationRefusal {
    AmbientEndpoint,
    UnsafeRetryableClass,
    NoStreaming,
    NoSuchMode,
    RequestTooLarge,
    ResponseTooLarge
};
constexpr auto wireNames(NegotiationRefusal /*tag*/)
{
    return nameList("AmbientEndpointDeclared", "UnsafeRetryableClassDeclared",
                    "StreamingNotSupported", "StructuredOutputModeNotSupported",
                    "RequestBudgetExceedsAdapterMax", "ResponseBudgetExceedsAdapterMax");
}

/// Both routes need a stream of raw text.
[[nodiscard]] std::optional<NegotiationRefusal>
negotiate(const Capabilities &offered, std::uint64_t requestBytes, std::uint64_t responseBytes);

/// Permission to start an adapter. A host makes one on purpose; nothing in a journal or a reply
/// can.
class AdapterCapability
{
public:
    explicit AdapterCapability(std::string reason) : m_reason(std::move(reason)) {}
    [[nodiscard]] const std::string &reason() const { return m_reason; }

private:
    std::string m_reason;
};

struct Pending {
};
struct Delta {
    Bytes bytes;
};
struct Completed {
};
struct Settled {
    Bytes bytes;
    ReportedUsage usage;
};
/// What a poll gives. A ReportedUsage has all three of its values.
using StreamEvent =
    std::variant<Pending, Delta, ReportedUsage, Completed, Settled, kernel::ModelFailure>;

/// Serves one request.
class ProviderAdapter : public kernel::Seam
{
public:
    [[nodiscard]] virtual const Capabilities &capabilities() const = 0;
    /// The provider that it reaches. Only the retry route asks.
    [[nodiscard]] virtual std::optional<std::string> provider() const = 0;
    /// Called at most once. The text of a refusal is never stored.
    virtual kernel::Refusable<void> start(const AdapterCapability &capability, BytesView request,
                                          std::uint64_t responseLimit) = 0;
    virtual StreamEvent poll() = 0;
    /// A request to stop, which proves nothing.
    virtual void cancel(std::string_view reason) = 0;
};

struct AttemptId {
    Turn turn;
    std::uint32_t attempt = 0;
};

class AdapterFactory : public kernel::Seam
{
public:
    /// Null if it cannot make one.
    virtual std::unique_ptr<ProviderAdapter> make(const std::string &provider,
                                                  AttemptId attempt) = 0;
};

/// Holds an adapter's events to the protocol, and keeps what has arrived.
class Stream
{
public:
    enum class Fault {
        EventAfterCompletion,
        DuplicateCompletion,
        Oversized,
        ContradictoryUsage,
        SettlementMismatch
    };
    /// When a settlement's usage is held to what was reported before.
    enum class SettledUsage { EachValue, OnlyIfWhole };

    Stream(std::uint64_t limitBytes, SettledUsage rule) : m_limitBytes(limitBytes), m_rule(rule) {}

    /// An event with a fault changes nothing but the count of polls.
    std::optional<Fault> take(const StreamEvent &event);

    [[nodiscard]] const Bytes &buffered() const { return m_buffered; }
    [[nodiscard]] bool isComplete() const { return m_complete; }
    [[nodiscard]] const ReportedUsage &usage() const { return m_usage; }
    [[nodiscard]] std::uint32_t polls() const { return m_polls; }

private:
    [[nodiscard]] bool contradicts(const ReportedUsage &usage) const;

    std::uint64_t m_limitBytes;
    SettledUsage m_rule;
    Bytes m_buffered;
    bool m_complete = false;
    ReportedUsage m_usage;
    std::uint32_t m_polls = 0;
};
constexpr auto wireNames(Stream::Fault /*tag*/)
{
    return nameList("ADAPTER-EVENT-AFTER-COMPLETION", "ADAPTER-DUPLICATE-COMPLETION",
                    "ADAPTER-OVERSIZED-RESPONSE", "ADAPTER-CONTRADICTORY-USAGE",
                    "ADAPTER-SETTLEMENT-MISMATCH");
}

/// `pending`, `delta`, `usage`, `completed`, `settled` or `failed`.
[[nodiscard]] std::string nameOfEvent(const StreamEvent &event);

} // namespace turnscope::policy
