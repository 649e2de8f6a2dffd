#pragma once

#include "core/source/causal_rows.h"

/// The entries of a source journal that account for fuel and usage, migrate it, or park its calls.
namespace turnscope::source {

struct StageReservation {
    Turn turn;
    Omittable<std::uint32_t> attempt;
    Role role = {};
    std::uint64_t fuel = 0;
    using Self = StageReservation;
    static constexpr Kind kind = {"stage_reservation", Phase::None, Tone::Bookkeeping};
    static constexpr auto fields =
        std::tuple{Field{"turn", &Self::turn}, Field{"attempt", &Self::attempt},
                   Field{"role", &Self::role}, Field{"fuel", &Self::fuel}};
};

struct ReplayStageReservation {
    std::uint32_t replay = 0;
    EntryIndex causalSeq;
    Role role = {};
    std::uint64_t fuel = 0;
    using Self = ReplayStageReservation;
    static constexpr Kind kind = {"replay_stage_reservation", Phase::None};
    static constexpr auto fields =
        std::tuple{Field{"replay", &Self::replay}, Field{"causal_seq", &Self::causalSeq},
                   Field{"role", &Self::role}, Field{"fuel", &Self::fuel}};
};

/// A count that the provider did not report is unknown, not zero.
struct Tokens {
    std::optional<std::uint64_t> total;
    std::optional<std::uint64_t> input;
    std::optional<std::uint64_t> output;
    std::optional<std::uint64_t> reasoning;
    std::optional<std::uint64_t> cacheRead;
    std::optional<std::uint64_t> cacheWrite;
    static constexpr auto fields = std::tuple{
        Field{"total", &Tokens::total},          Field{"input", &Tokens::input},
        Field{"output", &Tokens::output},        Field{"reasoning", &Tokens::reasoning},
        Field{"cache_read", &Tokens::cacheRead}, Field{"cache_write", &Tokens::cacheWrite}};
};

/// The base of the three families of usage row.
struct Usage : At {
};

struct AttemptUsage : Usage {
    std::optional<Tokens> reported;
    static constexpr Kind kind = {"attempt_usage", Phase::None, Tone::Bookkeeping};
    static constexpr auto fields = atAnd(Field{"reported", &AttemptUsage::reported});
};

/// The three amounts are present exactly when the usage is observed.
struct PolicyAttemptUsage : Usage {
    std::uint64_t policyOrdinal = 0;
    wire::Knowledge usage = {};
    Omittable<std::uint64_t> contextTokens;
    Omittable<std::uint64_t> outputTokens;
    Omittable<std::int64_t> costMicros;
    using Self = PolicyAttemptUsage;
    static constexpr Kind kind = {"policy_attempt_usage", Phase::None, Tone::Bookkeeping};
    static constexpr auto fields =
        atAnd(Field{"policy_ordinal", &Self::policyOrdinal}, Field{"usage", &Self::usage},
              Field{"context_tokens", &Self::contextTokens},
              Field{"output_tokens", &Self::outputTokens}, Field{"cost_micros", &Self::costMicros});
};

struct PricedAttemptUsage : Usage {
    std::uint32_t moneyOrdinal = 0;
    wire::Observed<Tokens> usage;
    wire::Observed<policy::Charge> charge;
    using Self = PricedAttemptUsage;
    static constexpr Kind kind = {"priced_attempt_usage", Phase::None, Tone::Bookkeeping};
    static constexpr auto fields =
        atAnd(Field{"money_ordinal", &Self::moneyOrdinal}, Field{"usage", &Self::usage},
              Field{"charge", &Self::charge});
};

/// The base of the rows that come before `run_opened` in a migrated journal.
struct MigrationRow {
};

struct MigrationOpened : MigrationRow {
    Digest handoffDigest;
    static constexpr Kind kind = {"migration_opened", Phase::None};
    static constexpr auto fields =
        std::tuple{Field{"handoff_digest", &MigrationOpened::handoffDigest}};
};

struct MigrationIntent : MigrationRow {
    std::uint32_t attempt = 0;
    std::uint64_t fuel = 0;
    static constexpr Kind kind = {"migration_evaluation_intent", Phase::None};
    static constexpr auto fields = std::tuple{Field{"attempt", &MigrationIntent::attempt},
                                              Field{"fuel", &MigrationIntent::fuel}};
};

struct MigrationSettled : MigrationRow {
    std::uint32_t attempt = 0;
    HexBytes state;
    Digest stateDigest;
    static constexpr Kind kind = {"migration_evaluation_settled", Phase::None};
    static constexpr auto fields = std::tuple{
        Field{"attempt", &MigrationSettled::attempt}, Field{"state", &MigrationSettled::state},
        Field{"state_digest", &MigrationSettled::stateDigest}};
};

struct MigrationFailed : MigrationRow {
    std::uint32_t attempt = 0;
    MigrationFailure reason = {};
    static constexpr Kind kind = {"migration_evaluation_failed", Phase::None, Tone::Failure};
    static constexpr auto fields = std::tuple{Field{"attempt", &MigrationFailed::attempt},
                                              Field{"reason", &MigrationFailed::reason}};
};

/// The base of the rows that park a model call.
struct WaitRow : At {
    Digest wait;
    static constexpr auto waitField = Field{"wait", &WaitRow::wait};
};

struct WaitReserved : WaitRow {
    WaitPhase phase = {};
    std::optional<EntryIndex> replayOf;
    std::uint64_t fuel = 0;
    static constexpr Kind kind = {"wait_evaluation_reserved", Phase::None, Tone::Bookkeeping};
    static constexpr auto fields =
        atAnd(waitField, Field{"phase", &WaitReserved::phase},
              Field{"replay_of", &WaitReserved::replayOf}, Field{"fuel", &WaitReserved::fuel});
};

struct WaitPrepared : WaitRow {
    EntryIndex reservation;
    Digest observationDigest;
    Digest checkpointDigest;
    HexBytes checkpoint;
    using Self = WaitPrepared;
    static constexpr Kind kind = {"wait_prepared", Phase::None, Tone::Bookkeeping};
    static constexpr auto fields = atAnd(waitField, Field{"reservation", &Self::reservation},
                                         Field{"observation_digest", &Self::observationDigest},
                                         Field{"checkpoint_digest", &Self::checkpointDigest},
                                         Field{"checkpoint", &Self::checkpoint});
};

struct WaitCompleted : WaitRow {
    EntryIndex reservation;
    Digest proposalDigest;
    static constexpr Kind kind = {"wait_completed", Phase::None, Tone::Bookkeeping};
    static constexpr auto fields =
        atAnd(waitField, Field{"reservation", &WaitCompleted::reservation},
              Field{"proposal_digest", &WaitCompleted::proposalDigest});
};

struct WaitReplayChecked : WaitRow {
    EntryIndex reservation;
    EntryIndex original;
    Digest resultDigest;
    using Self = WaitReplayChecked;
    static constexpr Kind kind = {"wait_replay_checked", Phase::None, Tone::Bookkeeping};
    static constexpr auto fields =
        atAnd(waitField, Field{"reservation", &Self::reservation},
              Field{"original", &Self::original}, Field{"result_digest", &Self::resultDigest});
};

} // namespace turnscope::source
