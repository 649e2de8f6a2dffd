#pragma once

#include "core/wire/digest.h"

#include <vector>

/// What the causal journal hashes, and under which name.
namespace turnscope::journal {

using wire::Digest;

/// All that is known before any call. Its digest is the invocation's identity.
struct Seed {
    std::string programRoot;
    std::string deploymentPolicy;
    Bytes task;
    std::int64_t budget = 0;
    std::string interactionSchemaDigest;
    std::vector<std::string> approvedProviders;

    [[nodiscard]] std::string canonicalText() const;
    [[nodiscard]] Digest identity() const;
    bool operator==(const Seed &) const = default;
};

/// What a model is asked. It has no place for a path or a credential.
struct ModelRequest {
    Turn turn;
    BytesView task;
    BytesView observation;
    std::string_view proposalGrammarDigest;
    std::string_view deploymentBinding;
    std::uint64_t maxResponseBytes = 0;
    std::int64_t effectiveBudget = 0;

    [[nodiscard]] std::string canonicalText() const;
    [[nodiscard]] Digest digest() const;
};

[[nodiscard]] Digest observationDigest(BytesView observation);
[[nodiscard]] Digest responseDigest(const wire::HexBytes &response);
[[nodiscard]] Digest proposalDigest(BytesView proposal);
[[nodiscard]] Digest effectRequestDigest(const Digest &grant);
[[nodiscard]] Digest effectResultDigest(BytesView result);
[[nodiscard]] Digest carrierDigest(BytesView payload);
[[nodiscard]] Digest carrierDigest(const wire::HexBytes &payload);
/// The carrier of no bytes, which every `continue` has.
[[nodiscard]] const Digest &emptyCarrierDigest();
/// The grant that the fixture gate gives.
[[nodiscard]] Digest fixtureGrantDigest(Turn turn, const Digest &observation,
                                        const Digest &proposal);
/// The link after an entry. The first entry has no previous link.
[[nodiscard]] Digest chainLink(const Digest *previous, std::string_view entryText);

} // namespace turnscope::journal
