#include "core/kernel/recovery.h"

namespace turnscope::kernel {

using journal::RecoveryState;

Recovery::Recovery(const journal::Digest &identity, journal::Journal kept)
    : m_kept(std::move(kept)), m_validator(identity)
{}

Position Recovery::position() const
{
    return {.turn = m_validator.turn(), .stage = Stage::Recover};
}

Step Recovery::step()
{
    return m_next.value < m_kept.size() ? checkNext() : decide();
}

Step Recovery::checkNext()
{
    const Position start = position();
    const EntryIndex index = std::exchange(m_next, m_next.next());
    if (auto error = m_validator.check(index, m_kept[index.value]).firstError())
        return refuse({RunError::InvalidJournal, std::move(error)});
    return {start, Step::Verdict::Checked, {}, m_validator.committed(), index};
}

Step Recovery::decide()
{
    if (const auto outcome = m_validator.receipt().terminalCase) {
        end(Replayed{*outcome});
        return {position(), Step::Verdict::Replayed, std::string(nameOf(*outcome)),
                m_validator.committed()};
    }
    if (m_validator.state() == RecoveryState::Uncertain)
        return refuse({RunError::UncertainIntent});
    if (m_validator.state() != RecoveryState::Resumable)
        return refuse({RunError::UnresolvedPrefix});
    m_resumeTurn = m_validator.turn();
    end(Refused{RunError::NotFinished});
    return {position(), Step::Verdict::Refused, {}, m_validator.committed()};
}

} // namespace turnscope::kernel
