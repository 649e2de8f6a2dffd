#pragma once

#include "core/wire/record.h"

namespace turnscope::policy {

using wire::Field;

/// Amounts are whole numbers of a currency's minor unit, which is 10^-exponent of it.
struct Currency {
    std::string code;
    std::uint8_t exponent = 0;

    /// Three capitals, and an exponent of at most 9.
    [[nodiscard]] bool isValid() const;
    bool operator==(const Currency &) const = default;
};

/// What a provider said that an attempt cost.
struct Charge {
    std::string currency;
    std::uint8_t minorUnitExponent = 0;
    std::int64_t amountMinor = 0;
    static constexpr auto fields =
        std::tuple{Field{"currency", &Charge::currency},
                   Field{"minor_unit_exponent", &Charge::minorUnitExponent},
                   Field{"amount_minor", &Charge::amountMinor}};
};

/// The fold over priced attempts. What is reserved never falls.
struct MoneyTotals {
    std::int64_t reservedMinor = 0;
    std::int64_t observedMinor = 0;
    std::int64_t unknownReservationMinor = 0; ///< Reservations with no observed charge.
    std::int64_t observedOverReservationMinor = 0;
    std::uint32_t nextOrdinal = 0;
    static constexpr auto fields = std::tuple{
        Field{"reserved_minor", &MoneyTotals::reservedMinor},
        Field{"observed_minor", &MoneyTotals::observedMinor},
        Field{"unknown_reservation_minor", &MoneyTotals::unknownReservationMinor},
        Field{"observed_over_reservation_minor", &MoneyTotals::observedOverReservationMinor},
        Field{"next_ordinal", &MoneyTotals::nextOrdinal}};

    /// What counts against a ceiling: every reservation, and every excess over one.
    [[nodiscard]] std::int64_t exposureMinor() const
    {
        return saturatingAdd(reservedMinor, observedOverReservationMinor);
    }
    [[nodiscard]] bool admits(std::int64_t amountMinor, std::int64_t ceilingMinor) const;
    [[nodiscard]] bool isValid() const;

    void reserve(std::int64_t amountMinor);
    /// Notes the charge for an attempt that reserved `reservationMinor`. Neither may be negative.
    void observe(std::int64_t reservationMinor, std::int64_t chargeMinor);

    bool operator==(const MoneyTotals &) const = default;
};

/// Nothing if the product overflows.
[[nodiscard]] std::optional<std::int64_t> priceOf(std::int64_t units,
                                                  std::int64_t pricePerUnitMinor);

/// Whether text is 1 to `maxBytes` of `A-Z a-z 0-9 _ - . : /`.
[[nodiscard]] bool isToken(std::string_view text, std::size_t maxBytes);

} // namespace turnscope::policy
