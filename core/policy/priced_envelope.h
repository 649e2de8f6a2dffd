#pragma once

#include "core/journal/finding.h"
#include "core/policy/money.h"

/// What a priced envelope says beside its causal entries.
namespace turnscope::policy {

using wire::Digest;

inline constexpr std::string_view pricedSchema =
    "semaprax.live-invocation.persisted-priced-journal.v1";

struct Pricing {
    std::string workUnit;
    std::string currency;
    std::uint8_t minorUnitExponent = 0;
    std::int64_t pricePerWorkUnitMinor = 0;
    std::int64_t ceilingMinor = 0;
    static constexpr auto fields =
        std::tuple{Field{"work_unit", &Pricing::workUnit}, Field{"currency", &Pricing::currency},
                   Field{"minor_unit_exponent", &Pricing::minorUnitExponent},
                   Field{"price_per_work_unit_minor", &Pricing::pricePerWorkUnitMinor},
                   Field{"ceiling_minor", &Pricing::ceilingMinor}};

    [[nodiscard]] Currency money() const { return {currency, minorUnitExponent}; }
    [[nodiscard]] bool isValid() const;
    /// A successor keeps its predecessor's prices, and may only lower the ceiling.
    [[nodiscard]] bool maySucceed(const Pricing &earlier) const;
    bool operator==(const Pricing &) const = default;
};

struct PricedAttempt {
    std::uint32_t ordinal = 0;
    std::int64_t workUnits = 0;
    std::int64_t reservedMinor = 0;
    wire::Observed<Charge> charge;
    static constexpr auto fields = std::tuple{
        Field{"ordinal", &PricedAttempt::ordinal}, Field{"work_units", &PricedAttempt::workUnits},
        Field{"reserved_minor", &PricedAttempt::reservedMinor},
        Field{"charge", &PricedAttempt::charge}};
};

struct PricedHandoff {
    Digest predecessorInvocation;
    Digest destinationInvocation;
    std::uint64_t predecessorGeneration = 0;
    Digest predecessorChain;
    Pricing pricing;
    MoneyTotals carry;
    Digest handoffDigest;
    static constexpr auto fields =
        std::tuple{Field{"predecessor_invocation", &PricedHandoff::predecessorInvocation},
                   Field{"destination_invocation", &PricedHandoff::destinationInvocation},
                   Field{"predecessor_generation", &PricedHandoff::predecessorGeneration},
                   Field{"predecessor_chain", &PricedHandoff::predecessorChain},
                   Field{"pricing", &PricedHandoff::pricing},
                   Field{"carry", &PricedHandoff::carry},
                   Field{"handoff_digest", &PricedHandoff::handoffDigest}};

    /// What `handoffDigest` should be.
    [[nodiscard]] Digest digest() const;
    bool operator==(const PricedHandoff &) const = default;
};

struct PricedHeader {
    std::string schema;
    Digest invocation;
    std::uint64_t generation = 0;
    std::string chain;
    Pricing pricing;
    MoneyTotals carry;
    std::optional<PricedHandoff> handoff;
    std::vector<PricedAttempt> attempts;
    static constexpr auto fields = std::tuple{Field{"schema", &PricedHeader::schema},
                                              Field{"invocation", &PricedHeader::invocation},
                                              Field{"generation", &PricedHeader::generation},
                                              Field{"chain", &PricedHeader::chain},
                                              Field{"pricing", &PricedHeader::pricing},
                                              Field{"carry", &PricedHeader::carry},
                                              Field{"handoff", &PricedHeader::handoff},
                                              Field{"attempts", &PricedHeader::attempts}};

    /// The totals after every attempt, or the first thing that is wrong. `reservations` are those
    /// of the journal's intents that are above zero, if all of its entries could be read.
    [[nodiscard]] tl::expected<MoneyTotals, journal::Finding>
    fold(const std::optional<std::vector<std::int64_t>> &reservations) const;
};

} // namespace turnscope::policy
