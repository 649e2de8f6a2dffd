#include "core/policy/money.h"

namespace turnscope::policy {

bool Currency::isValid() const
{
    return code.size() == 3 && exponent <= 9 &&
           std::ranges::all_of(code, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
}

bool MoneyTotals::admits(std::int64_t amountMinor, std::int64_t ceilingMinor) const
{
    return fitsSum(exposureMinor(), amountMinor) && exposureMinor() + amountMinor <= ceilingMinor;
}

bool MoneyTotals::isValid() const
{
    return unknownReservationMinor >= 0 && unknownReservationMinor <= reservedMinor &&
           observedOverReservationMinor >= 0 && observedOverReservationMinor <= observedMinor &&
           fitsSum(reservedMinor, observedOverReservationMinor);
}

void MoneyTotals::reserve(std::int64_t amountMinor)
{
    reservedMinor = saturatingAdd(reservedMinor, amountMinor);
    unknownReservationMinor = saturatingAdd(unknownReservationMinor, amountMinor);
    nextOrdinal = saturatingAdd(nextOrdinal, 1U);
}

void MoneyTotals::observe(std::int64_t reservationMinor, std::int64_t chargeMinor)
{
    observedMinor = saturatingAdd(observedMinor, chargeMinor);
    unknownReservationMinor = saturatingAdd(unknownReservationMinor, -reservationMinor);
    observedOverReservationMinor = saturatingAdd(
        observedOverReservationMinor, std::max<std::int64_t>(chargeMinor - reservationMinor, 0));
}

std::optional<std::int64_t> priceOf(std::int64_t units, std::int64_t pricePerUnitMinor)
{
    std::int64_t product = 0;
    return __builtin_mul_overflow(units, pricePerUnitMinor, &product) ? std::nullopt
                                                                      : std::optional(product);
}

bool isToken(std::string_view text, std::size_t maxBytes)
{
    constexpr std::string_view allowed =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-.:/";
    return !text.empty() && text.size() <= maxBytes &&
           text.find_first_not_of(allowed) == std::string_view::npos;
}

} // namespace turnscope::policy
