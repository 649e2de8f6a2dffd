#pragma once

#include "core/journal/entry.h"

namespace turnscope::journal {

using Kinds = KindTable<EntryBody>;
using EntryReading = Reading<Entry>;

[[nodiscard]] inline const KindInfo &kindOf(const Entry &entry)
{
    return Kinds::of(entry.body);
}

/// Writes the entry's canonical text.
void writeEntry(wire::JsonWriter &json, EntryIndex seq, const Entry &entry);

/// A reply in the result points into the node's text, and holds on to `owner`.
void readEntry(const wire::JsonNode &node, const wire::TextOwner &owner, EntryReading &reading);

} // namespace turnscope::journal
