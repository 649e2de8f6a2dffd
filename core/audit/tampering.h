#pragma once

#include "core/audit/inspection.h"

/// Deliberate damage to a copy of a causal journal, to see which check catches it.
namespace turnscope::audit {

struct Tampering {
    enum class Edit {
        None,
        Drop,
        Swap, ///< With the next entry.
        Alter,
        CutAfter, ///< Drops all that follows, as a rollback does.
    };
    Edit edit = Edit::None;
    EntryIndex entry = {};
    /// For Alter. Bytes are given as they are, not as hex.
    std::string field = {};
    std::string value = {};
    /// Numbers the entries again, and works out a reply's digest and the chain afresh.
    bool coversTracks = false;
    bool operator==(const Tampering &) const = default;
};
constexpr auto wireNames(Tampering::Edit /*tag*/)
{
    return nameList("none", "drop", "swap", "alter", "cut_after");
}

struct Tampered {
    SharedInspection copy;   ///< An envelope, audited by itself.
    bool passesHead = false; ///< Whether it is the original's history, or extends it.

    /// The rule of its first error; else `head` if only that catches it; else `nothing`.
    [[nodiscard]] std::string_view caughtBy() const;
};

[[nodiscard]] bool canTamperWith(const Inspection &original);
/// An edit that does not apply, such as a swap of the last entry, changes nothing.
[[nodiscard]] tl::expected<Tampered, InputError> tamper(const Inspection &original,
                                                        const Tampering &tampering);

} // namespace turnscope::audit
