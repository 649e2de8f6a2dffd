#include "core/audit/live_audit.h"

namespace turnscope::audit {

Inspection LiveAudit::update(std::span<const journal::Entry> journal, std::uint64_t generation)
{
    wire::Buffer written;
    std::vector<ByteRange> ranges;
    for (std::size_t index = m_builder.nextIndex().value; index < journal.size(); ++index) {
        const std::size_t start = written.size();
        wire::JsonWriter json(written);
        journal::writeEntry(json, EntryIndex::at(index), journal[index]);
        ranges.push_back({start, written.size() - start});
    }

    if (!ranges.empty()) {
        const wire::SharedBuffer text = wire::share(std::move(written));
        m_builder.keep(text);
        wire::JsonNode node;
        for (const ByteRange range : ranges) {
            const std::string_view entry = text->view().substr(range.offset, range.length);
            m_entries.add({entry, m_offsetBytes, wire::readJson(entry, node) ? &node : nullptr},
                          text);
            m_offsetBytes += range.length + 1;
        }
    }
    Inspection inspection = m_entries.snapshot(Check::Result::NotChecked);
    inspection.header = {{"generation", generation}};
    return inspection;
}

} // namespace turnscope::audit
