#include "core/scenario/plans.h"

#include "core/source/source_writer.h"

namespace turnscope::scenario {
namespace {

using wire::Digest;

source::Runtime runtimeOf(const Scenario &scenario)
{
    const SourceScript &script = scenario.source;
    source::Runtime runtime = {
        .programRoot = scenario.seed.programRoot,
        .deploymentRoot = script.deploymentRoot,
        .instanceRoot = script.instanceRoot,
        .deployment = scenario.seed.deploymentPolicy,
        .boundDeployment =
            Digest::inDomain("turnscope.bound-deployment.v1", scenario.seed.deploymentPolicy)
                .toString(),
        .sourceRevision = Digest::inDomain("turnscope.source-revision.v1", script.revision),
        .grammar = grammarOf(scenario),
        .grants = script.grants,
        .requiredCapabilities = {"text"},
        .maxRequestBytes = script.maxRequestBytes,
        .maxResponseBytes = scenario.maxResponseBytes,
        .registry = script.registry};
    for (const std::string &provider : scenario.seed.approvedProviders)
        runtime.models.push_back({provider,
                                  script.model,
                                  {script.makes(Mistake::MissingCapability) ? "images" : "text"}});
    return runtime;
}

source::ModelLabels labelsOf(const Scenario &scenario)
{
    const auto &deployed = scenario.seed.approvedProviders;
    const std::string provider =
        scenario.source.provider.value_or(deployed.empty() ? "" : deployed.front());
    return {provider, scenario.source.model, scenario.source.adapter,
            scenario.source.adapterVersion, provider};
}

} // namespace

const policy::Grammar &grammarOf(const Scenario &scenario)
{
    return scenario.grammar ? *scenario.grammar
                            : fixtures::grammar(scenario.route == Route::Source
                                                    ? policy::Grammar::Kind::Proposal
                                                    : policy::Grammar::Kind::Interaction);
}

bool usesGrammar(const Scenario &scenario)
{
    return !scenario.isCausal() || scenario.decoder == DecoderKind::Interaction;
}

tl::expected<Bytes, kernel::ModelFailure> replyOf(const Scenario &scenario, Turn turn,
                                                  const Reply &reply)
{
    using Result = tl::expected<Bytes, kernel::ModelFailure>;
    const auto around = [&](std::string_view answer) {
        return usesGrammar(scenario) ? grammarOf(scenario).sample(answer)
                                     : fixtures::response(turn, answer);
    };
    return std::visit(
        Overloaded{
            [&](const Answer &answer) { return Result(around(answer.text)); },
            [](const ExactReply &exact) { return Result(exact.bytes); },
            [&](const SizedReply &sized) {
                return Result(usesGrammar(scenario)
                                  ? around(Bytes(sized.bytes - std::min<std::size_t>(
                                                                   sized.bytes, around({}).size()),
                                                 'x'))
                                  : fixtures::sizedResponse(turn, sized.bytes));
            },
            [](const kernel::ModelFailure &failure) { return Result(tl::unexpect, failure); }},
        reply);
}

std::optional<std::int64_t> deadlineOf(const Scenario &scenario)
{
    const auto ofPolicy =
        scenario.policy ? policy::deadlineUnder(scenario.policy->effective(), scenario.startMillis)
                              .value_or(std::nullopt)
                        : std::nullopt;
    return ofPolicy && scenario.deadlineMillis ? std::min(ofPolicy, scenario.deadlineMillis)
                                               : std::max(ofPolicy, scenario.deadlineMillis);
}

policy::RetryPlan retryPlanOf(const Scenario &scenario)
{
    const RetryScript &script = scenario.retry;
    const journal::Seed &seed = scenario.seed;
    const PolicyScript limits = scenario.policy.value_or(PolicyScript());
    policy::RetryPlan plan = {
        seed,
        {script.deploymentRoot, script.instanceRoot, {}, limits.effective(), deadlineOf(scenario)}};
    for (const std::string &provider : seed.approvedProviders)
        plan.binding.providers.push_back(
            {provider, std::ranges::count(script.unauthorized, provider) == 0});
    plan.request = {.task = wire::HexBytes::of(seed.task),
                    .observation = wire::HexBytes::of(
                        scenario.turns.front().observation.value_or(fixtures::observation({}))),
                    .proposalGrammarDigest = seed.interactionSchemaDigest,
                    .deploymentBinding = seed.deploymentPolicy,
                    .maxResponseBytes = scenario.maxResponseBytes,
                    .effectiveBudget = scenario.budgetPerTurn};
    plan.quote = {limits.quote.context,
                  limits.quote.output,
                  limits.quote.cost,
                  script.polls,
                  plan.adapterRequest(grammarOf(scenario)).size(),
                  std::min<std::uint64_t>(scenario.maxResponseBytes, policy::maxReplyBytes),
                  true,
                  std::string(nameOf(policy::OutputMode::RawText))};
    return plan;
}

SourcePlan::SourcePlan(const Scenario &scenario)
    : runtime(runtimeOf(scenario)), model(runtime, labelsOf(scenario))
{
    const SourceScript &script = scenario.source;
    binding.evaluator = source::hostEvaluator();
    binding.seed = {.lifecycle = Digest::inDomain("turnscope.lifecycle.v1", runtime.programRoot),
                    .sourceRevision = runtime.sourceRevision,
                    .deployment = model.digest(),
                    .task = wire::HexBytes::of(scenario.seed.task),
                    .taskBudget = scenario.seed.budget,
                    .proposalSchema = runtime.grammar.digest,
                    .responseLimit = scenario.maxResponseBytes,
                    .maxIterations = scenario.maxTurns.value_or(source::Limits().maxIterations),
                    .maxStages = script.maxStages,
                    .maxAttempts = script.maxAttempts,
                    .maxStepsPerStage = script.maxStepsPerStage,
                    .maxTotalSteps = script.maxTotalSteps,
                    .ceiling = scenario.seed.budget,
                    .reservationUnits = scenario.budgetPerTurn,
                    .unit = "model_attempt_units",
                    .clockDomain = script.clockDomain,
                    .initialMillis = scenario.startMillis,
                    .deadlineMillis =
                        deadlineOf(scenario).value_or(std::numeric_limits<std::int64_t>::max()),
                    .programRoot = runtime.registry.profile(runtime.programRoot).toString()};
    if (scenario.policy)
        binding.policy =
            source::bindPolicy(model, source::forSourceModel(*scenario.policy).effective());
}

Digest identityOf(const Scenario &scenario)
{
    if (scenario.route != Route::Source)
        return scenario.seed.identity();
    const SourcePlan plan(scenario);
    return plan.binding.identity(source::versionFor(plan.binding)).value();
}

} // namespace turnscope::scenario
