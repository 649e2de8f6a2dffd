#include "tests/support/vector_seams.h"

#include "core/journal/journal_writer.h"
#include "core/scenario/fixtures.h"

namespace turnscope::test {

namespace fixtures = scenario::fixtures;
using namespace kernel;

VectorSeams::VectorSeams(Json input, std::span<const journal::Entry> kept)
    : m_input(std::move(input)), m_now(m_input["clock_start"].i64())
{
    if (const Json budget = m_input["budget"]; budget["kind"].text() == "ledger") {
        const auto deadline =
            budget["deadline"].isNull() ? std::nullopt : std::optional(budget["deadline"].i64());
        m_ledger.emplace(BudgetLimits{budget["ceiling"].i64(), deadline},
                         static_cast<const Clock &>(*this), kept);
    }
    called("start");
    calls.clear();
}

Seams VectorSeams::seams()
{
    return {m_capability,
            *this,
            *this,
            *this,
            *this,
            *this,
            m_input["effect"].isNull() ? nullptr : this,
            *this,
            m_input["store"].isNull() ? nullptr : this,
            m_cancellation.get_token()};
}

std::optional<std::int64_t> VectorSeams::committed() const
{
    return m_ledger ? std::optional(m_ledger->committed()) : std::nullopt;
}

std::size_t VectorSeams::called(const std::string &name)
{
    calls += (calls.empty() ? "" : " ") + name;
    const std::size_t nth = ++m_counts[name];
    for (const Json &trigger : m_input["triggers"].items()) {
        if (trigger["after"].text() != name || trigger["nth"].u64() != nth)
            continue;
        if (trigger["cancel"].isTrue())
            m_cancellation.request_stop();
        if (!trigger["set_clock"].isNull())
            m_now = trigger["set_clock"].i64();
    }
    return nth - 1;
}

Bytes VectorSeams::observe(Turn turn)
{
    called("observe");
    return fixtures::observation(turn);
}

Refusable<std::int64_t> VectorSeams::reserve(const ModelRequest &request)
{
    auto result = m_ledger ? m_ledger->reserve(request) : m_input["budget"]["amount"].i64();
    called("reserve");
    if (!m_ledger && *result < 0)
        return tl::unexpected<std::string>("fixture_refuses_all");
    return result;
}

void VectorSeams::record(const Usage &used)
{
    usage.push_back(used);
    called("record");
}

Refusable<void> VectorSeams::checkDeadline()
{
    return m_ledger ? m_ledger->checkDeadline() : Refusable<void>();
}

tl::expected<Bytes, ModelFailure> VectorSeams::invoke(const ModelCapability & /*capability*/,
                                                      const ModelRequest & /*request*/)
{
    const Json item = m_input["model"].items().at(called("invoke"));
    if (item.has("response_hex"))
        return item["response_hex"].hex();
    return tl::unexpected(
        ModelFailure{fromName<journal::FailureTag>(item["failure"].text()).value(),
                     item["attempted_bytes"].u64()});
}

std::string VectorSeams::schemaDigest() const
{
    return m_input["decoder"]["schema_digest"].text();
}

Refusable<Bytes> VectorSeams::decode(Turn turn, BytesView response)
{
    called("decode");
    return fixtures::decode(turn, response).map([&](const Bytes &proposal) {
        return proposal + m_input["decoder"]["append_hex"].hex();
    });
}

Refusable<Grant> VectorSeams::authorize(const Proposal &proposal)
{
    if (called("authorize") >= m_input["gate"]["max_grants"].u64())
        return tl::unexpected<std::string>("grant_ceiling");
    return fixtures::grant(proposal);
}

Refusable<Bytes> VectorSeams::perform(const Grant &grant, const Proposal & /*proposal*/)
{
    const std::size_t before = called("effect");
    const std::vector<Json> items = m_input["effect"].items();
    if (before >= items.size() || items[before].isNull())
        return fixtures::effectResult(grant);
    if (items[before].has("error"))
        return tl::unexpected(items[before]["error"].text());
    return items[before]["result_hex"].hex();
}

Reduction VectorSeams::reduce(const Proposal &proposal)
{
    called("reduce");
    const Json policy = m_input["policy"];
    if (proposal.turn.value + 1 < policy["total_turns"].u64())
        return {};
    return {fromName<journal::Case>(policy["final"].text()).value(),
            policy["payload_hex"].isNull() ? proposal.bytes : policy["payload_hex"].hex()};
}

bool VectorSeams::commit(const Commit &commit)
{
    const Json refused = m_input["store"]["fail_commit"];
    if (const std::size_t before = called("commit");
        !refused.isNull() && refused.u64() == before + 1)
        return false;
    commitSizes.push_back(commit.entries.size());
    document =
        journal::writeEnvelope(commit.invocation, commit.generation, commit.entries).text.view();
    return true;
}

} // namespace turnscope::test
