#include "core/source/content_check.h"

#include "core/source/evidence.h"

namespace turnscope::source {
namespace {

constexpr std::size_t maxPayloadBytes = 65536;

struct Payload {
    std::string_view key;
    const HexBytes &bytes;
    std::size_t maxBytes = maxPayloadBytes;
};

void checkPayload(const Payload &payload, std::string_view domain, std::string_view digestKey,
                  const Digest &digest, EntryVerdict &verdict,
                  const journal::Rule &rule = rules::contentDigest)
{
    if (payload.bytes.size() > payload.maxBytes)
        verdict.report(rules::tooLarge, payload.key, payload.maxBytes, payload.bytes.size());
    else
        verdict.expect(rule, digestKey, Digest::inDomain(domain, payload.bytes), digest);
}

void checkJson(const Payload &payload, EntryVerdict &verdict)
{
    if (!verdict.hasError() && !wire::checkJson(wire::Buffer(payload.bytes.bytes()).view()))
        verdict.report(rules::notJsonPayload, payload.key);
}

void checkName(std::string_view key, std::string_view text, std::size_t maxBytes,
               EntryVerdict &verdict)
{
    if (!isName(text, maxBytes))
        verdict.report(rules::badName, key, maxBytes, text);
}

} // namespace

std::optional<Digest> attemptDigestOf(const Entry &intent, const Digest &invocation,
                                      std::optional<std::int64_t> deadlineMillis)
{
    const Intent &shared = *as<Intent>(intent);
    const auto *priced = std::get_if<PricedAttemptIntent>(&intent);
    if (priced == nullptr && !deadlineMillis)
        return std::nullopt;
    const std::string preimage = wire::objectText([&](wire::JsonWriter &json) {
        json.member("invocation", invocation)
            .member("turn", shared.turn)
            .member("attempt", shared.attempt);
        if (priced != nullptr)
            json.member("money_ordinal", priced->moneyOrdinal);
        json.member("request", shared.requestDigest).member("prompt", shared.promptDigest);
        json.member("request_bytes", shared.requestBytes)
            .member("reserved_units", shared.reservedUnits);
        if (priced != nullptr)
            json.member("reserved_minor", priced->reservedMinor);
        json.member("response_limit", shared.responseLimit);
        if (priced == nullptr)
            json.member("deadline_millis", deadlineMillis);
    });
    return Digest::inDomain(priced != nullptr ? "semaprax.live-invocation.source-priced-attempt.v4"
                                              : "semaprax.live-invocation.source-attempt.v1",
                            preimage);
}

bool ContentCheck::admitsKind(const Entry &entry, EntryVerdict &verdict)
{
    if (!m_version)
        return true;
    const Version version = *m_version;
    const bool priced = is<PricedAttemptIntent, PricedAttemptUsage>(entry);
    bool admitted = true;
    if (priced || is<AttemptIntent, AttemptUsage>(entry)) {
        m_priced = m_priced.value_or(version == Version::ByteBudgets ? priced
                                                                     : version == Version::Priced);
        admitted = version != Version::Policy && m_priced == priced &&
                   (version != Version::Skeleton || is<Intent>(entry));
    } else if (is<PolicyAttemptIntent, PolicyAttemptUsage>(entry)) {
        admitted = version == Version::Policy;
    } else if (is<StageReservation, ReplayStageReservation, Terminal>(entry)) {
        admitted = (version == Version::Skeleton) == is<TerminalOutcome>(entry);
    } else if (is<MigrationRow>(entry)) {
        admitted = version >= Version::Migrated && version <= Version::Policy;
    } else if (is<WaitRow>(entry)) {
        admitted = version == Version::Waiting;
    }
    if (!admitted)
        verdict.report(rules::kindNotInVersion, "kind", static_cast<int>(version),
                       Kinds::of(entry).name);
    return admitted;
}

void ContentCheck::check(const Entry &entry, EntryVerdict &verdict)
{
    const auto *intent = m_invocation ? as<Intent>(entry) : nullptr;
    if (const auto digest = intent != nullptr
                                ? attemptDigestOf(entry, *m_invocation, m_limits.deadlineMillis)
                                : std::nullopt)
        verdict.expect(rules::attemptDigest, "attempt_digest", *digest, intent->attemptDigest);
    if (const auto *row = m_invocation && m_limits.wait ? as<WaitRow>(entry) : nullptr) {
        const std::string preimage = wire::objectText([&](wire::JsonWriter &json) {
            json.member("invocation", m_invocation)
                .member("turn", row->turn)
                .member("attempt", row->attempt);
            json.member("wrapper_binding", m_limits.wait->wrapperBinding);
        });
        verdict.expect(rules::wrongValue, "wait",
                       Digest::inDomain("semaprax.source-model-wait.attempt.v1", preimage),
                       row->wait);
    }
    std::visit(
        [&, this](const auto &row) {
            if constexpr (requires { this->checkRow(row, verdict); })
                this->checkRow(row, verdict);
        },
        entry);
}

void ContentCheck::checkRow(const TurnObserved &observed, EntryVerdict &verdict)
{
    // Only the reference's driver promises this form, so a match is shown and a mismatch is not.
    if (const auto last = std::exchange(m_feedback, std::nullopt);
        last && feedbackDigest(*last) == observed.feedback)
        verdict.verifiedKeys[0] = "feedback";
}

Digest feedbackDigest(const std::optional<HexBytes> &result)
{
    constexpr std::string_view domain = "semaprax.source-feedback.v2";
    return result ? Digest::of({domain, {"\0", 1}, R"(some:{"bytes":")", result->hex(), "\"}"})
                  : Digest::inDomain(domain, "none");
}

void ContentCheck::checkRow(const AttemptSettled &settled, EntryVerdict &verdict)
{
    checkPayload({"response", settled.response}, responseDomain, "response_digest",
                 settled.responseDigest, verdict);
}

void ContentCheck::checkRow(const EffectIntent &intent, EntryVerdict &verdict)
{
    checkName("operation", intent.operation, 1024, verdict);
}

void ContentCheck::checkRow(const EffectObserved &observed, EntryVerdict &verdict)
{
    m_feedback.emplace(observed.observation);
    checkPayload({"observation", observed.observation}, effectDomain, "observation_digest",
                 observed.observationDigest, verdict);
}

void ContentCheck::checkRow(const PolicyAttemptIntent &intent, EntryVerdict &verdict)
{
    checkName("provider", intent.provider, 256, verdict);
}

void ContentCheck::checkRow(const TerminalSnapshot &snapshot, EntryVerdict &verdict)
{
    if (snapshot.carrier && snapshot.carrierDigest) {
        const Payload carrier = {"carrier", *snapshot.carrier};
        checkPayload(carrier, carrierDomain, "carrier_digest", *snapshot.carrierDigest, verdict,
                     rules::snapshotDigest);
        checkJson(carrier, verdict);
    } else if (snapshot.carrier || snapshot.carrierDigest) {
        verdict.report(rules::loneCarrier, "carrier");
    }
    checkPayload({"evidence", snapshot.evidence}, evidenceSchema, "evidence_digest",
                 snapshot.evidenceDigest, verdict, rules::snapshotDigest);
}

void ContentCheck::checkRow(const MigrationOpened &opened, EntryVerdict &verdict)
{
    m_feedback.reset();
    if (m_limits.carry && m_version == Version::Migrated)
        verdict.expect(rules::wrongValue, "handoff_digest", m_limits.carry->digest(),
                       opened.handoffDigest);
}

void ContentCheck::checkRow(const MigrationSettled &settled, EntryVerdict &verdict)
{
    const Payload state = {"state", settled.state};
    checkPayload(state, "semaprax.live-invocation.source-migrated-state.v3", "state_digest",
                 settled.stateDigest, verdict);
    checkJson(state, verdict);
}

void ContentCheck::checkRow(const WaitPrepared &prepared, EntryVerdict &verdict)
{
    checkPayload({"checkpoint", prepared.checkpoint, maxPayloadBytes / 2},
                 "semaprax.source-model-wait.checkpoint.v1", "checkpoint_digest",
                 prepared.checkpointDigest, verdict);
}

} // namespace turnscope::source
