#include "core/scenario/fixtures.h"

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
