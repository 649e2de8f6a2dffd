#pragma once

#include "app/cli/console.h"

namespace turnscope::cli {

struct VerifyOptions {
    std::vector<std::string> paths;
    audit::Expectations expected;
};
Exit verify(const VerifyOptions &options, Style style);

struct ShowOptions {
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
    bool trace = false;
};
Exit run(const RunOptions &options, Style style);

} // namespace turnscope::cli
