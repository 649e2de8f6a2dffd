#pragma once

#include "app/cli/console.h"
#include "core/store/runs.h"
#include "models/files/input.h"

namespace turnscope::cli {

/// What an audit is told beside the file.
struct AuditOptions {
    audit::Expectations expected;
    std::optional<std::string> binding;
    std::optional<std::string> predecessor;
    std::optional<std::string> schema;

    /// The expectations, with their files read. Complains if one cannot be.
    [[nodiscard]] tl::expected<audit::Expectations, Exit> load() const;
};

struct VerifyOptions : AuditOptions {
    std::vector<std::string> paths;
};
Exit verify(const VerifyOptions &options, Style style);

struct ShowOptions : AuditOptions {
    std::string path;
    std::string filter;
};
Exit show(const ShowOptions &options, Style style);

/// Lists the built-in scenarios, or prints the one named.
Exit scenarios(const std::optional<std::string> &name, Style style);

struct RunOptions {
    std::string scenario;
    std::optional<std::string> from;
    std::optional<std::string> out;
    std::optional<std::string> previous; ///< For a hand-over: the scenario that wrote `from`.
    std::optional<std::string> state;
    bool trace = false;
    bool inMemory = false;
};
Exit run(const RunOptions &options, Style style);
/// Of the options, only `trace` counts.
Exit resume(store::RunId run, const RunOptions &options, Style style);

Exit sweep(const std::string &name, Style style);

struct DiffOptions {
    std::string left;
    std::string right;
    bool shape = false;
};
Exit diff(const DiffOptions &options, Style style);

/// For the commands that make a file from a journal.
struct ReportOptions : AuditOptions {
    std::string path;
    std::string out;
    bool withPayloads = false;

    [[nodiscard]] std::vector<files::Path> inputs() const
    {
        return {files::journalAt(path), binding.value_or(""), schema.value_or(""),
                files::journalAt(predecessor.value_or("-"))};
    }
};
Exit writeReport(const ReportOptions &options, Style style);
Exit reproduce(const ReportOptions &options, Style style);
Exit checkLesson(const std::string &path, Style style);

Exit runs(Style style);
Exit exportRun(store::RunId run, const std::string &out);
Exit index(const std::string &folder, Style style);
Exit removeFolder(const std::string &folder);
Exit search(const std::string &query, Style style);

} // namespace turnscope::cli
