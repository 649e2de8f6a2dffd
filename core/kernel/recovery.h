#pragma once

#include "core/journal/validator.h"
#include "core/kernel/run.h"

namespace turnscope::kernel {

/// Checks kept entries, one a step, and then decides what may become of them. It needs no seam,
/// so by itself it is a replay; a KernelRun starts with one and goes on if resumeTurn() is set.
class Recovery final : public Run
{
public:
    Recovery(const journal::Digest &identity, journal::Journal kept);

    Step step() override;
    [[nodiscard]] Position position() const override;

    /// The turn to go on with, once every entry has passed and the last one is a `continue`.
    [[nodiscard]] std::optional<Turn> resumeTurn() const { return m_resumeTurn; }
    /// Gives the entries up, once the run has ended.
    [[nodiscard]] journal::Journal takeJournal() { return std::move(m_kept); }

private:
    Step checkNext();
    Step decide();

    journal::Journal m_kept;
    journal::Validator m_validator;
    EntryIndex m_next;
    std::optional<Turn> m_resumeTurn;
};

} // namespace turnscope::kernel
