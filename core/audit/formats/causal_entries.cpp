#include "core/audit/formats/causal_entries.h"

#include "core/audit/rules.h"
#include "core/journal/rules.h"
#include "core/journal/tags.h"

namespace turnscope::audit {
namespace {

std::optional<SeedBinding> boundTo(const Expectations &expected,
                                   const std::optional<Digest> &identity)
{
    const auto *bound = expected.bound<SeedBinding>();
    return bound != nullptr && bound->seed.identity() == identity ? std::optional(*bound)
                                                                  : std::nullopt;
}

} // namespace

Facts factsOf(const journal::Seed &seed)
{
    return {{"task", wire::HexBytes::of(seed.task)},
            {"budget", seed.budget},
            {"program_root", seed.programRoot},
            {"deployment_policy", seed.deploymentPolicy},
            {"interaction_schema_digest", seed.interactionSchemaDigest},
            {"approved_providers", joinNames(seed.approvedProviders)}};
}

CausalEntries::CausalEntries(InspectionBuilder &builder, const Expectations &expected,
                             const std::optional<Digest> &names)
    : m_builder(builder),
      m_bound(boundTo(expected, names ? names : expected.identity())),
      m_knownSeed(expected.knownSeed),
      m_recorder(builder, journal::maxEntries),
      m_validator(names ? names : expected.identity(),
                  m_bound ? m_bound->maxResponseBytes : std::nullopt)
{}

void CausalEntries::add(const EntryText &source, const wire::TextOwner &owner)
{
    if (source.node != nullptr)
        journal::readEntry(*source.node, owner, m_reading);
    else
        m_reading.clear();
    if (!m_recorder.begin(source, m_reading))
        m_validator.loseTrack();

    const bool opensTurn =
        std::exchange(m_turnEnded, false) ||
        (m_reading.kind != nullptr && m_reading.kind->phase == journal::Phase::Observation);
    if (const auto &entry = m_reading.entry) {
        if (m_recorder.allRead())
            m_recorder.compareWith(m_chain.append(*entry, source.text));
        m_recorder.apply(m_validator.check(m_recorder.index(), *entry));
        remember(*entry);
    }
    m_recorder.finish(m_validator.state(), m_reading.fields,
                      opensTurn ? std::optional(Group{.turn = m_reading.turn}) : std::nullopt);
}

void CausalEntries::remember(const journal::Entry &entry)
{
    if (const auto *intent = entry.as<journal::RequestIntent>()) {
        m_budget.reserve(m_recorder.index(), intent->reservedBudget);
    } else if (const auto *reply = entry.as<journal::ResponseRecorded>()) {
        m_lastReply = {m_recorder.index(), reply->response};
    } else if (const auto *transition = entry.as<journal::Transition>()) {
        m_turnEnded = transition->turnCase == journal::Case::Continue;
        if (transition->turnCase == journal::Case::Fail)
            m_recorder.markAsFailure();
    } else if (const auto *outcome = entry.as<journal::TerminalOutcome>()) {
        m_outcome = *outcome;
        if (outcome->outcome == journal::Outcome::Fail)
            m_recorder.markAsFailure();
    }
}

std::optional<std::string> CausalEntries::chainText()
{
    if (!m_recorder.allRead())
        return std::nullopt;
    return m_chain.links().empty() ? std::string() : m_chain.links().back().toString();
}

std::optional<Head> CausalEntries::headAt(const std::optional<Head> &expected)
{
    const auto &links = m_chain.links();
    const std::size_t entries = std::min(links.size(), expected ? expected->entries : links.size());
    return entries > 0 ? std::optional(Head{entries, links[entries - 1]}) : std::nullopt;
}

std::optional<Conclusion> CausalEntries::conclusion() const
{
    if (!m_outcome)
        return std::nullopt;
    // Only the payload's digest is stored, so the likely payloads are hashed and compared.
    const Digest &carrier = m_outcome->carrierDigest;
    if (m_lastReply && journal::carrierDigest(m_lastReply->second) == carrier)
        return Conclusion{m_outcome->outcome, m_lastReply->first};
    if (carrier == journal::emptyCarrierDigest())
        return Conclusion{m_outcome->outcome, std::string()};
    for (const std::string_view word : wireNames(journal::FailurePayload())) {
        if (journal::carrierDigest(word) == carrier)
            return Conclusion{m_outcome->outcome, std::string(word)};
    }
    return Conclusion{m_outcome->outcome, {}};
}

std::vector<Check> CausalEntries::checks(Check::Result chainResult) const
{
    namespace order = journal::rules;
    return {{"order",
             m_recorder.resultOf({&rules::wrongSeq, &order::afterOutcome, &order::outOfOrder,
                                  &order::turnSkipped, &order::wrongTurn, &order::operationMismatch,
                                  &order::outcomeMismatch, &order::effectAfterFailure,
                                  &order::successAfterFailure, &order::grantReused})},
            {"digests", m_recorder.resultOf({&order::responseDigest, &order::derivedDigest})},
            {"chain", chainResult},
            {"identity", m_recorder.resultOf({&order::foreignTurn, &rules::otherInvocation})},
            {"binding",
             m_bound ? m_recorder.resultOf({&order::foreignTurn}) : Check::Result::NotChecked}};
}

Inspection CausalEntries::snapshot(Check::Result chainResult)
{
    Inspection inspection = m_builder.snapshot();
    const journal::Receipt &counts = m_validator.receipt();
    if (!m_bound && m_knownSeed != nullptr && m_validator.identity()) {
        if (const journal::Seed *seed = m_knownSeed(*m_validator.identity()))
            m_bound = SeedBinding{*seed};
    }
    const bool isBound = m_bound && !m_builder.broke(journal::rules::foreignTurn);
    inspection.invocation = m_validator.identity();
    inspection.turns = counts.turns;
    inspection.failure = m_validator.failure();
    inspection.conclusion = conclusion();
    inspection.checks = checks(chainResult);
    inspection.budgets = {
        m_budget.snapshot(isBound ? std::optional(m_bound->seed.budget) : std::nullopt)};
    inspection.bound = isBound ? factsOf(m_bound->seed) : Facts();
    inspection.links = m_chain.links();
    inspection.head = m_recorder.allRead() ? headAt(std::nullopt) : std::nullopt;
    inspection.chain = inspection.head ? std::optional(inspection.head->digest) : std::nullopt;
    if (inspection.ok()) {
        inspection.state = m_validator.state();
        inspection.receipt = {
            {"invocation", inspection.invocation}, {"turns", counts.turns},
            {"model_calls", counts.modelCalls},    {"model_failures", counts.modelFailures},
            {"effect_calls", counts.effectCalls},  {"terminal_case", counts.terminalCase}};
    }
    return inspection;
}

} // namespace turnscope::audit
