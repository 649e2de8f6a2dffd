#include "core/policy/retry_run.h"

namespace turnscope::policy {

Bytes RetryPlan::adapterRequest(const Grammar &grammar) const
{
    return wire::objectText([&](wire::JsonWriter &json) {
        json.member("task_hex", request.task)
            .member("observation_hex", request.observation)
            .key("proposal_schema")
            .raw(grammar.providerSchema());
    });
}

std::optional<std::string_view> RetryPlan::fault(const Grammar &grammar) const
{
    constexpr std::size_t maxProviders = 256;
    constexpr std::size_t maxIdBytes = 256;
    if (const auto limits = deadlineUnder(binding.limits, 0); !limits)
        return nameOf(limits.error());
    const std::vector<ProviderSlot> &slots = binding.providers;
    const std::size_t requestBytes = adapterRequest(grammar).size();
    for (const auto &[fails, name] : std::initializer_list<std::pair<bool, std::string_view>>{
             {!request.isOf(seed), "RequestBindingMismatch"},
             {slots.empty(), "NoPrimaryProvider"},
             {!slots.empty() && !slots.front().authorized, "PrimaryProviderNotAuthorized"},
             {slots.size() > maxProviders, "ProviderPolicyTooLarge"},
             {std::ranges::any_of(slots,
                                  [](const ProviderSlot &slot) {
                                      return slot.id.empty() || slot.id.size() > maxIdBytes;
                                  }),
              "ProviderIdTooLong"},
             {!std::ranges::equal(slots, seed.approvedProviders, {}, &ProviderSlot::id),
              "ProviderOrderMismatch"},
             {grammar.digest.toString() != request.proposalGrammarDigest, "GrammarBindingMismatch"},
             {request.task.size() + request.observation.size() > maxReplyBytes,
              "RequestBytesExceeded"},
             {grammar.providerSchema().size() > maxSchemaBytes, "SchemaBytesExceeded"},
             {quote.polls < 1 || quote.polls > maxPolls, "PollLimitOutOfRange"},
             {requestBytes > maxReplyBytes, "RequestBytesExceeded"},
             {quote.requestBytes != requestBytes ||
                  quote.responseBytes !=
                      std::min<std::uint64_t>(request.maxResponseBytes, maxReplyBytes),
              "RequestBoundMismatch"}}) {
        if (fails)
            return name;
    }
    return std::nullopt;
}

journal::JournalFile RetryPlan::write(std::span<const RetryEntry> entries) const
{
    wire::Buffer list;
    wire::JsonWriter json(list);
    for (const RetryEntry &entry : entries)
        writeEntry(json, entry);
    const Digest chain = Digest::inDomain(retryChainDomain, list.view());
    const RetryHeader header = {std::string(retrySchema), binding.digest(seed),
                                seed.identity(),          request.canonicalText(),
                                wire::recordText(quote),  chain.toString()};
    return {journal::enclose(header, std::move(list)), chain};
}

} // namespace turnscope::policy
