#include "core/policy/migration.h"

#include "core/journal/verdict.h"
#include "core/policy/rules.h"

namespace turnscope::policy {

std::optional<journal::Finding> MigrationHeader::check() const
{

    journal::EntryVerdict verdict = {};
    verdict.expect(rules::handoffSchema, "handoff", std::string(migrationHandoffSchema),
                   handoff.schema);
    verdict.expect(rules::handoffDestination, "destination", handoff.destinationIdentity,
                   invocation.toString());
    verdict.expect(rules::migrationHandoff, "handoff_digest", handoff.digest().toString(),
                   handoffDigest);
    if (generation == 0 || generation == std::numeric_limits<std::uint64_t>::max())
        verdict.report(rules::migrationGeneration, "generation", "1..18446744073709551614",
                       generation);

    const std::string state = Digest::inDomain(migrationHandoffSchema, migratedState).toString();
    verdict.expect(rules::migratedState, "migrated_state", state, migratedStateDigest);
    verdict.expect(rules::migratedState, "migrated_state", state, handoff.migratedStateDigest);
    if (migratedState.size() > maxMigratedStateBytes)
        verdict.report(rules::stateTooLarge, "migrated_state", maxMigratedStateBytes,
                       migratedState.size());
    return verdict.findings.empty() ? std::nullopt : std::optional(verdict.findings.front());
}

} // namespace turnscope::policy
