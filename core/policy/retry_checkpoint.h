#pragma once

#include "core/journal/digests.h"
#include "core/journal/kind_table.h"

/// The checkpoint, version 2, of one model request that may be retried or failed over.
namespace turnscope::policy {

using journal::Kind;
using journal::Phase;
using wire::Digest;
using wire::Field;

inline constexpr std::string_view retrySchema = "semaprax.live-invocation.generic-model-policy.v2";
inline constexpr std::string_view retryChainDomain =
    "semaprax.live-invocation.generic-model-policy.chain.v2";

enum class AttemptKind { Fresh, Retry, Failover };
constexpr auto wireNames(AttemptKind /*tag*/)
{
    return nameList("fresh", "retry", "failover");
}

enum class OutcomeClass {
    NotDispatched,
    RejectedBeforeProcessing,
    ProviderReportedRetryable,
    CompletedWithResponse,
    Uncertain
};
constexpr auto wireNames(OutcomeClass /*tag*/)
{
    return nameList("not_dispatched", "rejected_before_processing", "provider_reported_retryable",
                    "completed_with_response", "uncertain");
}

/// Whether nothing was done, so that another attempt cannot repeat anything.
constexpr bool isSafe(OutcomeClass outcome)
{
    return outcome < OutcomeClass::CompletedWithResponse;
}

struct AttemptIntent {
    std::uint64_t ordinal = 0;
    AttemptKind attemptKind = AttemptKind::Fresh;
    std::string provider;
    std::uint64_t context = 0;
    std::uint64_t output = 0;
    std::int64_t cost = 0;
    using Self = AttemptIntent;
    static constexpr Kind kind = {"intent", Phase::Intent};
    static constexpr auto fields =
        std::tuple{Field{"ordinal", &Self::ordinal},   Field{"kind", &Self::attemptKind},
                   Field{"provider", &Self::provider}, Field{"context", &Self::context},
                   Field{"output", &Self::output},     Field{"cost", &Self::cost}};
};

/// What one attempt is expected to take, or what several have.
struct Amounts {
    std::uint64_t context = 0;
    std::uint64_t output = 0;
    std::int64_t cost = 0;
    static constexpr auto fields =
        std::tuple{Field{"context", &Amounts::context}, Field{"output", &Amounts::output},
                   Field{"cost", &Amounts::cost}};

    [[nodiscard]] std::uint64_t tokens() const { return saturatingAdd(context, output); }
    Amounts &operator+=(const Amounts &other)
    {
        return *this = {saturatingAdd(context, other.context), saturatingAdd(output, other.output),
                        saturatingAdd(cost, other.cost)};
    }
    bool operator==(const Amounts &) const = default;
};

struct ReportedUsage {
    std::optional<std::uint64_t> tokensIn;
    std::optional<std::uint64_t> tokensOut;
    std::optional<std::int64_t> costMicros;
    static constexpr auto fields = std::tuple{Field{"tokens_in", &ReportedUsage::tokensIn},
                                              Field{"tokens_out", &ReportedUsage::tokensOut},
                                              Field{"cost_micros", &ReportedUsage::costMicros}};

    [[nodiscard]] bool isWhole() const { return tokensIn && tokensOut && costMicros; }
    /// Missing or malformed usage is unknown, not zero.
    [[nodiscard]] std::optional<Amounts> amounts() const
    {
        return isWhole() && *costMicros >= 0
                   ? std::optional(Amounts{*tokensIn, *tokensOut, *costMicros})
                   : std::nullopt;
    }
    bool operator==(const ReportedUsage &) const = default;
};

struct AttemptSettled {
    std::uint64_t ordinal = 0;
    wire::HexBytes response;
    ReportedUsage usage;
    static constexpr Kind kind = {"settled", Phase::Response};
    static constexpr auto fields = std::tuple{Field{"ordinal", &AttemptSettled::ordinal},
                                              Field{"response", &AttemptSettled::response},
                                              Field{"usage", &AttemptSettled::usage}};
};

struct AttemptFailed {
    std::uint64_t ordinal = 0;
    OutcomeClass outcome = OutcomeClass::Uncertain;
    std::uint64_t attemptedBytes = 0;
    static constexpr Kind kind = {"failed", Phase::Response, journal::Tone::Failure};
    static constexpr auto fields = std::tuple{
        Field{"ordinal", &AttemptFailed::ordinal}, Field{"class", &AttemptFailed::outcome},
        Field{"attempted_bytes", &AttemptFailed::attemptedBytes}};
};

using RetryEntry = std::variant<AttemptIntent, AttemptSettled, AttemptFailed>;
using RetryKinds = journal::KindTable<RetryEntry>;

void writeEntry(wire::JsonWriter &json, const RetryEntry &entry);
void readEntry(const wire::JsonNode &node, const wire::TextOwner &owner,
               journal::Reading<RetryEntry> &reading);

/// `request` and `quote` hold JSON texts.
struct RetryHeader {
    std::string schema;
    Digest binding;
    Digest invocation;
    std::string request;
    std::string quote;
    std::string chain;
    static constexpr auto fields = std::tuple{
        Field{"schema", &RetryHeader::schema},         Field{"binding", &RetryHeader::binding},
        Field{"invocation", &RetryHeader::invocation}, Field{"request", &RetryHeader::request},
        Field{"quote", &RetryHeader::quote},           Field{"chain", &RetryHeader::chain}};
};

/// A model request that owns its parts, as a checkpoint stores it.
struct StoredRequest {
    wire::Omittable<std::string> schema;
    Turn turn;
    wire::HexBytes task;
    wire::HexBytes observation;
    std::string proposalGrammarDigest;
    std::string deploymentBinding;
    std::uint64_t maxResponseBytes = 0;
    std::int64_t effectiveBudget = 0;
    using Self = StoredRequest;
    static constexpr auto fields =
        std::tuple{Field{"schema", &Self::schema},
                   Field{"turn", &Self::turn},
                   Field{"task", &Self::task},
                   Field{"observation", &Self::observation},
                   Field{"proposal_grammar_digest", &Self::proposalGrammarDigest},
                   Field{"deployment_binding", &Self::deploymentBinding},
                   Field{"max_response_bytes", &Self::maxResponseBytes},
                   Field{"effective_budget", &Self::effectiveBudget}};

    [[nodiscard]] std::string canonicalText() const;
    /// Whether an invocation with this seed could have made it.
    [[nodiscard]] bool isOf(const journal::Seed &seed) const;
};

/// What every attempt reserves.
struct Quote {
    std::uint64_t context = 0;
    std::uint64_t output = 0;
    std::int64_t cost = 0;
    std::uint64_t polls = 0;
    std::uint64_t requestBytes = 0;
    std::uint64_t responseBytes = 0;
    bool streaming = false;
    std::optional<std::string> structuredOutputMode;
    static constexpr auto fields =
        std::tuple{Field{"context", &Quote::context},
                   Field{"output", &Quote::output},
                   Field{"cost", &Quote::cost},
                   Field{"polls", &Quote::polls},
                   Field{"request_bytes", &Quote::requestBytes},
                   Field{"response_bytes", &Quote::responseBytes},
                   Field{"streaming", &Quote::streaming},
                   Field{"structured_output_mode", &Quote::structuredOutputMode}};
};

struct ProviderSlot {
    std::string id;
    bool authorized = false;
    static constexpr auto fields =
        std::tuple{Field{"id", &ProviderSlot::id}, Field{"authorized", &ProviderSlot::authorized}};
};

/// The greatest value of its type is no limit.
struct PolicyLimits {
    std::uint32_t calls = UINT32_MAX;
    std::uint32_t retries = UINT32_MAX;
    std::uint32_t providers = UINT32_MAX; ///< Switches of provider.
    std::uint64_t context = UINT64_MAX;
    std::uint64_t output = UINT64_MAX;
    std::uint64_t aggregate = UINT64_MAX;
    std::int64_t cost = INT64_MAX;
    std::int64_t latency = INT64_MAX;
    bool operator==(const PolicyLimits &) const = default;
    using Self = PolicyLimits;
    static constexpr auto fields =
        std::tuple{Field{"calls", &Self::calls},         Field{"retries", &Self::retries},
                   Field{"providers", &Self::providers}, Field{"context", &Self::context},
                   Field{"output", &Self::output},       Field{"aggregate", &Self::aggregate},
                   Field{"cost", &Self::cost},           Field{"latency", &Self::latency}};
};

/// What a checkpoint's `binding` is the digest of, beside what comes from the seed.
struct RetryBinding {
    std::string deploymentRoot;
    std::string instanceRoot;
    std::vector<ProviderSlot> providers;
    PolicyLimits limits;
    std::optional<std::int64_t> deadlineMillis;
    using Self = RetryBinding;
    static constexpr auto fields = std::tuple{
        Field{"deployment_root", &Self::deploymentRoot},
        Field{"instance_root", &Self::instanceRoot}, Field{"providers", &Self::providers},
        Field{"limits", &Self::limits}, Field{"deadline_millis", &Self::deadlineMillis}};

    [[nodiscard]] Digest digest(const journal::Seed &seed) const;
};

} // namespace turnscope::policy
