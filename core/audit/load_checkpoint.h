#pragma once

#include "core/audit/list_document.h"
#include "core/journal/entry_codec.h"
#include "core/kernel/kernel_run.h"

/// From an inspection back to the values that it was read as.
namespace turnscope::audit {

[[nodiscard]] std::vector<std::string_view> textsOf(const Inspection &inspection);

/// `texts` must be valid JSON, and stay valid while `owner` lives. Nothing if one is no entry.
template <class Entry>
[[nodiscard]] std::optional<std::vector<Entry>> readEntries(std::span<const std::string_view> texts,
                                                            const wire::TextOwner &owner)
{
    std::vector<Entry> entries;
    entries.reserve(texts.size());
    journal::Reading<Entry> reading;
    for (const std::string_view text : texts) {
        readEntry(wire::expand({text}), owner, reading);
        if (!reading.entry)
            return std::nullopt;
        entries.push_back(std::move(*reading.entry));
    }
    return entries;
}

/// The header of a journal that was read from a text.
template <wire::Record Header>
[[nodiscard]] std::optional<Header> headerOf(const Inspection &inspection)
{
    const auto document = inspection.texts.empty()
                              ? std::nullopt
                              : ListDocument::find(inspection.texts[0]).value_or(std::nullopt);
    std::vector<wire::ShapeFault> faults;
    Header header;
    return document && document->header() != nullptr &&
                   wire::MemberReader(*document->header(), document->headerOwner(), faults)
                       .readFields(header)
               ? std::optional(std::move(header))
               : std::nullopt;
}

[[nodiscard]] bool canLoadCheckpoint(const Inspection &inspection);

/// The entries of an inspected causal journal, for a run to go on from or a writer to save. They
/// keep the inspection alive. A journal with an error gives that error instead, so that damage is
/// never continued or given a fresh chain.
[[nodiscard]] tl::expected<kernel::Checkpoint, Finding>
loadCheckpoint(const SharedInspection &inspection);

} // namespace turnscope::audit
