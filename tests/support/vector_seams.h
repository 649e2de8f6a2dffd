#pragma once

#include "core/kernel/budget_ledger.h"
#include "core/kernel/kernel_run.h"
#include "tests/support/json.h"

#include <map>

namespace turnscope::test {

/// Seams that do what the `input` of a run vector says, and log every call.
class VectorSeams final : kernel::Observer,
                          kernel::Clock,
                          kernel::BudgetHook,
                          kernel::ModelHandler,
                          kernel::Decoder,
                          kernel::Gate,
                          kernel::Effect,
                          kernel::Reducer,
                          kernel::JournalSink
{
public:
    VectorSeams(Json input, std::span<const journal::Entry> kept);

    [[nodiscard]] kernel::Seams seams();
    [[nodiscard]] std::optional<std::int64_t> committed() const;

    std::string calls;
    std::vector<kernel::Usage> usage;
    std::vector<std::uint64_t> commitSizes;
    std::optional<Bytes> document;

private:
    /// Logs a call and fires its triggers. Returns how many like it came before.
    std::size_t called(const std::string &name);

    Bytes observe(Turn turn) override;
    [[nodiscard]] std::int64_t nowMillis() const override { return m_now; }
    kernel::Refusable<std::int64_t> reserve(const kernel::ModelRequest &request) override;
    void record(const kernel::Usage &used) override;
    kernel::Refusable<void> checkDeadline() override;
    tl::expected<Bytes, kernel::ModelFailure> invoke(const kernel::ModelCapability &capability,
                                                     const kernel::ModelRequest &request) override;
    [[nodiscard]] std::string schemaDigest() const override;
    kernel::Refusable<Bytes> decode(Turn turn, BytesView response) override;
    kernel::Refusable<kernel::Grant> authorize(const kernel::Proposal &proposal) override;
    kernel::Refusable<Bytes> perform(const kernel::Grant &grant,
                                     const kernel::Proposal &proposal) override;
    kernel::Reduction reduce(const kernel::Proposal &proposal) override;
    bool commit(const kernel::Commit &commit) override;

    Json m_input;
    std::int64_t m_now;
    std::optional<kernel::BudgetLedger> m_ledger;
    std::map<std::string, std::size_t> m_counts;
    std::stop_source m_cancellation;
    kernel::ModelCapability m_capability{"a test"};
};

} // namespace turnscope::test
