#include "models/wording/causal_wording.h"

#include "core/journal/tags.h"

namespace turnscope::wording {

using namespace Qt::StringLiterals;
using namespace journal;
using audit::Inspection;

QString CausalWording::title(const audit::Format & /*format*/) const
{
    return tr("Causal journal v1");
}

QString CausalWording::chainRecipe() const
{
    return tr("Each link is the SHA-256 of a fixed label, the previous link and this entry's "
              "canonical text. "
              "The chain has no key, so whoever can rewrite the file can recompute it.");
}

QString CausalWording::summary(const Inspection &inspection, EntryIndex index) const
{
    const std::string_view kind = inspection.entry(index).kind->name;
    const auto digest = [&](std::string_view key) {
        return shortDigest(inspection.field(index, key).raw);
    };
    if (const auto failure = failureIn(inspection, index))
        return failure->remark;
    if (const auto reply = payloadSummary(inspection, index))
        return *reply;
    if (kind == TurnOpened::kind.name)
        return tr("observation %1").arg(digest("observation_digest"));
    if (kind == RequestIntent::kind.name)
        return tr("%1 reserved before the call")
            .arg(fieldText(inspection, index, "reserved_budget"));
    if (kind == ProposalAdmitted::kind.name)
        return tr("proposal %1").arg(digest("proposal_digest"));
    if (kind == AuthorizationConsumed::kind.name)
        return tr("grant %1").arg(digest("grant_digest"));
    if (kind == TerminalOutcome::kind.name && inspection.conclusion &&
        index.next().value == inspection.entries.size())
        return u"%1 · %2"_s.arg(fieldText(inspection, index, "case"),
                                payload(*inspection.conclusion));
    return fieldText(inspection, index, inspection.entry(index).kind->fields.front().key);
}

QString CausalWording::payload(const audit::Conclusion &conclusion)
{
    return std::visit(
        Overloaded{[](std::monostate) { return tr("only the payload's digest is stored"); },
                   [](const std::string &word) {
                       return word.empty() ? tr("no payload") : tr("payload “%1”").arg(ascii(word));
                   },
                   [](EntryIndex reply) {
                       return tr("the payload is the reply in entry %1").arg(reply.value);
                   }},
        conclusion.payload);
}

QString CausalWording::why(const Inspection &inspection) const
{
    if (inspection.entries.empty())
        return tr("Nothing has been stored");
    const QString turn = lastTurn(inspection);
    if (!inspection.conclusion)
        return whyStopped(inspection, turn);

    const audit::Conclusion &conclusion = *inspection.conclusion;
    QString sentence = tr("The agent finished its task in turn %1").arg(turn);
    if (conclusion.outcome == Outcome::Suspend)
        sentence =
            tr("The agent suspended itself in turn %1, which is final for this journal").arg(turn);
    else if (conclusion.outcome == Outcome::Fail)
        sentence = whyFailed(inspection, turn);
    return std::holds_alternative<std::monostate>(conclusion.payload)
               ? sentence
               : u"%1 (%2)"_s.arg(sentence, payload(conclusion));
}

QString CausalWording::whyFailed(const Inspection &inspection, const QString &turn) const
{
    if (const auto failure =
            inspection.failure ? failureIn(inspection, *inspection.failure) : std::nullopt)
        return failure->why;
    const auto *word =
        inspection.conclusion ? std::get_if<std::string>(&inspection.conclusion->payload) : nullptr;
    const auto payload = word != nullptr ? fromName<FailurePayload>(*word) : std::nullopt;
    if (payload == FailurePayload::TurnBudgetExhausted)
        return tr("Ran out of turns: turn %1 wanted another").arg(turn);
    if (payload == FailurePayload::DeadlineExceeded)
        return tr("The deadline passed at the end of turn %1").arg(turn);
    return tr("The agent itself gave up in turn %1").arg(turn);
}

QString CausalWording::whyStopped(const Inspection &inspection, const QString &turn)
{
    const std::string_view last = inspection.entries.back().kind->name;
    if (inspection.state == RecoveryState::Resumable)
        return tr("Stopped between turns, after turn %1; a run can go on from here").arg(turn);
    if (inspection.state == RecoveryState::Uncertain)
        return tr("The request in turn %1 has no stored result; the model may have been called")
            .arg(turn);
    if (last == EffectIntent::kind.name)
        return tr("The effect in turn %1 has no stored result; the tool may have run").arg(turn);
    if (last == TurnOpened::kind.name)
        return tr("Stopped as turn %1 opened, before its request was stored; no run can "
                  "continue it")
            .arg(turn);
    return tr("Stopped in the middle of turn %1; no run can continue it").arg(turn);
}

} // namespace turnscope::wording
