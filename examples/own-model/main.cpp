// Binds a model of its own to the kernel, runs two turns, and prints the journal.

#include "core/journal/journal_writer.h"
#include "core/kernel/budget_ledger.h"
#include "core/kernel/kernel_run.h"

#include <chrono>
#include <iostream>

using namespace turnscope;
using namespace turnscope::kernel;

namespace {

constexpr const char *grammar = "plain-text.v1";

/// A real one would call a provider here.
struct Model : ModelHandler {
    tl::expected<Bytes, ModelFailure> invoke(const ModelCapability & /*capability*/,
                                             const ModelRequest &request) override
    {
        return request.turn.value == 0 ? "look up the order" : "done";
    }
};

struct Agent : Observer, Decoder, Gate, Reducer {
    Bytes observe(Turn turn) override { return "turn " + std::to_string(turn.value); }
    [[nodiscard]] std::string schemaDigest() const override { return grammar; }
    Refusable<Bytes> decode(Turn /*turn*/, BytesView response) override { return Bytes(response); }
    Refusable<Grant> authorize(const Proposal &proposal) override
    {
        return Grant{Digest::inDomain("example.grant.v1", std::to_string(proposal.turn.value))};
    }
    Reduction reduce(const Proposal &proposal) override
    {
        return {proposal.bytes == "done" ? journal::Case::Complete : journal::Case::Continue,
                proposal.bytes};
    }
};

struct WallClock : Clock {
    [[nodiscard]] std::int64_t nowMillis() const override
    {
        return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
    }
};

} // namespace

int main()
{
    const journal::Seed seed = {.programRoot = "example",
                                .deploymentPolicy = "example",
                                .task = "refund order A-1042",
                                .budget = 100,
                                .interactionSchemaDigest = grammar,
                                .approvedProviders = {"own"}};
    const ModelCapability capability("the example's author approved this task");
    const WallClock clock;
    BudgetLedger ledger({.ceiling = seed.budget}, clock, {});
    Model model;
    Agent agent;
    KernelRun run({seed, 5, 65536, [](Turn) { return 10; }},
                  {capability, agent, ledger, model, agent, agent, nullptr, agent, nullptr, {}});
    const Ending &ending = run.finish();

    journal::JournalWriter writer;
    writer.update(run.journal());
    std::cout << std::move(writer).envelope(seed.identity(), run.journal().size()).text.view();
    return outcomeOf(ending) == journal::Outcome::Complete ? 0 : 1;
}
