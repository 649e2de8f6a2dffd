#pragma once

#include "core/kernel/kernel_run.h"
#include "core/scenario/host.h"

namespace turnscope::scenario {

/// The seams of one run of the kernel, each doing what a scenario says for the turn.
class ScriptedSeams final : kernel::Observer,
                            kernel::BudgetHook,
                            kernel::ModelHandler,
                            kernel::Decoder,
                            kernel::Gate,
                            kernel::Effect,
                            kernel::Reducer
{
public:
    /// `surroundings` and `budget` must outlive it.
    ScriptedSeams(const SharedScenario &scenario, const Surroundings &surroundings,
                  kernel::BudgetHook &budget)
        : m_scenario(*scenario), m_script(scenario), m_surroundings(surroundings), m_budget(budget)
    {}

    /// Both refer to this object, which must outlive the run.
    [[nodiscard]] kernel::Configuration configuration() const;
    [[nodiscard]] kernel::Seams seams(kernel::JournalSink *sink);

    [[nodiscard]] bool hasTurn(Turn turn) const { return m_script.has(turn); }

private:
    const ScriptedTurn &call(Turn turn, kernel::Stage stage);

    Bytes observe(Turn turn) override;
    kernel::Refusable<std::int64_t> reserve(const kernel::ModelRequest &request) override;
    void record(const kernel::Usage &usage) override { m_budget.record(usage); }
    kernel::Refusable<void> checkDeadline() override { return m_budget.checkDeadline(); }
    tl::expected<Bytes, kernel::ModelFailure> invoke(const kernel::ModelCapability &capability,
                                                     const kernel::ModelRequest &request) override;
    [[nodiscard]] std::string schemaDigest() const override { return m_scenario.decoderSchema(); }
    kernel::Refusable<Bytes> decode(Turn turn, BytesView response) override;
    kernel::Refusable<kernel::Grant> authorize(const kernel::Proposal &proposal) override;
    kernel::Refusable<Bytes> perform(const kernel::Grant &grant,
                                     const kernel::Proposal &proposal) override;
    kernel::Reduction reduce(const kernel::Proposal &proposal) override;

    const Scenario &m_scenario;
    Script m_script;
    const Surroundings &m_surroundings;
    kernel::BudgetHook &m_budget;
    kernel::ModelCapability m_capability{"a scenario's scripted model, which reaches no provider"};
};

} // namespace turnscope::scenario
