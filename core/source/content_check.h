#pragma once

#include "core/source/binding.h"
#include "core/source/rules.h"

namespace turnscope::source {

inline constexpr std::string_view responseDomain = "semaprax.live-invocation.source-response.v1";
inline constexpr std::string_view effectDomain = "semaprax.live-invocation.source-effect.v1";
inline constexpr std::string_view carrierDomain = "semaprax.agent-step.value.v2";
inline constexpr std::string_view evidenceSchema = "semaprax.agent-source-terminal-evidence.v2";

/// What a turn is told of the last effect's result, if there has been one.
[[nodiscard]] Digest feedbackDigest(const std::optional<HexBytes> &result);

/// The digest of an intent. Only a priced one can be worked out without the deadline.
[[nodiscard]] std::optional<Digest> attemptDigestOf(const Entry &intent, const Digest &invocation,
                                                    std::optional<std::int64_t> deadlineMillis);

/// Checks what each entry holds, whatever its place: its kind against the version, sizes, names,
/// and every digest whose preimage is at hand.
class ContentCheck
{
public:
    /// `limits` must outlive it.
    ContentCheck(std::optional<Version> version, std::optional<Digest> invocation,
                 const Limits &limits)
        : m_version(version), m_invocation(invocation), m_limits(limits)
    {}

    /// Whether the version has entries of this kind. Reports it if not.
    bool admitsKind(const Entry &entry, EntryVerdict &verdict);
    void check(const Entry &entry, EntryVerdict &verdict);
    /// An entry is missing or out of place.
    void loseTrack() { m_feedback.reset(); }

private:
    void checkRow(const TurnObserved &observed, EntryVerdict &verdict);
    void checkRow(const EffectObserved &observed, EntryVerdict &verdict);
    void checkRow(const MigrationOpened &opened, EntryVerdict &verdict);
    static void checkRow(const AttemptSettled &settled, EntryVerdict &verdict);
    static void checkRow(const EffectIntent &intent, EntryVerdict &verdict);
    static void checkRow(const PolicyAttemptIntent &intent, EntryVerdict &verdict);
    static void checkRow(const TerminalSnapshot &snapshot, EntryVerdict &verdict);
    static void checkRow(const MigrationSettled &settled, EntryVerdict &verdict);
    static void checkRow(const WaitPrepared &prepared, EntryVerdict &verdict);

    std::optional<Version> m_version;
    std::optional<Digest> m_invocation;
    const Limits &m_limits;
    std::optional<bool>
        m_priced; ///< Version 5 may have either family of attempt rows, but not both.
    /// What the next turn is told of the last effect: none yet, or its result. Unset if unknown.
    std::optional<std::optional<HexBytes>> m_feedback{std::in_place};
};

} // namespace turnscope::source
