#include "core/journal/entry_codec.h"

namespace turnscope::journal {

void writeEntry(wire::JsonWriter &json, EntryIndex seq, const Entry &entry)
{
    json.beginObject()
        .member("seq", seq)
        .key("kind")
        .plain(kindOf(entry).name)
        .member("turn", entry.turn);
    Kinds::writeFields(json, entry.body);
    json.endObject();
}

void readEntry(const wire::JsonNode &node, const wire::TextOwner &owner, EntryReading &reading)
{
    if (!reading.begin(node))
        return;
    wire::MemberReader members(node, owner, reading.faults);
    reading.readSeq(members);
    reading.turn = members.require<Turn>("turn");
    if (auto body = Kinds::read(members, "kind", reading); body && reading.turn)
        reading.entry.emplace(*reading.turn, std::move(*body));
}

} // namespace turnscope::journal
