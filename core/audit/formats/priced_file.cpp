#include "core/audit/formats/causal_entries.h"

#include "core/policy/priced_envelope.h"

namespace turnscope::audit {
namespace {

using policy::MoneyTotals;
using policy::PricedHeader;

constexpr auto pricedErrors = std::to_array<RenamedError>({{"Decode", {"Journal", 6}},
                                                           {"not-canonical", {"Malformed", 10}},
                                                           {"repeated-key", {"Malformed", 10}}});

/// The intents that were paid for. One that the budget refused reserves nothing and has no attempt.
std::vector<BudgetPoint> paidIntents(const Budget &units)
{
    std::vector<BudgetPoint> paid;
    for (std::size_t i = 0; i < units.reserved.size(); ++i) {
        if (units.reserved[i].amount > 0)
            paid.push_back(units.reserved[i]);
    }
    return paid;
}

Budget moneyBudget(const PricedHeader &header, std::span<const BudgetPoint> paid)
{
    BudgetWriter money("money");
    for (std::size_t i = 0; i < std::min(paid.size(), header.attempts.size()); ++i) {
        const policy::PricedAttempt &attempt = header.attempts[i];
        money.reserve(paid[i].entry, attempt.reservedMinor);
        money.observe(paid[i].entry,
                      attempt.charge ? std::optional(attempt.charge->amountMinor) : std::nullopt);
    }
    Budget budget = money.snapshot(header.pricing.ceilingMinor, header.attempts.size());
    budget.carried = header.carry.reservedMinor;
    budget.currency = header.pricing.money();
    return budget;
}

Facts factsOf(const policy::Pricing &pricing)
{
    return {{"work_unit", pricing.workUnit},
            {"currency", pricing.currency},
            {"price_per_work_unit_minor", Money{pricing.pricePerWorkUnitMinor, pricing.money()}},
            {"ceiling_minor", Money{pricing.ceilingMinor, pricing.money()}}};
}

void appendTotals(Facts &facts, const MoneyTotals &totals, const policy::Currency &currency)
{
    append(facts, {{"reserved_minor", Money{totals.reservedMinor, currency}},
                   {"observed_minor", Money{totals.observedMinor, currency}},
                   {"unknown_reservation_minor", Money{totals.unknownReservationMinor, currency}},
                   {"observed_over_reservation_minor",
                    Money{totals.observedOverReservationMinor, currency}},
                   {"next_ordinal", totals.nextOrdinal}});
}

Handoff handoffOf(const policy::PricedHandoff &handoff)
{
    Facts claims = {{"invocation", handoff.predecessorInvocation},
                    {"chain", handoff.predecessorChain},
                    {"generation", handoff.predecessorGeneration},
                    {"state", RecoveryState::Terminal}};
    std::ranges::copy(factsOf(handoff.pricing), std::back_inserter(claims));
    appendTotals(claims, handoff.carry, handoff.pricing.money());
    return {handoff.predecessorInvocation, handoff.predecessorChain, std::move(claims)};
}

Inspection conclude(const FileAudit &file, const PricedHeader &header, CausalEntries &entries)
{
    const Check::Result chainResult = file.checkChain(header.chain, entries.chainText());
    const std::vector<BudgetPoint> paid = paidIntents(entries.budget());
    std::optional<std::vector<std::int64_t>> reservations;
    if (!file.document.isCutOff() && entries.recorder().allRead() &&
        chainResult == Check::Result::Passed)
        std::ranges::transform(paid, std::back_inserter(reservations.emplace()),
                               &BudgetPoint::amount);
    const auto totals = header.fold(reservations);
    if (!totals)
        file.report(totals.error());
    const auto handoff = header.handoff ? std::optional(handoffOf(*header.handoff)) : std::nullopt;
    const auto predecessor =
        handoff ? std::optional(file.checkPredecessor("handoff", handoff->claims)) : std::nullopt;
    file.checkLayout(header, entries.recorder());
    file.checkHead(entries.headAt(file.expected.head));

    Inspection inspection = entries.snapshot(chainResult);
    inspection.header = {
        {"schema", header.schema}, {"generation", header.generation}, {"chain", header.chain}};
    std::ranges::copy(factsOf(header.pricing), std::back_inserter(inspection.header));
    inspection.handoff = handoff;
    inspection.budgets.push_back(moneyBudget(header, paid));
    inspection.checks.push_back(
        {"pricing", totals ? entries.recorder().resultOf({}) : Check::Result::Failed});
    if (predecessor)
        inspection.checks.push_back(*predecessor);
    if (inspection.ok() && totals)
        appendTotals(inspection.receipt, *totals, header.pricing.money());
    return inspection;
}

} // namespace

const Format pricedFormat = {"priced-v1", Format::Family::Priced, &journal::Kinds::all, turnPhases,
                             pricedErrors};

tl::expected<Inspection, Interrupted> inspectPriced(const FileAudit &file)
{
    const auto header = file.readHeader<PricedHeader>();
    if (header)
        file.expectIdentity("invocation", header->invocation.toString());
    CausalEntries entries(file.builder, file.expected,
                          header ? std::optional(header->invocation) : std::nullopt);
    return file.readEntries(entries).map([&] {
        file.requireEntries();
        return header ? conclude(file, *header, entries)
                      : entries.snapshot(Check::Result::NotChecked);
    });
}

} // namespace turnscope::audit
