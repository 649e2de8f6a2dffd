#include "core/scenario/checkpoints.h"

#include "core/audit/comparison.h"
#include "core/audit/load_checkpoint.h"
#include "core/audit/rules.h"
#include "core/scenario/plans.h"

namespace turnscope::scenario {
namespace {

using Family = audit::Format::Family;

template <class Entry>
std::optional<Checkpoint> read(std::span<const std::string_view> texts,
                               const wire::TextOwner &owner, std::uint64_t generation,
                               std::int64_t clockMillis)
{
    auto entries = audit::readEntries<Entry>(texts, owner);
    return entries ? std::optional<Checkpoint>(
                         kernel::CheckpointOf<Entry>{std::move(*entries), generation, clockMillis})
                   : std::nullopt;
}

/// What the scenario would write around these entries must be what the journal has.
std::optional<audit::Finding> misfit(const Setup &setup, const audit::SharedInspection &journal)
{
    const auto again = std::make_shared<const audit::Inspection>(makeHost(setup)->inspect());
    const auto differing = [](const audit::Fact &ours, const audit::Fact &theirs) {
        return audit::Finding{&audit::rules::otherScenario, std::nullopt, std::string(ours.key),
                              ours.json(), theirs.json()};
    };
    if (const audit::Comparison comparison(again, journal, audit::Likeness::Exact);
        !comparison.header.empty())
        return differing(comparison.header.front().left, comparison.header.front().right);
    if (const audit::Finding *error = again->firstError())
        return *error;
    for (const audit::Fact &fact : again->receipt) {
        if (const audit::Fact *stated = audit::findFact(journal->receipt, fact.key);
            stated != nullptr && stated->json() != fact.json())
            return differing(fact, *stated);
    }
    return std::nullopt;
}

} // namespace

std::optional<Checkpoint> readCheckpoint(Route route, std::span<const std::string_view> texts,
                                         const wire::TextOwner &owner, std::uint64_t generation,
                                         std::int64_t clockMillis)
{
    const auto reader = route == Route::Source  ? &read<source::Entry>
                        : route == Route::Retry ? &read<policy::RetryEntry>
                                                : &read<journal::Entry>;
    return reader(texts, owner, generation, clockMillis);
}

Route routeOf(const audit::Format &format)
{
    if (format.family == Family::Source || format.family == Family::Retry)
        return format.family == Family::Source ? Route::Source : Route::Retry;
    return format.family == Family::Priced ? Route::Priced : Route::Kernel;
}

Checkpoint checkpointOf(const audit::SharedInspection &journal, std::size_t count)
{
    const std::vector<std::string_view> texts = audit::textsOf(*journal);
    const Route route = routeOf(*journal->format);
    const audit::Fact *stated = audit::findFact(journal->header, "generation");
    std::uint64_t generation = stated != nullptr       ? std::get<std::uint64_t>(stated->value)
                               : route == Route::Retry ? texts.size()
                                                       : 0;
    if (count < texts.size()) // Between turns, every entry has had a commit of its own.
        generation = count + (journal->format->family == Family::Migration ? 1 : 0);
    const auto header =
        route == Route::Source ? audit::headerOf<source::Header>(*journal) : std::nullopt;
    return readCheckpoint(route, std::span(texts).first(std::min(count, texts.size())), journal,
                          generation, header ? header->lastCheckedMillis : 0)
        .value();
}

void adoptHandoff(Scenario &scenario, const audit::Inspection &journal)
{
    if (const auto header = journal.format->family == Family::Migration
                                ? audit::headerOf<policy::MigrationHeader>(journal)
                                : std::nullopt)
        scenario.migration = {
            header->handoff, wire::HexBytes::of(header->migratedState.bytes()), {}};
    else if (const auto priced = journal.format->family == Family::Priced
                                     ? audit::headerOf<policy::PricedHeader>(journal)
                                     : std::nullopt)
        scenario.succeeds = priced->handoff;
}

tl::expected<Setup, audit::Finding> setupFrom(SharedScenario scenario,
                                              const audit::SharedInspection &journal)
{
    if (const audit::Finding *error = journal->firstError())
        return tl::unexpected(*error);
    const audit::Format &format = *journal->format;
    const Route route = scenario ? scenario->route : Route::Kernel;
    if (format.use != audit::Format::Use::Runnable)
        return tl::unexpected(
            audit::Finding{.rule = &audit::rules::notRunnable, .found = std::string(format.name)});
    if (route != routeOf(format))
        return tl::unexpected(audit::Finding{&audit::rules::otherScenario, std::nullopt, "route",
                                             std::string(nameOf(route)),
                                             std::string(nameOf(routeOf(format)))});
    if (scenario && identityOf(*scenario) != journal->invocation)
        return tl::unexpected(audit::Finding{&audit::rules::otherInvocation, std::nullopt,
                                             "invocation", identityOf(*scenario).toString(),
                                             journal->invocation.value().toString()});
    if (scenario && journal->handoff && !scenario->migration && !scenario->succeeds) {
        const auto handedOver = std::make_shared<Scenario>(*scenario);
        adoptHandoff(*handedOver, *journal);
        scenario = handedOver;
    }
    Setup setup = {scenario, checkpointOf(journal), journal->invocation.value()};
    if (const auto finding = scenario && (format.family != Family::Causal || scenario->migration)
                                 ? misfit(setup, journal)
                                 : std::nullopt)
        return tl::unexpected(*finding);
    return setup;
}

} // namespace turnscope::scenario
