#include "core/scenario/hand_over.h"

#include "core/audit/load_checkpoint.h"
#include "core/scenario/checkpoints.h"

namespace turnscope::scenario {
namespace {

using Family = audit::Format::Family;
using policy::HandoffRefusal;

/// A journal keeps only the digest of its last payload, so this is the candidate that matches.
std::optional<Bytes> suspendedState(const Scenario &scenario,
                                    std::span<const journal::Entry> entries)
{
    std::vector<Bytes> candidates = {{}};
    for (const ScriptedTurn &turn : scenario.turns) {
        candidates.push_back(turn.payload.value_or(""));
        candidates.push_back(turn.decoded && *turn.decoded ? **turn.decoded : "");
    }
    const auto reply =
        std::ranges::find_if(entries.rbegin(), entries.rend(), [](const journal::Entry &entry) {
            return entry.as<journal::ResponseRecorded>() != nullptr;
        });
    if (reply != entries.rend())
        candidates.push_back(reply->as<journal::ResponseRecorded>()->response.bytes());
    const auto *last = entries.empty() ? nullptr : entries.back().as<journal::TerminalOutcome>();
    const auto found = std::ranges::find_if(candidates, [last](const Bytes &state) {
        return last != nullptr && journal::carrierDigest(state) == last->carrierDigest;
    });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

} // namespace

bool canHandOver(const audit::Inspection &journal)
{
    if (!journal.ok() || !journal.conclusion)
        return false;
    return journal.format->family == Family::Priced ||
           (routeOf(*journal.format) == Route::Kernel &&
            journal.conclusion->outcome == journal::Outcome::Suspend);
}

tl::expected<Scenario, HandoffRefusal> handOver(const Scenario &previous,
                                                const audit::SharedInspection &journal,
                                                Scenario next, const std::optional<Bytes> &state)
{
    if (!journal->ok() || !previous.isCausal() || routeOf(*journal->format) != previous.route ||
        next.route != previous.route)
        return tl::unexpected(HandoffRefusal::InvalidPreviousJournal);
    if (previous.seed.identity() != journal->invocation)
        return tl::unexpected(HandoffRefusal::PreviousIdentityMismatch);
    const journal::Journal entries = std::get<kernel::Checkpoint>(checkpointOf(journal)).entries;
    if (previous.route == Route::Priced) {
        return policy::succeed(audit::headerOf<policy::PricedHeader>(*journal).value(), entries,
                               next.seed.identity())
            .map([&](const policy::PricedHandoff &handoff) {
                next.succeeds = handoff;
                return std::move(next);
            });
    }
    const auto suspended = suspendedState(previous, entries);
    const policy::MigrationFunction function = {
        state ? "replace-state" : "keep-state",
        [&](BytesView) { return state ? state : suspended; }};
    return policy::migrate(previous.seed, entries, suspended.value_or(""), next.seed, function)
        .map([&](policy::Migration migration) {
            migration.handoff.previousCommittedBudget =
                journal->committed(); // With what it took over itself.
            next.migration = std::move(migration);
            return std::move(next);
        });
}

Scenario draftSuccessor(const Scenario &previous)
{
    Scenario next = withoutFaults(previous);
    next.seed.programRoot =
        wire::Digest::inDomain("turnscope.next-program.v1", previous.seed.programRoot).toString();
    next.turns = {{Answer{"carry on from the state that was handed over"}}};
    next.maxTurns.reset();
    next.clock.clear();
    next.about.clear();
    next.migration.reset();
    next.succeeds.reset();
    return next;
}

void readdress(Scenario &scenario)
{
    if (scenario.migration)
        scenario.migration->addressTo(scenario.seed);
    if (auto &handoff = scenario.succeeds) {
        handoff->destinationInvocation = scenario.seed.identity();
        handoff->handoffDigest = handoff->digest();
    }
}

} // namespace turnscope::scenario
