#pragma once

#include "core/wire/bytes.h"
#include "core/wire/names.h"

namespace turnscope::journal {

enum class Severity {
    Note,    ///< Harmless.
    Warning, ///< Legal but suspect.
    Error,   ///< The journal breaks the contract, and no run may continue it.
};
constexpr auto wireNames(Severity /*tag*/)
{
    return nameList("note", "warning", "error");
}

/// How the reference reader rejects a file: the name of its error, and the rank of the test that
/// raises it. Of several faults, the reference reports the first with the lowest rank.
struct ReferenceError {
    std::string_view name;
    int rank;
};

/// Something that a journal can get wrong. Rules are constants, and are compared by address.
struct Rule {
    std::string_view name; ///< Stable: scripts match on it.
    Severity severity;
    std::optional<ReferenceError> referenceError = std::nullopt; ///< None if the reference accepts.
};

struct Finding {
    const Rule *rule = nullptr;
    std::optional<EntryIndex> entry = std::nullopt;
    std::string key = {}; ///< The member at fault, if there is one.
    std::string expected = {};
    std::string found = {};
    ByteRange range = {}; ///< In the inspected text.
};

/// What recovery would do with a journal.
enum class RecoveryState { Terminal, Resumable, Uncertain, Unresolved, Invalid };
constexpr auto wireNames(RecoveryState /*tag*/)
{
    return nameList("terminal", "resumable", "uncertain", "unresolved", "invalid");
}

} // namespace turnscope::journal
