#include "core/scenario/fixtures.h"

#include "core/scenario/schema_file.h"

namespace turnscope::scenario::fixtures {
namespace {

std::string repeatedDigest(char digit)
{
    return std::string(wire::Digest::prefix) + std::string(2 * wire::Digest::sizeBytes, digit);
}

} // namespace

journal::Seed seed()
{
    return {repeatedDigest('1'), repeatedDigest('2'), "fixture task", 1000000,
            repeatedDigest('a'), {"fixture-provider"}};
}

const policy::Grammar &grammar(policy::Grammar::Kind kind)
{
    static const auto proposal = readGrammar(
        wire::Buffer(R"({"schema": "semaprax.agent-proposal-schema.v1", "agent_id": "fixture.agent",
        "shape": {"kind": "record", "fields": [{"stable_id": "note", "representation": "string", "max_bytes": 4096}]}})"));
    static const auto interaction = readGrammar(
        wire::Buffer(R"({"schema": "semaprax.agent-interaction-schema.v1", "root_type_id": "answer",
        "types": [{"stable_id": "answer", "kind": "record", "fields": [
            {"stable_id": "note", "type": {"kind": "scalar", "representation": "string", "max_bytes": 4096}}]}]})"));
    return kind == policy::Grammar::Kind::Proposal ? proposal.value() : interaction.value();
}

Bytes observation(Turn turn)
{
    return "observation:" + std::to_string(turn.value);
}

Bytes response(Turn turn, std::string_view answer)
{
    wire::Buffer text;
    wire::JsonWriter(text).beginObject().member("turn", turn).member("answer", answer).endObject();
    return Bytes(text.view());
}

Bytes sizedResponse(Turn turn, std::size_t bytes)
{
    Bytes text = response(turn, {});
    constexpr std::size_t closingBytes = 2;
    return text.insert(text.size() - closingBytes, bytes - std::min(bytes, text.size()), 'x');
}

kernel::Refusable<Bytes> decode(Turn turn, BytesView response)
{
    if (!wire::isUtf8(response))
        return tl::unexpected<std::string>("not_utf8");
    if (!response.starts_with("{\"turn\":" + std::to_string(turn.value) + ',') ||
        !response.ends_with('}'))
        return tl::unexpected<std::string>("shape_mismatch");
    return Bytes(response);
}

kernel::Grant grant(const kernel::Proposal &proposal)
{
    return {
        journal::fixtureGrantDigest(proposal.turn, proposal.observationDigest, proposal.digest)};
}

Bytes effectResult(const kernel::Grant &grant)
{
    return grant.digest.toString();
}

} // namespace turnscope::scenario::fixtures
