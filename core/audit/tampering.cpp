#include "core/audit/tampering.h"

#include "core/audit/formats/formats.h"
#include "core/audit/inspect.h"
#include "core/audit/rules.h"
#include "core/journal/journal_writer.h"

namespace turnscope::audit {
namespace {

using Edit = Tampering::Edit;

template <class Value>
void setMember(std::string &entry, std::string_view key, const Value &value)
{
    const wire::Buffer text(entry);
    wire::JsonNode node;
    const wire::JsonValue *old = wire::readJson(text.view(), node) ? node.find(key) : nullptr;
    if (old == nullptr)
        return;
    wire::Buffer written;
    wire::JsonWriter(written).value(value);
    const ByteRange range = rangeIn(text.view(), old->raw);
    entry.replace(range.offset, range.length, written.view());
}

void alter(std::string &entry, const KindInfo &kind, const Tampering &tampering)
{
    const auto position = kind.positionOf(tampering.field);
    const auto type = position ? kind.fields[*position].type : wire::FieldType::Number;
    const auto bytes = wire::HexBytes::of(tampering.value);
    if (const auto number = wire::JsonValue{tampering.value}.integer<std::int64_t>();
        type == wire::FieldType::Number && number)
        setMember(entry, tampering.field, *number);
    else if (type == wire::FieldType::Bytes || !wire::isUtf8(tampering.value))
        setMember(entry, tampering.field, bytes);
    else
        setMember(entry, tampering.field, std::string_view(tampering.value));
    if (type == wire::FieldType::Bytes && tampering.coversTracks)
        setMember(entry, "response_digest", journal::responseDigest(bytes));
}

std::vector<std::string> editedEntries(const Inspection &original, const Tampering &tampering)
{
    std::vector<std::string> entries;
    entries.reserve(original.entries.size());
    for (std::size_t i = 0; i < original.entries.size(); ++i)
        entries.emplace_back(original.entries[i].text);
    if (tampering.entry.value >= entries.size())
        return entries;
    const auto chosen = entries.begin() + tampering.entry.value;
    if (tampering.edit == Edit::Drop)
        entries.erase(chosen);
    else if (tampering.edit == Edit::Swap && chosen + 1 != entries.end())
        std::iter_swap(chosen, chosen + 1);
    else if (tampering.edit == Edit::CutAfter)
        entries.erase(chosen + 1, entries.end());
    else if (const KindInfo *kind = original.entry(tampering.entry).kind;
             tampering.edit == Edit::Alter && kind != nullptr)
        alter(*chosen, *kind, tampering);
    for (std::size_t i = 0; tampering.coversTracks && i < entries.size(); ++i)
        setMember(entries[i], "seq", i);
    return entries;
}

Source envelopeOf(const journal::EnvelopeHeader &header, std::span<const std::string> entries)
{
    wire::Buffer text;
    header.write(text);
    wire::JsonWriter json(text);
    json.beginArray();
    for (const std::string &entry : entries)
        json.raw(entry);
    text.append("]}\n");
    return {wire::share(std::move(text))};
}

} // namespace

std::string_view Tampered::caughtBy() const
{
    if (const Finding *error = copy->firstError())
        return error->rule->name;
    return passesHead ? "nothing" : "head";
}

bool canTamperWith(const Inspection &original)
{
    return original.format == &causalFormat && original.invocation && !original.entries.empty();
}

tl::expected<Tampered, InputError> tamper(const Inspection &original, const Tampering &tampering)
{
    const std::vector<std::string> entries = editedEntries(original, tampering);
    journal::EnvelopeHeader header = {original.invocation.value(), original.entries.size(),
                                      original.chain};
    if (const Fact *stored = findFact(original.header, "chain");
        stored != nullptr && std::holds_alternative<std::string>(stored->value))
        header.chain = Digest::parse(std::get<std::string>(stored->value));
    auto copy = inspect(envelopeOf(header, entries));
    if (copy && tampering.coversTracks && copy->chain) {
        header = {header.invocation, entries.size(), copy->chain};
        copy = inspect(envelopeOf(header, entries));
    }
    if (!copy)
        return tl::unexpected(copy.error());
    const bool passes = copy->head && copy->head == original.head;
    return Tampered{std::make_shared<const Inspection>(std::move(*copy)), passes};
}

} // namespace turnscope::audit
