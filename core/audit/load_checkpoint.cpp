#include "core/audit/load_checkpoint.h"

#include "core/audit/causal_entries.h"

namespace turnscope::audit {

bool canLoadCheckpoint(const Inspection &inspection)
{
    return inspection.ok() && inspection.format == &causalFormat;
}

tl::expected<kernel::Checkpoint, Finding> loadCheckpoint(const SharedInspection &inspection)
{
    if (const Finding *error = inspection->firstError())
        return tl::unexpected(*error);
    if (inspection->format != &causalFormat)
        return tl::unexpected(
            Finding{.rule = &rules::unknownSchema, .found = std::string(inspection->format->name)});

    kernel::Checkpoint checkpoint;
    if (const auto *generation =
            std::get_if<std::uint64_t>(findFact(inspection->header, "generation")))
        checkpoint.generation = *generation;
    const wire::TextOwner owner = inspection;
    journal::EntryReading reading;
    checkpoint.entries.reserve(inspection->entries.size());
    for (std::size_t index = 0; index < inspection->entries.size(); ++index) {
        journal::readEntry(wire::expand({inspection->entries[index].text}), owner, reading);
        checkpoint.entries.push_back(std::move(reading.entry).value());
    }
    return checkpoint;
}

} // namespace turnscope::audit
