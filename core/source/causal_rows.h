#pragma once

#include "core/journal/entry.h"
#include "core/policy/money.h"
#include "core/source/tags.h"

/// The entries of a source journal that say what the agent did.
namespace turnscope::source {

using journal::Kind;
using journal::Phase;
using journal::Tone;
using wire::Digest;
using wire::Field;
using wire::HexBytes;
using wire::Omittable;

/// The turn and attempt that an entry belongs to.
struct At {
    Turn turn;
    std::uint32_t attempt = 0;
    bool operator==(const At &) const = default;
};

/// The fields of an entry that starts with a turn and an attempt.
template <class... Fields>
constexpr auto atAnd(Fields... rest)
{
    return std::tuple{Field{"turn", &At::turn}, Field{"attempt", &At::attempt}, rest...};
}

struct RunOpened {
    static constexpr Kind kind = {"run_opened", Phase::None};
    static constexpr std::tuple<> fields = {};
};

struct TurnObserved {
    Turn turn;
    Digest state;
    Digest observation;
    Digest feedback;
    static constexpr Kind kind = {"turn_observed", Phase::Observation};
    static constexpr auto fields =
        std::tuple{Field{"turn", &TurnObserved::turn}, Field{"state", &TurnObserved::state},
                   Field{"observation", &TurnObserved::observation},
                   Field{"feedback", &TurnObserved::feedback}};
};

/// What the three families of intent share.
struct Intent : At {
    Digest attemptDigest;
    Digest requestDigest;
    Digest promptDigest;
    std::uint64_t requestBytes = 0;
    std::int64_t reservedUnits = 0;
    std::uint64_t responseLimit = 0;
    static constexpr auto requestFields =
        std::tuple{Field{"attempt_digest", &Intent::attemptDigest},
                   Field{"request_digest", &Intent::requestDigest},
                   Field{"prompt_digest", &Intent::promptDigest},
                   Field{"request_bytes", &Intent::requestBytes},
                   Field{"reserved_units", &Intent::reservedUnits}};
    static constexpr auto limitField = Field{"response_limit", &Intent::responseLimit};
};

struct AttemptIntent : Intent {
    static constexpr Kind kind = {"attempt_intent", Phase::Intent};
    static constexpr auto fields = std::tuple_cat(atAnd(), requestFields, std::tuple{limitField});
};

struct PolicyAttemptIntent : Intent {
    std::uint64_t policyOrdinal = 0;
    PolicyKind policyKind = PolicyKind::Fresh;
    std::string provider;
    std::uint64_t reservedContextTokens = 0;
    std::uint64_t reservedOutputTokens = 0;
    std::int64_t reservedCostMicros = 0;
    using Self = PolicyAttemptIntent;
    static constexpr Kind kind = {"policy_attempt_intent", Phase::Intent};
    static constexpr auto fields = std::tuple_cat(
        AttemptIntent::fields,
        std::tuple{Field{"policy_ordinal", &Self::policyOrdinal},
                   Field{"policy_kind", &Self::policyKind}, Field{"provider", &Self::provider},
                   Field{"reserved_context_tokens", &Self::reservedContextTokens},
                   Field{"reserved_output_tokens", &Self::reservedOutputTokens},
                   Field{"reserved_cost_micros", &Self::reservedCostMicros}});
};

struct PricedAttemptIntent : Intent {
    std::uint32_t moneyOrdinal = 0;
    std::int64_t reservedMinor = 0;
    static constexpr Kind kind = {"priced_attempt_intent", Phase::Intent};
    static constexpr auto fields = std::tuple_cat(
        atAnd(Field{"money_ordinal", &PricedAttemptIntent::moneyOrdinal}), requestFields,
        std::tuple{Field{"reserved_minor", &PricedAttemptIntent::reservedMinor}, limitField});
};

struct AttemptSettled : At {
    HexBytes response;
    Digest responseDigest;
    static constexpr Kind kind = {"attempt_settled", Phase::Response};
    static constexpr auto fields = atAnd(Field{"response", &AttemptSettled::response},
                                         Field{"response_digest", &AttemptSettled::responseDigest});
};

struct AttemptFailed : At {
    AttemptFailure reason = {};
    std::uint64_t attemptedBytes = 0;
    static constexpr Kind kind = {"attempt_failed", Phase::Response, Tone::Failure};
    static constexpr auto fields = atAnd(Field{"reason", &AttemptFailed::reason},
                                         Field{"attempted_bytes", &AttemptFailed::attemptedBytes});
};

struct ProposalRefused : At {
    ProposalRefusal reason = {};
    static constexpr Kind kind = {"proposal_refused", Phase::Proposal, Tone::Failure};
    static constexpr auto fields = atAnd(Field{"reason", &ProposalRefused::reason});
};

struct ProposalAdmitted : At {
    Digest proposalDigest;
    static constexpr Kind kind = {"proposal_admitted", Phase::Proposal};
    static constexpr auto fields =
        atAnd(Field{"proposal_digest", &ProposalAdmitted::proposalDigest});
};

struct AuthorizationConsumed : At {
    Digest grantDigest;
    static constexpr Kind kind = {"authorization_consumed", Phase::Authorization};
    static constexpr auto fields =
        atAnd(Field{"grant_digest", &AuthorizationConsumed::grantDigest});
};

struct AuthorizationRefused : At {
    GateRefusal reason = {};
    static constexpr Kind kind = {"authorization_refused", Phase::Authorization, Tone::Failure};
    static constexpr auto fields = atAnd(Field{"reason", &AuthorizationRefused::reason});
};

struct EffectIntent : At {
    std::string operation;
    Digest requestDigest;
    static constexpr Kind kind = {"effect_intent", Phase::Effect};
    static constexpr auto fields = atAnd(Field{"operation", &EffectIntent::operation},
                                         Field{"request_digest", &EffectIntent::requestDigest});
};

struct EffectObserved : At {
    std::string operation;
    HexBytes observation;
    Digest observationDigest;
    static constexpr Kind kind = {"effect_observed", Phase::Effect};
    static constexpr auto fields =
        atAnd(Field{"operation", &EffectObserved::operation},
              Field{"observation", &EffectObserved::observation},
              Field{"observation_digest", &EffectObserved::observationDigest});
};

struct EffectFailed : At {
    std::string operation;
    EffectFailure reason = {};
    static constexpr Kind kind = {"effect_failed", Phase::Effect, Tone::Failure};
    static constexpr auto fields =
        atAnd(Field{"operation", &EffectFailed::operation}, Field{"reason", &EffectFailed::reason});
};

struct Transition : At {
    journal::Case turnCase = {};
    Digest carrierDigest;
    static constexpr Kind kind = {"transition", Phase::Transition};
    static constexpr auto fields = atAnd(Field{"case", &Transition::turnCase},
                                         Field{"carrier_digest", &Transition::carrierDigest});
};

struct Stop {
    Omittable<Turn> turn;
    Omittable<std::uint32_t> attempt;
    StopStatus status = {};
    StopReason reason = {};
    static constexpr Kind kind = {"stop", Phase::Transition, Tone::Failure};
    static constexpr auto fields =
        std::tuple{Field{"turn", &Stop::turn}, Field{"attempt", &Stop::attempt},
                   Field{"status", &Stop::status}, Field{"reason", &Stop::reason}};
};

/// What the two kinds of last row share.
struct Terminal {
    Omittable<Turn> turn;
    Status status = {};
    std::optional<Digest> carrierDigest;
    static constexpr auto sharedFields =
        std::tuple{Field{"turn", &Terminal::turn}, Field{"status", &Terminal::status},
                   Field{"carrier_digest", &Terminal::carrierDigest}};
};

struct TerminalOutcome : Terminal {
    static constexpr Kind kind = {"terminal_outcome", Phase::Transition};
    static constexpr auto fields = sharedFields;
};

/// The folds that a finished run states.
struct Totals {
    std::int64_t modelUnits = 0;
    std::uint64_t stageFuel = 0;
    std::uint32_t stages = 0;
    std::uint32_t effects = 0;
    std::uint32_t attempts = 0;
    static constexpr auto totalFields = std::tuple{
        Field{"committed_model_units", &Totals::modelUnits},
        Field{"committed_stage_fuel", &Totals::stageFuel}, Field{"stages", &Totals::stages},
        Field{"effects", &Totals::effects}, Field{"attempts", &Totals::attempts}};
};

struct TerminalSnapshot : Terminal, Totals {
    std::optional<HexBytes> carrier;
    HexBytes evidence;
    Digest evidenceDigest;
    static constexpr Kind kind = {"terminal_snapshot", Phase::Transition};
    static constexpr auto fields =
        std::tuple_cat(sharedFields,
                       std::tuple{Field{"carrier", &TerminalSnapshot::carrier},
                                  Field{"evidence", &TerminalSnapshot::evidence},
                                  Field{"evidence_digest", &TerminalSnapshot::evidenceDigest}},
                       totalFields);
};

} // namespace turnscope::source
