#pragma once

#include "core/store/library.h"
#include "models/workspace/access.h"

namespace turnscope::workspace {

struct ScanCounts {
    std::size_t read = 0; ///< Journals that were new or had changed.
    std::size_t unchanged = 0;
    std::size_t removed = 0;
    std::size_t passedOver = 0;
    std::vector<files::Path> rewritten; ///< Of those that were read.
};

/// The table's texts are stored in the language of the scan. Only a program that shows them needs
/// a file to be read again for that.
enum class Summaries { InAnyLanguage, InThisLanguage };

/// Adds a folder to the library, and brings its index up to date. What has been done is kept if
/// the scan is stopped.
[[nodiscard]] files::Result<ScanCounts> scan(const files::Path &folder,
                                             const audit::Progress &progress,
                                             Summaries wanted = Summaries::InAnyLanguage);

/// Scans the library's folders if an earlier version of the program indexed them.
void catchUp(const audit::Progress &progress);

/// Takes a folder out of the library and erases its indexed text.
[[nodiscard]] files::Result<void> removeFolder(const files::Path &folder);

/// Searches for words and quoted phrases, or for a digest. A negative `maxHits` is no limit.
[[nodiscard]] files::Result<std::vector<store::Hit>> search(const QString &query,
                                                            std::int64_t maxHits);

} // namespace turnscope::workspace
