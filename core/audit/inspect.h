#pragma once

#include "core/audit/options.h"

namespace turnscope::audit {

/// Audits a journal of any known format. A text that is damaged, or no journal at all, still gives
/// an Inspection, whose findings say so. Only a limit or a request to stop gives none.
[[nodiscard]] tl::expected<Inspection, InputError>
inspect(const Source &source, const Expectations &expected = {}, const Progress &progress = {});

/// Whether a text, or the first kilobyte of one, starts as a journal does. It need not be JSON.
[[nodiscard]] bool startsLikeJournal(std::string_view text);

/// Whether the text shows no sign of ever having been a journal.
[[nodiscard]] bool isPlainlyNoJournal(const Inspection &inspection);

} // namespace turnscope::audit
