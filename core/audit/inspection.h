#pragma once

#include "core/audit/budget.h"
#include "core/audit/facts.h"
#include "core/journal/entry.h"
#include "core/journal/finding.h"

namespace turnscope::audit {

using journal::Finding;
using journal::KindInfo;
using journal::RecoveryState;
using journal::Rule;
using journal::Severity;
using wire::Digest;

/// What a format's reference reader calls the fault of a shared rule. `from` is the rule's name, or
/// the name that the reader of causal journals gives it.
struct RenamedError {
    std::string_view from;
    journal::ReferenceError to;
};

/// A journal format. Formats are constants, and are compared by address.
struct Format {
    /// Formats of one family share their wording.
    enum class Family { Causal, Priced, Migration, Retry, Source };
    enum class Use { ReadOnly, Runnable };

    std::string_view name; ///< Stable: scripts match on it.
    Family family;
    std::span<const KindInfo> (*kinds)();
    std::span<const journal::Phase> phases;
    std::span<const RenamedError> renamedErrors;
    Use use = Use::Runnable; ///< Whether a run can resume or replay it.
};

struct InspectedEntry {
    std::string_view text;          ///< As it stands in the source.
    const KindInfo *kind = nullptr; ///< Null if it is unreadable or of no known kind.
    std::uint32_t offsetBytes = 0;
    std::uint32_t firstField = 0; ///< Into Inspection::fields.
    std::uint32_t verifiedFields =
        0; ///< A bit for each field that was worked out afresh and matched.
    std::uint32_t faultyFields = 0; ///< A bit for each field with a finding.
    std::optional<Turn> turn;
    std::optional<EntryIndex> answers;               ///< The intent that this entry settles.
    RecoveryState recovery = RecoveryState::Invalid; ///< If the journal ended here.
    journal::Tone tone = journal::Tone::Progress;
    std::optional<Severity> worstFinding;
};

/// A run of entries that is shown under one row.
struct Group {
    enum class Role {
        Turn,
        Attempt, ///< Another try within a turn; `number` says which.
        Start,   ///< What comes before the first turn.
        Replay,  ///< What a resume ran again; `number` says which pass.
        Resumed, ///< The rest of attempt `number` after a replay.
    };
    EntryIndex first = {};
    std::optional<Turn> turn = std::nullopt;
    Role role = Role::Turn;
    std::uint32_t number = 0;
};

/// What a journal says of the one that it took over from.
struct Handoff {
    std::optional<Digest> invocation;
    std::optional<Digest> chain;
    Facts claims;
};

/// Something that the audit verified, or could not.
struct Check {
    enum class Result { Passed, Failed, NotChecked };
    std::string_view name;
    Result result;
};
constexpr auto wireNames(Check::Result /*tag*/)
{
    return nameList("passed", "failed", "not_checked");
}

/// How a finished journal ended.
struct Conclusion {
    journal::Outcome outcome = journal::Outcome::Fail;
    /// What the carrier digest was found to be the digest of: nothing known, a fixed word (the
    /// empty one included), or the reply in an entry.
    std::variant<std::monostate, std::string, EntryIndex> payload;
};

/// A history in brief: how many entries it has, and a digest of them.
struct Head {
    std::size_t entries = 0;
    Digest digest;

    [[nodiscard]] std::string toString() const;
    [[nodiscard]] static std::optional<Head> parse(std::string_view text);
    bool operator==(const Head &) const = default;
};

/// The error with which the reference would reject the file.
struct ReferenceRefusal {
    journal::ReferenceError error;
    std::optional<EntryIndex> entry;
};

/// All that is known about one journal, in any format. It never changes, and it owns the text that
/// its views point into. Snapshots of a growing journal share their storage.
struct Inspection {
    const Format *format = nullptr; ///< Null if the text is no journal of a known format.
    std::optional<std::size_t> fileBytes;
    std::optional<Digest> invocation;
    std::optional<Handoff> handoff;
    std::optional<Digest> successor; ///< The invocation that its folder was handed over to.
    Facts header;
    Facts bound;   ///< From a binding that fits it.
    Facts receipt; ///< Empty unless the journal is valid.
    std::vector<Check> checks;

    wire::Chunks<InspectedEntry> entries;
    wire::Chunks<wire::JsonValue> fields;
    wire::Chunks<Group> groups;
    std::size_t turns = 0; ///< Those that were opened.
    /// One for each entry up to the first unreadable one; none in formats without links.
    wire::Chunks<Digest> links;
    std::optional<Digest> chain; ///< As computed, if every entry could be read.
    std::optional<Head> head;
    std::vector<Budget> budgets; ///< The first is the one that `committed` means.

    std::vector<Finding> findings; ///< In file order.
    /// Findings of each severity, with those left out of a very long list.
    std::array<std::size_t, 3> findingCounts = {};
    std::size_t vouchedEntries = 0; ///< Those before the first error.
    std::optional<ReferenceRefusal> referenceRefusal;

    RecoveryState state = RecoveryState::Invalid;
    std::optional<EntryIndex> failure; ///< The first failure in the last turn.
    std::optional<Conclusion> conclusion;

    wire::Chunks<wire::SharedBuffer> texts;

    [[nodiscard]] std::size_t count(Severity severity) const
    {
        return findingCounts[static_cast<std::size_t>(severity)];
    }
    [[nodiscard]] bool ok() const { return count(Severity::Error) == 0; }
    /// Adds a note or a warning about the file as a whole, before the inspection is shared.
    void prepend(Finding finding)
    {
        ++findingCounts.at(static_cast<std::size_t>(finding.rule->severity));
        findings.insert(findings.begin(), std::move(finding));
    }
    /// Null if there is none.
    [[nodiscard]] const Finding *firstError() const;
    [[nodiscard]] std::int64_t committed() const
    {
        return budgets.empty() ? 0 : budgets.front().total();
    }

    [[nodiscard]] const InspectedEntry &entry(EntryIndex index) const
    {
        return entries[index.value];
    }
    /// The source of each of an entry's fields, by position in its kind. Empty where unusable.
    [[nodiscard]] wire::JsonValue field(EntryIndex index, std::size_t position) const;
    [[nodiscard]] wire::JsonValue field(EntryIndex index, std::string_view key) const;
    /// A field of bytes, in constant time. It points into this inspection.
    [[nodiscard]] std::optional<wire::HexBytes> bytes(EntryIndex index, std::size_t position) const;
    /// The entry's first field of bytes. It points into this inspection.
    [[nodiscard]] std::optional<wire::HexBytes> payload(EntryIndex index) const;
    /// The entry that settles an intent.
    [[nodiscard]] std::optional<EntryIndex> answeredBy(EntryIndex intent) const;
    /// The entry, or if it is bookkeeping, the next one that is not.
    [[nodiscard]] EntryIndex firstToShow(EntryIndex index) const;
    /// What recovery would do if the journal ended at this entry.
    [[nodiscard]] RecoveryState recoveryAt(EntryIndex index) const;

    [[nodiscard]] std::size_t groupOf(EntryIndex index) const;
    /// The position after a group's last entry.
    [[nodiscard]] EntryIndex groupEnd(std::size_t group) const;
};

using SharedInspection = std::shared_ptr<const Inspection>;

} // namespace turnscope::audit
