#include "core/source/evidence.h"

#include "core/source/content_check.h"

namespace turnscope {

std::optional<source::StageRow> wire::Codec<source::StageRow>::read(JsonValue value,
                                                                    const TextOwner &owner)
{
    const std::vector<JsonMember> items = expand(value).members;
    if (!value.isArray() || items.size() != 4)
        return std::nullopt;
    const auto role = Codec<source::Role>::read(items[0].value, owner);
    const auto function = items[1].value.string();
    const auto outcome = Codec<source::StageOutcome>::read(items[2].value, owner);
    const auto steps = items[3].value.integer<std::uint64_t>();
    if (!role || !function || !outcome || !steps)
        return std::nullopt;
    return source::StageRow{*role, *function, *outcome, *steps};
}

void wire::Codec<source::StageRow>::write(JsonWriter &json, const source::StageRow &row)
{
    // The reference puts a space after the first comma, and nowhere else.
    Buffer function(" ");
    JsonWriter(function).value(row.function);
    json.beginArray()
        .plain(nameOf(row.role))
        .raw(function.view())
        .plain(nameOf(row.outcome))
        .value(row.steps)
        .endArray();
}

namespace source {
namespace {

/// The key of the first thing in the evidence that is wrong, or nothing.
std::string_view faultIn(const Bytes &text, const TerminalSnapshot &snapshot,
                         const std::optional<Digest> &invocation,
                         std::span<const StageOrder::Reserved> reservations)
{
    constexpr std::size_t maxFunctionBytes = 240;
    auto evidence = wire::parseRecord<Evidence>(text);
    if (!evidence)
        return "shape";
    if (evidence->completedStages > snapshot.stages ||
        evidence->stageRows.size() + evidence->omittedStageRows != evidence->completedStages)
        return "completed_stages";
    for (std::size_t i = 0; i < evidence->stageRows.size(); ++i) {
        const StageRow &row = evidence->stageRows[i];
        if (i >= reservations.size() || row.role != reservations[i].role ||
            row.steps > reservations[i].fuel || !isName(row.function, maxFunctionBytes))
            return "stage_rows";
    }
    evidence->schema = evidenceSchema;
    evidence->invocation = invocation.value_or(evidence->invocation);
    evidence->status = snapshot.status;
    evidence->turn = snapshot.turn.plain();
    evidence->carrierDigest = snapshot.carrierDigest;
    static_cast<Totals &>(*evidence) = static_cast<const Totals &>(snapshot);
    return wire::recordText(*evidence) + '\n' == text ? "" : "summary";
}

} // namespace

bool isName(std::string_view text, std::size_t maxBytes)
{
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (wire::controlBytesAt(text, i) > 0)
            return false;
    }
    return !text.empty() && text.size() <= maxBytes;
}

void checkSnapshot(const TerminalSnapshot &snapshot, const std::optional<Digest> &invocation,
                   const Folds &folds, std::span<const StageOrder::Reserved> reservations,
                   EntryVerdict &verdict)
{
    const auto checkTotal = [&](const auto &field) {
        const auto summed = folds.totals().*field.member;
        const auto stated = snapshot.*field.member;
        if (folds.lacksCarry() ? stated < summed : stated != summed)
            verdict.report(rules::wrongTotal, field.key, summed, stated);
    };
    std::apply([&](const auto &...field) { (checkTotal(field), ...); }, Totals::totalFields);

    if (const std::string_view fault =
            faultIn(snapshot.evidence.bytes(), snapshot, invocation, reservations);
        !fault.empty() && !verdict.hasError())
        verdict.report(rules::badEvidence, "evidence", "", fault);
}

} // namespace source
} // namespace turnscope
