#pragma once

#include "core/kernel/seams.h"
#include "core/policy/retry_checkpoint.h"

namespace turnscope::policy {

/// Who may set a limit. The smallest counts.
struct LimitSets {
    PolicyLimits source;
    PolicyLimits deployment;
    PolicyLimits invocation;
    std::uint64_t modelContext = std::numeric_limits<std::uint64_t>::max();
    static constexpr auto fields =
        std::tuple{Field{"source", &LimitSets::source}, Field{"deployment", &LimitSets::deployment},
                   Field{"invocation", &LimitSets::invocation},
                   Field{"model_context", &LimitSets::modelContext}};

    [[nodiscard]] PolicyLimits effective() const;
    bool operator==(const LimitSets &) const = default;
};

struct AttemptQuote {
    Digest request;
    Amounts amounts;

    [[nodiscard]] bool isValidFor(const Digest &asked) const
    {
        return request == asked && amounts.cost >= 0 && fitsSum(amounts.context, amounts.output);
    }
};

class Quoter : public kernel::Seam
{
public:
    /// Nothing if it fails.
    virtual std::optional<AttemptQuote> quote(Turn turn, std::uint32_t attempt,
                                              const Digest &request) = 0;
};

enum class LimitFault { NegativeLimit, ZeroImpossible, DeadlineOverflow };
constexpr auto wireNames(LimitFault /*tag*/)
{
    return nameList("NegativeLimit", "ZeroImpossible", "DeadlineOverflow");
}

/// Checks effective limits, and gives the deadline that they set, if they set one.
[[nodiscard]] tl::expected<std::optional<std::int64_t>, LimitFault>
deadlineUnder(const PolicyLimits &limits, std::int64_t startMillis);

/// Admits attempts, and charges each for good.
class PolicyLedger
{
public:
    enum class Refusal {
        Cancelled,
        DeadlineExceeded,
        CallsExhausted,
        PriorOutcomeNotRetryable,
        RetriesExhausted,
        ProvidersExhausted,
        AlternativesExhausted,
        OutOfOrder,
        NotAuthorized,
        ContextTokensExceeded,
        OutputTokensExceeded,
        AggregateTokensExhausted,
        CostExhausted,
    };
    struct Attempt {
        AttemptKind kind = AttemptKind::Fresh;
        std::string provider;
        Amounts amounts;
        std::optional<OutcomeClass> previous = std::nullopt;
    };
    struct Totals {
        std::uint64_t calls = 0;
        std::uint64_t retries = 0;
        std::uint64_t switches = 0;
        Amounts reserved;
        Amounts overage; ///< What was reported above its reservation.
    };

    /// `clock` must outlive it.
    PolicyLedger(PolicyLimits limits, std::vector<ProviderSlot> providers,
                 std::optional<std::int64_t> deadlineMillis, const kernel::Clock &clock,
                 std::stop_token cancellation)
        : m_limits(limits),
          m_providers(std::move(providers)),
          m_deadlineMillis(deadlineMillis),
          m_clock(clock),
          m_cancellation(std::move(cancellation))
    {}

    /// Gives the attempt's ordinal. A refusal charges nothing.
    tl::expected<std::uint64_t, Refusal> reserve(const Attempt &attempt);
    /// Charges an attempt that an earlier run stored.
    void restore(AttemptKind kind, const Amounts &amounts);
    /// Usage never refunds. What is above the reservation leaves less for later attempts.
    void addOverage(const Amounts &reserved, const Amounts &reported);

    /// Cancelled or DeadlineExceeded, if either applies.
    [[nodiscard]] std::optional<Refusal> interruption() const;
    [[nodiscard]] bool isLate() const
    {
        return m_deadlineMillis && m_clock.nowMillis() >= *m_deadlineMillis;
    }
    [[nodiscard]] const Totals &totals() const { return m_totals; }

private:
    PolicyLimits m_limits;
    std::vector<ProviderSlot> m_providers;
    std::optional<std::int64_t> m_deadlineMillis;
    const kernel::Clock &m_clock;
    std::stop_token m_cancellation;
    Totals m_totals;
};
constexpr auto wireNames(PolicyLedger::Refusal /*tag*/)
{
    return nameList("Cancelled", "DeadlineExceeded", "CallsExhausted", "PriorOutcomeNotRetryable",
                    "RetriesExhausted", "ProvidersExhausted", "AlternativesExhausted", "OutOfOrder",
                    "NotAuthorized", "ContextTokensExceeded", "OutputTokensExceeded",
                    "AggregateTokensExhausted", "CostExhausted");
}

} // namespace turnscope::policy
