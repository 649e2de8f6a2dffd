#include "core/audit/load_checkpoint.h"
#include "core/kernel/budget_ledger.h"
#include "core/scenario/plans.h"
#include "core/scenario/transcripts.h"

namespace turnscope::scenario {
namespace {

using namespace journal;
using kernel::Moment;
using kernel::Stage;

class Transcript
{
public:
    Transcript(const audit::Inspection &journal, std::span<const Entry> entries, const Known &known)
        : m_journal(journal), m_entries(entries)
    {
        if (const auto *bound = std::get_if<audit::SeedBinding>(known.binding.get())) {
            m_made.seed = bound->seed;
            m_made.maxResponseBytes = bound->maxResponseBytes.value_or(m_made.maxResponseBytes);
        } else if (known.scenario) {
            m_made.seed = known.scenario->seed;
            m_made.maxResponseBytes = known.scenario->maxResponseBytes;
        }
        if (const auto priced = journal.format->family == audit::Format::Family::Priced
                                    ? audit::headerOf<policy::PricedHeader>(journal)
                                    : std::nullopt) {
            m_made.route = Route::Priced;
            m_made.pricing = priced->pricing;
        }
        m_seedIsKnown = m_made.seed.identity() == journal.invocation;
        if (!m_seedIsKnown) {
            m_made.seed.task = "reproduce " + journal.invocation.value().toString();
            m_made.seed.budget = std::max(m_made.seed.budget, journal.committed());
        }
        m_made.decoder = DecoderKind::Any;
        if (const auto *word = journal.conclusion
                                   ? std::get_if<std::string>(&journal.conclusion->payload)
                                   : nullptr)
            m_word = *word;
    }

    Scenario write()
    {
        for (const Entry &entry : m_entries) {
            m_turn = entry.turn;
            std::visit([this](const auto &body) { add(body); }, entry.body);
        }
        if (m_journal.state == RecoveryState::Resumable) {
            // One more turn, so that the crash is between two and the run can be resumed.
            m_made.turns.push_back({Answer{std::string(unknownAnswer)}});
            m_turn = m_turn.next();
        }
        // A priced call that reserved nothing was refused, and only the write of that was lost.
        if (m_made.route == Route::Priced && m_next.first == Stage::Invoke && m_reserved == 0)
            m_made.injections.push_back({{m_turn, 0, Stage::Reserve}, Fault::RefuseWrite, 0, 1});
        else if (m_journal.state != RecoveryState::Terminal)
            m_made.injections.push_back({{m_turn, 0, m_next.first, m_next.second}, Fault::Crash});
        return std::move(m_made);
    }

private:
    ScriptedTurn &turn() { return m_made.turns.back(); }
    [[nodiscard]] bool closesWith(FailurePayload payload) const
    {
        return m_word == nameOf(payload);
    }
    void goesOnWith(Stage stage, Moment moment = Moment::Before) { m_next = {stage, moment}; }

    void runOutOfTime(Stage stage, Moment moment = Moment::Before)
    {
        constexpr std::int64_t deadlineMillis = 60000;
        m_made.deadlineMillis = deadlineMillis;
        m_made.clock.push_back({{m_turn, 0, stage, moment}, deadlineMillis});
    }

    /// Scripts a failure that the kernel's guards make, and says whether it was one.
    bool stoppedBefore(Stage stage, const std::string &reason)
    {
        goesOnWith(Stage::Close);
        m_failed = true;
        const bool late = reason == nameOf(LedgerRefusal::DeadlineExceeded) &&
                          (!m_word || closesWith(FailurePayload::DeadlineExceeded));
        const bool cancelled = reason == nameOf(FailureTag::Cancelled) && stage != Stage::Decode;
        if (late)
            runOutOfTime(stage);
        else if (cancelled)
            m_made.injections.push_back({{m_turn, 0, stage}, Fault::Cancel});
        return late || cancelled;
    }

    void add(const TurnOpened & /*opened*/)
    {
        m_made.turns.push_back({Answer{std::string(unknownAnswer)}});
        goesOnWith(Stage::Reserve);
    }

    void add(const RequestIntent &intent)
    {
        if (m_made.turns.size() == 1)
            m_made.budgetPerTurn = intent.reservedBudget;
        if (intent.reservedBudget != m_made.budgetPerTurn)
            turn().reserve = intent.reservedBudget;
        m_reserved = intent.reservedBudget;
        goesOnWith(Stage::Invoke, Moment::During);
    }

    void add(const ResponseRecorded &recorded)
    {
        turn().reply = ExactReply{recorded.response.bytes()};
        allowReplyOf(recorded.response.size());
        goesOnWith(Stage::Decode);
    }

    void allowReplyOf(std::uint64_t bytes)
    {
        m_made.maxResponseBytes = std::max(m_made.maxResponseBytes, bytes);
    }

    void add(const ResponseFailed &failed)
    {
        goesOnWith(Stage::Close);
        m_failed = true;
        const auto tag = fromName<FailureTag>(failed.failure);
        const auto refusal = fromName<LedgerRefusal>(failed.failure);
        // A failure's count may be one above the cap, but a late reply has to fit.
        allowReplyOf(failed.attemptedBytes - (tag && failed.attemptedBytes > 0 ? 1 : 0));
        if (tag == FailureTag::Cancelled && failed.attemptedBytes == 0) {
            stoppedBefore(Stage::Invoke, failed.failure);
        } else if (tag || (m_reserved != 0 && refusal != LedgerRefusal::DeadlineExceeded)) {
            turn().reply = kernel::ModelFailure{tag.value_or(FailureTag::ProviderError),
                                                failed.attemptedBytes};
        } else if (refusal == LedgerRefusal::DeadlineExceeded) {
            addLateReply(failed.attemptedBytes);
        } else if (refusal == LedgerRefusal::NegativeRequest) {
            turn().reserve = -1;
        } else if (failed.failure == "pricing_budget_exhausted" ||
                   failed.failure == "pricing_zero_work") {
            turn().reserve = failed.failure == "pricing_zero_work" ? 0 : unaffordableUnits();
        } else if (failed.failure.starts_with("model_policy_")) {
            m_made.policy.emplace().invocation.cost = 0;
            turn().reserve.reset();
            turn().quote = {.cost = failed.failure == "model_policy_invalid_quote" ? -1 : 1};
        } else {
            const std::int64_t spent = m_journal.committed();
            if (!m_seedIsKnown)
                m_made.seed.budget = spent;
            turn().reserve = std::max(
                saturatingAdd<std::int64_t>(kernel::budgetLeft(m_made.seed.budget, spent), 1),
                m_made.budgetPerTurn);
        }
    }

    [[nodiscard]] std::int64_t unaffordableUnits() const
    {
        const std::int64_t left =
            kernel::budgetLeft(m_made.pricing.ceilingMinor, m_journal.budgets.back().total());
        return std::max(left / std::max<std::int64_t>(m_made.pricing.pricePerWorkUnitMinor, 1) + 1,
                        m_made.budgetPerTurn);
    }

    void addLateReply(std::uint64_t bytes)
    {
        if (bytes == 0 && !closesWith(FailurePayload::DeadlineExceeded))
            return runOutOfTime(m_reserved == 0 ? Stage::Reserve : Stage::Invoke);
        const std::uint64_t size = std::min(bytes, maxScenarioReplyBytes / 2);
        turn().reply = size >= fixtures::response(m_turn, {}).size() ? Reply(SizedReply{size})
                                                                     : ExactReply{Bytes(size, 'x')};
        runOutOfTime(Stage::Invoke, Moment::During);
    }

    void add(const ProposalAdmitted & /*admitted*/) { goesOnWith(Stage::Authorize); }
    void add(const ProposalRefused &refused)
    {
        if (!stoppedBefore(Stage::Decode, refused.reason))
            turn().decoded = tl::unexpected(refused.reason);
    }

    void add(const AuthorizationConsumed & /*consumed*/) { goesOnWith(Stage::Prepare); }
    void add(const AuthorizationRefused &refused)
    {
        if (!stoppedBefore(Stage::Authorize, refused.reason))
            turn().denial = refused.reason;
    }

    void add(const EffectIntent & /*intent*/)
    {
        m_sawEffect = true;
        goesOnWith(Stage::Effect, Moment::During);
    }
    void add(const EffectObserved & /*observed*/) { goesOnWith(Stage::Reduce); }
    void add(const EffectFailed &failed)
    {
        if (!stoppedBefore(Stage::Effect, failed.reason))
            turn().effect = tl::unexpected(failed.reason);
    }

    void add(const Transition &transition)
    {
        if (m_next.first == Stage::Prepare && !m_sawEffect)
            m_made.effects = false;
        goesOnWith(transition.turnCase == Case::Continue ? Stage::Observe : Stage::Close);
        if (transition.turnCase == Case::Continue || m_failed)
            return;
        if (transition.turnCase == Case::Fail && closesWith(FailurePayload::DeadlineExceeded))
            return runOutOfTime(Stage::Reduce);
        if (transition.turnCase == Case::Fail && closesWith(FailurePayload::TurnBudgetExhausted)) {
            turn().then = Case::Continue;
            return;
        }
        turn().then = transition.turnCase;
        turn().payload = m_word;
    }
    void add(const TerminalOutcome & /*outcome*/) {}

    const audit::Inspection &m_journal;
    std::span<const Entry> m_entries;
    Scenario m_made;
    bool m_seedIsKnown = false;
    std::optional<std::string> m_word; ///< The closing payload, if it is a fixed word.
    Turn m_turn;
    std::pair<Stage, Moment> m_next;
    std::int64_t m_reserved = 0;
    bool m_failed = false;
    bool m_sawEffect = false;
};

} // namespace

Scenario transcribe(const audit::Inspection &journal, std::span<const Entry> entries,
                    const Known &known)
{
    return Transcript(journal, entries, known).write();
}

} // namespace turnscope::scenario
