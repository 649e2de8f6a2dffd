#include "core/scenario/binding_file.h"

#include "core/scenario/object_reader.h"
#include "core/scenario/plans.h"

namespace turnscope::scenario {
namespace {

using audit::Binding;
using wire::Field;

/// A causal seed as a binding file has it: every key, and the task in hex.
struct StoredSeed {
    std::string programRoot;
    std::string deploymentPolicy;
    wire::HexBytes task;
    std::int64_t budget = 0;
    std::string interactionSchemaDigest;
    std::vector<std::string> approvedProviders;
    static constexpr auto fields =
        std::tuple{Field{"program_root", &StoredSeed::programRoot},
                   Field{"deployment_policy", &StoredSeed::deploymentPolicy},
                   Field{"task", &StoredSeed::task},
                   Field{"budget", &StoredSeed::budget},
                   Field{"interaction_schema_digest", &StoredSeed::interactionSchemaDigest},
                   Field{"approved_providers", &StoredSeed::approvedProviders}};
};

Binding readSeedBinding(ObjectReader &in)
{
    const auto seed = in.require<StoredSeed>("seed");
    in.ignore("derived");
    return audit::SeedBinding{{seed.programRoot, seed.deploymentPolicy, seed.task.bytes(),
                               seed.budget, seed.interactionSchemaDigest, seed.approvedProviders},
                              std::nullopt,
                              in.get<policy::RetryBinding>("binding"),
                              in.get<policy::StoredRequest>("request"),
                              in.get<policy::Quote>("quote")};
}

} // namespace

std::shared_ptr<const Binding> bindingOf(const Scenario &scenario)
{
    if (scenario.route == Route::Source)
        return std::make_shared<const Binding>(SourcePlan(scenario).binding);
    audit::SeedBinding bound = {scenario.seed, scenario.maxResponseBytes};
    if (scenario.route == Route::Retry) {
        const policy::RetryPlan plan = retryPlanOf(scenario);
        bound = {plan.seed, std::nullopt, plan.binding, plan.request, plan.quote};
    }
    return std::make_shared<const Binding>(std::move(bound));
}

tl::expected<std::shared_ptr<const Binding>, ScenarioError> readBinding(const wire::Buffer &text,
                                                                        const SchemaLoader &load)
{
    // A binding keeps its bytes in hex, as views into the text.
    const wire::SharedBuffer owner = wire::share(wire::Buffer(text.view()));
    const auto root = parseForPeople(owner->view());
    if (!root)
        return tl::unexpected(root.error());
    if (root->find("turns") != nullptr)
        return readScenario(text, load).map([](const Scenario &scenario) {
            return bindingOf(scenario);
        });
    const wire::JsonValue *seed = root->find("seed");
    if (seed == nullptr && root->find("deadline_millis") == nullptr)
        return tl::unexpected(ScenarioError{ScenarioError::Problem::NotABinding});

    ObjectReader::File file = {owner->view(), std::nullopt, owner};
    Binding binding;
    ObjectReader::with(file, {}, root->value, [&](ObjectReader &in) {
        if (seed == nullptr) {
            binding = in.record<source::Config>();
            in.ignoreTheRest();
        } else {
            binding = wire::expand(*seed).find("approved_providers") != nullptr
                          ? readSeedBinding(in)
                          : in.record<source::Binding>();
        }
    });
    if (file.error)
        return tl::unexpected(std::move(*file.error));
    return std::make_shared<const Binding>(std::move(binding));
}

} // namespace turnscope::scenario
