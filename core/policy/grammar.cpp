#include "core/policy/grammar.h"

namespace turnscope::policy {
namespace {

using wire::JsonWriter;
using Kind = Grammar::Kind;

template <class Integer>
std::pair<std::string, std::string> limitsOf()
{
    return {std::to_string(std::numeric_limits<Integer>::min()),
            std::to_string(std::numeric_limits<Integer>::max())};
}

void writeSample(JsonWriter &json, const Grammar &grammar, const Grammar::Type &type,
                 std::string_view &answer, const wire::Buffer &written)
{
    const Grammar::Case &chosen = type.cases.front();
    json.beginObject();
    if (type.isVariant)
        json.member("case", chosen.id);
    json.key("fields").beginObject();
    // Types that each hold several of the one before would give a sample of no end.
    for (auto field = chosen.fields.begin();
         field != chosen.fields.end() && written.size() <= maxReplyBytes; ++field) {
        json.quotedKey(field->id);
        const auto *scalar = std::get_if<Representation>(&field->type);
        if (scalar == nullptr)
            writeSample(json, grammar, grammar.types[std::get<std::size_t>(field->type)], answer,
                        written);
        else if (*scalar == Representation::String)
            json.value(std::exchange(answer, {}));
        else
            json.raw(*scalar == Representation::Bool       ? "false"
                     : *scalar == Representation::ByteList ? "[]"
                                                           : "\"0\"");
    }
    json.endObject().endObject();
}

/// Opens an object that must have exactly these members, up to the first of its properties.
JsonWriter &beginClosedObject(JsonWriter &json, const std::vector<std::string> &members)
{
    json.beginObject().member("type", "object").member("additionalProperties", false);
    wire::writeValue(json.key("required"), members);
    return json.key("properties").beginObject();
}

void writeDefinition(JsonWriter &json, Representation scalar)
{
    if (scalar == Representation::Bool) {
        json.member("type", "boolean");
    } else if (scalar == Representation::String) {
        json.member("type", "string").member("maxLength", maxScalarBytes);
    } else if (scalar == Representation::ByteList) {
        json.member("type", "array")
            .key("items")
            .raw(R"({"type":"integer","minimum":0,"maximum":255})")
            .member("maxItems", maxScalarBytes);
    } else {
        json.member("type", "string")
            .member("pattern", "^-?[0-9]+$")
            .member("x-representation", nameOf(scalar));
        json.member("x-minimum", rangeOf(scalar).first).member("x-maximum", rangeOf(scalar).second);
    }
}

void writeDefinition(JsonWriter &json, const Grammar &grammar, const Grammar::Case &chosen,
                     bool named)
{
    beginClosedObject(json, named ? std::vector<std::string>{"case", "fields"}
                                  : std::vector<std::string>{"fields"});
    if (named)
        json.key("case").beginObject().member("const", chosen.id).endObject();
    std::vector<std::string> ids;
    std::ranges::transform(chosen.fields, std::back_inserter(ids), &Grammar::Field::id);
    beginClosedObject(json.key("fields"), ids);
    for (const Grammar::Field &field : chosen.fields) {
        json.quotedKey(field.id).beginObject();
        std::visit(Overloaded{[&](Representation scalar) { writeDefinition(json, scalar); },
                              [&](std::size_t nested) {
                                  json.member("$ref", "#/$defs/" + grammar.types[nested].id);
                              }},
                   field.type);
        json.endObject();
    }
    json.endObject().endObject().endObject().endObject();
}

} // namespace

std::pair<std::string, std::string> rangeOf(Representation integer)
{
    if (integer == Representation::I32)
        return limitsOf<std::int32_t>();
    if (integer == Representation::I64)
        return limitsOf<std::int64_t>();
    return integer == Representation::U8 ? limitsOf<std::uint8_t>() : limitsOf<std::uint64_t>();
}

wire::Digest schemaDigest(Kind kind, std::string_view text)
{
    return wire::Digest::inDomain(kind == Kind::Proposal
                                      ? "semaprax.agent-proposal-schema.digest.v1"
                                      : "semaprax.agent-interaction-schema.digest.v1",
                                  text);
}

std::string quoted(std::string_view text)
{
    wire::Buffer written;
    JsonWriter(written).value(text);
    return std::string(written.view());
}

std::array<std::pair<std::string_view, std::string>, 3> Grammar::heading() const
{
    if (kind == Kind::Proposal)
        return {{{"schema", "semaprax.agent-proposal.v1"},
                 {"agent_id", owner},
                 {"proposal_schema_digest", digest.toString()}}};
    return {{{"schema", "semaprax.agent-interaction-value.v1"},
             {"root_type_id", owner},
             {"schema_digest", digest.toString()}}};
}

std::string Grammar::opening() const
{
    wire::Buffer written;
    JsonWriter json(written);
    json.beginObject();
    for (const auto &[key, value] : heading())
        json.member(key, value);
    json.key("value");
    return std::string(written.view());
}

Bytes Grammar::sample(std::string_view answer) const
{
    wire::Buffer written(opening());
    JsonWriter json(written);
    writeSample(json, *this, types[root], answer, written);
    written.append("}\n");
    return Bytes(written.view());
}

std::string Grammar::providerSchema() const
{
    return wire::objectText([&](JsonWriter &json) {
               json.member("$schema", "https://json-schema.org/draft/2020-12/schema")
                   .member("$id", "urn:" + std::string(nameOf(Kind::Interaction)) + ':' + owner);
               json.key("$defs").beginObject();
               for (const Type &type : types) {
                   json.quotedKey(type.id);
                   if (type.isVariant)
                       json.beginObject().key("oneOf").beginArray();
                   for (const Case &chosen : type.cases)
                       writeDefinition(json, *this, chosen, type.isVariant);
                   if (type.isVariant)
                       json.endArray().endObject();
               }
               json.endObject().member("$ref", "#/$defs/" + owner);
           }) +
           '\n';
}

} // namespace turnscope::policy
