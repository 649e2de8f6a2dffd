#include "core/audit/load_checkpoint.h"

#include "core/audit/rules.h"
#include "core/journal/entry_codec.h"

namespace turnscope::audit {

bool canLoadCheckpoint(const Inspection &inspection)
{
    return inspection.ok() && inspection.format->family == Format::Family::Causal;
}

std::vector<std::string_view> textsOf(const Inspection &inspection)
{
    std::vector<std::string_view> texts(inspection.entries.size());
    for (std::size_t i = 0; i < texts.size(); ++i)
        texts[i] = inspection.entries[i].text;
    return texts;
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
    checkpoint.entries = readEntries<journal::Entry>(textsOf(*inspection), inspection).value();
    return checkpoint;
}

} // namespace turnscope::audit
