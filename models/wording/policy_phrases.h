#pragma once

#include "models/wording/phrase.h"

/// The fixed words of retry checkpoints, priced envelopes and migration checkpoints.
namespace turnscope::wording::policies {

inline constexpr auto kinds = std::to_array<Phrase>({
    {"intent", QT_TRANSLATE_NOOP("Phrase", "Attempt intent"),
     QT_TRANSLATE_NOOP("Phrase",
                       "Stored before a provider is called, with all that the attempt reserves.")},
    {"settled", QT_TRANSLATE_NOOP("Phrase", "Attempt settled"),
     QT_TRANSLATE_NOOP("Phrase", "The provider's reply, with whatever usage it reported.")},
    {"failed", QT_TRANSLATE_NOOP("Phrase", "Attempt failed"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The attempt failed. Another may follow only if its class shows that nothing was done.")},
});

inline constexpr auto recovery = std::to_array<Phrase>({
    {"terminal", QT_TRANSLATE_NOOP("Phrase", "replays"),
     QT_TRANSLATE_NOOP("Phrase", "Recovery decodes the stored reply again and calls nothing.")},
    {"resumable", QT_TRANSLATE_NOOP("Phrase", "continues"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Recovery goes on with a retry or a failover, if the limits and the deadline allow.")},
    {"uncertain", QT_TRANSLATE_NOOP("Phrase", "uncertain"),
     QT_TRANSLATE_NOOP(
         "Phrase",
         "Recovery refuses: the provider may have done the work, so it is never asked again.")},
});

inline constexpr auto classes = std::to_array<Phrase>({
    {"not_dispatched", QT_TRANSLATE_NOOP("Phrase", "nothing left the process")},
    {"rejected_before_processing", QT_TRANSLATE_NOOP("Phrase", "turned away before any work")},
    {"provider_reported_retryable", QT_TRANSLATE_NOOP("Phrase", "the provider said to try again")},
    {"completed_with_response",
     QT_TRANSLATE_NOOP("Phrase", "the call ran to its end, but its reply was not usable")},
    {"uncertain", QT_TRANSLATE_NOOP("Phrase", "nobody knows what happened")},
});

inline constexpr auto rules = std::to_array<Phrase>({
    {"other-binding",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "The checkpoint was made under another binding: it names {found}, not {expected}.")},
    {"other-request",
     QT_TRANSLATE_NOOP("Phrase", "The checkpoint's {key} is not the binding's: it is {found}")},
    {"bad-request",
     QT_TRANSLATE_NOOP("Phrase",
                       "The checkpoint's {key} is not in the form that a writer gives it.")},
    {"too-large",
     QT_TRANSLATE_NOOP("Phrase", "“{key}” has {found} bytes, and the limit is {expected}.")},
    {"over-limit",
     QT_TRANSLATE_NOOP("Phrase",
                       "This comes to {found}, and the limit on it (“{key}”) is {expected}.")},
    {"attempt-order", QT_TRANSLATE_NOOP("Phrase", "A {found} entry has no intent before it.")},
    {"attempt-mismatch",
     QT_TRANSLATE_NOOP("Phrase", "“{key}” is {found} where it must be {expected}.")},
    {"unsafe-retry",
     QT_TRANSLATE_NOOP("Phrase", "The class {expected} says that nothing was done, yet {found} "
                                 "bytes came back. A retry could repeat the work.")},
    {"unsettled-intent",
     QT_TRANSLATE_NOOP("Phrase", "The intent in entry {expected} has no outcome, yet another "
                                 "follows. Recovery reads no further, and refuses.")},
    {"bad-pricing",
     QT_TRANSLATE_NOOP("Phrase",
                       "“{key}” breaks the rules of pricing, or passes the ceiling: {found}")},
    {"priced-attempt",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "An intent in the journal reserves {expected}, but its priced attempt has {found}.")},
    {"handoff-mismatch",
     QT_TRANSLATE_NOOP(
         "Phrase",
         "“{key}” does not agree with the hand-off: it is {found}, and should be {expected}.")},
    {"wrong-generation",
     QT_TRANSLATE_NOOP("Phrase", "The generation is {found}. Expected: {expected}.")},
    {"state-mismatch",
     QT_TRANSLATE_NOOP("Phrase",
                       "The migrated state hashes to {expected}, but the file says {found}.")},
});

} // namespace turnscope::wording::policies
