#pragma once

#include "core/audit/options.h"
#include "core/scenario/scenario.h"

#include <QString>

#include <filesystem>

/// Reading journals and scenarios as people really save them. Errors are worded for people, without
/// the file's name. Nothing here changes or locks a file.
namespace turnscope::files {

using Path = std::filesystem::path;

template <class Value>
using Result = tl::expected<Value, QString>;

/// A path as text that is safe to show.
[[nodiscard]] QString displayName(const Path &path);
[[nodiscard]] Path toPath(const QString &name);

/// Reads a file, or standard input for `-`, and converts UTF-16 and UTF-32 to UTF-8.
[[nodiscard]] Result<audit::Source> readSource(const Path &path, const std::stop_token &stop = {});

/// The reference keeps a run in a folder, as `checkpoint.json`.
[[nodiscard]] bool isCheckpoint(const Path &path);
/// The checkpoint in a folder that has one, or else the path itself.
[[nodiscard]] Path journalAt(const Path &path);
/// Judges by the first kilobyte.
[[nodiscard]] bool looksLikeJournal(const Path &path);

/// Like readSource(), for a journal or its checkpoint folder.
[[nodiscard]] Result<audit::Source> readJournal(const Path &path, const std::stop_token &stop = {});
[[nodiscard]] Result<audit::SharedInspection> inspectSource(const audit::Source &source,
                                                            const audit::Expectations &expected,
                                                            const audit::Progress &progress);
[[nodiscard]] Result<audit::SharedInspection> inspectFile(const Path &path,
                                                          const audit::Expectations &expected = {},
                                                          const audit::Progress &progress = {});
/// The same, but a text of no known format is an error.
[[nodiscard]] Result<audit::SharedInspection>
inspectJournal(const Path &path, const audit::Expectations &expected = {},
               const audit::Progress &progress = {});
/// A schema file that it names is looked for beside it, and is added to `alsoRead`.
[[nodiscard]] Result<scenario::Scenario> readScenarioFile(const Path &path,
                                                          std::vector<Path> *alsoRead = nullptr);
[[nodiscard]] Result<policy::Grammar> readSchemaFile(const Path &path);
[[nodiscard]] Result<std::shared_ptr<const audit::Binding>> readBindingFile(const Path &path);

/// The files in a folder and below it that may be journals, in order of name. A subfolder that
/// cannot be listed is among them, and reading it says why.
[[nodiscard]] Result<std::vector<Path>> candidatesIn(const Path &folder,
                                                     const std::stop_token &stop = {});

} // namespace turnscope::files
