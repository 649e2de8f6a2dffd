#include "core/scenario/kernel_host.h"

#include "core/journal/entry_codec.h"
#include "core/scenario/binding_file.h"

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
}

std::unique_ptr<kernel::Run> KernelHost::start(Surroundings surroundings)
{
    const Surroundings &around = m_surroundings.emplace(std::move(surroundings));
    if (!m_scenario)
        return std::make_unique<kernel::Recovery>(m_invocation, m_stored.entries);
    const kernel::BudgetLimits limits = {m_scenario->seed.budget, m_scenario->deadlineMillis};
    m_ledger = m_substitutes.ledger
                   ? m_substitutes.ledger(limits, around.clock, m_stored.entries)
                   : std::make_unique<kernel::BudgetLedger>(limits, around.clock, m_stored.entries);
    m_seams = std::make_unique<ScriptedSeams>(m_scenario, around, *m_ledger);
    kernel::JournalSink *store = this;
    return std::make_unique<kernel::KernelRun>(
        m_seams->configuration(), m_seams->seams(m_substitutes.commit ? &m_detour : store),
        m_stored);
}

/// The last time that the script set in the turns that the kept entries cover.
std::int64_t KernelHost::startMillis() const
{
    if (!m_scenario || m_stored.entries.empty())
        return 0;
    return lastClockSetting(*m_scenario, [this](const kernel::Position &at) {
        return at.turn <= m_stored.entries.back().turn && at.stage != Stage::Close &&
               (m_scenario->effects || (at.stage != Stage::Prepare && at.stage != Stage::Effect));
    });
}

bool KernelHost::hasScript(const kernel::Position &position) const
{
    return position.stage != Stage::Observe || m_seams->hasTurn(position.turn);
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
    return std::move(*std::exchange(m_writer, nullptr)).envelope(m_invocation, m_stored.generation);
}

audit::Inspection KernelHost::inspect()
{
    if (!m_audit)
        m_audit.emplace(m_scenario ? audit::Expectations{.binding = bindingOf(*m_scenario)}
                                   : audit::Expectations{.invocation = m_invocation});
    return m_audit->update(m_stored.entries, m_stored.generation);
}

} // namespace turnscope::scenario
