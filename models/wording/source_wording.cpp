#include "models/wording/source_wording.h"

#include "models/wording/source_phrases.h"

namespace turnscope::wording {

using namespace Qt::StringLiterals;
using audit::Inspection;
using journal::Phase;

SourceWording::SourceWording()
    : FormatWording({{Topic::Kind, sources::kinds},
                     {Topic::Recovery, sources::recovery},
                     {Topic::Failure, sources::failures},
                     {Topic::Rule, sources::rules}})
{}

QString SourceWording::title(const audit::Format &format) const
{
    const QString version = ascii(format.name).section(u'-', 1);
    return version.isEmpty() ? tr("Source journal") : tr("Source journal %1").arg(version);
}

QString SourceWording::chainRecipe() const
{
    return tr("The chain is one SHA-256 over the whole document. Entries have no links of their "
              "own, and there is no key.");
}

QString SourceWording::summary(const Inspection &inspection, EntryIndex index) const
{
    const audit::KindInfo &kind = *inspection.entry(index).kind;
    const auto field = [&](std::string_view key) { return fieldText(inspection, index, key); };
    if (const auto failure = failureIn(inspection, index))
        return failure->remark;
    if (kind.phase == Phase::Transition)
        return field(kind.positionOf("case") ? "case" : "status");
    // Every proposal opens with the same long preamble. Its value is the part worth a line.
    constexpr std::string_view valueKey = ",\"value\":";
    if (const auto reply =
            kind.phase == Phase::Response ? inspection.payload(index) : std::nullopt) {
        const Bytes start = reply->bytes(0, 1024);
        if (const std::size_t at = start.find(valueKey);
            start.starts_with("{\"schema\":\"semaprax.agent-proposal") && at != Bytes::npos)
            return tr("proposes %1")
                .arg(oneLine(
                    start.substr(at + valueKey.size(), start.rfind('}') - at - valueKey.size())));
    }
    if (!field("cost_micros").isEmpty())
        return tr("%1 + %2 tokens, cost %3")
            .arg(field("context_tokens"), field("output_tokens"), field("cost_micros"));
    if (const auto payload = payloadSummary(inspection, index))
        return *payload;
    if (kind.phase == Phase::Intent) {
        const QString request = tr("a request of %1 bytes").arg(field("request_bytes"));
        return kind.positionOf("provider") ? u"%1 · %2"_s.arg(field("provider"), request) : request;
    }
    if (kind.positionOf("fuel"))
        return tr("%1 %2 fuel")
            .arg(field(kind.positionOf("role") ? "role" : "phase"), field("fuel"))
            .trimmed();
    for (const std::string_view key : {"operation", "reported", "usage"}) {
        if (kind.positionOf(key))
            return field(key) == u"null" ? tr("unknown") : field(key);
    }
    const auto digest =
        std::ranges::find(kind.fields, wire::FieldType::Digest, &wire::FieldInfo::type);
    if (digest == kind.fields.end())
        return {};
    return u"%1 %2"_s.arg(words(Topic::Key, digest->key).text,
                          shortDigest(inspection.field(index, digest->key).raw));
}

QString SourceWording::why(const Inspection &inspection) const
{
    if (inspection.entries.empty())
        return tr("Nothing has been stored");
    const QString turn = lastTurn(inspection);
    const auto outcome =
        inspection.conclusion ? std::optional(inspection.conclusion->outcome) : std::nullopt;
    if (outcome == journal::Outcome::Complete)
        return tr("The agent finished its task in turn %1").arg(turn);
    if (outcome == journal::Outcome::Suspend && inspection.successor)
        return tr("The agent suspended itself in turn %1, and was migrated to invocation %2")
            .arg(turn, shortDigest(*inspection.successor));
    if (outcome == journal::Outcome::Suspend)
        return tr("The agent suspended itself in turn %1; a migration can carry it on").arg(turn);

    const auto failure =
        inspection.failure ? failureIn(inspection, *inspection.failure) : std::nullopt;
    if (outcome)
        return failure ? failure->why : tr("The agent itself gave up in turn %1").arg(turn);
    if (inspection.state == audit::RecoveryState::Uncertain) {
        return inspection.entries.back().kind->phase == Phase::Intent
                   ? tr("The request in turn %1 has no stored result; the model may have been "
                        "called")
                         .arg(turn)
                   : tr("The effect in turn %1 has no stored result; the tool may have run")
                         .arg(turn);
    }
    if (failure && !inspection.field(*inspection.failure, "reason").equals("malformed_decode"))
        return tr("%1; the run has no last row yet").arg(failure->why);
    return tr("Still running, or stopped in turn %1 with no call in flight; it can be resumed")
        .arg(turn);
}

} // namespace turnscope::wording
