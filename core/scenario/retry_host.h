#pragma once

#include "core/scenario/plans.h"
#include "core/scenario/scripted_adapter.h"

namespace turnscope::scenario {

/// The host of a request that may be retried. Each item of the script is an attempt.
class RetryHost final : public HostOf<policy::RetryEntry>, policy::RetryJudge
{
public:
    RetryHost(SharedScenario scenario, policy::RetryCheckpoint kept)
        : HostOf(std::move(kept)),
          m_scenario(std::move(scenario)),
          m_script(m_scenario),
          m_plan(retryPlanOf(*m_scenario))
    {}

    [[nodiscard]] wire::Digest invocation() const override { return m_plan.seed.identity(); }
    [[nodiscard]] std::unique_ptr<kernel::Run> start(Surroundings surroundings) override;
    [[nodiscard]] std::int64_t startMillis() const override;
    [[nodiscard]] bool hasScript(const kernel::Position & /*position*/) const override
    {
        return true;
    }
    [[nodiscard]] std::int64_t charged() const override
    {
        return m_run->ledger().totals().reserved.cost;
    }
    [[nodiscard]] ModelDetails details() const override;

    void writeEntry(wire::JsonWriter &json, EntryIndex index) const override
    {
        policy::writeEntry(json, m_stored.entries[index.value]);
    }
    [[nodiscard]] std::optional<kernel::Position> announcedBy(EntryIndex index) const override;
    [[nodiscard]] journal::RecoveryState state() override { return validator().state(); }
    [[nodiscard]] std::int64_t committed() override { return validator().totals().cost; }
    [[nodiscard]] journal::JournalFile envelope() override
    {
        return entries() > 0 ? m_plan.write(m_stored.entries) : journal::JournalFile();
    }
    [[nodiscard]] audit::Inspection inspect() override;

private:
    policy::OutcomeClass classify(std::uint32_t attempt,
                                  const kernel::ModelFailure &failure) override;
    bool backOff(std::uint64_t count) override
    {
        return count != m_scenario->retry.backOffRefusedAt;
    }
    bool decodes(std::uint32_t attempt, BytesView reply) override;
    policy::RetryValidator &validator();

    SharedScenario m_scenario;
    Script m_script;
    policy::RetryPlan m_plan;
    std::optional<ScriptedProviders> m_providers;
    const policy::RetryRun *m_run = nullptr;
    std::optional<policy::RetryValidator> m_validator;
};

} // namespace turnscope::scenario
