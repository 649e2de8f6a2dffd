#include "core/audit/formats/source_story.h"

#include "core/kernel/budget_ledger.h"

namespace turnscope::audit {
namespace {

using namespace source;
using Part = Group::Role;

std::optional<std::uint64_t> totalOf(const std::optional<Tokens> &tokens)
{
    if (tokens && !tokens->total && tokens->input && tokens->output)
        return saturatingAdd(*tokens->input, *tokens->output);
    return tokens ? tokens->total : std::nullopt;
}

template <class Limit, class Amount>
std::optional<std::int64_t> ceilingOf(const std::optional<Limit> &limit, Amount Limit::*member)
{
    return limit ? std::optional(BudgetWriter::clamped((*limit).*member)) : std::nullopt;
}

void appendPolicy(Facts &facts, const PolicyTotals &policy)
{
    append(facts, {{"calls", policy.calls},
                   {"reserved_context_tokens", policy.contextTokens.reserved},
                   {"observed_context_tokens", policy.contextTokens.observed},
                   {"exposure_context_tokens", policy.contextTokens.exposure},
                   {"reserved_output_tokens", policy.outputTokens.reserved},
                   {"observed_output_tokens", policy.outputTokens.observed},
                   {"exposure_output_tokens", policy.outputTokens.exposure},
                   {"reserved_cost_micros", policy.costMicros.reserved},
                   {"observed_cost_micros", policy.costMicros.observed},
                   {"exposure_cost_micros", policy.costMicros.exposure}});
}

void appendMoney(Facts &facts, const policy::MoneyTotals &money, const Validator &validator)
{
    const auto amount = [&](std::int64_t minor) {
        return Money{minor, validator.folds().currency()};
    };
    append(facts,
           {{"reserved_minor", amount(money.reservedMinor)},
            {"observed_charge_minor", amount(money.observedMinor)},
            {"unknown_charge_reservation_minor", amount(money.unknownReservationMinor)},
            {"observed_over_reservation_minor", amount(money.observedOverReservationMinor)}});
    if (const auto &pricing = validator.limits().pricing;
        pricing && !validator.folds().isMigrated())
        facts.emplace_back(
            "remaining_admission_minor",
            amount(kernel::budgetLeft(pricing->moneyCeilingMinor, money.exposureMinor())));
}

} // namespace

std::optional<Group> SourceStory::add(EntryIndex index, const Entry &entry,
                                      std::optional<Turn> turn)
{
    tally(index, entry);
    if (is<Intent, TurnObserved>(entry))
        m_failure.reset();
    else if (Kinds::of(entry).tone == Tone::Failure && !m_failure)
        m_failure = index;
    m_turns += is<TurnObserved>(entry) ? 1U : 0U;
    m_migrated = m_migrated || is<MigrationOpened>(entry);
    m_firstTurn = m_firstTurn ? m_firstTurn : turn;
    if (const auto *terminal = as<Terminal>(entry))
        m_terminal = *terminal;
    if (const auto *totals = as<Totals>(entry))
        m_statedTotals = *totals;

    const auto opened = regroup(entry, turn);
    m_group = opened ? opened : m_group;
    return opened;
}

std::optional<Group> SourceStory::regroup(const Entry &entry, std::optional<Turn> turn)
{
    if (const auto *replayed = std::get_if<ReplayStageReservation>(&entry)) {
        const bool samePass =
            m_group && m_group->role == Part::Replay && m_group->number == replayed->replay;
        return samePass ? std::nullopt
                        : std::optional(Group{.role = Part::Replay, .number = replayed->replay});
    }
    const auto *reservation = std::get_if<StageReservation>(&entry);
    if (!m_group)
        return Group{.role = Part::Start};
    if (reservation != nullptr && reservation->role == Role::Initialize)
        return std::nullopt;

    const At *at = as<At>(entry);
    if (turn > m_lastAttempt.turn && !is<Stop, Terminal>(entry))
        return m_lastAttempt = {.turn = turn};
    if (at != nullptr && turn == m_lastAttempt.turn && at->attempt > m_lastAttempt.number)
        return m_lastAttempt = {.turn = turn, .role = Part::Attempt, .number = at->attempt};
    if (m_group->role == Part::Replay)
        return Group{
            .turn = m_lastAttempt.turn, .role = Part::Resumed, .number = m_lastAttempt.number};
    return std::nullopt;
}

void SourceStory::tally(EntryIndex index, const Entry &entry)
{
    if (const auto fuel = fuelOf(entry))
        m_fuel.reserve(index, *fuel);
    if (const auto *intent = as<Intent>(entry)) {
        ++m_attempts;
        m_units.reserve(index, intent->reservedUnits);
        m_requestBytes.reserve(index, intent->requestBytes);
        m_responseBytes.reserve(index, intent->responseLimit);
    }
    std::visit(
        Overloaded{
            [&](const AttemptSettled &settled) {
                m_responseBytes.observe(index, std::optional(settled.response.size()));
            },
            [&](const AttemptUsage &usage) { m_tokens.observe(index, totalOf(usage.reported)); },
            [&](const PricedAttemptIntent &intent) {
                m_money.reserve(index, intent.reservedMinor);
            },
            [&](const PricedAttemptUsage &usage) {
                m_tokens.observe(index, totalOf(usage.usage));
                m_money.observe(index, usage.charge ? std::optional(usage.charge->amountMinor)
                                                    : std::nullopt);
            },
            [&](const PolicyAttemptIntent &intent) {
                m_tokens.reserve(index, saturatingAdd(intent.reservedContextTokens,
                                                      intent.reservedOutputTokens));
                m_cost.reserve(index, intent.reservedCostMicros);
            },
            [&](const PolicyAttemptUsage &usage) {
                m_tokens.observe(index, totalOf(Tokens{.input = usage.contextTokens.plain(),
                                                       .output = usage.outputTokens.plain()}));
                m_cost.observe(index, usage.costMicros.plain());
            },
            [](const auto &) {}},
        entry);
}

std::optional<Totals> SourceStory::carried(const Validator &validator) const
{
    if (const auto &carry = validator.limits().carry; carry && m_migrated)
        return static_cast<const Totals &>(*carry);
    if (!m_migrated || !m_statedTotals || validator.state() != RecoveryState::Terminal)
        return std::nullopt;
    Totals left = *m_statedTotals;
    std::apply(
        [&](const auto &...field) {
            ((left.*field.member -= validator.folds().totals().*field.member), ...);
        },
        Totals::totalFields);
    return left;
}

std::vector<Budget> SourceStory::budgets(Version version, const Validator &validator) const
{
    const Limits &limits = validator.limits();
    const Totals before = carried(validator).value_or(Totals());
    std::vector<Budget> all = {m_units.snapshot(limits.ceiling)};
    all.back().carried = before.modelUnits;
    if (!m_fuel.isEmpty()) {
        all.push_back(m_fuel.snapshot(
            limits.ceiling ? std::optional(BudgetWriter::clamped(limits.maxTotalSteps))
                           : std::nullopt));
        all.back().carried = BudgetWriter::clamped(before.stageFuel);
    }
    if (!m_money.isEmpty()) {
        all.push_back(
            m_money.snapshot(ceilingOf(limits.pricing, &Pricing::moneyCeilingMinor), m_attempts));
        all.back().currency = validator.folds().currency();
    }
    if (!m_tokens.isEmpty())
        all.push_back(
            m_tokens.snapshot(ceilingOf(limits.policy, &Policy::maxAggregateTokens), m_attempts));
    if (!m_cost.isEmpty())
        all.push_back(
            m_cost.snapshot(ceilingOf(limits.policy, &Policy::maxCostMicros), m_attempts));
    if (version == Version::ByteBudgets || limits.io) {
        all.push_back(
            m_requestBytes.snapshot(ceilingOf(limits.io, &ByteLimits::maxTotalRequestBytes)));
        all.push_back(m_responseBytes.snapshot(
            ceilingOf(limits.io, &ByteLimits::maxTotalResponseBytes), m_attempts));
    }
    return all;
}

Facts SourceStory::receipt(Version version, const Validator &validator) const
{
    const Folds &folds = validator.folds();
    const Totals totals = m_statedTotals.value_or(folds.totals());
    Facts facts = {
        {"terminal_status", m_terminal ? std::optional(m_terminal->status) : std::nullopt},
        {"turns", m_turns},
        {"attempts", totals.attempts},
        {"effects", totals.effects},
        {"model_units", totals.modelUnits},
        {"stages", totals.stages},
        {"stage_fuel", totals.stageFuel},
        {"replay_passes", validator.replayPasses()}};
    if (m_terminal && m_terminal->turn && m_terminal->status == Status::Suspend)
        facts.emplace_back("next_turn", m_terminal->turn->next());
    if (folds.policy())
        appendPolicy(facts, *folds.policy());
    if (folds.money())
        appendMoney(facts, *folds.money(), validator);
    if (const ByteTotals &bytes = folds.bytes();
        version == Version::ByteBudgets || validator.limits().io) {
        append(facts, {{"reserved_request_bytes", bytes.reservedRequest},
                       {"reserved_response_bytes", bytes.reservedResponse},
                       {"observed_response_bytes", bytes.observedResponse},
                       {"unknown_response_reservation_bytes", bytes.unknownResponseReservation}});
    }
    return facts;
}

void SourceStory::describe(Inspection &inspection, Version version,
                           const Validator &validator) const
{
    inspection.turns = m_turns;
    inspection.failure = m_failure;
    inspection.budgets = budgets(version, validator);
    if (m_terminal)
        inspection.conclusion = {
            fromName<journal::Outcome>(nameOf(m_terminal->status)).value_or(journal::Outcome::Fail),
            {}};
    if (inspection.ok()) {
        inspection.state = validator.state();
        inspection.receipt = receipt(version, validator);
        inspection.receipt.emplace(inspection.receipt.begin(), "invocation", inspection.invocation);
    }
}

} // namespace turnscope::audit
