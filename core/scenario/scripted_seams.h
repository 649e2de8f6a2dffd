#pragma once

#include "core/kernel/budget_ledger.h"
#include "core/scenario/scenario.h"

namespace turnscope::scenario {

/// Told of each seam call as it begins.
using CallListener = std::function<void(Turn, kernel::Stage)>;

/// The seams of one run, each doing what a scenario says for the turn.
class ScriptedSeams final : kernel::Observer,
                            kernel::Clock,
                            kernel::BudgetHook,
                            kernel::ModelHandler,
                            kernel::Decoder,
                            kernel::Gate,
                            kernel::Effect,
                            kernel::Reducer
{
public:
    /// The ledger and the clock start from the `kept` entries.
    ScriptedSeams(SharedScenario scenario, std::span<const journal::Entry> kept,
                  CallListener listener);

    /// Both refer to this object, which must outlive the run.
    [[nodiscard]] kernel::Configuration configuration() const;
    [[nodiscard]] kernel::Seams seams(kernel::JournalSink *sink, std::stop_token cancellation);

    [[nodiscard]] bool hasTurn(Turn turn) const { return turn.value < m_ends.back(); }
    [[nodiscard]] std::int64_t nowMillis() const override { return m_nowMillis; }
    void setClock(std::int64_t millis) { m_nowMillis = millis; }

private:
    [[nodiscard]] const ScriptedTurn &script(Turn turn) const;
    const ScriptedTurn &call(Turn turn, kernel::Stage stage);

    Bytes observe(Turn turn) override;
    kernel::Refusable<std::int64_t> reserve(const kernel::ModelRequest &request) override;
    void record(const kernel::Usage &usage) override { m_ledger.record(usage); }
    kernel::Refusable<void> checkDeadline() override { return m_ledger.checkDeadline(); }
    tl::expected<Bytes, kernel::ModelFailure> invoke(const kernel::ModelCapability &capability,
                                                     const kernel::ModelRequest &request) override;
    [[nodiscard]] std::string schemaDigest() const override;
    kernel::Refusable<Bytes> decode(Turn turn, BytesView response) override;
    kernel::Refusable<kernel::Grant> authorize(const kernel::Proposal &proposal) override;
    kernel::Refusable<Bytes> perform(const kernel::Grant &grant,
                                     const kernel::Proposal &proposal) override;
    kernel::Reduction reduce(const kernel::Proposal &proposal) override;

    SharedScenario m_scenario;
    CallListener m_listener;
    std::vector<std::uint32_t> m_ends; ///< The turn after each item of the script.
    std::int64_t m_nowMillis;
    kernel::BudgetLedger m_ledger;
    kernel::ModelCapability m_capability{"a scenario's scripted model, which reaches no provider"};
};

} // namespace turnscope::scenario
