#pragma once

#include "core/journal/entry.h"

namespace turnscope::journal {

/// An entry kind of any format, as views see it.
struct KindInfo {
    std::string_view name;
    std::size_t phase; ///< An index into its format's phases.
    Tone tone;
    std::span<const wire::FieldInfo> fields;

    [[nodiscard]] std::optional<std::size_t> positionOf(std::string_view key) const
    {
        const auto found = std::ranges::find(fields, key, &wire::FieldInfo::key);
        return found == fields.end() ? std::nullopt
                                     : std::optional<std::size_t>(found - fields.begin());
    }
};

[[nodiscard]] std::span<const KindInfo> kinds();
[[nodiscard]] const KindInfo &kindOf(const Entry &entry);

/// Writes the entry's canonical text.
void writeEntry(wire::JsonWriter &json, EntryIndex seq, const Entry &entry);

/// As much of an entry as could be read.
struct EntryReading {
    const KindInfo *kind = nullptr;
    std::optional<std::uint64_t> seq;
    wire::JsonValue seqSource;
    std::optional<Turn> turn;
    std::vector<wire::JsonValue> fields; ///< One for each of the kind's; empty where unusable.
    std::optional<Entry> entry;          ///< Set if the kind, turn and every field were usable.
    std::vector<wire::ShapeFault> faults;

    /// Forgets the last entry and keeps the storage.
    void clear();
};

/// A reply in the result points into the node's text, and holds on to `owner`.
void readEntry(const wire::JsonNode &node, const wire::TextOwner &owner, EntryReading &reading);

} // namespace turnscope::journal
