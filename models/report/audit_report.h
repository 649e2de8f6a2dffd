#pragma once

#include "models/workspace/review.h"

namespace turnscope::report {

/// Replies, results, the task and any other bytes that a journal carries.
enum class Payloads { LeftOut, Included };

/// One HTML page that needs nothing else.
[[nodiscard]] std::string auditReport(const workspace::AuditedFile &file,
                                      const workspace::Review &review, Payloads payloads);

} // namespace turnscope::report
