#pragma once

#include "core/audit/inspection.h"
#include "core/policy/grammar.h"
#include "core/policy/retry_checkpoint.h"
#include "core/source/binding.h"

#include <functional>
#include <stop_token>

namespace turnscope::audit {

/// What is known of an invocation whose identity is the hash of a causal seed.
struct SeedBinding {
    journal::Seed seed;
    std::optional<std::uint64_t> maxResponseBytes = std::nullopt;
    std::optional<policy::RetryBinding> retry = std::nullopt;
    std::optional<policy::StoredRequest> request = std::nullopt;
    std::optional<policy::Quote> quote = std::nullopt;
};

/// Facts that a run was made under and that its journal does not hold.
using Binding = std::variant<SeedBinding, source::Binding, source::Config>;

/// What the caller knows that the file does not hold, or may not be trusted on.
struct Expectations {
    std::optional<Digest> invocation; ///< Without it, a file is held to the identity that it names.
    std::optional<Head> head;         ///< The file must be this history or extend it.
    std::shared_ptr<const Binding> binding;
    SharedInspection predecessor; ///< The journal that a hand-off in the file should come from.
    std::shared_ptr<const policy::Grammar> grammar = nullptr; ///< What its replies should follow.
    /// Gives the seed of an identity that is known already, or null. It stands in for a binding.
    const journal::Seed *(*knownSeed)(const Digest &identity) = nullptr;

    /// The binding, if it is of this kind.
    template <class Kind>
    [[nodiscard]] const Kind *bound() const
    {
        return std::get_if<Kind>(binding.get());
    }
    /// The identity that was asked for, or else that of a bound seed.
    [[nodiscard]] std::optional<Digest> identity() const
    {
        return invocation || bound<SeedBinding>() == nullptr
                   ? invocation
                   : bound<SeedBinding>()->seed.identity();
    }
};

/// Lets long work be watched and stopped.
struct Progress {
    std::stop_token stop;
    std::function<void(double fractionDone)> report;
};

/// A file's text, and what lies beside it in a checkpoint folder.
struct Source {
    wire::SharedBuffer text; ///< UTF-8, if it is sound.
    /// The encoding that the caller converted it from, if it had to.
    std::optional<std::string> convertedFrom = std::nullopt;

    wire::SharedBuffer original = text; ///< The bytes before any conversion.
    std::vector<std::string> temporaryFiles = {};
    std::optional<std::string> handoffClaim = std::nullopt;

    [[nodiscard]] Digest fileDigest() const { return Digest::of({original->view()}); }
};

} // namespace turnscope::audit
