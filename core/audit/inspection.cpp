#include "core/audit/inspection.h"

namespace turnscope::audit {

std::string Head::toString() const
{
    return std::to_string(entries) + ':' + digest.toString();
}

std::optional<Head> Head::parse(std::string_view text)
{
    const std::size_t colon = text.find(':');
    const auto count = wire::JsonValue{text.substr(0, colon)}.integer<std::size_t>();
    const auto digest = Digest::parse(text.substr(colon + 1));
    if (!count || *count == 0 || !digest)
        return std::nullopt;
    return Head{*count, *digest};
}

const Finding *Inspection::firstError() const
{
    const auto found = std::ranges::find(
        findings, Severity::Error, [](const Finding &finding) { return finding.rule->severity; });
    return found == findings.end() ? nullptr : &*found;
}

wire::JsonValue Inspection::field(EntryIndex index, std::size_t position) const
{
    return fields[entry(index).firstField + position];
}

wire::JsonValue Inspection::field(EntryIndex index, std::string_view key) const
{
    const KindInfo *kind = entry(index).kind;
    const auto position = kind != nullptr ? kind->positionOf(key) : std::nullopt;
    return position ? field(index, *position) : wire::JsonValue();
}

std::optional<wire::HexBytes> Inspection::payload(EntryIndex index) const
{
    const KindInfo *kind = entry(index).kind;
    for (std::size_t i = 0; kind != nullptr && i < kind->fields.size(); ++i) {
        if (auto found = bytes(index, i))
            return found;
    }
    return std::nullopt;
}

std::optional<wire::HexBytes> Inspection::bytes(EntryIndex index, std::size_t position) const
{
    const wire::JsonValue value = field(index, position);
    if (entry(index).kind->fields[position].type != wire::FieldType::Bytes || !value.isString())
        return std::nullopt;
    return wire::HexBytes(value.raw.substr(1, value.raw.size() - 2), nullptr);
}

std::optional<EntryIndex> Inspection::answeredBy(EntryIndex intent) const
{
    const EntryIndex end = groupEnd(groupOf(intent));
    for (EntryIndex index = intent.next(); index < end; index = index.next()) {
        if (entry(index).answers == intent)
            return index;
    }
    return std::nullopt;
}

EntryIndex Inspection::firstToShow(EntryIndex index) const
{
    while (entry(index).tone == journal::Tone::Bookkeeping && index.next().value < entries.size())
        index = index.next();
    return index;
}

RecoveryState Inspection::recoveryAt(EntryIndex index) const
{
    return index.value < vouchedEntries ? entry(index).recovery : RecoveryState::Invalid;
}

std::size_t Inspection::groupOf(EntryIndex index) const
{
    return groups.countWhile([&](const Group &group) { return group.first <= index; }) - 1;
}

EntryIndex Inspection::groupEnd(std::size_t group) const
{
    return group + 1 < groups.size() ? groups[group + 1].first : EntryIndex::at(entries.size());
}

} // namespace turnscope::audit
