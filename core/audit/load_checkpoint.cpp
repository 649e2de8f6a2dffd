#include "core/audit/load_checkpoint.h"

#include "core/audit/rules.h"
#include "core/journal/entry_codec.h"

namespace turnscope::audit {

bool canLoadCheckpoint(const Inspection &inspection)
{
    return inspection.ok() && inspection.format->use == Format::Use::Runnable;
}

tl::expected<kernel::Checkpoint, Finding> loadCheckpoint(const SharedInspection &inspection)
{
    if (const Finding *error = inspection->firstError())
        return tl::unexpected(*error);
    if (!canLoadCheckpoint(*inspection))
        return tl::unexpected(
            Finding{.rule = &rules::notRunnable, .found = std::string(inspection->format->name)});

    kernel::Checkpoint checkpoint;
    if (const Fact *generation = findFact(inspection->header, "generation"))
        checkpoint.generation = std::get<std::uint64_t>(generation->value);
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
