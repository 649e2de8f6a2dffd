#include "core/journal/digests.h"

#include "core/wire/json_writer.h"

namespace turnscope::journal {
namespace {

std::string domain(std::string_view name)
{
    return "semaprax.live-invocation." + std::string(name) + ".v1" + '\0';
}

struct Domains {
    std::string identity = domain("identity");
    std::string observation = domain("observation");
    std::string request = domain("model-request");
    std::string response = domain("response");
    std::string proposal = domain("proposal");
    std::string fixtureGrant = domain("fixture-grant");
    std::string effectRequest = domain("effect-request");
    std::string effectResult = domain("effect-observation");
    std::string carrier = domain("transition-carrier");
    std::string link = domain("journal");
};

const Domains &domains()
{
    static const Domains all;
    return all;
}

} // namespace

std::string Seed::canonicalText() const
{
    wire::Buffer text;
    wire::JsonWriter json(text);
    json.beginObject()
        .member("schema", "semaprax.live-invocation.seed.v1")
        .member("program_root", programRoot)
        .member("deployment_policy", deploymentPolicy)
        .member("task", wire::HexBytes::of(task))
        .member("budget", budget)
        .member("interaction_schema_digest", interactionSchemaDigest)
        .key("approved_providers")
        .beginArray();
    for (const std::string &provider : approvedProviders)
        json.value(provider);
    json.endArray().endObject();
    return std::string(text.view());
}

Digest Seed::identity() const
{
    return Digest::of({domains().identity, canonicalText()});
}

std::string ModelRequest::canonicalText() const
{
    wire::Buffer text;
    wire::JsonWriter(text)
        .beginObject()
        .member("schema", "semaprax.live-invocation.model-request.v1")
        .member("turn", turn)
        .member("task", wire::HexBytes::of(task))
        .member("observation", wire::HexBytes::of(observation))
        .member("proposal_grammar_digest", proposalGrammarDigest)
        .member("deployment_binding", deploymentBinding)
        .member("max_response_bytes", maxResponseBytes)
        .member("effective_budget", effectiveBudget)
        .endObject();
    return std::string(text.view());
}

Digest ModelRequest::digest() const
{
    return Digest::of({domains().request, canonicalText()});
}

Digest observationDigest(BytesView observation)
{
    return Digest::of({domains().observation, observation});
}

Digest responseDigest(const wire::HexBytes &response)
{
    return Digest::of({domains().response}, response);
}

Digest proposalDigest(BytesView proposal)
{
    return Digest::of({domains().proposal, proposal});
}

Digest effectRequestDigest(const Digest &grant)
{
    return Digest::of({domains().effectRequest, grant.text().view()});
}

Digest effectResultDigest(BytesView result)
{
    return Digest::of({domains().effectResult, result});
}

Digest carrierDigest(BytesView payload)
{
    return Digest::of({domains().carrier, payload});
}

Digest carrierDigest(const wire::HexBytes &payload)
{
    return Digest::of({domains().carrier}, payload);
}

const Digest &emptyCarrierDigest()
{
    static const Digest digest = carrierDigest(BytesView());
    return digest;
}

Digest fixtureGrantDigest(Turn turn, const Digest &observation, const Digest &proposal)
{
    return Digest::of({domains().fixtureGrant, std::to_string(turn.value), ":",
                       observation.text().view(), ":", proposal.text().view()});
}

Digest chainLink(const Digest *previous, std::string_view entryText)
{
    constexpr std::string_view zero("\0", 1);
    if (previous == nullptr)
        return Digest::of({domains().link, zero, entryText});
    return Digest::of({domains().link, previous->text().view(), zero, entryText});
}

} // namespace turnscope::journal
