#pragma once

#include "core/kernel/recovery.h"
#include "core/kernel/seams.h"

#include <functional>
#include <set>

namespace turnscope::kernel {

/// The stages of the version 1 kernel.
inline constexpr std::array kernelStages = {
    StageInfo{Stage::Observe, 1, true},
    StageInfo{Stage::Reserve, 2, true},
    StageInfo{Stage::Invoke, 3, true},
    StageInfo{Stage::Decode, std::nullopt, true},
    StageInfo{Stage::Authorize, 4, true},
    StageInfo{Stage::Prepare, std::nullopt, false},
    StageInfo{Stage::Effect, 5, true},
    StageInfo{Stage::Reduce, std::nullopt, true},
    StageInfo{Stage::Close, std::nullopt, false},
};

/// The task, the deployment and the grammar come from the seed, so the identity pins them.
struct Configuration {
    journal::Seed seed;
    std::uint32_t maxTurns = 0;
    std::uint64_t maxResponseBytes = 0;
    std::function<std::int64_t(Turn)> budgetForTurn;
};

/// The version 1 kernel. Start, resume and replay differ only in the checkpoint.
///
/// A stage takes two steps: its guards and its seam call, then the recording of the result.
class KernelRun final : public Run
{
public:
    KernelRun(Configuration configuration, Seams seams, Checkpoint start = {});

    Step step() override;
    [[nodiscard]] Position position() const override;

    /// After a refused commit this includes entries that the store does not have.
    [[nodiscard]] const journal::Journal &journal() const { return m_journal; }
    [[nodiscard]] std::uint64_t generation() const { return m_generation; }
    /// Model calls made by this run.
    [[nodiscard]] std::uint64_t dispatched() const { return m_dispatched; }

private:
    using Verdict = Step::Verdict;

    /// Everything that one turn passes from stage to stage.
    struct TurnState {
        Bytes observation;
        Refusable<std::int64_t> reservation;
        tl::expected<Bytes, ModelFailure> reply;
        Refusable<Bytes> decoded;
        Proposal proposal;
        Refusable<Grant> grant;
        Refusable<Bytes> effectResult;
        Reduction reduction;
        Finished closing = {};
    };

    Step recover();
    Step advance();
    Step observe();
    Step recordObservation();
    Step reserve();
    Step recordIntent();
    Step invoke();
    Step recordReply();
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

    [[nodiscard]] ModelRequest request(std::int64_t budget) const;
    [[nodiscard]] bool cancelled() const { return m_seams.cancellation.stop_requested(); }
    /// The budget hook's reason, if the deadline has come.
    std::optional<std::string> late();
    void hold(journal::EntryBody body);
    /// Holds the entry and commits. If the store refuses, the run has ended.
    bool write(journal::EntryBody body);
    void recordUsage(std::uint64_t responseBytes, bool failed);
    Step failCall(Verdict verdict, ModelFailure failure);

    Step called();
    Step moveTo(Stage stage, Verdict verdict = Verdict::Recorded, std::string reason = {},
                std::int64_t amount = 0);
    Step conclude(Finished closing, Verdict verdict, std::string reason, std::int64_t amount = 0);
    Step fail(journal::FailurePayload payload, Verdict verdict, std::string reason,
              std::int64_t amount = 0);
    Step stop(Ending ending, Verdict verdict);

    Configuration m_configuration;
    Seams m_seams;
    Digest m_identity;
    std::optional<Recovery> m_recovery;
    journal::Journal m_journal;
    std::size_t m_storedEntries;
    std::uint64_t m_generation;
    std::uint64_t m_dispatched = 0;
    std::set<Digest> m_usedGrants;
    bool m_schemaChecked = false;
    Position m_position;
    TurnState m_turn;
};

} // namespace turnscope::kernel
