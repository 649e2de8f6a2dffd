#include "core/scenario/kernel_host.h"

#include "core/audit/formats/formats.h"
#include "core/journal/entry_codec.h"
#include "core/scenario/binding_file.h"
#include "core/scenario/plans.h"

namespace turnscope::scenario {

using kernel::Stage;

KernelHost::KernelHost(SharedScenario scenario, wire::Digest invocation, kernel::Checkpoint kept,
                       Substitutes substitutes)
    : HostOf(std::move(kept)),
      m_scenario(std::move(scenario)),
      m_invocation(m_scenario ? m_scenario->seed.identity() : invocation),
      m_substitutes(std::move(substitutes))
{
    if (m_scenario)
        m_stored.entries.reserve(journal::mostEntriesIn(turnCount(*m_scenario)));
    if (m_scenario && m_scenario->migration) // The hand-off is the first generation.
        m_stored.generation = std::max<std::uint64_t>(m_stored.generation, 1);
}

std::int64_t KernelHost::carried() const
{
    return m_scenario && m_scenario->migration ? m_scenario->migration->handoff.carriedBudget() : 0;
}

policy::PricedHeader KernelHost::pricedHeader() const
{
    policy::PricedHeader header = policy::pricedHeader(m_invocation, m_scenario->pricing,
                                                       m_scenario->succeeds, m_stored.entries);
    header.generation = m_stored.generation;
    return header;
}

std::optional<std::string_view> KernelHost::refusal() const
{
    const Scenario &scenario = *m_scenario;
    if (const auto unfit = scenario.migration ? scenario.migration->refusalOf(scenario.seed)
                           : scenario.route == Route::Priced ? policy::refusalOf(pricedHeader())
                                                             : std::nullopt)
        return nameOf(*unfit);
    if (scenario.migration && !hasRoomAfter(0))
        return "migration_too_large";
    const auto deadline =
        scenario.policy ? policy::deadlineUnder(scenario.policy->effective(), scenario.startMillis)
                        : std::nullopt;
    if (!deadline)
        return deadline.error() == policy::LimitFault::DeadlineOverflow
                   ? "model_policy_invalid_deadline"
                   : nameOf(deadline.error());
    const auto &providers = scenario.seed.approvedProviders;
    if (scenario.policy &&
        (providers.empty() || providers.front().empty() || providers.front().size() > 256))
        return "model_policy_provider_refused";
    return std::nullopt;
}

kernel::BudgetHook &KernelHost::makeBudget()
{
    const Surroundings &around = m_surroundings.value();
    const kernel::BudgetLimits limits = {m_scenario->seed.budget, m_scenario->deadlineMillis,
                                         carried()};
    m_ledger = m_substitutes.ledger
                   ? m_substitutes.ledger(limits, around.clock, m_stored.entries)
                   : std::make_unique<kernel::BudgetLedger>(limits, around.clock, m_stored.entries);
    kernel::BudgetHook *budget = m_ledger.get();
    if (m_scenario->route == Route::Priced)
        budget = &m_pricedHook.emplace(m_scenario->pricing,
                                       pricedHeader().fold(std::nullopt).value(), *m_ledger);
    if (!m_scenario->policy)
        return *budget;
    ScriptedProviders &quoter = m_quoter.emplace(m_scenario, around);
    policy::PolicyLedger &ledger =
        m_policyLedger.emplace(m_scenario->policy->effective(), std::vector<policy::ProviderSlot>(),
                               deadlineOf(*m_scenario), around.clock, around.cancellation);
    // The journal does not hold a policy's charges, but the script gives the same quotes again.
    const std::uint32_t scripted = turnCount(*m_scenario);
    for (const journal::Entry &entry : m_stored.entries) {
        if (entry.as<journal::RequestIntent>() != nullptr)
            ledger.restore(policy::AttemptKind::Fresh,
                           entry.turn.value < scripted ? quoter.quote(entry.turn, 0, {})->amounts
                                                       : m_scenario->policy->quote);
    }
    return m_policyHook.emplace(ledger, quoter, *budget);
}

ModelDetails KernelHost::details() const
{
    return m_policyLedger
               ? ModelDetails{.limits = m_scenario->policy, .totals = m_policyLedger->totals()}
               : ModelDetails();
}

bool KernelHost::hasRoomAfter(std::size_t entryBytes) const
{
    constexpr std::size_t turnBytes = 8192;
    const std::size_t used =
        entryBytes + m_scenario->migration.value().state.hex().size() + turnBytes;
    return used <= policy::maxMigrationBytes &&
           (policy::maxMigrationBytes - used) / 2 >= m_scenario->maxResponseBytes;
}

bool KernelHost::commit(const kernel::Commit &commit)
{
    // A migration checkpoint is limited in size, so no turn opens without room for its reply.
    if (m_scenario->migration && commit.entries.back().as<journal::TurnOpened>() != nullptr) {
        writeAhead();
        if (!hasRoomAfter(m_writer->bytes()))
            return false;
    }
    return HostOf::commit(commit);
}

std::unique_ptr<kernel::Run> KernelHost::start(Surroundings surroundings)
{
    const Surroundings &around = m_surroundings.emplace(std::move(surroundings));
    if (!m_scenario)
        return std::make_unique<kernel::Recovery>(m_invocation, m_stored.entries);
    if (const auto name = refusal())
        return std::make_unique<kernel::RefusedRun>(kernel::Refused::named(*name), Stage::Observe);
    m_seams = std::make_unique<ScriptedSeams>(m_scenario, around, makeBudget());
    kernel::JournalSink *store = this;
    return std::make_unique<kernel::KernelRun>(
        m_seams->configuration(), m_seams->seams(m_substitutes.commit ? &m_detour : store),
        m_stored);
}

/// The last time that the script set in the turns that the kept entries cover.
std::int64_t KernelHost::startMillis() const
{
    if (!m_scenario || m_stored.entries.empty())
        return m_scenario ? m_scenario->startMillis : 0;
    return lastClockSetting(*m_scenario, [this](const kernel::Position &at) {
        return at.turn <= m_stored.entries.back().turn && at.stage != Stage::Close &&
               (m_scenario->effects || (at.stage != Stage::Prepare && at.stage != Stage::Effect));
    });
}

bool KernelHost::hasScript(const kernel::Position &position) const
{
    return position.stage != Stage::Observe || !m_seams || m_seams->hasTurn(position.turn);
}

void KernelHost::writeEntry(wire::JsonWriter &json, EntryIndex index) const
{
    journal::writeEntry(json, index, m_stored.entries[index.value]);
}

std::optional<kernel::Position> KernelHost::announcedBy(EntryIndex index) const
{
    const journal::Entry &entry = m_stored.entries[index.value];
    if (entry.as<journal::RequestIntent>() != nullptr)
        return kernel::Position{.turn = entry.turn, .stage = Stage::Invoke};
    if (entry.as<journal::EffectIntent>() != nullptr)
        return kernel::Position{.turn = entry.turn, .stage = Stage::Effect};
    return std::nullopt;
}

journal::Validator &KernelHost::validator()
{
    return upToDate(m_validator, [this] { m_validator.emplace(m_invocation); });
}

void KernelHost::writeAhead()
{
    if (!m_writer)
        m_writer = std::make_unique<journal::JournalWriter>();
    m_writer->update(m_stored.entries);
}

journal::JournalFile KernelHost::envelope()
{
    writeAhead();
    const auto writer = std::exchange(m_writer, nullptr);
    if (m_scenario && m_scenario->migration)
        return refusal() ? journal::JournalFile()
                         : std::move(*writer).within(
                               m_scenario->migration->header(m_invocation, m_stored.generation));
    if (entries() == 0)
        return {};
    if (m_scenario && m_scenario->route == Route::Priced)
        return std::move(*writer).within(pricedHeader());
    return std::move(*writer).envelope(m_invocation, m_stored.generation);
}

audit::Inspection KernelHost::inspect()
{
    if (m_scenario && (m_scenario->migration || m_scenario->route == Route::Priced))
        return inspectEnvelope(*m_scenario, m_scenario->migration ? audit::migrationFormat
                                                                  : audit::pricedFormat);
    if (!m_audit)
        m_audit.emplace(m_scenario ? audit::Expectations{.binding = bindingOf(*m_scenario)}
                                   : audit::Expectations{.invocation = m_invocation});
    return m_audit->update(m_stored.entries, m_stored.generation);
}

} // namespace turnscope::scenario
