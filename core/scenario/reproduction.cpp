#include "core/scenario/reproduction.h"

#include "core/audit/comparison.h"
#include "core/scenario/checkpoints.h"
#include "core/scenario/hand_over.h"
#include "core/scenario/transcripts.h"

namespace turnscope::scenario {
namespace {

/// What the agent did, entry by entry. A source journal's accounting rows, sizes and digests depend
/// on the program that ran, which no scenario has.
std::vector<std::pair<EntryIndex, std::string>> storyOf(const audit::Inspection &journal)
{
    std::vector<std::pair<EntryIndex, std::string>> story;
    for (EntryIndex index; index.value < journal.entries.size(); index = index.next()) {
        const audit::KindInfo &kind = *journal.entry(index).kind;
        if (kind.phase == journal::Phase::None)
            continue;
        std::string &told = story.emplace_back(index, nameOf(kind.phase)).second;
        for (const wire::FieldInfo &field : kind.fields) {
            if (field.key == "response" || field.key == "operation" ||
                (field.type == wire::FieldType::Choice && field.key != "policy_kind") ||
                (field.key == "observation" && field.type == wire::FieldType::Bytes))
                told += ' ' + journal.field(index, field.key).string().value_or("");
        }
    }
    return story;
}

std::optional<EntryIndex> departureOfStory(const audit::Inspection &journal,
                                           const audit::Inspection &again)
{
    const auto one = storyOf(journal);
    const auto other = storyOf(again);
    const auto told = &std::pair<EntryIndex, std::string>::second;
    const auto differs = std::ranges::mismatch(one, other, {}, told, told).in1;
    return differs == one.end() ? std::nullopt : std::optional(differs->first);
}

} // namespace

bool canReproduce(const audit::Inspection &journal)
{
    return journal.ok() && !journal.entries.empty();
}

Reproduction reproduce(const audit::SharedInspection &journal, Known known)
{
    // A retry's identity is only its seed's, so one with the same may have other limits.
    if (known.scenario &&
        (known.scenario->route != routeOf(*journal->format) ||
         (known.scenario->route == Route::Retry && !setupFrom(known.scenario, journal))))
        known.scenario = nullptr;
    Reproduction made = {
        std::visit([&](const auto &kept) { return transcribe(*journal, kept.entries, known); },
                   checkpointOf(journal))};
    adoptHandoff(made.scenario, *journal);
    readdress(made.scenario);
    Session session({std::make_shared<const Scenario>(made.scenario)});
    session.finish();
    made.sameIdentity = session.invocation() == journal->invocation;

    const auto again = std::make_shared<const audit::Inspection>(session.host().inspect());
    made.sameChain = again->chain == journal->chain;
    const audit::Comparison exact(journal, again, audit::Likeness::Exact);
    const auto departure =
        audit::Comparison(journal, again, audit::Likeness::Shape).differenceFrom(0);
    if (made.scenario.route == Route::Source)
        made.departsAt = departureOfStory(*journal, *again);
    else if (departure)
        made.departsAt = EntryIndex::at(*departure);
    for (const audit::Comparison::Row &row : exact.rows) {
        if (made.departsAt && row.left >= made.departsAt)
            break;
        for (const std::string_view key : exact.keysOf(row))
            made.differingKeys.insert(key);
    }
    return made;
}

} // namespace turnscope::scenario
