#pragma once

#include "core/audit/file_audit.h"

/// The formats that can be read, and their readers.
namespace turnscope::audit {

extern const Format causalFormat;
extern const Format pricedFormat;
extern const Format migrationFormat;
extern const Format retryFormat;

/// Without a version, this is the format of a source journal that has lost or outgrown its schema.
[[nodiscard]] const Format &sourceFormat(std::optional<source::Version> version);

FormatReader inspectCausal;
FormatReader inspectPriced;
FormatReader inspectMigration;
FormatReader inspectRetry;
FormatReader inspectSource;

} // namespace turnscope::audit
