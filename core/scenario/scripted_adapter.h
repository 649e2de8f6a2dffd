#pragma once

#include "core/policy/adapter.h"
#include "core/scenario/host.h"

namespace turnscope::scenario {

/// Makes adapters that send what a scenario says for each attempt, and gives its quotes.
class ScriptedProviders final : public policy::AdapterFactory, public policy::Quoter
{
public:
    /// `surroundings` must outlive it and its adapters.
    ScriptedProviders(const SharedScenario &scenario, const Surroundings &surroundings)
        : m_scenario(*scenario), m_script(scenario), m_surroundings(surroundings)
    {}

    std::unique_ptr<policy::ProviderAdapter> make(const std::string &provider,
                                                  policy::AttemptId attempt) override;
    std::optional<policy::AttemptQuote> quote(Turn turn, std::uint32_t attempt,
                                              const wire::Digest &request) override;

    [[nodiscard]] const policy::AdapterCapability &capability() const { return m_capability; }
    [[nodiscard]] std::uint64_t adaptersMade() const { return m_made; }

private:
    const Scenario &m_scenario;
    Script m_script;
    const Surroundings &m_surroundings;
    std::uint64_t m_made = 0;
    policy::AdapterCapability m_capability{
        "a scenario's scripted adapter, which reaches no provider"};
};

} // namespace turnscope::scenario
