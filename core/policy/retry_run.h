#pragma once

#include "core/journal/journal_writer.h"
#include "core/kernel/run.h"
#include "core/policy/adapter.h"
#include "core/policy/grammar.h"
#include "core/policy/policy_ledger.h"
#include "core/policy/retry_validator.h"

namespace turnscope::policy {

inline constexpr std::array retryStages = {
    kernel::StageInfo{kernel::Stage::Reserve, 2, true},
    kernel::StageInfo{kernel::Stage::Invoke, 3, true},
    kernel::StageInfo{kernel::Stage::Decode, std::nullopt, false},
};

using RetryCheckpoint = kernel::CheckpointOf<RetryEntry>;

/// One request, and all that governs its attempts.
struct RetryPlan {
    journal::Seed seed;
    RetryBinding binding;
    StoredRequest request;
    Quote quote;

    /// What an adapter is sent.
    [[nodiscard]] Bytes adapterRequest(const Grammar &grammar) const;
    /// The name of the first check that it fails before any attempt.
    [[nodiscard]] std::optional<std::string_view> fault(const Grammar &grammar) const;
    [[nodiscard]] journal::JournalFile write(std::span<const RetryEntry> entries) const;
};

/// What a host decides between attempts.
class RetryJudge : public kernel::Seam
{
public:
    /// Asked only of a provider's error or lack of capacity, before any byte of a reply. Host code
    /// chooses the class; a reply never does.
    virtual OutcomeClass classify(std::uint32_t attempt, const kernel::ModelFailure &failure) = 0;
    /// Waits before an attempt that is not the first. Counts from 1. False ends the run.
    virtual bool backOff(std::uint64_t count) = 0;
    virtual bool decodes(std::uint32_t attempt, BytesView reply) = 0;
};

/// Every seam must outlive the run.
struct RetrySeams {
    const AdapterCapability &capability;
    AdapterFactory &factory;
    RetryJudge &judge;
    const kernel::Clock &clock;
    kernel::SinkOf<RetryEntry> &sink;
    std::stop_token cancellation;
};

/// Retries and fails over, but only after an attempt that is known to have done nothing.
class RetryRun final : public kernel::Run
{
public:
    RetryRun(RetryPlan plan, const Grammar &grammar, RetrySeams seams, RetryCheckpoint start = {});

    kernel::Step step() override;
    [[nodiscard]] kernel::Position position() const override;

    [[nodiscard]] const PolicyLedger &ledger() const { return m_ledger; }
    /// Of the latest attempt, once it has started.
    [[nodiscard]] const std::optional<Stream> &stream() const { return m_stream; }

private:
    using Verdict = kernel::Step::Verdict;

    kernel::Step checkKept();
    kernel::Step decide();
    kernel::Step reserve();
    kernel::Step recordIntent();
    kernel::Step start();
    kernel::Step poll();
    kernel::Step decode();
    OutcomeClass classOf(const kernel::ModelFailure &failure);
    kernel::Step fail(OutcomeClass outcome, std::uint64_t attemptedBytes);
    bool write(RetryEntry entry);
    kernel::Step moveTo(kernel::Position next, Verdict verdict, std::string reason = {},
                        std::int64_t amount = 0);

    RetryPlan m_plan;
    Bytes m_request;
    std::optional<std::string_view> m_fault;
    RetrySeams m_seams;
    RetryCheckpoint m_journal;
    RetryValidator m_validator;
    PolicyLedger m_ledger;
    std::optional<EntryIndex> m_nextKept; ///< While it recovers.
    kernel::Position m_position = {.stage = kernel::Stage::Reserve};
    std::optional<OutcomeClass> m_previous;
    AttemptIntent m_intent;
    std::unique_ptr<ProviderAdapter> m_adapter;
    std::optional<Stream> m_stream;
    ReportedUsage m_settledUsage;
};

} // namespace turnscope::policy
