#include "core/journal/entry_codec.h"

namespace turnscope::journal {
namespace {

using wire::ShapeFault;
using BodyReader = void (*)(wire::MemberReader &, EntryReading &);

template <class Body>
void readBody(wire::MemberReader &members, EntryReading &reading)
{
    Body body;
    if (members.readFields(body, reading.fields) && reading.turn)
        reading.entry.emplace(*reading.turn, std::move(body));
}

template <class Variant>
struct KindTable;
template <class... Bodies>
struct KindTable<std::variant<Bodies...>> {
    static constexpr std::array names = {Bodies::kind.name...};
    static constexpr std::array infos = {KindInfo{Bodies::kind.name,
                                                  static_cast<std::size_t>(Bodies::kind.phase),
                                                  Bodies::kind.tone, wire::fieldInfos<Bodies>}...};
    static constexpr std::array<BodyReader, sizeof...(Bodies)> readers = {&readBody<Bodies>...};
};
using Kinds = KindTable<EntryBody>;

} // namespace

std::span<const KindInfo> kinds()
{
    return Kinds::infos;
}

const KindInfo &kindOf(const Entry &entry)
{
    return Kinds::infos[entry.body.index()];
}

void writeEntry(wire::JsonWriter &json, EntryIndex seq, const Entry &entry)
{
    json.beginObject()
        .member("seq", seq)
        .key("kind")
        .plain(kindOf(entry).name)
        .member("turn", entry.turn);
    std::visit([&](const auto &body) { wire::writeFields(json, body); }, entry.body);
    json.endObject();
}

void EntryReading::clear()
{
    kind = nullptr;
    seq.reset();
    turn.reset();
    fields.clear();
    entry.reset();
    faults.clear();
}

void readEntry(const wire::JsonNode &node, const wire::TextOwner &owner, EntryReading &reading)
{
    reading.clear();
    wire::MemberReader members(node, owner, reading.faults);
    if (!node.value.isObject()) {
        members.reject(ShapeFault::Kind::NotAnObject, {}, {}, node.value.raw);
        return;
    }
    if (const auto seq = members.require("seq")) {
        reading.seqSource = *seq;
        reading.seq = members.read<std::uint64_t>("seq", *seq);
    }
    const auto kindValue = members.require("kind");
    if (const auto turn = members.require<std::uint32_t>("turn"))
        reading.turn = Turn{*turn};
    if (!kindValue)
        return;

    std::string scratch;
    const auto *name = std::ranges::find(Kinds::names, kindValue->string(scratch).value_or(""));
    if (name == Kinds::names.end()) {
        members.reject(ShapeFault::Kind::UnknownKind, "kind", joinNames(Kinds::names),
                       kindValue->raw);
        return;
    }
    const auto index = static_cast<std::size_t>(name - Kinds::names.begin());
    reading.kind = &Kinds::infos[index];
    Kinds::readers[index](members, reading);
    members.finish();
}

} // namespace turnscope::journal
