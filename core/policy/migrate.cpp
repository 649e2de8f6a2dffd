#include "core/policy/migrate.h"

#include "core/journal/journal_writer.h"
#include "core/journal/validator.h"

namespace turnscope::policy {
namespace {

using Refusal = HandoffRefusal;

tl::expected<journal::Validator, Refusal> finished(const Digest &identity,
                                                   std::span<const journal::Entry> entries)
{
    journal::Validator validator(identity);
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (validator.check(EntryIndex::at(i), entries[i]).hasError())
            return tl::unexpected(Refusal::InvalidPreviousJournal);
    }
    if (validator.state() != journal::RecoveryState::Terminal)
        return tl::unexpected(Refusal::NotTerminal);
    return validator;
}

tl::expected<Bytes, Refusal> migrated(BytesView state, const MigrationFunction &function)
{
    const auto first = function.apply(state);
    const auto second = first ? function.apply(state) : std::nullopt;
    if (!second)
        return tl::unexpected(Refusal::MigrationRefused);
    if (first != second)
        return tl::unexpected(Refusal::NonDeterministicMigration);
    if (first->size() > maxMigratedStateBytes)
        return tl::unexpected(Refusal::StateCapacity);
    return *first;
}

} // namespace

void Migration::addressTo(const journal::Seed &destination)
{
    handoff.schema = migrationHandoffSchema;
    handoff.destinationIdentity = destination.identity().toString();
    handoff.destinationSchemaDigest = destination.interactionSchemaDigest;
    handoff.migratedStateDigest = Digest::inDomain(migrationHandoffSchema, state).toString();
}

std::optional<Refusal> Migration::refusalOf(const journal::Seed &destination) const
{
    Migration addressed = *this;
    addressed.addressTo(destination);
    if (addressed != *this)
        return Refusal::StaleDestination;
    if (previousProgramRoot == destination.programRoot)
        return Refusal::UnchangedProgramRoot;
    return state.size() > maxMigratedStateBytes ? std::optional(Refusal::StateCapacity)
                                                : std::nullopt;
}

MigrationHeader Migration::header(const Digest &destination, std::uint64_t generation) const
{
    return {std::string(migrationSchema),
            destination,
            generation,
            handoff,
            handoff.digest().toString(),
            state,
            handoff.migratedStateDigest};
}

tl::expected<Migration, Refusal> migrate(const journal::Seed &previous,
                                         std::span<const journal::Entry> entries, BytesView state,
                                         const journal::Seed &destination,
                                         const MigrationFunction &function)
{
    const auto *opened = entries.empty() ? nullptr : entries.front().as<journal::TurnOpened>();
    if (opened != nullptr && opened->invocation != previous.identity())
        return tl::unexpected(Refusal::PreviousIdentityMismatch);
    if (previous.programRoot == destination.programRoot)
        return tl::unexpected(Refusal::UnchangedProgramRoot);
    if (state.size() > maxMigratedStateBytes)
        return tl::unexpected(Refusal::StateCapacity);
    const auto old = finished(previous.identity(), entries);
    if (!old || old->receipt().terminalCase != journal::Outcome::Suspend)
        return tl::unexpected(old ? Refusal::NotSuspended : old.error());
    if (!function.schemas.empty() &&
        std::ranges::count(function.schemas, std::pair(previous.interactionSchemaDigest,
                                                       destination.interactionSchemaDigest)) == 0)
        return tl::unexpected(Refusal::UnknownSchemaRevision);

    return migrated(state, function).map([&](const Bytes &next) {
        const journal::Receipt &counts = old->receipt();
        Migration made = {
            {.previousIdentity = previous.identity().toString(),
             .previousJournalChain = journal::writeBare(entries).chain.value().toString(),
             .previousCommittedBudget = old->committed(),
             .previousTurns = counts.turns,
             .previousModelCalls = counts.modelCalls,
             .previousModelFailures = counts.modelFailures,
             .previousEffectCalls = counts.effectCalls,
             .migrationFunction = function.name,
             .previousSchemaDigest = previous.interactionSchemaDigest},
            wire::HexBytes::of(next),
            previous.programRoot};
        made.addressTo(destination);
        return made;
    });
}

PricedHeader pricedHeader(const Digest &invocation, const Pricing &pricing,
                          const std::optional<PricedHandoff> &handoff,
                          std::span<const journal::Entry> entries)
{
    PricedHeader header = {.schema = std::string(pricedSchema),
                           .invocation = invocation,
                           .pricing = pricing,
                           .carry = handoff ? handoff->carry : MoneyTotals(),
                           .handoff = handoff};
    for (const journal::Entry &entry : entries) {
        if (const auto *intent = entry.as<journal::RequestIntent>();
            intent != nullptr && intent->reservedBudget > 0)
            header.attempts.push_back(
                {header.carry.nextOrdinal + static_cast<std::uint32_t>(header.attempts.size()),
                 intent->reservedBudget,
                 priceOf(intent->reservedBudget, pricing.pricePerWorkUnitMinor).value_or(0)});
    }
    return header;
}

tl::expected<PricedHandoff, Refusal> succeed(const PricedHeader &previous,
                                             std::span<const journal::Entry> entries,
                                             const Digest &destination)
{
    if (previous.invocation == destination)
        return tl::unexpected(Refusal::IdentityCollision);
    const auto totals = previous.fold(std::nullopt);
    if (const auto old = finished(previous.invocation, entries); !old || !totals)
        return tl::unexpected(old ? Refusal::InvalidPreviousJournal : old.error());
    PricedHandoff handoff = {previous.invocation, destination,
                             previous.generation, journal::writeBare(entries).chain.value(),
                             previous.pricing,    *totals};
    handoff.handoffDigest = handoff.digest();
    return handoff;
}

std::optional<Refusal> refusalOf(const PricedHeader &header)
{
    if (header.handoff && header.handoff->destinationInvocation != header.invocation)
        return Refusal::StaleDestination;
    if (header.handoff && header.handoff->predecessorInvocation == header.invocation)
        return Refusal::IdentityCollision;
    return header.fold(std::nullopt) ? std::nullopt : std::optional(Refusal::Pricing);
}

} // namespace turnscope::policy
