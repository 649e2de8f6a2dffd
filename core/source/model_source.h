#pragma once

#include "core/policy/adapter.h"
#include "core/policy/stream_decoder.h"
#include "core/source/model_binding.h"
#include "core/source/model_evidence.h"

namespace turnscope::source {

/// What a model is told. `state` and `observation` are carrier values.
struct Prompt {
    At at;
    std::uint32_t remainingIterations = 0;
    std::string_view state;
    std::string_view observation;
    std::optional<HexBytes> previousEffect;
    std::optional<ProposalRefusal> previousRejection;
};

/// Turns one binding's streaming adapter into proposals, an attempt at a time, and keeps the
/// evidence. It never retries.
class ModelSource
{
public:
    enum class Decoding {
        Streaming, ///< A reply that does not decode fails its attempt, at the first bad byte.
        Later,     ///< Any reply that keeps the protocol settles, and the run decodes it.
    };
    /// All that it refers to must outlive the source.
    struct Parts {
        ModelBinding binding;
        BindingCapability tie;
        const policy::AdapterCapability &permission;
        const policy::Grammar &grammar;
        Digest sourceRevision;
        policy::AdapterFactory &factory;
        const kernel::Clock &clock;
        std::stop_token cancellation;
        Decoding decoding = Decoding::Streaming;
        std::optional<Policy> policy = std::nullopt;
        policy::Quoter *quoter = nullptr; ///< Needed with a policy.
        std::int64_t startMillis = 0;
        std::optional<Seed> checkpoint = std::nullopt; ///< The journal's, in a checkpointed form.
    };
    /// An attempt that is over.
    struct Outcome {
        AttemptEnd end;
        std::optional<AttemptFailure> failure; ///< None if it was admitted.
        std::uint64_t attemptedBytes = 0;
        std::string detail = {}; ///< One of our own names for the exact cause. It is never stored.
    };

    /// Refuses parts that do not belong together, and reaches no factory.
    [[nodiscard]] static tl::expected<std::unique_ptr<ModelSource>, kernel::Refused>
    make(Parts parts);

    [[nodiscard]] Bytes request(const Seed &seed, const Prompt &prompt) const;
    [[nodiscard]] static Digest requestDigest(BytesView request);
    /// Begins an attempt, or names the diagnostic that refuses it. A refusal leaves no evidence.
    [[nodiscard]] kernel::Refusable<void> prepare(const Seed &seed, const Prompt &prompt);
    /// These three follow in order, until one gives an outcome. The intent must be stored before
    /// start().
    [[nodiscard]] std::optional<Outcome> reserve();
    [[nodiscard]] std::optional<Outcome> start();
    [[nodiscard]] std::optional<Outcome> poll();

    /// Ends the attempt in hand as cancelled.
    void abandon() { conclude({AttemptEnd::CancelledOrTimedOut, AttemptFailure::Cancelled}); }

    /// Charges what an earlier run stored.
    void restore(const Entry &entry);

    [[nodiscard]] const Parts &parts() const { return m_parts; }
    [[nodiscard]] const ModelEvidence &evidence() const { return m_evidence.items(); }
    /// The attempt in hand, or the last.
    [[nodiscard]] const AttemptEvidence &attempt() const { return m_row; }
    [[nodiscard]] const std::optional<policy::Stream> &stream() const { return m_stream; }
    [[nodiscard]] const std::string &lastEvent() const { return m_lastEvent; }
    [[nodiscard]] const std::optional<policy::PolicyLedger> &ledger() const { return m_ledger; }
    [[nodiscard]] std::uint64_t dispatches() const { return m_dispatches; }

private:
    explicit ModelSource(Parts parts) : m_parts(std::move(parts)) {}

    [[nodiscard]] std::optional<Outcome> interruption();
    [[nodiscard]] std::optional<Outcome> breach(policy::Stream::Fault fault,
                                                const policy::StreamEvent &event);
    [[nodiscard]] Outcome settle();
    Outcome conclude(Outcome outcome);
    [[nodiscard]] std::uint64_t buffered() const
    {
        return m_stream ? m_stream->buffered().size() : 0;
    }

    Parts m_parts;
    std::optional<policy::PolicyLedger> m_ledger;
    policy::Amounts m_lastReserved;
    wire::ChunkWriter<AttemptEvidence> m_evidence;
    std::uint64_t m_dispatches = 0;

    // The attempt in hand.
    At m_at;
    std::int64_t m_deadlineMillis = 0;
    Bytes m_request;
    AttemptEvidence m_row;
    std::unique_ptr<policy::ProviderAdapter> m_adapter;
    bool m_mayBeRunning = false;
    std::optional<policy::Stream> m_stream;
    std::optional<policy::StreamDecoder> m_decoder;
    std::string m_lastEvent;
};

} // namespace turnscope::source
