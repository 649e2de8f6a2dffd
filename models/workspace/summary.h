#pragma once

#include "core/store/library.h"
#include "models/workspace/review.h"

#include <set>

/// What the library keeps of one file.
namespace turnscope::workspace {

struct Scanned {
    store::IndexedFile indexed;
    std::optional<AuditedFile> audited;
};

/// The histories that have been approved or flagged, by invocation.
using MarkedHeads = std::map<std::string, std::set<std::string>>;

/// Reads and audits the file, and gathers its summary, texts and digests.
[[nodiscard]] Scanned scanFile(const store::IndexedFile &stamped, const MarkedHeads &marked);
[[nodiscard]] store::Summary summaryOf(const AuditedFile &file);
/// Full-width letters and the like are found by their plain forms.
[[nodiscard]] std::string searchable(const QString &text);

} // namespace turnscope::workspace
