#pragma once

#include "core/audit/formats/causal_entries.h"

namespace turnscope::audit {

/// Audits a causal journal while it is being written. Entries go through the same reader as those
/// of a file, and each snapshot costs only what is new.
class LiveAudit
{
public:
    explicit LiveAudit(const Expectations &expected) : m_entries(m_builder, expected) {}

    /// `journal` must extend the one that was given last.
    [[nodiscard]] Inspection update(std::span<const journal::Entry> journal,
                                    std::uint64_t generation);

private:
    InspectionBuilder m_builder{&causalFormat};
    CausalEntries m_entries;
    std::size_t m_offsetBytes = 1; ///< As in a bare journal.
};

} // namespace turnscope::audit
