#include "core/audit/causal_entries.h"

#include "core/journal/rules.h"
#include "core/journal/tags.h"

namespace turnscope::audit {
namespace {

constexpr auto causalPhases = wireNames(journal::Phase());

ByteRange rangeOf(std::string_view part, const InspectedEntry &entry)
{
    return {entry.offsetBytes + rangeIn(entry.text, part).offset, part.size()};
}

/// The value under `key`, or else the whole entry.
ByteRange rangeOf(const wire::JsonNode &node, std::string_view key, const InspectedEntry &entry)
{
    const wire::JsonValue *value = node.find(key);
    return rangeOf(value != nullptr ? value->raw : entry.text, entry);
}

journal::Tone toneOf(const journal::Entry &entry)
{
    const auto *transition = entry.as<journal::Transition>();
    const auto *outcome = entry.as<journal::TerminalOutcome>();
    const bool fails = (transition != nullptr && transition->turnCase == journal::Case::Fail) ||
                       (outcome != nullptr && outcome->outcome == journal::Outcome::Fail);
    return fails ? journal::Tone::Failure : kindOf(entry).tone;
}

} // namespace

const Format causalFormat = {"journal-v1", &journal::kinds, causalPhases};

CausalEntries::CausalEntries(InspectionBuilder &builder, const Expectations &expected)
    : m_builder(builder),
      m_expected(expected),
      m_validator(expected.invocation, expected.maxResponseBytes)
{}

void CausalEntries::add(std::string_view text, std::size_t offsetBytes, const wire::JsonNode *node,
                        const wire::TextOwner &owner)
{
    const EntryIndex index = m_builder.nextIndex();
    InspectedEntry shown;
    shown.text = text;
    shown.offsetBytes = static_cast<std::uint32_t>(offsetBytes);
    if (index.value == journal::maxEntries) {
        m_builder.report({.rule = &rules::tooManyEntries,
                          .entry = index,
                          .expected = std::to_string(journal::maxEntries),
                          .range = rangeOf(text, shown)});
    }

    m_reading.clear();
    if (node != nullptr) {
        journal::readEntry(*node, owner, m_reading);
        for (const wire::ShapeFault &fault : m_reading.faults)
            m_builder.report(entryShapeFinding(fault, index, rangeOf(fault.found, shown)));
        if (m_reading.seq &&
            !m_sequence.check(m_builder, *m_reading.seq, rangeOf(m_reading.seqSource.raw, shown)))
            m_validator.loseTrack();
    }
    shown.kind = m_reading.kind;
    shown.turn = m_reading.turn;

    const bool opensGroup =
        std::exchange(m_turnEnded, false) ||
        (shown.kind != nullptr && shown.kind->name == journal::TurnOpened::kind.name);
    if (m_reading.entry && node != nullptr) {
        validate(*m_reading.entry, *node, shown);
        remember(*m_reading.entry);
    } else {
        m_allRead = false;
        m_sequence.skip();
        m_validator.loseTrack();
    }
    shown.recovery = m_validator.state();
    m_builder.addEntry(shown, m_reading.fields, opensGroup);
}

void CausalEntries::validate(const journal::Entry &entry, const wire::JsonNode &node,
                             InspectedEntry &shown)
{
    if (m_allRead) {
        const std::string_view canonical = m_chain.append(entry);
        if (const auto at =
                m_firstNonCanonicalByte ? std::nullopt : firstDifference(shown.text, canonical))
            m_firstNonCanonicalByte = shown.offsetBytes + *at;
    }
    journal::EntryVerdict verdict = m_validator.check(m_builder.nextIndex(), entry);
    for (Finding &finding : verdict.findings) {
        finding.range = rangeOf(node, finding.key, shown);
        m_builder.report(std::move(finding));
    }
    shown.answers = verdict.answers;
    shown.tone = toneOf(entry);
    if (const auto position = shown.kind->positionOf(verdict.verifiedKey))
        shown.verifiedFields = 1U << *position;
}

void CausalEntries::remember(const journal::Entry &entry)
{
    const EntryIndex index = m_builder.nextIndex();
    if (const auto *intent = entry.as<journal::RequestIntent>())
        m_reservations.append({index, intent->reservedBudget, m_validator.committed()});
    else if (const auto *reply = entry.as<journal::ResponseRecorded>())
        m_lastReply = {index, reply->response};
    else if (const auto *transition = entry.as<journal::Transition>())
        m_turnEnded = transition->turnCase == journal::Case::Continue;
    else if (const auto *outcome = entry.as<journal::TerminalOutcome>())
        m_outcome = *outcome;
}

std::optional<Digest> CausalEntries::chain()
{
    const auto &links = m_chain.links();
    return m_allRead && !links.empty() ? std::optional(links.back()) : std::nullopt;
}

void CausalEntries::checkHead()
{
    const auto &links = m_chain.links();
    const auto &head = m_expected.head;
    if (!head || (links.size() >= head->entries && links[head->entries - 1] == head->digest))
        return;
    const std::size_t entries = std::min(links.size(), head->entries);
    m_builder.report({.rule = &rules::headMismatch,
                      .expected = head->toString(),
                      .found = entries == 0 ? "0" : Head{entries, links[entries - 1]}.toString()});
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

std::vector<Fact> CausalEntries::receipt() const
{
    const journal::Receipt &counts = m_validator.receipt();
    return {{"invocation", m_validator.identity().value_or(Digest()).toString()},
            {"turns", counts.turns},
            {"model_calls", counts.modelCalls},
            {"model_failures", counts.modelFailures},
            {"effect_calls", counts.effectCalls},
            {"terminal_case", counts.terminalCase
                                  ? Fact::Value(std::string(nameOf(*counts.terminalCase)))
                                  : Fact::Value()}};
}

std::vector<Check> CausalEntries::checks(Check::Result chainResult) const
{
    namespace order = journal::rules;
    const auto result = [&](bool possible, std::initializer_list<const Rule *> broken) {
        const Check::Result found = m_builder.resultOf(broken);
        return possible || found == Check::Result::Failed ? found : Check::Result::NotChecked;
    };
    const bool whole = m_allRead && m_builder.nextIndex().value > 0;
    return {
        {"order", result(whole, {&rules::wrongSeq, &order::afterOutcome, &order::outOfOrder,
                                 &order::turnSkipped, &order::wrongTurn, &order::operationMismatch,
                                 &order::outcomeMismatch, &order::effectAfterFailure,
                                 &order::successAfterFailure, &order::grantReused})},
        {"digests", result(whole, {&order::responseDigest, &order::derivedDigest})},
        {"chain", chainResult},
        {"identity", result(whole, {&order::foreignTurn, &rules::otherInvocation})}};
}

Inspection CausalEntries::snapshot(Check::Result chainResult)
{
    Inspection inspection = m_builder.snapshot();
    inspection.format = &causalFormat;
    inspection.invocation = m_validator.identity();
    inspection.turns = m_validator.receipt().turns;
    inspection.failure = m_validator.failure();
    inspection.conclusion = conclusion();
    inspection.checks = checks(chainResult);
    inspection.budgets = {{"budget", m_expected.ceiling, 0, m_reservations.items()}};
    inspection.links = m_chain.links();
    inspection.chain = chain();
    if (inspection.chain)
        inspection.head = Head{inspection.entries.size(), *inspection.chain};
    if (inspection.ok()) {
        inspection.state = m_validator.state();
        inspection.receipt = receipt();
    }
    return inspection;
}

} // namespace turnscope::audit
