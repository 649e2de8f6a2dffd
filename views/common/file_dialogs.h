#pragma once

#include "models/files/input.h"
#include "models/job.h"
#include "views/common/label.h"

namespace turnscope::views {

/// Asks for files and folders, starting where the user last was. Each gives nothing if cancelled.
struct FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)

public:
    [[nodiscard]] static std::optional<files::Path> file(QWidget *parent, const QString &title);
    [[nodiscard]] static std::vector<files::Path>
    journals(QWidget *parent, const std::optional<files::Path> &folder = std::nullopt);
    [[nodiscard]] static std::optional<files::Path> folder(QWidget *parent, const QString &title);
    [[nodiscard]] static std::optional<files::Path> target(QWidget *parent, const QString &title,
                                                           const QString &suggestedName);
};

/// Calls `read(path)` in the background, and gives its value to `use`. If it fails, the user is
/// told why, under `refusal` with the file's name for its `%1`.
template <class Read, class Use>
void readOrWarn(QWidget *parent, const files::Path &path, const QString &refusal, Read read,
                Use use)
{
    models::detach(
        parent, models::Purpose::Reads, [=](const models::Job::Control &) { return read(path); },
        [=](auto result) {
            if (result)
                use(std::move(*result));
            else
                warn(parent, refusal.arg(files::displayName(path.filename())), result.error());
        });
}

} // namespace turnscope::views
