#pragma once

#include "core/journal/finding.h"

/// The rules on a file as a whole and on the shape of its entries. The reference's error names and
/// their ranks are those of its reader for causal journals.
namespace turnscope::audit::rules {

using journal::ReferenceError;
using journal::Rule;
using journal::Severity;

inline constexpr ReferenceError notJson = {"Malformed", 1};
inline constexpr ReferenceError wrongKeys = {"Malformed", 2};
inline constexpr ReferenceError wrongHeaderValue = {"Malformed", 5};
inline constexpr ReferenceError undecodable = {"Decode", 6};

// What the file is.
inline constexpr Rule emptyFile = {"empty-file", Severity::Error, notJson};
inline constexpr Rule notJsonFile = {"not-json", Severity::Error, notJson};
inline constexpr Rule notAJournal = {"not-a-journal", Severity::Error, undecodable};
inline constexpr Rule notAJournalObject = {"not-a-journal", Severity::Error, wrongKeys};
inline constexpr Rule otherDocument = {"other-document", Severity::Error, wrongKeys};
inline constexpr Rule zeroedFile = {"zeroed-file", Severity::Error, notJson};
inline constexpr Rule needsKey = {"needs-key", Severity::Error, notJson};
inline constexpr Rule emptyWrapper = {"empty-wrapper", Severity::Error, notJson};
inline constexpr Rule wrapperUnchecked = {"wrapper-unchecked", Severity::Note};
inline constexpr Rule temporaryFile = {"temporary-file", Severity::Note};
inline constexpr Rule fileTooLarge = {"file-too-large", Severity::Error, notJson};
inline constexpr Rule scenarioFile = {"scenario-file", Severity::Error, wrongKeys};
inline constexpr Rule unknownSchema = {"unknown-schema", Severity::Error, {{"SchemaMismatch", 3}}};

// Its text.
inline constexpr Rule byteOrderMark = {"byte-order-mark", Severity::Note, notJson};
inline constexpr Rule otherEncoding = {"other-encoding", Severity::Note, notJson};
inline constexpr Rule notCanonical = {"not-canonical", Severity::Note};
inline constexpr Rule cutOff = {"cut-off", Severity::Error, notJson};
inline constexpr Rule syntax = {"json-syntax", Severity::Error, notJson};
inline constexpr Rule notUtf8 = {"not-utf8", Severity::Error, notJson};
inline constexpr Rule controlCharacter = {"control-character", Severity::Error, notJson};
inline constexpr Rule badEscape = {"bad-escape", Severity::Error, notJson};
inline constexpr Rule badNumber = {"bad-number", Severity::Error, notJson};
inline constexpr Rule trailingText = {"trailing-text", Severity::Error, notJson};
inline constexpr Rule misplacedComma = {"misplaced-comma", Severity::Error, notJson};
inline constexpr Rule tooDeep = {"too-deep", Severity::Error, notJson};
inline constexpr Rule repeatedKey = {"repeated-key", Severity::Error};

// Its header.
inline constexpr Rule headerMissingKey = {"header-missing-key", Severity::Error, wrongKeys};
inline constexpr Rule headerUnknownKey = {"header-unknown-key", Severity::Error, wrongKeys};
inline constexpr Rule headerBadValue = {"header-bad-value", Severity::Error, wrongHeaderValue};
inline constexpr Rule otherInvocation = {
    "other-invocation", Severity::Error, {{"InvocationMismatch", 4}}};
inline constexpr Rule chainMismatch = {"chain-mismatch", Severity::Error, {{"ChainMismatch", 7}}};

// Its entries.
inline constexpr Rule noEntries = {"no-entries", Severity::Error, undecodable};
inline constexpr Rule tooManyEntries = {"too-many-entries", Severity::Error, undecodable};
inline constexpr Rule notAnEntry = {"not-an-entry", Severity::Error, undecodable};
inline constexpr Rule unknownKind = {"unknown-kind", Severity::Error, undecodable};
inline constexpr Rule missingKey = {"missing-key", Severity::Error, undecodable};
inline constexpr Rule unknownKey = {"unknown-key", Severity::Error, undecodable};
inline constexpr Rule badValue = {"bad-value", Severity::Error, undecodable};
inline constexpr Rule wrongSeq = {"wrong-seq", Severity::Error, undecodable};

// What the caller expected of it.
inline constexpr Rule notRunnable = {"not-runnable", Severity::Error};
inline constexpr Rule otherScenario = {"other-scenario", Severity::Error};
inline constexpr Rule replyUndecodable = {"reply-undecodable", Severity::Note};
inline constexpr Rule admittedUndecodable = {"admitted-undecodable", Severity::Warning};
inline constexpr Rule bindingUnfit = {"binding-unfit", Severity::Error};
inline constexpr Rule predecessorMismatch = {"predecessor-mismatch", Severity::Error};
inline constexpr Rule noHandoff = {"no-handoff", Severity::Warning};
inline constexpr Rule historyRewritten = {"history-rewritten", Severity::Warning};
inline constexpr Rule headMismatch = {"head-mismatch", Severity::Error};

inline constexpr Rule moreFindings = {"more-findings", Severity::Note};

} // namespace turnscope::audit::rules
