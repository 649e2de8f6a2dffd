#include "core/journal/validator.h"

#include "core/journal/entry_codec.h"
#include "core/journal/rules.h"
#include "core/journal/tags.h"

#include <utility>

namespace turnscope::journal {
namespace {

using State = Validator::State;

struct Move {
    State from;
    State to;
};

/// The order of a turn: each kind is accepted in one state and leads to one state.
Move moveOf(const Entry &entry)
{
    return std::visit(
        Overloaded{
            [](const TurnOpened &) { return Move{State::Open, State::Intent}; },
            [](const RequestIntent &) { return Move{State::Intent, State::Response}; },
            [](const ResponseRecorded &) { return Move{State::Response, State::Decode}; },
            [](const ResponseFailed &) { return Move{State::Response, State::Act}; },
            [](const ProposalAdmitted &) { return Move{State::Decode, State::Authorize}; },
            [](const ProposalRefused &) { return Move{State::Decode, State::Act}; },
            [](const AuthorizationConsumed &) { return Move{State::Authorize, State::Act}; },
            [](const AuthorizationRefused &) { return Move{State::Authorize, State::Act}; },
            [](const EffectIntent &) { return Move{State::Act, State::Effect}; },
            [](const EffectObserved &) { return Move{State::Effect, State::Act}; },
            [](const EffectFailed &) { return Move{State::Effect, State::Act}; },
            [](const Transition &transition) {
                return Move{State::Act,
                            transition.turnCase == Case::Continue ? State::Open : State::Close};
            },
            [](const TerminalOutcome &) { return Move{State::Close, State::Done}; },
        },
        entry.body);
}

std::string kindsAcceptedIn(State state)
{
    return Kinds::namesWhere(
        [state](const EntryBody &sample) { return moveOf({{}, sample}).from == state; });
}

std::string_view settledOperation(const Entry &entry)
{
    if (const auto *observed = entry.as<EffectObserved>())
        return observed->operation;
    return std::get<EffectFailed>(entry.body).operation;
}

} // namespace

Validator::Validator(std::optional<Digest> identity, std::optional<std::uint64_t> maxResponseBytes)
    : m_identity(identity), m_maxResponseBytes(maxResponseBytes)
{}

EntryVerdict Validator::check(EntryIndex index, const Entry &entry)
{
    m_verdict = {index};
    checkOrder(entry);
    std::visit([this](const auto &body) { checkContent(body); }, entry.body);
    m_broken = m_broken || m_verdict.hasError();
    return std::move(m_verdict);
}

void Validator::loseTrack()
{
    m_state = State::Lost;
    m_broken = true;
    m_afterContinue = false;
    m_unsettled.reset();
}

RecoveryState Validator::state() const
{
    if (m_broken)
        return RecoveryState::Invalid;
    switch (m_state) {
    case State::Done:
        return RecoveryState::Terminal;
    case State::Open:
        return RecoveryState::Resumable;
    case State::Response:
        return RecoveryState::Uncertain;
    default:
        return RecoveryState::Unresolved;
    }
}

void Validator::checkOrder(const Entry &entry)
{
    const Move move = moveOf(entry);
    const auto *opened = entry.as<TurnOpened>();
    if (m_state == State::Lost && m_afterContinue && opened != nullptr) {
        m_state = State::Open;
        m_turn = entry.turn;
    }

    if (m_state == State::Done)
        reportDisorder(rules::afterOutcome, "kind", {}, kindOf(entry).name);
    else if (m_state != State::Lost && m_state != move.from)
        reportDisorder(rules::outOfOrder, "kind", kindsAcceptedIn(m_state), kindOf(entry).name);

    if (opened != nullptr)
        checkIdentity(*opened);

    if (m_state != State::Lost && entry.turn != m_turn) {
        reportDisorder(opened != nullptr ? rules::turnSkipped : rules::wrongTurn, "turn",
                       std::to_string(m_turn.value), std::to_string(entry.turn.value));
    }
    if (m_state == State::Effect && settledOperation(entry) != m_operation)
        m_verdict.report(rules::operationMismatch, "operation", m_operation,
                         settledOperation(entry));

    m_afterContinue = move.to == State::Open;
    if (m_state == State::Lost)
        return;
    m_state = move.to;
    if (m_afterContinue)
        m_turn = m_turn.next();
}

void Validator::checkIdentity(const TurnOpened &opened)
{
    if (!m_identity)
        m_identity = opened.invocation;
    else if (opened.invocation == m_identity)
        m_verdict.verifiedKeys[0] = "invocation";
    else if (std::exchange(m_foreignIdentity, opened.invocation) != opened.invocation)
        m_verdict.report(rules::foreignTurn, "invocation", m_identity->toString(),
                         opened.invocation.toString());
}

void Validator::reportDisorder(const Rule &rule, std::string_view key, std::string_view expected,
                               std::string_view found)
{
    m_verdict.report(rule, key, expected, found);
    loseTrack();
}

void Validator::requireText(std::string_view key, std::string_view text)
{
    if (text.empty())
        m_verdict.report(rules::emptyText, key);
}

void Validator::noteFailure(std::string_view key, std::string_view text)
{
    requireText(key, text);
    if (!m_failure)
        m_failure = m_verdict.entry;
}

void Validator::settleIntent()
{
    m_verdict.answers = std::exchange(m_unsettled, std::nullopt);
    if (m_state == State::Lost)
        m_verdict.answers.reset();
}

void Validator::checkContent(const TurnOpened & /*opened*/)
{
    ++m_receipt.turns;
    m_failure.reset();
    m_failureIgnored = false;
    m_grant.reset();
}

void Validator::checkContent(const RequestIntent &intent)
{
    m_unsettled = m_verdict.entry;
    m_committed = saturatingAdd(m_committed, intent.reservedBudget);
    if (intent.reservedBudget < 0)
        m_verdict.report(rules::negativeReservation, "reserved_budget", "",
                         std::to_string(intent.reservedBudget));
}

void Validator::checkContent(const ResponseRecorded &response)
{
    ++m_receipt.modelCalls;
    settleIntent();
    m_verdict.expect(rules::responseDigest, "response_digest", responseDigest(response.response),
                     response.responseDigest);
    if (m_maxResponseBytes && response.response.size() > *m_maxResponseBytes) {
        m_verdict.report(rules::bytesOverCap, "response", std::to_string(*m_maxResponseBytes),
                         std::to_string(response.response.size()));
    }
}

void Validator::checkContent(const ResponseFailed &failed)
{
    ++m_receipt.modelFailures;
    settleIntent();
    noteFailure("failure", failed.failure);
    if (!failed.failure.empty() && !isKnownFailure(failed.failure))
        m_verdict.report(rules::unknownFailure, "failure", joinNames(wireNames(FailureTag())),
                         failed.failure);
    // One byte over the cap is how the kernel records an oversized reply.
    if (m_maxResponseBytes &&
        failed.attemptedBytes > saturatingAdd<std::uint64_t>(*m_maxResponseBytes, 1)) {
        m_verdict.report(rules::bytesOverCap, "attempted_bytes",
                         std::to_string(*m_maxResponseBytes),
                         std::to_string(failed.attemptedBytes));
    }
}

void Validator::checkContent(const AuthorizationConsumed &consumed)
{
    m_grant = consumed.grantDigest;
    const auto [first, isNew] = m_grants.emplace(consumed.grantDigest, m_verdict.entry);
    if (!isNew && m_state != State::Lost) {
        m_verdict.report(rules::grantReused, "grant_digest", std::to_string(first->second.value),
                         consumed.grantDigest.toString());
    }
}

void Validator::checkContent(const EffectIntent &intent)
{
    ++m_receipt.effectCalls;
    m_unsettled = m_verdict.entry;
    m_operation = intent.operation;
    requireText("operation", intent.operation);
    if (m_state == State::Lost)
        return;
    if (m_failure) {
        if (!std::exchange(m_failureIgnored, true))
            m_verdict.report(rules::effectAfterFailure, "kind", m_failure);
    } else if (m_grant) {
        m_verdict.expect(rules::derivedDigest, "request_digest", effectRequestDigest(*m_grant),
                         intent.requestDigest);
    }
}

void Validator::checkContent(const EffectFailed &failed)
{
    settleIntent();
    noteFailure("reason", failed.reason);
}

void Validator::checkContent(const Transition &transition)
{
    m_unsettled = m_verdict.entry;
    m_transition = transition;
    const bool goesOn = transition.turnCase == Case::Continue;
    if (m_state != State::Lost && m_failure && !m_failureIgnored &&
        transition.turnCase != Case::Fail) {
        m_verdict.report(goesOn ? rules::continueAfterFailure : rules::successAfterFailure, "case",
                         std::to_string(m_failure->value), nameOf(transition.turnCase));
    }
    if (goesOn)
        m_verdict.expect(rules::derivedDigest, "carrier_digest", emptyCarrierDigest(),
                         transition.carrierDigest);
}

void Validator::checkContent(const TerminalOutcome &outcome)
{
    m_receipt.terminalCase = outcome.outcome;
    settleIntent();
    if (m_state == State::Lost)
        return;
    if (caseOf(outcome.outcome) != m_transition.turnCase)
        m_verdict.report(rules::outcomeMismatch, "case", nameOf(m_transition.turnCase),
                         nameOf(outcome.outcome));
    else
        m_verdict.expect(rules::outcomeMismatch, "carrier_digest", m_transition.carrierDigest,
                         outcome.carrierDigest);
}

} // namespace turnscope::journal
