#pragma once

#include "core/journal/entry.h"
#include "core/journal/verdict.h"

#include <map>

namespace turnscope::journal {

/// Counts that are computed from a journal and have no state of their own.
struct Receipt {
    std::uint64_t turns = 0;
    std::uint64_t modelCalls = 0;
    std::uint64_t modelFailures = 0;
    std::uint64_t effectCalls = 0;
    std::optional<Outcome> terminalCase;
};

/// Checks a journal's order and content, one entry at a time, for the inspector and the kernel
/// alike. After an entry that is out of place it says no more about order until the next turn
/// begins, so that one cause gives one finding.
class Validator
{
public:
    /// Without an identity, the journal is held to the first that it names. `maxResponseBytes` is
    /// the run's cap, where that is known.
    explicit Validator(std::optional<Digest> identity,
                       std::optional<std::uint64_t> maxResponseBytes = std::nullopt);

    EntryVerdict check(EntryIndex index, const Entry &entry);
    /// Something is missing or unreadable before the next entry.
    void loseTrack();

    [[nodiscard]] RecoveryState state() const;
    /// The turn that is open, or that a resumed run would open.
    [[nodiscard]] Turn turn() const { return m_turn; }
    [[nodiscard]] const std::optional<Digest> &identity() const { return m_identity; }
    [[nodiscard]] const Receipt &receipt() const { return m_receipt; }
    /// The sum of all reservations.
    [[nodiscard]] std::int64_t committed() const { return m_committed; }
    /// The first failure or refusal in the latest turn.
    [[nodiscard]] std::optional<EntryIndex> failure() const { return m_failure; }

    /// What the order allows next.
    enum class State { Open, Intent, Response, Decode, Authorize, Act, Effect, Close, Done, Lost };

private:
    void checkOrder(const Entry &entry);
    void checkIdentity(const TurnOpened &opened);
    void reportDisorder(const Rule &rule, std::string_view key, std::string_view expected,
                        std::string_view found);
    void requireText(std::string_view key, std::string_view text);
    void noteFailure(std::string_view key, std::string_view text);
    void settleIntent();

    void checkContent(const TurnOpened &opened);
    void checkContent(const RequestIntent &intent);
    void checkContent(const ResponseRecorded &response);
    void checkContent(const ResponseFailed &failed);
    void checkContent(const ProposalAdmitted & /*admitted*/) {}
    void checkContent(const ProposalRefused &refused) { noteFailure("reason", refused.reason); }
    void checkContent(const AuthorizationConsumed &consumed);
    void checkContent(const AuthorizationRefused &refused)
    {
        noteFailure("reason", refused.reason);
    }
    void checkContent(const EffectIntent &intent);
    void checkContent(const EffectObserved & /*observed*/) { settleIntent(); }
    void checkContent(const EffectFailed &failed);
    void checkContent(const Transition &transition);
    void checkContent(const TerminalOutcome &outcome);

    std::optional<Digest> m_identity;
    std::optional<std::uint64_t> m_maxResponseBytes;
    std::optional<Digest> m_foreignIdentity;
    State m_state = State::Open;
    Turn m_turn;
    bool m_broken = false;
    bool m_afterContinue = false;
    Receipt m_receipt;
    std::int64_t m_committed = 0;
    std::map<Digest, EntryIndex> m_grants;

    // The turn in hand.
    std::optional<EntryIndex> m_unsettled;
    std::optional<EntryIndex> m_failure;
    bool m_failureIgnored = false;
    std::optional<Digest> m_grant;
    std::string m_operation;
    Transition m_transition;

    EntryVerdict m_verdict; ///< On the entry in hand.
};

} // namespace turnscope::journal
