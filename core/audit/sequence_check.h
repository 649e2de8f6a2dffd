#pragma once

#include "core/audit/inspection_builder.h"
#include "core/audit/rules.h"

namespace turnscope::audit {

/// Checks that entries are numbered by position. A lost, doubled, swapped or mistyped entry gives
/// one finding, however many entries it shifts.
class SequenceCheck
{
public:
    /// Returns false where the numbering breaks. `range` is where the number lies.
    bool check(InspectionBuilder &builder, std::uint64_t seq, ByteRange range)
    {
        const EntryIndex index = builder.nextIndex();
        const std::uint64_t expected = index.value + m_shift;
        const bool follows = seq == expected || seq == index.value;
        if (!follows && !m_justBroke)
            builder.report({&rules::wrongSeq, index, "seq", std::to_string(expected),
                            std::to_string(seq), range});
        m_justBroke = !follows;
        m_shift = seq - index.value; // Wraps for a doubled entry, and wraps back when added.
        return follows;
    }

    /// An entry could not be read, which may well have shifted the rest.
    void skip() { m_justBroke = true; }

private:
    std::uint64_t m_shift = 0;
    bool m_justBroke = false;
};

} // namespace turnscope::audit
