#pragma once

#include "core/journal/verdict.h"
#include "core/policy/retry_checkpoint.h"

namespace turnscope::policy {

/// Checks a retry checkpoint's entries one at a time, and keeps the cursor that a run goes on from.
class RetryValidator
{
public:
    /// What has been charged, for good.
    struct Totals {
        std::uint64_t calls = 0;
        std::uint64_t retries = 0;
        std::uint64_t switches = 0;
        std::uint64_t tokens = 0;
        std::int64_t cost = 0;
    };

    /// Without a binding, the limits and the order of providers go unchecked.
    RetryValidator(std::optional<Quote> quote, std::optional<RetryBinding> binding)
        : m_quote(std::move(quote)), m_binding(std::move(binding))
    {}

    journal::EntryVerdict check(EntryIndex index, const RetryEntry &entry);
    /// An entry could not be read.
    void loseTrack() { m_state = State::Broken; }

    [[nodiscard]] journal::RecoveryState state() const;
    [[nodiscard]] const Totals &totals() const { return m_totals; }

private:
    enum class State {
        Ready, ///< For the next intent.
        Open,  ///< An intent awaits its outcome.
        Settled,
        Unsafe,    ///< An attempt failed, and may have done something.
        Abandoned, ///< An intent got no outcome. The reference reads no further.
        Broken,
    };

    void checkIntent(const AttemptIntent &intent, journal::EntryVerdict &verdict);
    void checkAgainstBinding(const AttemptIntent &intent, const RetryBinding &binding,
                             journal::EntryVerdict &verdict) const;
    void charge(const AttemptIntent &intent);
    void checkOutcome(const RetryEntry &entry, journal::EntryVerdict &verdict);

    std::optional<Quote> m_quote;
    std::optional<RetryBinding> m_binding;
    State m_state = State::Ready;
    Totals m_totals;
    std::string m_provider;
    EntryIndex m_intent;
};

} // namespace turnscope::policy
