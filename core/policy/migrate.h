#pragma once

#include "core/journal/digests.h"
#include "core/journal/entry.h"
#include "core/policy/migration.h"
#include "core/policy/priced_envelope.h"

#include <functional>

/// Handing a finished invocation over to another. The old journal is never touched.
namespace turnscope::policy {

enum class HandoffRefusal {
    PreviousIdentityMismatch,
    StaleDestination,
    UnchangedProgramRoot,
    StateCapacity,
    InvalidPreviousJournal,
    NotTerminal,
    NotSuspended,
    UnknownSchemaRevision,
    MigrationRefused,
    NonDeterministicMigration,
    IdentityCollision,
    Pricing,
};
constexpr auto wireNames(HandoffRefusal /*tag*/)
{
    return nameList("PreviousIdentityMismatch", "StaleDestination", "UnchangedProgramRoot",
                    "StateCapacity", "InvalidPreviousJournal", "NotTerminal", "NotSuspended",
                    "UnknownSchemaRevision", "MigrationRefused", "NonDeterministicMigration",
                    "IdentityCollision", "Pricing");
}

struct MigrationFunction {
    std::string name;
    /// Must be pure: it is called twice. Nothing refuses the state.
    std::function<std::optional<Bytes>(BytesView state)> apply;
    /// The pairs of old and new schema digest that it knows. Empty for any.
    std::vector<std::pair<std::string, std::string>> schemas = {};
};

/// What a migrated invocation starts from.
struct Migration {
    MigrationHandoff handoff;
    wire::HexBytes state;
    std::string previousProgramRoot;
    static constexpr auto fields =
        std::tuple{Field{"handoff", &Migration::handoff}, Field{"state", &Migration::state},
                   Field{"previous_program_root", &Migration::previousProgramRoot}};

    /// Makes the hand-off one of `state` to this seed.
    void addressTo(const journal::Seed &destination);
    /// Why an invocation with this seed may not run from it, if it may not.
    [[nodiscard]] std::optional<HandoffRefusal> refusalOf(const journal::Seed &destination) const;
    [[nodiscard]] MigrationHeader header(const Digest &destination, std::uint64_t generation) const;
    bool operator==(const Migration &) const = default;
};

[[nodiscard]] tl::expected<Migration, HandoffRefusal>
migrate(const journal::Seed &previous, std::span<const journal::Entry> entries, BytesView state,
        const journal::Seed &destination, const MigrationFunction &function);

/// The header of a priced envelope whose charges are all unknown, less its generation and chain.
[[nodiscard]] PricedHeader pricedHeader(const Digest &invocation, const Pricing &pricing,
                                        const std::optional<PricedHandoff> &handoff,
                                        std::span<const journal::Entry> entries);
/// Hands a finished priced invocation's totals to a successor.
[[nodiscard]] tl::expected<PricedHandoff, HandoffRefusal>
succeed(const PricedHeader &previous, std::span<const journal::Entry> entries,
        const Digest &destination);
/// Why an invocation with this identity and pricing may not run, if it may not.
[[nodiscard]] std::optional<HandoffRefusal> refusalOf(const PricedHeader &header);

} // namespace turnscope::policy
