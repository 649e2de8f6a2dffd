#pragma once

#include "core/source/accounting_rows.h"

/// Source journals, versions 1 to 7.
namespace turnscope::source {

inline constexpr std::size_t maxEntries = 65536;
inline constexpr std::size_t maxJournalBytes = std::size_t{16} << 20U;
inline constexpr std::string_view schemaPrefix =
    "semaprax.live-invocation.source-persisted-journal.v";

enum class Version { Skeleton = 1, Execution, Migrated, Priced, ByteBudgets, Policy, Waiting };

[[nodiscard]] std::optional<Version> versionOf(std::string_view schema);

using Entry =
    std::variant<AttemptIntent, AttemptSettled, StageReservation, TurnObserved, ProposalAdmitted,
                 AuthorizationConsumed, EffectIntent, EffectObserved, Transition, AttemptUsage,
                 ReplayStageReservation, RunOpened, AttemptFailed, ProposalRefused,
                 AuthorizationRefused, EffectFailed, Stop, TerminalOutcome, TerminalSnapshot,
                 PolicyAttemptIntent, PolicyAttemptUsage, PricedAttemptIntent, PricedAttemptUsage,
                 MigrationOpened, MigrationIntent, MigrationSettled, MigrationFailed, WaitReserved,
                 WaitPrepared, WaitCompleted, WaitReplayChecked>;
using Kinds = journal::KindTable<Entry>;

/// Whether the entry is of one of these kinds, or has one of them as a base. It is asked many times
/// of each entry, so it reads a table where std::visit would make an indirect call.
template <class... Rows>
[[nodiscard]] bool is(const Entry &entry)
{
    static constexpr auto answers =
        []<class... Bodies>(std::type_identity<std::variant<Bodies...>>) {
            const auto fits = []<class Body>(std::type_identity<Body>) {
                return (std::is_base_of_v<Rows, Body> || ...);
            };
            return std::array{fits(std::type_identity<Bodies>())...};
        }(std::type_identity<Entry>());
    return answers[entry.index()];
}

/// The entry as one of the kinds, or as a base that several share. Null if it is neither.
template <class Row>
[[nodiscard]] const Row *as(const Entry &entry)
{
    const auto cast = []<class Body>(const Body &body) -> const Row * {
        if constexpr (std::is_base_of_v<Row, Body>)
            return &body;
        else
            return nullptr;
    };
    return is<Row>(entry) ? std::visit(cast, entry) : nullptr;
}

/// The stage fuel that an entry charges, if it is of a kind that does.
[[nodiscard]] std::optional<std::uint64_t> fuelOf(const Entry &entry);

void writeEntry(wire::JsonWriter &json, EntryIndex seq, const Entry &entry);
void readEntry(const wire::JsonNode &node, const wire::TextOwner &owner,
               journal::Reading<Entry> &reading);

struct Header {
    std::string schema;
    Digest invocation;
    std::uint64_t generation = 0;
    std::string clockDomain;
    std::int64_t lastCheckedMillis = 0;
    Digest chain;
    static constexpr auto fields =
        std::tuple{Field{"schema", &Header::schema},
                   Field{"invocation", &Header::invocation},
                   Field{"generation", &Header::generation},
                   Field{"clock_domain", &Header::clockDomain},
                   Field{"last_checked_millis", &Header::lastCheckedMillis},
                   Field{"chain", &Header::chain}};

    /// The chain is the digest of this, the entries with commas between them, and `]}`.
    [[nodiscard]] std::string chainOpening(Version version, const Entry &first) const;
};

} // namespace turnscope::source
