#pragma once

#include "core/source/binding.h"
#include "core/source/rules.h"

namespace turnscope::source {

/// One of the amounts that a version 6 policy limits.
struct Meter {
    std::uint64_t reserved = 0;
    std::uint64_t observed = 0;
    std::uint64_t exposure =
        0; ///< For each attempt, the larger of its reservation and its observation.

    void reserve(std::uint64_t amount);
    void observe(std::uint64_t reservation, std::uint64_t amount);
};

struct PolicyTotals {
    Meter contextTokens;
    Meter outputTokens;
    Meter costMicros;
    std::uint64_t calls = 0;
};

struct ByteTotals {
    std::uint64_t reservedRequest = 0;
    std::uint64_t reservedResponse = 0;
    std::uint64_t observedResponse = 0;
    std::uint64_t unknownResponseReservation = 0; ///< The limits of attempts that did not settle.
};

/// A source journal's sums, held to their ceilings. Nothing is refunded, and an open intent counts
/// in full.
class Folds
{
public:
    /// `limits` must outlive it.
    explicit Folds(const Limits &limits) : m_limits(limits) {}

    void add(const Entry &entry, EntryVerdict &verdict);

    /// With what was carried over, where that is known.
    [[nodiscard]] const Totals &totals() const { return m_totals; }
    [[nodiscard]] const std::optional<PolicyTotals> &policy() const { return m_policy; }
    [[nodiscard]] const std::optional<policy::MoneyTotals> &money() const { return m_money; }
    [[nodiscard]] const std::optional<policy::Currency> &currency() const { return m_currency; }
    [[nodiscard]] const ByteTotals &bytes() const { return m_bytes; }
    [[nodiscard]] bool isMigrated() const { return m_migrated; }
    /// Whether the journal was migrated from one whose totals are not known.
    [[nodiscard]] bool lacksCarry() const { return m_migrated && !m_limits.carry; }

private:
    void addIntent(const Intent &intent, EntryVerdict &verdict);
    void addFuel(const Entry &entry, std::uint64_t fuel, EntryVerdict &verdict);
    void addRow(const PolicyAttemptIntent &intent, EntryVerdict &verdict);
    void addRow(const PolicyAttemptUsage &usage, EntryVerdict &verdict);
    void addRow(const PricedAttemptIntent &intent, EntryVerdict &verdict);
    void addRow(const PricedAttemptUsage &usage, EntryVerdict &verdict);
    void addRow(const AttemptSettled &settled, EntryVerdict &verdict);
    void addRow(const AttemptFailed &failed, EntryVerdict &verdict) const;
    void addRow(const EffectIntent &intent, EntryVerdict &verdict);
    void addRow(const MigrationOpened &opened, EntryVerdict &verdict);
    void expectOrdinal(std::string_view key, std::uint64_t ordinal, EntryVerdict &verdict);

    const Limits &m_limits;
    bool m_migrated = false;
    Totals m_totals;
    std::optional<PolicyTotals> m_policy;
    std::optional<policy::MoneyTotals> m_money;
    ByteTotals m_bytes;

    // Values that are the same throughout.
    std::optional<std::int64_t> m_units = m_limits.reservationUnits;
    std::optional<std::uint64_t> m_responseLimit = m_limits.responseLimit;
    std::optional<std::uint64_t> m_stageFuel = m_limits.stageFuel;
    std::optional<std::uint64_t> m_waitFuel;
    std::optional<std::uint64_t> m_migrationFuel;
    std::optional<std::int64_t> m_reservedMinor;
    std::optional<std::string> m_provider;
    std::optional<policy::Currency> m_currency;

    std::optional<std::uint64_t> m_lastOrdinal;
    PolicyAttemptIntent m_lastPolicyIntent;
};

} // namespace turnscope::source
