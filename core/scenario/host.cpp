#include "core/scenario/host.h"

#include "core/audit/inspect.h"
#include "core/audit/inspection_builder.h"
#include "core/scenario/binding_file.h"

namespace turnscope::scenario {

void ModelDetails::describe(const std::optional<policy::Stream> &latest)
{
    constexpr std::size_t tailBytes = 400;
    if (latest)
        stream = {latest->buffered().substr(latest->buffered().size() -
                                            std::min(latest->buffered().size(), tailBytes)),
                  latest->buffered().size(), latest->polls()};
}

audit::Inspection Host::inspectEnvelope(const Scenario &scenario, const audit::Format &format)
{
    journal::JournalFile file = envelope();
    if (file.text.size() > 0) {
        // No run can store more than a file may hold.
        audit::Inspection inspection =
            audit::inspect({wire::share(std::move(file.text))}, {.binding = bindingOf(scenario)})
                .value();
        inspection.fileBytes.reset();
        return inspection;
    }
    audit::Inspection empty = audit::InspectionBuilder(&format).snapshot();
    empty.invocation = invocation();
    empty.state = journal::RecoveryState::Resumable;
    empty.budgets = {{.name = "budget"}};
    return empty;
}

} // namespace turnscope::scenario
