#include "core/audit/formats/causal_entries.h"

#include "core/policy/migration.h"

namespace turnscope::audit {
namespace {

using policy::MigrationHeader;

using policy::maxMigrationBytes;
constexpr auto migrationErrors =
    std::to_array<RenamedError>({{"file-too-large", {"Capacity", 0}},
                                 {"InvocationMismatch", {"DestinationMismatch", 3}},
                                 {"Decode", {"Journal", 6}},
                                 {"not-canonical", {"NonCanonical", 9}},
                                 {"repeated-key", {"NonCanonical", 9}}});

Handoff handoffOf(const policy::MigrationHandoff &handoff)
{
    return {Digest::parse(handoff.previousIdentity),
            Digest::parse(handoff.previousJournalChain),
            {{"invocation", handoff.previousIdentity},
             {"chain", handoff.previousJournalChain},
             {"terminal_case", journal::Outcome::Suspend},
             {"committed", handoff.previousCommittedBudget},
             {"turns", handoff.previousTurns},
             {"model_calls", handoff.previousModelCalls},
             {"model_failures", handoff.previousModelFailures},
             {"effect_calls", handoff.previousEffectCalls}}};
}

Inspection conclude(const FileAudit &file, const MigrationHeader &header, CausalEntries &entries)
{
    const auto fault = header.check();
    if (fault)
        file.report(*fault);
    const Check::Result chainResult = file.checkChain(header.chain, entries.chainText());
    const Handoff handoff = handoffOf(header.handoff);
    const Check predecessor = file.checkPredecessor("handoff", handoff.claims);
    file.checkLayout(header, entries.recorder(), maxMigrationBytes);
    file.checkHead(entries.headAt(file.expected.head));

    Inspection inspection = entries.snapshot(chainResult);
    inspection.header = {{"schema", header.schema},
                         {"generation", header.generation},
                         {"chain", header.chain},
                         {"migration_function", header.handoff.migrationFunction},
                         {"migrated_state", header.migratedState},
                         {"handoff_digest", header.handoffDigest}};
    inspection.handoff = handoff;
    inspection.budgets.front().carried = header.handoff.carriedBudget();
    inspection.checks.push_back({"handoff", fault ? Check::Result::Failed : Check::Result::Passed});
    inspection.checks.push_back(predecessor);
    return inspection;
}

} // namespace

const Format migrationFormat = {"migration-v1", Format::Family::Migration, &journal::Kinds::all,
                                turnPhases, migrationErrors};

tl::expected<Inspection, Interrupted> inspectMigration(const FileAudit &file)
{
    const auto header = file.readHeader<MigrationHeader>();
    if (header)
        file.expectIdentity("destination", header->invocation.toString());
    CausalEntries entries(file.builder, file.expected,
                          header ? std::optional(header->invocation) : std::nullopt);
    return file.readEntries(entries).map([&] {
        return header ? conclude(file, *header, entries)
                      : entries.snapshot(Check::Result::NotChecked);
    });
}

} // namespace turnscope::audit
