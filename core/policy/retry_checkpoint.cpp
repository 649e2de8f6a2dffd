#include "core/policy/retry_checkpoint.h"

namespace turnscope::policy {

void writeEntry(wire::JsonWriter &json, const RetryEntry &entry)
{
    RetryKinds::writeFields(json.beginObject().member("tag", RetryKinds::of(entry).name), entry);
    json.endObject();
}

void readEntry(const wire::JsonNode &node, const wire::TextOwner &owner,
               journal::Reading<RetryEntry> &reading)
{
    if (!reading.begin(node))
        return;
    wire::MemberReader members(node, owner, reading.faults);
    reading.entry = RetryKinds::read(members, "tag", reading);
}

std::string StoredRequest::canonicalText() const
{
    return journal::ModelRequest{turn,
                                 task.bytes(),
                                 observation.bytes(),
                                 proposalGrammarDigest,
                                 deploymentBinding,
                                 maxResponseBytes,
                                 effectiveBudget}
        .canonicalText();
}

bool StoredRequest::isOf(const journal::Seed &seed) const
{
    return task.bytes() == seed.task && proposalGrammarDigest == seed.interactionSchemaDigest &&
           deploymentBinding == seed.deploymentPolicy && effectiveBudget >= 0 &&
           effectiveBudget <= seed.budget;
}

Digest RetryBinding::digest(const journal::Seed &seed) const
{
    constexpr std::string_view schema = "semaprax.generic-model-policy.binding.v2";
    return Digest::inDomain(schema, wire::objectText([&](wire::JsonWriter &json) {
                                json.member("schema", schema)
                                    .member("invocation", seed.identity())
                                    .member("deployment_root", deploymentRoot)
                                    .member("instance_root", instanceRoot)
                                    .member("deployment_policy", seed.deploymentPolicy);
                                wire::writeValue(json.key("providers"), providers);
                                wire::writeValue(json.key("limits"), limits);
                                json.member("deadline_millis", deadlineMillis);
                            }));
}

} // namespace turnscope::policy
