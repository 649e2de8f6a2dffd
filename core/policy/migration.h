#pragma once

#include "core/journal/finding.h"
#include "core/wire/record.h"

/// Moving a suspended invocation's state to a new identity.
namespace turnscope::policy {

using wire::Digest;
using wire::Field;

inline constexpr std::string_view migrationSchema =
    "semaprax.live-invocation.persisted-migration-handoff.v1";
inline constexpr std::string_view migrationHandoffSchema =
    "semaprax.live-invocation.migration-handoff.v1";

inline constexpr std::size_t maxMigratedStateBytes = 262144;
inline constexpr std::size_t maxMigrationBytes = 2097152;

/// Its digests are plain text, since the reference does not check their form.
struct MigrationHandoff {
    std::string schema;
    std::string previousIdentity;
    std::string previousJournalChain;
    std::int64_t previousCommittedBudget = 0;
    std::uint64_t previousTurns = 0;
    std::uint64_t previousModelCalls = 0;
    std::uint64_t previousModelFailures = 0;
    std::uint64_t previousEffectCalls = 0;
    std::string destinationIdentity;
    std::string migrationFunction;
    std::string migratedStateDigest;
    std::string previousSchemaDigest;
    std::string destinationSchemaDigest;
    using Self = MigrationHandoff;
    static constexpr auto fields =
        std::tuple{Field{"schema", &Self::schema},
                   Field{"previous_identity", &Self::previousIdentity},
                   Field{"previous_journal_chain", &Self::previousJournalChain},
                   Field{"previous_committed_budget", &Self::previousCommittedBudget},
                   Field{"previous_turns", &Self::previousTurns},
                   Field{"previous_model_calls", &Self::previousModelCalls},
                   Field{"previous_model_failures", &Self::previousModelFailures},
                   Field{"previous_effect_calls", &Self::previousEffectCalls},
                   Field{"destination_identity", &Self::destinationIdentity},
                   Field{"migration_function", &Self::migrationFunction},
                   Field{"migrated_state_digest", &Self::migratedStateDigest},
                   Field{"previous_schema_digest", &Self::previousSchemaDigest},
                   Field{"destination_schema_digest", &Self::destinationSchemaDigest}};

    [[nodiscard]] Digest digest() const
    {
        return Digest::inDomain(migrationHandoffSchema, wire::recordText(*this));
    }
    bool operator==(const MigrationHandoff &) const = default;
    /// What the destination's ledger starts from. A negative total gives no credit.
    [[nodiscard]] std::int64_t carriedBudget() const
    {
        return std::max<std::int64_t>(previousCommittedBudget, 0);
    }
};

struct MigrationHeader {
    std::string schema;
    Digest invocation;
    std::uint64_t generation = 0;
    MigrationHandoff handoff;
    std::string handoffDigest;
    wire::HexBytes migratedState;
    std::string migratedStateDigest;
    std::string chain;
    using Self = MigrationHeader;
    static constexpr auto fields =
        std::tuple{Field{"schema", &Self::schema},
                   Field{"destination", &Self::invocation},
                   Field{"generation", &Self::generation},
                   Field{"handoff", &Self::handoff},
                   Field{"handoff_digest", &Self::handoffDigest},
                   Field{"migrated_state", &Self::migratedState},
                   Field{"migrated_state_digest", &Self::migratedStateDigest},
                   Field{"chain", &Self::chain}};

    /// The first thing that is wrong with it.
    [[nodiscard]] std::optional<journal::Finding> check() const;
};

} // namespace turnscope::policy
