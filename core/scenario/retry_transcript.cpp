#include "core/audit/load_checkpoint.h"
#include "core/scenario/plans.h"
#include "core/scenario/transcripts.h"

namespace turnscope::scenario {
namespace {

using namespace policy;

void script(ScriptedTurn &item, const AttemptFailed &failed)
{
    if (failed.outcome == OutcomeClass::NotDispatched) {
        item.stream.fault = AdapterFault::NoAdapter;
    } else if (failed.outcome == OutcomeClass::RejectedBeforeProcessing) {
        item.stream.fault = AdapterFault::StartRefused;
    } else if (failed.outcome == OutcomeClass::CompletedWithResponse) {
        item.reply =
            ExactReply{Bytes(std::min<std::uint64_t>(failed.attemptedBytes, maxReplyBytes), 'x')};
        item.decoded = tl::unexpected<std::string>("undecodable");
    } else {
        item.reply =
            kernel::ModelFailure{isSafe(failed.outcome) ? journal::FailureTag::CapacityExceeded
                                                        : journal::FailureTag::Timeout,
                                 failed.attemptedBytes};
        item.stream.outcomeClass = failed.outcome;
    }
}

/// All that the header and the intents show of what the attempts ran under.
Scenario settingOf(const RetryHeader &header, std::span<const RetryEntry> entries,
                   const Known &known)
{
    const auto request = wire::parseRecord<StoredRequest>(header.request).value();
    const auto quote = wire::parseRecord<Quote>(header.quote).value();
    Scenario made = {.route = Route::Retry,
                     .maxResponseBytes = request.maxResponseBytes,
                     .budgetPerTurn = request.effectiveBudget,
                     .decoder = DecoderKind::Any};
    made.seed.task = request.task.bytes();
    made.seed.deploymentPolicy = request.deploymentBinding;
    made.seed.budget = std::max(made.seed.budget, request.effectiveBudget);
    made.seed.approvedProviders.clear();
    made.retry.polls = quote.polls;
    PolicyScript &limits =
        made.policy.emplace(PolicyScript{{}, {quote.context, quote.output, quote.cost}});
    std::uint32_t retries = 0;
    for (const RetryEntry &entry : entries) {
        const auto *intent = std::get_if<AttemptIntent>(&entry);
        if (intent != nullptr && intent->attemptKind == AttemptKind::Retry)
            ++retries;
        else if (intent != nullptr)
            made.seed.approvedProviders.push_back(intent->provider);
        if (intent != nullptr && intent->attemptKind == AttemptKind::Failover)
            limits.invocation.retries = retries;
    }
    if (known.grammar && known.grammar->kind == Grammar::Kind::Interaction)
        made.grammar = *known.grammar;
    if (const auto *bound = std::get_if<audit::SeedBinding>(known.binding.get());
        bound != nullptr && bound->retry) {
        made.seed = bound->seed;
        made.deadlineMillis = bound->retry->deadlineMillis;
        made.startMillis = made.deadlineMillis.value_or(0) -
                           std::min(made.deadlineMillis.value_or(0), bound->retry->limits.latency);
        static_cast<Roots &>(made.retry) = {bound->retry->deploymentRoot,
                                            bound->retry->instanceRoot};
        limits.invocation = bound->retry->limits;
        for (const ProviderSlot &slot : bound->retry->providers) {
            if (!slot.authorized)
                made.retry.unauthorized.push_back(slot.id);
        }
    }
    made.seed.interactionSchemaDigest = grammarOf(made).digest.toString();
    return made;
}

} // namespace

Scenario transcribe(const audit::Inspection &journal, std::span<const RetryEntry> entries,
                    const Known &known)
{
    const auto header = audit::headerOf<RetryHeader>(journal).value();
    Scenario made =
        known.scenario ? withoutScript(*known.scenario) : settingOf(header, entries, known);
    for (const RetryEntry &entry : entries) {
        std::visit(
            Overloaded{[&](const AttemptIntent &) {
                           made.turns.push_back({Answer{std::string(unknownAnswer)}});
                       },
                       [&](const AttemptFailed &failed) { script(made.turns.back(), failed); },
                       [&](const AttemptSettled &settled) {
                           made.turns.back().reply = ExactReply{settled.response.bytes()};
                           made.turns.back().stream = {
                               .chunkBytes =
                                   made.retry.polls < maxPolls ? 0 : StreamScript().chunkBytes,
                               .usage = settled.usage};
                       }},
            entry);
    }
    made.turns.front().observation =
        wire::parseRecord<StoredRequest>(header.request).value().observation.bytes();
    const auto attempts = static_cast<std::uint32_t>(made.turns.size());
    if (std::holds_alternative<AttemptIntent>(entries.back())) {
        made.injections.push_back(
            {{{}, attempts - 1, kernel::Stage::Invoke, kernel::Moment::During}, Fault::Crash});
    } else if (journal.state == journal::RecoveryState::Resumable) {
        made.turns.push_back({Answer{std::string(unknownAnswer)}});
        // After the ledger's checks, so that a run that they refused ends that way again.
        made.injections.push_back(
            {{{}, attempts, kernel::Stage::Reserve, kernel::Moment::During}, Fault::Crash});
    }
    return made;
}

} // namespace turnscope::scenario
