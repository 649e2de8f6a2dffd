#pragma once

#include "core/kernel/run.h"
#include "core/policy/grammar.h"
#include "core/policy/policy_ledger.h"
#include "core/source/binding.h"

/// What ties an agent's `propose` step to one provider adapter.
namespace turnscope::source {

/// The operations that an authorized proposal may reach, and the ceilings on them.
struct EffectRegistry {
    std::vector<std::string> operations = {"agent.read"};
    std::uint32_t maxCalls = 4096;
    std::uint64_t maxArgumentBytes = 65536;
    std::uint64_t maxResultBytes = 65536;
    std::uint64_t maxTotalBytes = std::uint64_t{64} << 20U;
    using Self = EffectRegistry;
    static constexpr auto fields =
        std::tuple{Field{"operations", &Self::operations}, Field{"max_calls", &Self::maxCalls},
                   Field{"max_argument_bytes", &Self::maxArgumentBytes},
                   Field{"max_result_bytes", &Self::maxResultBytes},
                   Field{"max_total_bytes", &Self::maxTotalBytes}};

    /// What a journal has for its program root, so that any change to these refuses recovery.
    [[nodiscard]] Digest profile(std::string_view programRoot) const;
    bool operator==(const EffectRegistry &) const = default;
};

/// An agent as it is deployed. With no compiler here, the host declares all of it.
struct Runtime {
    struct Model {
        std::string provider;
        std::string model;
        std::vector<std::string> capabilities;
    };

    std::string programRoot;
    std::string deploymentRoot;
    std::string instanceRoot;
    std::string deployment;
    std::string boundDeployment;
    Digest sourceRevision;
    policy::Grammar grammar;
    std::vector<std::string> grants;
    std::vector<std::string> requiredCapabilities;
    std::vector<Model> models;
    std::uint64_t maxRequestBytes = 0;
    std::uint64_t maxResponseBytes = 0;
    EffectRegistry registry;
};

/// The host's names for the model and the adapter that it chose.
struct ModelLabels {
    std::string provider;
    std::string model;
    std::string adapter;
    std::string adapterVersion;
    std::string profile;
};

struct ModelBinding : ModelLabels {
    std::string deploymentRoot;
    std::string instanceRoot;
    std::string deployment;
    std::string boundDeployment;
    Digest sourceRevision;
    Digest proposalSchema;
    std::vector<std::string> grants;
    std::vector<std::string> requiredCapabilities;
    std::uint64_t maxRequestBytes = 0;
    std::uint64_t maxResponseBytes = 0;
    using Self = ModelBinding;
    static constexpr auto fields =
        std::tuple{Field{"deployment_root", &Self::deploymentRoot},
                   Field{"instance_root", &Self::instanceRoot},
                   Field{"deployment", &Self::deployment},
                   Field{"binding", &Self::boundDeployment},
                   Field{"source_revision", &Self::sourceRevision},
                   Field{"proposal_schema", &Self::proposalSchema},
                   Field{"grants", &Self::grants},
                   Field{"required_model_capabilities", &Self::requiredCapabilities},
                   Field{"provider", &Self::provider},
                   Field{"model", &Self::model},
                   Field{"adapter", &Self::adapter},
                   Field{"adapter_version", &Self::adapterVersion},
                   Field{"profile", &Self::profile},
                   Field{"max_request_bytes", &Self::maxRequestBytes},
                   Field{"max_response_bytes", &Self::maxResponseBytes}};

    ModelBinding(const Runtime &runtime, ModelLabels labels);

    [[nodiscard]] Digest digest() const;
    /// Why it may not be used with the runtime that it was made from, if it may not.
    [[nodiscard]] std::optional<kernel::Refused> refusal(const Runtime &runtime) const;
    /// Whether it has that runtime's roots, revision and schema.
    [[nodiscard]] bool isOf(const Runtime &runtime) const;
};

/// Ties an adapter to one binding. It is never stored, or derived from a reply.
class BindingCapability
{
public:
    explicit BindingCapability(const ModelBinding &binding) : m_binding(binding.digest()) {}
    [[nodiscard]] bool matches(const ModelBinding &binding) const
    {
        return m_binding == binding.digest();
    }

private:
    Digest m_binding;
};

/// The limits as this route reads them: no switch of provider, and for the source and the
/// deployment, as many tokens in all as one attempt may have.
[[nodiscard]] policy::LimitSets forSourceModel(const policy::LimitSets &given);
/// The effective policy for a binding, as a version 6 journal's identity has it.
[[nodiscard]] Policy bindPolicy(const ModelBinding &binding, const policy::PolicyLimits &limits);
[[nodiscard]] policy::PolicyLimits limitsOf(const Policy &policy);

/// Stands for stages that a host has declared. The reference's own value says that its interpreter
/// ran them, so no other runner may use that.
[[nodiscard]] Digest hostEvaluator();

} // namespace turnscope::source
