#include "core/audit/flat_digests.h"
#include "core/audit/formats/causal_entries.h"
#include "core/audit/rules.h"
#include "core/policy/retry_validator.h"
#include "core/policy/rules.h"

namespace turnscope::audit {
namespace {

using namespace policy;
using Result = Check::Result;

constexpr std::size_t maxRetryBytes = 1048576;
constexpr std::size_t maxRetryEntries = 2048;
constexpr std::array retryPhases = {Phase::Intent, Phase::Response};
constexpr journal::ReferenceError headerMismatch = {"HeaderMismatch", 2};
constexpr auto retryErrors =
    std::to_array<RenamedError>({{"header-missing-key", headerMismatch},
                                 {"header-unknown-key", headerMismatch},
                                 {"header-bad-value", headerMismatch},
                                 {"InvocationMismatch", headerMismatch},
                                 {"too-many-entries", {"TooManyEntries", 4}},
                                 {"Decode", {"Malformed", 5}},
                                 {"ChainMismatch", {"HeaderMismatch", 6}}});

/// A checkpoint's header, with its request and quote read, and the binding if it fits.
struct Plan {
    Plan(const FileAudit &file, const std::optional<RetryHeader> &header);

    std::optional<StoredRequest> request;
    std::optional<Quote> quote;
    const SeedBinding *bound = nullptr;
    Result bindingResult = Result::NotChecked;
};

Plan::Plan(const FileAudit &file, const std::optional<RetryHeader> &header)
{
    if (!header)
        return;
    request = wire::parseRecord<StoredRequest>(header->request);
    quote = wire::parseRecord<Quote>(header->quote);
    if (!request || request->canonicalText() != header->request)
        file.report({.rule = &policy::rules::badRequest, .key = "request"});
    if (!quote || wire::recordText(*quote) != header->quote)
        file.report({.rule = &policy::rules::badRequest, .key = "quote"});

    const auto *given = file.expected.bound<SeedBinding>();
    const bool fits =
        file.expectIdentity("invocation", header->invocation.toString()) &&
        (given == nullptr || !given->retry ||
         file.expect(policy::rules::otherBinding, "binding",
                     given->retry->digest(given->seed).toString(), header->binding.toString()));
    if (given == nullptr)
        return;
    bound = fits ? given : nullptr;
    const bool same =
        fits &&
        (!given->request || file.expect(policy::rules::otherRequest, "request",
                                        given->request->canonicalText(), header->request)) &&
        (!given->quote || file.expect(policy::rules::otherRequest, "quote",
                                      wire::recordText(*given->quote), header->quote));
    // The chain leaves the request out, so only the seed can show that it was changed.
    const bool ofSeed = !same || !request || request->isOf(given->seed);
    if (!ofSeed)
        file.report({.rule = &policy::rules::foreignRequest, .key = "request"});
    if (!same || !ofSeed || given->retry)
        bindingResult = same && ofSeed ? Result::Passed : Result::Failed;
}

class RetryAudit
{
public:
    explicit RetryAudit(const FileAudit &file)
        : m_file(file),
          m_header(file.readHeader<RetryHeader>()),
          m_plan(file, m_header),
          m_binding(m_plan.bound != nullptr ? m_plan.bound->retry : std::nullopt),
          m_recorder(file.builder, maxRetryEntries),
          m_validator(m_plan.quote, m_binding),
          m_digests(std::string(retryChainDomain) + '\0',
                    m_header ? m_header->invocation : Digest(), file.expected.head)
    {}

    void add(const EntryText &source, const wire::TextOwner &owner)
    {
        if (source.node != nullptr)
            readEntry(*source.node, owner, m_reading);
        else
            m_reading.clear();
        m_reading.turn = m_plan.request ? std::optional(m_plan.request->turn) : std::nullopt;
        if (!m_recorder.begin(source, m_reading))
            m_validator.loseTrack();
        std::optional<Group> opens;
        if (const auto &entry = m_reading.entry) {
            m_recorder.compareWith(m_digests.add(
                source.text, [&](wire::JsonWriter &json) { writeEntry(json, *entry); }));
            if (std::holds_alternative<AttemptIntent>(*entry))
                opens = {.turn = m_reading.turn,
                         .role = Group::Role::Attempt,
                         .number = static_cast<std::uint32_t>(m_validator.totals().calls)};
            m_recorder.apply(m_validator.check(m_recorder.index(), *entry));
            std::visit([this](const auto &row) { tally(row); }, *entry);
        }
        m_recorder.finish(m_validator.state(), m_reading.fields, opens);
    }

    Inspection conclude()
    {
        const FlatDigests::Result digests = m_digests.finish({});
        const bool whole = m_header && m_recorder.allRead();
        const Result chainResult =
            whole ? m_file.checkChain(m_header->chain, digests.chain.toString())
                  : Result::NotChecked;
        if (m_header)
            m_file.checkLayout(*m_header, m_recorder, maxRetryBytes);
        m_file.checkHead(digests.reached);

        Inspection inspection = m_file.builder.snapshot();
        if (whole) {
            inspection.chain = digests.chain;
            inspection.head = digests.head;
        }
        namespace attempt = policy::rules;
        inspection.checks = {
            {"order", m_recorder.resultOf({&attempt::attemptOrder, &attempt::afterLastAttempt,
                                           &attempt::attemptMismatch, &attempt::unsafeRetry})},
            {"chain", chainResult},
            {"binding", m_plan.bindingResult},
            {"limits",
             m_binding ? m_recorder.resultOf({&attempt::attemptOverLimit}) : Result::NotChecked}};
        describe(inspection);
        return inspection;
    }

private:
    void tally(const AttemptIntent &intent)
    {
        m_failure.reset();
        m_cost.reserve(m_recorder.index(), intent.cost);
        m_tokens.reserve(m_recorder.index(), saturatingAdd(intent.context, intent.output));
    }
    void tally(const AttemptFailed & /*failed*/) { m_failure = m_recorder.index(); }
    void tally(const AttemptSettled &settled)
    {
        const ReportedUsage &usage = settled.usage;
        m_settled = m_recorder.index();
        m_cost.observe(m_recorder.index(), usage.costMicros);
        if (usage.tokensIn && usage.tokensOut)
            m_tokens.observe(m_recorder.index(),
                             std::optional(saturatingAdd(*usage.tokensIn, *usage.tokensOut)));
    }

    void describe(Inspection &inspection) const
    {
        const RetryValidator::Totals &totals = m_validator.totals();
        inspection.turns = 1;
        inspection.failure = m_failure;
        inspection.budgets = {
            m_cost.snapshot(m_binding ? std::optional(m_binding->limits.cost) : std::nullopt,
                            totals.calls),
            m_tokens.snapshot(
                m_binding ? std::optional(BudgetWriter::clamped(m_binding->limits.aggregate))
                          : std::nullopt,
                totals.calls)};
        if (m_header) {
            inspection.invocation = m_header->invocation;
            inspection.header = {{"schema", m_header->schema},
                                 {"binding", m_header->binding},
                                 {"chain", m_header->chain}};
        }
        if (const auto &request = m_plan.request)
            append(inspection.header, {{"task", request->task},
                                       {"observation", request->observation},
                                       {"response_limit", request->maxResponseBytes}});
        if (m_plan.bound != nullptr)
            inspection.bound = factsOf(m_plan.bound->seed);
        if (m_binding) {
            append(inspection.bound, {{"max_calls", m_binding->limits.calls},
                                      {"max_retries", m_binding->limits.retries},
                                      {"max_providers", m_binding->limits.providers},
                                      {"deadline_millis", m_binding->deadlineMillis}});
        }
        if (!inspection.ok())
            return;
        inspection.state = m_validator.state();
        if (m_settled && inspection.state == RecoveryState::Terminal)
            inspection.conclusion = {journal::Outcome::Complete, *m_settled};
        inspection.receipt = {
            {"invocation", inspection.invocation}, {"attempts", totals.calls},
            {"retries", totals.retries},           {"failovers", totals.switches},
            {"reserved_tokens", totals.tokens},    {"reserved_cost_micros", totals.cost}};
    }

    const FileAudit &m_file;
    std::optional<RetryHeader> m_header;
    Plan m_plan;
    std::optional<RetryBinding> m_binding;
    EntryRecorder m_recorder;
    RetryValidator m_validator;
    FlatDigests m_digests;
    journal::Reading<RetryEntry> m_reading;
    BudgetWriter m_cost{"cost"};
    BudgetWriter m_tokens{"tokens"};
    std::optional<EntryIndex> m_failure;
    std::optional<EntryIndex> m_settled;
};

} // namespace

const Format retryFormat = {"retry-v2", Format::Family::Retry, &RetryKinds::all, retryPhases,
                            retryErrors};

tl::expected<Inspection, Interrupted> inspectRetry(const FileAudit &file)
{
    RetryAudit audit(file);
    return file.readEntries(audit).map([&] { return audit.conclude(); });
}

} // namespace turnscope::audit
