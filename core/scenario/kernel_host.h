#pragma once

#include "core/audit/live_audit.h"
#include "core/policy/budget_hooks.h"
#include "core/scenario/scripted_adapter.h"
#include "core/scenario/scripted_seams.h"

namespace turnscope::scenario {

/// The host of the version 1 kernel: plain, priced or migrated, with or without a model policy.
class KernelHost : public HostOf<journal::Entry>
{
public:
    /// Without a scenario, its runs go only as far as the kept entries, which is enough for a
    /// replay.
    KernelHost(SharedScenario scenario, wire::Digest invocation, kernel::Checkpoint kept,
               Substitutes substitutes);

    [[nodiscard]] wire::Digest invocation() const override { return m_invocation; }
    [[nodiscard]] std::unique_ptr<kernel::Run> start(Surroundings surroundings) override;
    [[nodiscard]] std::int64_t startMillis() const override;
    [[nodiscard]] bool hasScript(const kernel::Position &position) const override;
    [[nodiscard]] std::int64_t charged() const override
    {
        return m_ledger ? m_ledger->committed() : 0;
    }

    [[nodiscard]] ModelDetails details() const override;

    void writeEntry(wire::JsonWriter &json, EntryIndex index) const override;
    [[nodiscard]] std::optional<kernel::Position> announcedBy(EntryIndex index) const override;
    [[nodiscard]] journal::RecoveryState state() override { return validator().state(); }
    [[nodiscard]] std::int64_t committed() override
    {
        return saturatingAdd(carried(), kernel::reservedIn(m_stored.entries));
    }

    void writeAhead() override;
    [[nodiscard]] journal::JournalFile envelope() override;
    [[nodiscard]] audit::Inspection inspect() override;

private:
    /// Passes commits through a substitute.
    class Detour : public kernel::JournalSink
    {
    public:
        explicit Detour(KernelHost &host) : m_host(host) {}
        bool commit(const kernel::Commit &commit) override
        {
            return m_host.m_substitutes.commit(commit, m_host);
        }

    private:
        KernelHost &m_host;
    };

    bool commit(const kernel::Commit &commit) override;
    journal::Validator &validator();
    [[nodiscard]] std::int64_t carried() const;
    [[nodiscard]] policy::PricedHeader pricedHeader() const;
    /// Why no run may start, if none may.
    [[nodiscard]] std::optional<std::string_view> refusal() const;
    /// Whether a migration checkpoint could take one more turn.
    [[nodiscard]] bool hasRoomAfter(std::size_t entryBytes) const;
    /// The ledger, inside the hooks that the scenario asks for.
    kernel::BudgetHook &makeBudget();

    SharedScenario m_scenario;
    wire::Digest m_invocation;
    Substitutes m_substitutes;
    Detour m_detour{*this};
    std::unique_ptr<kernel::BudgetLedger> m_ledger;
    std::optional<policy::PricedHook> m_pricedHook;
    std::optional<ScriptedProviders> m_quoter;
    std::optional<policy::PolicyLedger> m_policyLedger;
    std::optional<policy::PolicyHook> m_policyHook;
    std::unique_ptr<ScriptedSeams> m_seams;
    std::optional<journal::Validator> m_validator;
    std::unique_ptr<journal::JournalWriter> m_writer;
    std::optional<audit::LiveAudit> m_audit;
};

} // namespace turnscope::scenario
