#pragma once

#include "core/kernel/seams.h"
#include "core/policy/grammar.h"

/// The reference's fixture behaviour, which scenarios fall back on.
namespace turnscope::scenario::fixtures {

/// The seed of the standard run.
[[nodiscard]] journal::Seed seed();

/// A record with one string, `note`.
[[nodiscard]] const policy::Grammar &grammar(policy::Grammar::Kind kind);

[[nodiscard]] Bytes observation(Turn turn);

/// `{"turn":N,"answer":"..."}`. `answer` must be UTF-8.
[[nodiscard]] Bytes response(Turn turn, std::string_view answer);
/// The usual response, with as many `x` for an answer as bring it to `bytes`.
[[nodiscard]] Bytes sizedResponse(Turn turn, std::size_t bytes);

/// Admits a UTF-8 reply that starts and ends as the usual response for this turn does.
[[nodiscard]] kernel::Refusable<Bytes> decode(Turn turn, BytesView response);
[[nodiscard]] kernel::Grant grant(const kernel::Proposal &proposal);
[[nodiscard]] Bytes effectResult(const kernel::Grant &grant);

} // namespace turnscope::scenario::fixtures
