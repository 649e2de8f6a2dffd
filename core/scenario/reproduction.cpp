#include "core/scenario/reproduction.h"

#include "core/audit/comparison.h"
#include "core/audit/load_checkpoint.h"
#include "core/scenario/kernel_transcript.h"
#include "core/scenario/session.h"

namespace turnscope::scenario {

bool canReproduce(const audit::Inspection &journal)
{
    return audit::canLoadCheckpoint(journal) && !journal.entries.empty();
}

Reproduction reproduce(const audit::SharedInspection &journal, const Known &known)
{
    Reproduction made = {
        transcribe(*journal, audit::loadCheckpoint(journal).value().entries, known)};
    Session session({std::make_shared<const Scenario>(made.scenario)});
    session.finish();
    made.sameIdentity = session.invocation() == journal->invocation;

    const auto again = std::make_shared<const audit::Inspection>(session.host().inspect());
    const audit::Comparison shapes(journal, again, audit::Likeness::Shape);
    const audit::Comparison exact(journal, again, audit::Likeness::Exact);
    const std::size_t alike = shapes.differenceFrom(0).value_or(shapes.rows.size());
    for (std::size_t row = 0; row < alike; ++row) {
        for (const std::string_view key : exact.keysOf(exact.rows[row]))
            made.differingKeys.insert(key);
    }
    if (alike < shapes.rows.size())
        made.departsAt = EntryIndex::at(alike);
    return made;
}

} // namespace turnscope::scenario
