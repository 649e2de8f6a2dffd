#pragma once

#include "core/policy/migrate.h"
#include "core/source/model_binding.h"

/// The parts of a scenario that only some routes have. Each is a record, which a scenario file may
/// give in part: what it leaves out keeps the value here.
namespace turnscope::scenario {

using wire::Field;

/// A way in which a scripted adapter misbehaves.
enum class AdapterFault {
    NoAdapter,
    OtherIdentity,
    AmbientEndpoint,
    UnsafeRetryable,
    NoStreaming,
    NoRawText,
    SmallRequests,
    SmallResponses,
    StartRefused,
    DeltaAfterCompletion,
    UsageAfterCompletion,
    DuplicateCompletion,
    FallingUsage,
    NegativeCost,
    NoCompletion,
    OtherSettlement,
    NeverEnds,
};
constexpr auto wireNames(AdapterFault /*tag*/)
{
    return nameList("no_adapter", "other_identity", "ambient_endpoint", "unsafe_retryable",
                    "no_streaming", "no_raw_text", "small_requests", "small_responses",
                    "start_refused", "delta_after_completion", "usage_after_completion",
                    "duplicate_completion", "falling_usage", "negative_cost", "no_completion",
                    "other_settlement", "never_ends");
}

/// How an adapter sends a reply.
struct StreamScript {
    std::uint32_t chunkBytes = 64; ///< 0 sends it whole.
    std::uint32_t stalls = 0;      ///< Polls that give nothing, after the first chunk.
    policy::ReportedUsage usage;
    std::optional<AdapterFault> fault;
    std::optional<policy::OutcomeClass> outcomeClass; ///< What the host makes of a failure.
    using Self = StreamScript;
    static constexpr auto fields =
        std::tuple{Field{"chunk_bytes", &Self::chunkBytes}, Field{"stalls", &Self::stalls},
                   Field{"usage", &Self::usage}, Field{"fault", &Self::fault},
                   Field{"class", &Self::outcomeClass}};
    bool operator==(const StreamScript &) const = default;
};

struct PolicyScript : policy::LimitSets {
    policy::Amounts quote; ///< For a turn that has none of its own.
    static constexpr auto fields =
        std::tuple_cat(std::tuple{Field{"quote", &PolicyScript::quote}}, LimitSets::fields);
    bool operator==(const PolicyScript &) const = default;
};

/// What a deployment is known by.
struct Roots {
    std::string deploymentRoot = std::string("sha256:").append(64, '3');
    std::string instanceRoot = std::string("sha256:").append(64, '4');
    static constexpr auto rootFields = std::tuple{Field{"deployment_root", &Roots::deploymentRoot},
                                                  Field{"instance_root", &Roots::instanceRoot}};
    bool operator==(const Roots &) const = default;
};

struct RetryScript : Roots {
    std::vector<std::string> unauthorized; ///< Of the seed's providers.
    std::uint64_t polls = 10000;
    std::optional<std::uint64_t> backOffRefusedAt;
    using Self = RetryScript;
    static constexpr auto fields = std::tuple_cat(
        std::tuple{Field{"unauthorized", &Self::unauthorized}, Field{"polls", &Self::polls},
                   Field{"back_off_refused_at", &Self::backOffRefusedAt}},
        rootFields);
    bool operator==(const RetryScript &) const = default;
};

/// A way in which a host wires a source run wrongly, so that its refusal can be shown.
enum class Mistake {
    MissingCapability,
    ForeignPolicy,
    ForeignCheckpoint,
    OtherSchema,
    OtherRevision,
    ForeignCapability,
    FrozenProposals,
    ReusedSource,
    OtherRuntime,
    DurableEntry
};
constexpr auto wireNames(Mistake /*tag*/)
{
    return nameList("missing_capability", "foreign_policy", "foreign_checkpoint", "other_schema",
                    "other_revision", "foreign_capability", "frozen_proposals", "reused_source",
                    "other_runtime", "durable_entry");
}

enum class SourceForm { Checkpointed, Bound };
constexpr auto wireNames(SourceForm /*tag*/)
{
    return nameList("checkpointed", "bound");
}

/// The clock that a resumed run finds, where it is not the one that the first run left.
struct ResumeClock {
    std::optional<std::string> domain;
    std::optional<std::int64_t> millis;
    static constexpr auto fields =
        std::tuple{Field{"domain", &ResumeClock::domain}, Field{"millis", &ResumeClock::millis}};
    bool operator==(const ResumeClock &) const = default;
};

struct SourceScript : Roots {
    SourceForm form = SourceForm::Checkpointed;
    std::optional<std::string> provider; ///< The seed's first, if not set.
    std::string model = "fixture-model";
    std::string adapter = "scripted";
    std::string adapterVersion = "1";
    std::string revision = "fixture revision"; ///< Its digest is the source revision.
    std::vector<std::string> grants;
    std::uint64_t maxRequestBytes = 65536;
    std::uint32_t maxAttempts = 4;
    std::uint32_t maxStages = 12289;
    std::uint64_t maxStepsPerStage = 1000;
    std::uint64_t maxTotalSteps = 1000000000;
    std::string clockDomain = "turnscope.scenario";
    source::EffectRegistry registry;
    ResumeClock resumeClock;
    std::vector<Mistake> mistakes;
    using Self = SourceScript;
    static constexpr auto fields = std::tuple_cat(
        std::tuple{Field{"form", &Self::form}, Field{"provider", &Self::provider},
                   Field{"model", &Self::model}, Field{"adapter", &Self::adapter},
                   Field{"adapter_version", &Self::adapterVersion},
                   Field{"revision", &Self::revision}, Field{"grants", &Self::grants},
                   Field{"max_request_bytes", &Self::maxRequestBytes},
                   Field{"max_attempts", &Self::maxAttempts}, Field{"max_stages", &Self::maxStages},
                   Field{"max_steps_per_stage", &Self::maxStepsPerStage},
                   Field{"max_total_steps", &Self::maxTotalSteps},
                   Field{"clock_domain", &Self::clockDomain}, Field{"mistakes", &Self::mistakes}},
        rootFields,
        std::tuple{Field{"registry", &Self::registry}, Field{"resume_clock", &Self::resumeClock}});

    [[nodiscard]] bool makes(Mistake mistake) const
    {
        return std::ranges::count(mistakes, mistake) > 0;
    }
    bool operator==(const SourceScript &) const = default;
};

} // namespace turnscope::scenario
