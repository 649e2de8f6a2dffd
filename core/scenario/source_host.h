#pragma once

#include "core/scenario/plans.h"
#include "core/scenario/scripted_adapter.h"
#include "core/source/source_run.h"

namespace turnscope::scenario {

/// The host of the source model operation. It declares the agent's stages from the script.
class SourceHost final : public HostOf<source::Entry>, source::Agent, source::EffectHandler
{
public:
    SourceHost(SharedScenario scenario, source::Checkpoint kept, std::uint32_t earlierRuns);

    [[nodiscard]] wire::Digest invocation() const override { return m_invocation; }
    [[nodiscard]] std::unique_ptr<kernel::Run> start(Surroundings surroundings) override;
    [[nodiscard]] std::int64_t startMillis() const override;
    [[nodiscard]] bool hasScript(const kernel::Position &position) const override;
    [[nodiscard]] std::int64_t charged() const override
    {
        return m_run != nullptr ? m_run->totals().modelUnits : 0;
    }
    [[nodiscard]] ModelDetails details() const override;

    void writeEntry(wire::JsonWriter &json, EntryIndex index) const override
    {
        source::writeEntry(json, index, m_stored.entries[index.value]);
    }
    [[nodiscard]] std::optional<kernel::Position> announcedBy(EntryIndex index) const override;
    [[nodiscard]] journal::RecoveryState state() override;
    [[nodiscard]] std::int64_t committed() override
    {
        return validator().folds().totals().modelUnits;
    }
    [[nodiscard]] journal::JournalFile envelope() override;
    [[nodiscard]] audit::Inspection inspect() override;

private:
    Bytes initialize() override { return m_scenario->seed.task; }
    Bytes observe(Turn turn, BytesView state) override;
    std::optional<source::ProposalRefusal> refusalOf(source::At at, BytesView reply) override;
    tl::expected<source::EffectRequest, source::GateRefusal> authorize(source::At at,
                                                                       BytesView proposal) override;
    std::optional<Bytes> perform(source::At at, const source::EffectRequest &request) override;
    kernel::Reduction reduce(source::At at, BytesView proposal, BytesView result) override;

    const ScriptedTurn &call(source::At at, kernel::Stage stage);
    /// As the scenario has them, with its mistakes.
    [[nodiscard]] source::ModelSource::Parts parts();
    source::Validator &validator();

    SharedScenario m_scenario;
    Script m_script;
    SourcePlan m_plan;
    wire::Digest m_invocation;
    source::Runtime m_runtime; ///< The one that is run, which by mistake may not be the plan's.
    std::uint32_t m_earlierRuns;
    std::optional<ScriptedProviders> m_providers;
    std::unique_ptr<source::ModelSource> m_model;
    const source::SourceRun *m_run = nullptr;
    std::optional<source::Validator> m_validator;
};

} // namespace turnscope::scenario
