#include "core/source/entry.h"

namespace turnscope::source {

std::optional<Version> versionOf(std::string_view schema)
{
    if (!schema.starts_with(schemaPrefix) || schema.size() != schemaPrefix.size() + 1 ||
        schema.back() < '1' || schema.back() > '7')
        return std::nullopt;
    return static_cast<Version>(schema.back() - '0');
}

std::optional<std::uint64_t> fuelOf(const Entry &entry)
{
    return std::visit(
        [](const auto &row) -> std::optional<std::uint64_t> {
            if constexpr (requires { row.fuel; })
                return row.fuel;
            else
                return std::nullopt;
        },
        entry);
}

void writeEntry(wire::JsonWriter &json, EntryIndex seq, const Entry &entry)
{
    Kinds::writeFields(
        json.beginObject().member("seq", seq).key("kind").plain(Kinds::of(entry).name), entry);
    json.endObject();
}

void readEntry(const wire::JsonNode &node, const wire::TextOwner &owner,
               journal::Reading<Entry> &reading)
{
    if (!reading.begin(node))
        return;
    wire::MemberReader members(node, owner, reading.faults);
    reading.readSeq(members);
    reading.entry = Kinds::read(members, "kind", reading);
    if (const auto position =
            reading.kind != nullptr ? reading.kind->positionOf("turn") : std::nullopt)
        reading.turn = wire::Codec<Turn>::read(reading.fields[*position], nullptr);

    const auto *usage = reading.entry ? std::get_if<PolicyAttemptUsage>(&*reading.entry) : nullptr;
    const bool observed = usage != nullptr && usage->usage == wire::Knowledge::Observed;
    if (usage != nullptr && (usage->contextTokens.has_value() != observed ||
                             usage->outputTokens.has_value() != observed ||
                             usage->costMicros.has_value() != observed)) {
        members.reject(wire::ShapeFault::Kind::BadValue, "usage",
                       "observed with all three amounts, or unknown with none",
                       node.find("usage")->raw);
        reading.entry.reset();
    }
}

std::string Header::chainOpening(Version version, const Entry &first) const
{
    wire::Buffer text("semaprax.live-invocation.source-chain.v" +
                      std::to_string(static_cast<int>(version)));
    if (version == Version::Priced && is<MigrationOpened>(first))
        text.append("-migrated");
    text.append('\0');
    wire::JsonWriter(text)
        .beginObject()
        .member("schema", schema)
        .member("invocation", invocation)
        .member("generation", generation)
        .member("clock_domain", clockDomain)
        .member("last_checked_millis", lastCheckedMillis)
        .key("entries")
        .beginArray();
    return std::string(text.view());
}

} // namespace turnscope::source
