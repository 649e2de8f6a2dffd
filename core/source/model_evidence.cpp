#include "core/source/model_evidence.h"

namespace turnscope::source {
namespace {

void writeMembers(wire::JsonWriter &json, const EvidenceRoot &root)
{
    json.key("facts").beginObject();
    for (const auto &[key, value] : root.facts)
        json.key(key).raw(value);
    json.endObject().member("schema", root.schema);
}

} // namespace

void writeAttempts(wire::JsonWriter &json, const ModelEvidence &evidence)
{
    json.beginArray();
    for (std::size_t i = 0; i < evidence.size(); ++i)
        wire::writeValue(json, evidence[i]);
    json.endArray();
}

wire::Digest digestOf(const ModelEvidence &evidence)
{
    constexpr std::string_view schema = "semaprax.agent-runtime-v2.source-model-evidence.v1";
    return wire::Digest::inDomain(
        schema, wire::objectText([&](wire::JsonWriter &json) {
                    writeAttempts(json.member("schema", schema).key("attempts"), evidence);
                }) + '\n');
}

wire::Digest EvidenceRoot::digest() const
{
    return wire::Digest::inDomain(schema, wire::objectText([this](wire::JsonWriter &json) {
                                              writeMembers(json, *this);
                                          }) + '\n');
}

std::string EvidenceRoot::document() const
{
    return wire::objectText(
        [this](wire::JsonWriter &json) { writeMembers(json.member("digest", digest()), *this); });
}

} // namespace turnscope::source
