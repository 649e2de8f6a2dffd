#pragma once

#include "core/policy/retry_checkpoint.h"
#include "core/wire/chunks.h"

#include <map>

/// What is kept of each attempt at a model. No type here has room for a prompt, a reply, an
/// endpoint or a provider's words.
namespace turnscope::source {

inline constexpr std::size_t maxEvidenceRows = 4096;

/// How an attempt ended. The first six are a model's own failures.
enum class AttemptEnd {
    Timeout,
    Cancelled,
    CapacityExceeded,
    ProviderError,
    MalformedResponse,
    Refused,
    QuoteRefused,
    ReservationRefused,
    IdentityRefused,
    NegotiationRefused,
    CancelledOrTimedOut,
    StartRefused,
    StreamRefused,
    DecodeRefused,
    UsageRefused,
    SettlementRefused,
    PollBudgetExhausted,
    Admitted,
};
constexpr auto wireNames(AttemptEnd /*tag*/)
{
    return nameList("timeout", "cancelled", "capacity_exceeded", "provider_error",
                    "malformed_response", "refused", "policy_quote_refused",
                    "policy_reservation_refused", "adapter_identity_refused",
                    "adapter_negotiation_refused", "cancelled_or_timed_out",
                    "adapter_start_refused", "stream_refused", "decode_refused", "usage_refused",
                    "settlement_refused", "poll_budget_exhausted", "admitted");
}

struct Reservation {
    std::uint64_t ordinal = 0;
    policy::AttemptKind kind = policy::AttemptKind::Fresh;
    std::string provider;
    std::uint64_t contextTokens = 0;
    std::uint64_t outputTokens = 0;
    std::int64_t costMicros = 0;
    using Self = Reservation;
    static constexpr auto fields = std::tuple{wire::Field{"ordinal", &Self::ordinal},
                                              wire::Field{"kind", &Self::kind},
                                              wire::Field{"provider", &Self::provider},
                                              wire::Field{"context_tokens", &Self::contextTokens},
                                              wire::Field{"output_tokens", &Self::outputTokens},
                                              wire::Field{"cost_micros", &Self::costMicros}};
};

struct AttemptEvidence : policy::ReportedUsage {
    wire::Digest request;
    std::uint64_t requestBytes = 0;
    std::optional<wire::Digest> response; ///< None if polling never began.
    std::uint64_t responseBytes = 0;
    AttemptEnd terminal = AttemptEnd::Admitted;
    wire::Omittable<Reservation> reservation;
    using Self = AttemptEvidence;
    static constexpr auto fields = std::tuple_cat(
        std::tuple{wire::Field{"request", &Self::request},
                   wire::Field{"request_bytes", &Self::requestBytes},
                   wire::Field{"response", &Self::response},
                   wire::Field{"response_bytes", &Self::responseBytes},
                   wire::Field{"terminal", &Self::terminal}},
        ReportedUsage::fields, std::tuple{wire::Field{"reservation", &Self::reservation}});
};

using ModelEvidence = wire::Chunks<AttemptEvidence>;

void writeAttempts(wire::JsonWriter &json, const ModelEvidence &evidence);
[[nodiscard]] wire::Digest digestOf(const ModelEvidence &evidence);

/// One digest over what a run was bound to and what came of it.
struct EvidenceRoot {
    std::string schema;
    std::map<std::string, std::string> facts; ///< Each value is JSON.

    template <class Value>
    void set(const std::string &key, const Value &value)
    {
        wire::Buffer text;
        wire::JsonWriter json(text);
        wire::writeValue(json, value);
        facts[key] = text.view();
    }
    [[nodiscard]] wire::Digest digest() const;
    /// With its digest, and without a final LF.
    [[nodiscard]] std::string document() const;
};

} // namespace turnscope::source
