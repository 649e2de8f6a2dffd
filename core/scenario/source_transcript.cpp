#include "core/scenario/plans.h"
#include "core/scenario/transcripts.h"
#include "core/source/source_run.h"

namespace turnscope::scenario {
namespace {

using namespace source;
using kernel::Stage;

/// Turns are counted from 0, so a migrated journal's are numbered anew.
class Transcript
{
public:
    Transcript(const audit::Inspection &journal, const Known &known)
        : m_journal(journal), m_isKnown(known.scenario != nullptr)
    {
        if (m_isKnown) {
            m_made = withoutScript(*known.scenario);
            return;
        }
        m_made.route = Route::Source;
        m_made.seed.task = "reproduce " + journal.invocation.value().toString();
        m_made.seed.budget = journal.budgets.front().ceiling.value_or(
            std::max(m_made.seed.budget, saturatingAdd(journal.committed(), journal.committed())));
        m_made.source.registry.operations.clear();
        m_made.decoder = DecoderKind::Any;
        if (known.grammar && known.grammar->kind == policy::Grammar::Kind::Proposal) {
            m_made.grammar = *known.grammar;
            m_made.decoder = DecoderKind::Final;
        }
    }

    Scenario write(std::span<const Entry> entries)
    {
        for (const Entry &entry : entries)
            std::visit([this](const auto &row) { add(row); }, entry);
        const bool ended = m_stopped || m_journal.conclusion;
        if (m_made.turns.empty() || (m_next.stage == Stage::Observe && m_next.turn.value > 0) ||
            m_made.turns.back().again)
            openItem();
        if (!ended)
            m_made.injections.push_back({m_next, Fault::Crash});
        if (m_made.source.registry.operations.empty())
            m_made.source.registry = {.maxCalls = m_made.source.registry.maxCalls};
        return std::move(m_made);
    }

private:
    ScriptedTurn &item() { return m_made.turns.back(); }
    void openItem() { m_made.turns.push_back({Answer{std::string(unknownAnswer)}}); }
    void goesOnWith(Stage stage) { m_next = m_next.before(stage); }

    /// Limits are part of the identity, so a known scenario's stand.
    template <class Value>
    void learn(Value &limit, const std::type_identity_t<Value> &value)
    {
        if (!m_isKnown)
            limit = value;
    }

    /// Scripts a cancellation or the deadline, and says whether the reason was one.
    template <class Reason>
    bool interruptedAt(const kernel::Position &at, Reason reason)
    {
        constexpr std::int64_t standInMillis = 60000;
        const auto status = fromName<StopStatus>(nameOf(reason));
        if (status == StopStatus::Cancelled) {
            m_made.injections.push_back({at, Fault::Cancel});
        } else if (status == StopStatus::DeadlineExceeded) {
            learn(m_made.deadlineMillis, standInMillis);
            m_made.clock.push_back({at, deadlineOf(m_made).value_or(standInMillis)});
        }
        return status == StopStatus::Cancelled || status == StopStatus::DeadlineExceeded;
    }

    void halt()
    {
        m_halted = true;
        goesOnWith(Stage::Close);
    }

    template <class Row>
    void add(const Row &row)
    {
        if constexpr (std::is_base_of_v<Intent, Row>)
            addIntent(row);
    }

    void add(const StageReservation &row)
    {
        learn(m_made.source.maxStepsPerStage, row.fuel);
        ++m_stages;
    }

    void add(const TurnObserved & /*observed*/)
    {
        openItem();
        goesOnWith(Stage::Reserve);
    }

    void addIntent(const Intent &intent)
    {
        if (item().again)
            openItem();
        learn(m_made.budgetPerTurn, intent.reservedUnits);
        learn(m_made.maxResponseBytes, intent.responseLimit);
        m_spent = saturatingAdd(m_spent, intent.reservedUnits);
        m_next = m_next.before(Stage::Invoke).during();
    }

    void add(const PolicyAttemptIntent &intent)
    {
        addIntent(intent);
        learn(m_made.policy, PolicyScript());
        learn(m_made.seed.approvedProviders, {intent.provider});
        item().quote = {intent.reservedContextTokens, intent.reservedOutputTokens,
                        intent.reservedCostMicros};
    }

    void add(const PolicyAttemptUsage &usage)
    {
        item().stream.usage = {usage.contextTokens.plain(), usage.outputTokens.plain(),
                               usage.costMicros.plain()};
    }
    void add(const AttemptUsage &usage)
    {
        if (usage.reported)
            item().stream.usage = {usage.reported->input, usage.reported->output, std::nullopt};
    }

    void add(const AttemptSettled &settled)
    {
        item().reply = ExactReply{settled.response.bytes()};
        goesOnWith(Stage::Decode);
    }

    void add(const AttemptFailed &failed)
    {
        if (!interruptedAt(m_next, failed.reason))
            item().reply = kernel::ModelFailure{static_cast<journal::FailureTag>(failed.reason),
                                                failed.attemptedBytes};
        halt();
    }

    void add(const ProposalAdmitted & /*admitted*/) { goesOnWith(Stage::Authorize); }
    void add(const ProposalRefused &refused)
    {
        const bool malformed = refused.reason == ProposalRefusal::MalformedDecode;
        if (!interruptedAt(m_next.during(), refused.reason) &&
            (!malformed || m_made.decoder != DecoderKind::Final))
            item().decoded = tl::unexpected(std::string(nameOf(refused.reason)));
        item().again = malformed && m_next.attempt + 1 < m_made.source.maxAttempts;
        if (item().again)
            m_next = {m_next.turn, m_next.attempt + 1, Stage::Reserve};
        else
            halt();
    }

    void add(const AuthorizationConsumed & /*consumed*/) { goesOnWith(Stage::Prepare); }
    void add(const AuthorizationRefused &refused)
    {
        if (!interruptedAt(m_next.during(), refused.reason))
            item().denial = nameOf(refused.reason);
        halt();
    }

    void add(const EffectIntent &intent)
    {
        std::vector<std::string> &registered = m_made.source.registry.operations;
        if (!m_isKnown && std::ranges::count(registered, intent.operation) == 0)
            registered.push_back(intent.operation);
        item().operation = intent.operation;
        ++m_effects;
        m_next = m_next.before(Stage::Effect).during();
    }

    void add(const EffectObserved &observed)
    {
        item().effect = observed.observation.bytes();
        goesOnWith(Stage::Reduce);
    }

    void add(const EffectFailed &failed)
    {
        if (failed.reason == EffectFailure::ResultLimit)
            item().effect = Bytes(std::min<std::uint64_t>(m_made.source.registry.maxResultBytes,
                                                          policy::maxReplyBytes) +
                                      1,
                                  'x');
        else if (!interruptedAt(m_next.before(Stage::Effect), failed.reason))
            item().effect = tl::unexpected(std::string(nameOf(failed.reason)));
        halt();
    }

    void add(const Transition &transition)
    {
        if (transition.turnCase == journal::Case::Continue) {
            m_next = {.turn = m_next.turn.next(), .stage = Stage::Observe};
            return;
        }
        item().then = transition.turnCase;
        if (!m_isKnown) // A long reply would not fit a carrier.
            item().payload = unknownAnswer;
        goesOnWith(Stage::Close);
    }

    void add(const TerminalSnapshot &last)
    {
        if (!last.carrier || m_made.turns.empty())
            return;
        const Bytes carrier = last.carrier->bytes();
        if (const auto value = wire::parseRecord<HostValue>(carrier))
            item().payload = value->bytes.bytes();
        else if (carrier.size() < policy::maxReplyBytes / 4)
            item().payload = carrier;
    }

    void add(const Stop &stop)
    {
        m_stopped = true;
        if (m_halted || interruptedAt(m_next, stop.status))
            return;
        if (stop.status == StopStatus::ModelFailed && m_next.stage == Stage::Reserve)
            learn(m_made.source.maxAttempts, m_next.attempt);
        else if (stop.status == StopStatus::Rejected && m_next.stage == Stage::Prepare)
            item().operation = "not.registered";
        else if (stop.status == StopStatus::BudgetExhausted && m_next.stage == Stage::Reserve)
            learn(m_made.seed.budget, m_spent);
        else if (stop.status == StopStatus::BudgetExhausted && m_next.stage == Stage::Prepare)
            learn(m_made.source.registry.maxCalls, m_effects);
        else if (stop.status == StopStatus::BudgetExhausted && m_next.stage == Stage::Observe &&
                 m_next.turn.value > 0)
            learn(m_made.maxTurns, m_next.turn.value);
        else if (stop.status == StopStatus::BudgetExhausted)
            learn(m_made.source.maxStages, std::max(m_stages, 1U));
    }

    const audit::Inspection &m_journal;
    bool m_isKnown;
    Scenario m_made;
    kernel::Position m_next;
    std::int64_t m_spent = 0;
    std::uint32_t m_stages = 0;
    std::uint32_t m_effects = 0;
    bool m_halted = false;
    bool m_stopped = false;
};

} // namespace

Scenario transcribe(const audit::Inspection &journal, std::span<const Entry> entries,
                    const Known &known)
{
    return Transcript(journal, known).write(entries);
}

} // namespace turnscope::scenario
