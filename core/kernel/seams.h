#pragma once

#include "core/journal/entry.h"
#include "core/journal/tags.h"

#include <stop_token>

/// What a host supplies to the kernel. The kernel calls each from the thread that steps it.
namespace turnscope::kernel {

using journal::Digest;
using journal::ModelRequest;

/// A seam's answer, or its reason for refusing. A reason is stored in the journal.
template <class Value>
using Refusable = tl::expected<Value, std::string>;

class Seam
{
public:
    Seam() = default;
    Seam(const Seam &) = delete;
    Seam &operator=(const Seam &) = delete;
    virtual ~Seam() = default;
};

/// Permission to call a model. A host makes one on purpose; nothing in a journal can.
class ModelCapability
{
public:
    explicit ModelCapability(std::string reason) : m_reason(std::move(reason)) {}
    [[nodiscard]] const std::string &reason() const { return m_reason; }

private:
    std::string m_reason;
};

class Observer : public Seam
{
public:
    virtual Bytes observe(Turn turn) = 0;
};

class Clock : public Seam
{
public:
    [[nodiscard]] virtual std::int64_t nowMillis() const = 0;
};

struct Usage {
    Turn turn;
    std::uint64_t requestBytes = 0;
    std::uint64_t responseBytes = 0;
    bool failed = false;
};

class BudgetHook : public Seam
{
public:
    /// Charges for a request and returns the amount. Nothing is ever given back.
    virtual Refusable<std::int64_t> reserve(const ModelRequest &request) = 0;
    virtual void record(const Usage &usage) = 0;
    /// Refuses once the deadline has come.
    virtual Refusable<void> checkDeadline() = 0;
};

struct ModelFailure {
    journal::FailureTag tag = journal::FailureTag::ProviderError;
    std::uint64_t attemptedBytes = 0;
    bool operator==(const ModelFailure &) const = default;
};

class ModelHandler : public Seam
{
public:
    virtual tl::expected<Bytes, ModelFailure> invoke(const ModelCapability &capability,
                                                     const ModelRequest &request) = 0;
};

class Decoder : public Seam
{
public:
    /// The grammar that this decoder is bound to.
    [[nodiscard]] virtual std::string schemaDigest() const = 0;
    virtual Refusable<Bytes> decode(Turn turn, BytesView response) = 0;
};

/// A decoded reply. The gate, the effect and the reducer never see the raw one.
struct Proposal {
    Turn turn;
    Bytes bytes;
    Digest digest;
    Digest observationDigest;
};

/// The gate's permission for one turn.
struct Grant {
    Digest digest;
};

class Gate : public Seam
{
public:
    virtual Refusable<Grant> authorize(const Proposal &proposal) = 0;
};

class Effect : public Seam
{
public:
    virtual Refusable<Bytes> perform(const Grant &grant, const Proposal &proposal) = 0;
};

struct Reduction {
    journal::Case turnCase = journal::Case::Continue;
    Bytes payload; ///< Ignored for `continue`.
};

class Reducer : public Seam
{
public:
    virtual Reduction reduce(const Proposal &proposal) = 0;
};

/// What a store holds. An empty one starts a fresh run.
template <class Entry>
struct CheckpointOf {
    std::vector<Entry> entries;
    std::uint64_t generation = 0;
    std::int64_t clockMillis = 0; ///< At the last commit, in a format that keeps it.
};

template <class Entry>
struct CommitOf {
    Digest invocation;
    std::uint64_t generation = 0;
    std::span<const Entry> entries; ///< The whole journal; valid during the call.
    std::size_t keptEntries = 0;    ///< How many of them are stored already.
    std::int64_t clockMillis = 0;
};

template <class Entry>
class SinkOf : public Seam
{
public:
    /// Stores all of the commit and returns true, or keeps what it had and returns false.
    [[nodiscard]] virtual bool commit(const CommitOf<Entry> &commit) = 0;
};

using Checkpoint = CheckpointOf<journal::Entry>;
using Commit = CommitOf<journal::Entry>;
using JournalSink = SinkOf<journal::Entry>;

/// Every seam must outlive the run.
struct Seams {
    const ModelCapability &capability;
    Observer &observer;
    BudgetHook &budget;
    ModelHandler &model;
    Decoder &decoder;
    Gate &gate;
    Effect *effect; ///< Null if none is bound.
    Reducer &reducer;
    JournalSink *sink; ///< Null to keep the journal in memory only.
    std::stop_token cancellation;
};

} // namespace turnscope::kernel
