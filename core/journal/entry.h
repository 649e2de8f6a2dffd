#pragma once

#include "core/journal/digests.h"
#include "core/journal/kind_table.h"

/// The 13 kinds of entry in a causal journal, version 1. Each is described here and nowhere else.
namespace turnscope::journal {

using wire::Field;

/// The most entries that the reference will read back.
inline constexpr std::size_t maxEntries = 16384;

/// How many entries the kernel can write in so many turns.
constexpr std::size_t mostEntriesIn(std::uint32_t turns)
{
    return std::min(maxEntries, 8 * std::size_t{turns} + 1);
}

enum class Outcome { Complete, Suspend, Fail };
constexpr auto wireNames(Outcome /*tag*/)
{
    return nameList("complete", "suspend", "fail");
}

/// How a turn ends: with one of the outcomes, whose values it shares, or by going on.
enum class Case { Complete, Suspend, Fail, Continue };
constexpr auto wireNames(Case /*tag*/)
{
    return nameList("complete", "suspend", "fail", "continue");
}

constexpr Case caseOf(Outcome outcome)
{
    return static_cast<Case>(outcome);
}
constexpr std::optional<Outcome> outcomeOf(Case turnCase)
{
    return turnCase == Case::Continue ? std::nullopt
                                      : std::optional(static_cast<Outcome>(turnCase));
}

struct TurnOpened {
    Digest invocation;
    Digest observationDigest;
    static constexpr Kind kind = {"turn_opened", Phase::Observation};
    static constexpr auto fields =
        std::tuple{Field{"invocation", &TurnOpened::invocation},
                   Field{"observation_digest", &TurnOpened::observationDigest}};
};

struct RequestIntent {
    Digest requestDigest;
    std::int64_t reservedBudget = 0;
    static constexpr Kind kind = {"request_intent", Phase::Intent};
    static constexpr auto fields =
        std::tuple{Field{"request_digest", &RequestIntent::requestDigest},
                   Field{"reserved_budget", &RequestIntent::reservedBudget}};
};

struct ResponseRecorded {
    Digest responseDigest;
    wire::HexBytes response;
    static constexpr Kind kind = {"response_recorded", Phase::Response};
    static constexpr auto fields =
        std::tuple{Field{"response_digest", &ResponseRecorded::responseDigest},
                   Field{"response", &ResponseRecorded::response}};
};

struct ResponseFailed {
    std::string failure;
    std::uint64_t attemptedBytes = 0;
    static constexpr Kind kind = {"response_failed", Phase::Response, Tone::Failure};
    static constexpr auto fields =
        std::tuple{Field{"failure", &ResponseFailed::failure},
                   Field{"attempted_bytes", &ResponseFailed::attemptedBytes}};
};

struct ProposalAdmitted {
    Digest proposalDigest;
    static constexpr Kind kind = {"proposal_admitted", Phase::Proposal};
    static constexpr auto fields =
        std::tuple{Field{"proposal_digest", &ProposalAdmitted::proposalDigest}};
};

struct ProposalRefused {
    std::string reason;
    static constexpr Kind kind = {"proposal_refused", Phase::Proposal, Tone::Failure};
    static constexpr auto fields = std::tuple{Field{"reason", &ProposalRefused::reason}};
};

struct AuthorizationConsumed {
    Digest grantDigest;
    static constexpr Kind kind = {"authorization_consumed", Phase::Authorization};
    static constexpr auto fields =
        std::tuple{Field{"grant_digest", &AuthorizationConsumed::grantDigest}};
};

struct AuthorizationRefused {
    std::string reason;
    static constexpr Kind kind = {"authorization_refused", Phase::Authorization, Tone::Failure};
    static constexpr auto fields = std::tuple{Field{"reason", &AuthorizationRefused::reason}};
};

struct EffectIntent {
    std::string operation;
    Digest requestDigest;
    static constexpr Kind kind = {"effect_intent", Phase::Effect};
    static constexpr auto fields =
        std::tuple{Field{"operation", &EffectIntent::operation},
                   Field{"request_digest", &EffectIntent::requestDigest}};
};

struct EffectObserved {
    std::string operation;
    Digest observationDigest;
    static constexpr Kind kind = {"effect_observed", Phase::Effect};
    static constexpr auto fields =
        std::tuple{Field{"operation", &EffectObserved::operation},
                   Field{"observation_digest", &EffectObserved::observationDigest}};
};

struct EffectFailed {
    std::string operation;
    std::string reason;
    static constexpr Kind kind = {"effect_failed", Phase::Effect, Tone::Failure};
    static constexpr auto fields = std::tuple{Field{"operation", &EffectFailed::operation},
                                              Field{"reason", &EffectFailed::reason}};
};

struct Transition {
    Case turnCase = Case::Continue;
    Digest carrierDigest;
    static constexpr Kind kind = {"transition", Phase::Transition};
    static constexpr auto fields = std::tuple{Field{"case", &Transition::turnCase},
                                              Field{"carrier_digest", &Transition::carrierDigest}};
};

struct TerminalOutcome {
    Outcome outcome = Outcome::Complete;
    Digest carrierDigest;
    static constexpr Kind kind = {"terminal_outcome", Phase::Transition};
    static constexpr auto fields =
        std::tuple{Field{"case", &TerminalOutcome::outcome},
                   Field{"carrier_digest", &TerminalOutcome::carrierDigest}};
};

using EntryBody =
    std::variant<TurnOpened, RequestIntent, ResponseRecorded, ResponseFailed, ProposalAdmitted,
                 ProposalRefused, AuthorizationConsumed, AuthorizationRefused, EffectIntent,
                 EffectObserved, EffectFailed, Transition, TerminalOutcome>;

/// An entry's `seq` is its position in the journal, so it is not stored here.
struct Entry {
    Turn turn;
    EntryBody body;

    template <class Body>
    [[nodiscard]] const Body *as() const
    {
        return std::get_if<Body>(&body);
    }
};

using Journal = std::vector<Entry>;

} // namespace turnscope::journal
