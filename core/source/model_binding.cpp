#include "core/source/model_binding.h"

#include "core/source/evidence.h"

namespace turnscope::source {

Digest EffectRegistry::profile(std::string_view programRoot) const
{
    wire::Buffer names;
    wire::JsonWriter json(names);
    wire::writeValue(json, operations);
    std::string preimage =
        std::string(programRoot) + '\0' +
        Digest::inDomain("turnscope.effect-registry.v1", names.view()).toString();
    for (const std::uint64_t limit :
         {std::uint64_t{maxCalls}, maxArgumentBytes, maxResultBytes, maxTotalBytes})
        preimage += '\0' + std::to_string(limit);
    return Digest::inDomain("semaprax.source-live.typed-effect-profile.v1", preimage);
}

ModelBinding::ModelBinding(const Runtime &runtime, ModelLabels labels)
    : ModelLabels(std::move(labels)),
      deploymentRoot(runtime.deploymentRoot),
      instanceRoot(runtime.instanceRoot),
      deployment(runtime.deployment),
      boundDeployment(runtime.boundDeployment),
      sourceRevision(runtime.sourceRevision),
      proposalSchema(runtime.grammar.digest),
      grants(runtime.grants),
      requiredCapabilities(runtime.requiredCapabilities),
      maxRequestBytes(runtime.maxRequestBytes),
      maxResponseBytes(runtime.maxResponseBytes)
{}

Digest ModelBinding::digest() const
{
    constexpr std::string_view schema = "semaprax.agent-runtime-v2.source-model-binding.v1";
    return Digest::inDomain(schema, wire::recordText(*this, schema));
}

std::optional<kernel::Refused> ModelBinding::refusal(const Runtime &runtime) const
{
    const auto isLabel = [](const std::string &label) { return isName(label, 256); };
    const auto isLimit = [](std::uint64_t bytes) {
        return bytes >= 1 && bytes <= std::uint64_t{1} << 20U;
    };
    const auto row = std::ranges::find_if(runtime.models, [this](const Runtime::Model &deployed) {
        return deployed.provider == provider && deployed.model == model;
    });
    if (!std::ranges::all_of(std::array{provider, model, adapter, adapterVersion, profile},
                             isLabel) ||
        std::ranges::any_of(std::array{deploymentRoot, instanceRoot, deployment, boundDeployment},
                            &std::string::empty) ||
        !isLimit(maxRequestBytes) || !isLimit(maxResponseBytes) || row == runtime.models.end())
        return kernel::Refused::named("source.model_binding");
    if (std::ranges::any_of(requiredCapabilities, [&](const std::string &needed) {
            return std::ranges::count(row->capabilities, needed) == 0;
        }))
        return kernel::Refused::named("source.model_capability");
    return std::nullopt;
}

bool ModelBinding::isOf(const Runtime &runtime) const
{
    return deploymentRoot == runtime.deploymentRoot && instanceRoot == runtime.instanceRoot &&
           sourceRevision == runtime.sourceRevision && proposalSchema == runtime.grammar.digest;
}

policy::LimitSets forSourceModel(const policy::LimitSets &given)
{
    policy::LimitSets sets = given;
    for (policy::PolicyLimits *limits : {&sets.source, &sets.deployment}) {
        limits->providers = 0;
        limits->aggregate =
            std::min(limits->aggregate, saturatingAdd(limits->context, limits->output));
    }
    return sets;
}

Policy bindPolicy(const ModelBinding &binding, const policy::PolicyLimits &limits)
{
    constexpr std::string_view schema = "semaprax.agent-runtime-v2.source-model-policy.v1";
    const std::string preimage = wire::objectText([&](wire::JsonWriter &json) {
        json.member("schema", schema).member("binding", binding.digest());
        json.member("max_calls", limits.calls)
            .member("max_retries", limits.retries)
            .member("max_providers", limits.providers);
        json.member("max_context_tokens", limits.context)
            .member("max_output_tokens", limits.output)
            .member("max_aggregate_tokens", limits.aggregate);
        json.member("max_cost_micros", limits.cost).member("max_latency_millis", limits.latency);
    });
    return {binding.digest().toString(),
            Digest::inDomain(schema, preimage).toString(),
            binding.provider,
            limits.calls,
            limits.retries,
            limits.providers,
            limits.context,
            limits.output,
            limits.aggregate,
            limits.cost,
            limits.latency};
}

policy::PolicyLimits limitsOf(const Policy &policy)
{
    return {policy.maxCalls,         policy.maxRetries,      policy.maxProviders,
            policy.maxContextTokens, policy.maxOutputTokens, policy.maxAggregateTokens,
            policy.maxCostMicros,    policy.maxLatencyMillis};
}

Digest hostEvaluator()
{
    return Digest::inDomain("turnscope.source-stage-evaluator.v1",
                            "host-declared-stages;full-stage-reservation");
}

} // namespace turnscope::source
