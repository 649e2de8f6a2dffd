#include "core/kernel/kernel_run.h"

#include <cassert>

// How a run starts, moves and writes. The stages themselves are in kernel_stages.cpp.

namespace turnscope::kernel {

KernelRun::KernelRun(Configuration configuration, Seams seams, Checkpoint start)
    : m_configuration(std::move(configuration)),
      m_seams(std::move(seams)),
      m_identity(m_configuration.seed.identity()),
      m_storedEntries(start.entries.size()),
      m_generation(start.generation)
{
    if (!start.entries.empty())
        m_recovery.emplace(m_identity, std::move(start.entries));
    else
        m_journal.reserve(journal::mostEntriesIn(m_configuration.maxTurns));
}

Position KernelRun::position() const
{
    return m_recovery ? m_recovery->position() : m_position;
}

Step KernelRun::step()
{
    assert(!ending());
    if (!std::exchange(m_schemaChecked, true) &&
        m_seams.decoder.schemaDigest() != m_configuration.seed.interactionSchemaDigest)
        return refuse({RunError::SchemaDrift});
    if (m_recovery)
        return recover();

    Step step = advance();
    if (const auto &ended = ending(); ended && std::holds_alternative<Refused>(*ended))
        step.verdict = Verdict::Refused;
    return step;
}

Step KernelRun::recover()
{
    Recovery &recovery = m_recovery.value();
    Step step = recovery.step();
    const auto &ended = recovery.ending();
    if (!ended)
        return step;

    m_journal = recovery.takeJournal();
    const auto turn = recovery.resumeTurn();
    if (!turn) {
        end(*ended);
        return step;
    }
    for (const journal::Entry &entry : m_journal) {
        if (const auto *consumed = entry.as<journal::AuthorizationConsumed>())
            m_usedGrants.insert(consumed->grantDigest);
    }
    m_position.turn = *turn;
    m_recovery.reset();
    step.verdict = Verdict::Resumed;
    return step;
}

Step KernelRun::advance()
{
    const bool before = m_position.moment == Moment::Before;
    switch (m_position.stage) {
    case Stage::Observe:
        return before ? observe() : recordObservation();
    case Stage::Reserve:
        return before ? reserve() : recordIntent();
    case Stage::Invoke:
        return before ? invoke() : recordReply();
    case Stage::Decode:
        return before ? decode() : recordProposal();
    case Stage::Authorize:
        return before ? authorize() : recordGrant();
    case Stage::Prepare:
        return prepare();
    case Stage::Effect:
        return before ? perform() : recordEffect();
    case Stage::Reduce:
        return before ? reduce() : recordReduction();
    case Stage::Recover:
    case Stage::Initialize:
    case Stage::Close:
        break;
    }
    return close();
}

void KernelRun::hold(journal::EntryBody body)
{
    m_journal.push_back({m_position.turn, std::move(body)});
}

bool KernelRun::write(journal::EntryBody body)
{
    hold(std::move(body));
    if (m_seams.sink == nullptr)
        return true;
    const auto generation = saturatingAdd<std::uint64_t>(m_generation, 1);
    if (!m_seams.sink->commit({m_identity, generation, m_journal, m_storedEntries})) {
        end(Refused{RunError::PersistenceFailed});
        return false;
    }
    m_generation = generation;
    m_storedEntries = m_journal.size();
    return true;
}

Step KernelRun::called()
{
    Step step = {m_position, Verdict::Called};
    m_position.moment = Moment::During;
    return step;
}

Step KernelRun::moveTo(Stage stage, Verdict verdict, std::string reason, std::int64_t amount)
{
    Step step = {m_position, verdict, std::move(reason), amount};
    if (!ending())
        m_position = {.turn = stage == Stage::Observe ? m_position.turn.next() : m_position.turn,
                      .stage = stage};
    return step;
}

Step KernelRun::conclude(Finished closing, Verdict verdict, std::string reason, std::int64_t amount)
{
    m_turn.closing = std::move(closing);
    return moveTo(Stage::Close, verdict, std::move(reason), amount);
}

Step KernelRun::fail(journal::FailurePayload payload, Verdict verdict, std::string reason,
                     std::int64_t amount)
{
    return conclude({journal::Outcome::Fail, Bytes(nameOf(payload))}, verdict, std::move(reason),
                    amount);
}

Step KernelRun::stop(Ending ending, Verdict verdict)
{
    end(std::move(ending));
    return {position(), verdict};
}

} // namespace turnscope::kernel
