#pragma once

#include "core/source/evidence.h"
#include "core/source/model_source.h"
#include "core/source/source_writer.h"

namespace turnscope::source {

inline constexpr std::array sourceStages = {
    kernel::StageInfo{kernel::Stage::Initialize, std::nullopt, false},
    kernel::StageInfo{kernel::Stage::Observe, 1, true},
    kernel::StageInfo{kernel::Stage::Reserve, 2, true},
    kernel::StageInfo{kernel::Stage::Invoke, 3, true},
    kernel::StageInfo{kernel::Stage::Decode, std::nullopt, true},
    kernel::StageInfo{kernel::Stage::Authorize, 4, true},
    kernel::StageInfo{kernel::Stage::Prepare, std::nullopt, false},
    kernel::StageInfo{kernel::Stage::Effect, 5, true},
    kernel::StageInfo{kernel::Stage::Reduce, std::nullopt, true},
    kernel::StageInfo{kernel::Stage::Close, std::nullopt, false},
};

/// How a host's state and observations are written in prompts and carriers.
struct HostValue {
    HexBytes bytes;
    static constexpr auto fields = std::tuple{Field{"bytes", &HostValue::bytes}};
};

/// What the gate allows.
struct EffectRequest {
    std::string operation;
    Bytes argument;
    Digest grant;
};

/// An agent's stages, which the host declares. They must be pure, since a resume runs them again.
class Agent : public kernel::Seam
{
public:
    /// Gives the first state.
    virtual Bytes initialize() = 0;
    virtual Bytes observe(Turn turn, BytesView state) = 0;
    /// Why the stored reply is no proposal, if it is none.
    virtual std::optional<ProposalRefusal> refusalOf(At at, BytesView reply) = 0;
    virtual tl::expected<EffectRequest, GateRefusal> authorize(At at, BytesView proposal) = 0;
    /// The payload is the next state, or the result.
    virtual kernel::Reduction reduce(At at, BytesView proposal, BytesView result) = 0;
};

class EffectHandler : public kernel::Seam
{
public:
    /// Nothing if it fails.
    virtual std::optional<Bytes> perform(At at, const EffectRequest &request) = 0;
};

/// Every seam must outlive the run. The clock and the cancellation are the model source's.
struct Seams {
    const Runtime &runtime;
    ModelSource &model;
    Agent &agent;
    EffectHandler &effects;
    std::string clockDomain;
    kernel::SinkOf<Entry> *sink; ///< With one, this is the durable entry.
};

struct Invocation {
    Binding binding;
    Checkpoint kept = {};
    std::vector<Bytes> frozenProposals = {}; ///< A run with a live model must have none.
};

/// The source model operation. A resume runs every stage again, paying for each in a replay pass,
/// and takes replies and results from the journal.
class SourceRun final : public kernel::Run
{
public:
    SourceRun(Invocation invocation, Seams seams);

    kernel::Step step() override;
    [[nodiscard]] kernel::Position position() const override;

    [[nodiscard]] const Totals &totals() const { return m_writer.validator().folds().totals(); }
    /// Then it claims no evidence.
    [[nodiscard]] bool failedPreflight() const { return m_preflight.has_value(); }
    /// The run must have ended.
    [[nodiscard]] EvidenceRoot evidenceRoot() const;

private:
    using Step = kernel::Step;
    using Verdict = Step::Verdict;
    enum class Part { Checking, Replaying, Running };

    // Starting and recovering.
    [[nodiscard]] std::optional<kernel::Refused> preflight() const;
    [[nodiscard]] std::optional<std::string_view> durableFault() const;
    Step checkKept();
    Step decide();
    Step replay();

    // The stages.
    Step advance();
    Step initialize();
    Step observe();
    Step recordObservation();
    Step reserve();
    Step recordIntent();
    Step invoke();
    Step poll();
    Step recordAttempt(const ModelSource::Outcome &outcome);
    Step decode();
    Step recordProposal();
    Step authorize();
    Step recordGrant();
    Step prepare();
    Step perform();
    Step recordEffect();
    Step reduce();
    Step recordReduction();
    Step close();

    [[nodiscard]] At at() const { return {m_position.turn, m_position.attempt}; }
    [[nodiscard]] Prompt prompt() const;
    [[nodiscard]] Entry intentFor(const AttemptEvidence &attempt) const;
    [[nodiscard]] TerminalSnapshot snapshot() const;
    /// The kept entry that a replay comes to next, or null.
    [[nodiscard]] const Entry *kept();
    /// Cancelled or DeadlineExceeded. In a replay, only if that is what was stored.
    [[nodiscard]] std::optional<StopStatus> interruption();
    /// Commits the entry, or in a replay holds it to the kept one. If it fails, the run has ended.
    bool write(Entry entry);
    bool append(std::vector<Entry> entries);
    /// Pays for a stage, or gives the step with which the run stops instead.
    std::optional<Step> payFor(Role role);
    /// The same, if the run has been interrupted.
    std::optional<Step> guard();
    Step stop(StopStatus status, std::string reason, std::int64_t amount = 0);
    Step moveTo(kernel::Position next, Verdict verdict = Verdict::Recorded, std::string reason = {},
                std::int64_t amount = 0);

    Binding m_binding;
    Seams m_seams;
    SourceWriter m_writer;
    std::optional<kernel::Refused> m_preflight;
    bool m_hasFrozenProposals;
    Part m_part;
    std::size_t m_keptEntries;
    EntryIndex m_cursor;
    std::uint32_t m_replayPass = 0;
    kernel::Position m_position = {.stage = kernel::Stage::Initialize};
    std::vector<StageRow> m_stageRows;
    std::uint32_t m_effectCalls = 0;
    std::uint64_t m_effectBytes = 0;
    std::uint64_t m_effectDispatches = 0;
    std::optional<StopStatus> m_stop;

    // What the stages pass on.
    Bytes m_state;
    std::string m_stateValue;
    std::string m_observationValue;
    std::optional<HexBytes> m_lastResult;
    std::optional<ProposalRefusal> m_rejection;
    Bytes m_reply;
    tl::expected<EffectRequest, GateRefusal> m_grant;
    tl::expected<Bytes, EffectFailure> m_result;
    kernel::Reduction m_reduction;
};

} // namespace turnscope::source
