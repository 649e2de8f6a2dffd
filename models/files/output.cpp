#include "models/files/output.h"

#include "models/workspace/access.h"

#include <QFileInfo>
#include <QSaveFile>

namespace turnscope::files {

Result<Output> Output::at(const Path &path, std::span<const Path> inputs)
{
    std::error_code absent;
    for (const Path &input : inputs) {
        if (std::filesystem::equivalent(path, input, absent))
            return tl::unexpected(tr("That file is in use as an input, and inputs are never "
                                     "written over. Choose another name."));
    }
    for (const char *suffix : {"", "-wal", "-shm", "-writers"}) {
        if (workspace::keyOf(path) == workspace::keyOf(workspace::file()).native() + suffix)
            return tl::unexpected(tr("That file is part of the workspace. Choose another name."));
    }
    const QString name = QFile::decodeName(path.c_str());
    if (toPath(name) != path)
        return tl::unexpected(tr("That name is not UTF-8. Choose another."));
    if (const QFileInfo target(name);
        name.isEmpty() || name == u"-" || (target.exists() && !target.isFile()))
        return tl::unexpected(tr("That is not an ordinary file. Choose another name."));
    if (!std::filesystem::is_directory(std::filesystem::absolute(path, absent).parent_path(),
                                       absent))
        return tl::unexpected(tr("Its folder does not exist."));
    // Qt takes a leading colon for one of its own resources.
    return Output(QFile::decodeName(std::filesystem::absolute(path, absent).c_str()));
}

Result<void> Output::write(BytesView bytes) const
{
    QSaveFile file(m_name);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), static_cast<qint64>(bytes.size())) < 0 || !file.commit())
        return tl::unexpected(tr("It cannot be written: %1.").arg(file.errorString()));
    return {};
}

} // namespace turnscope::files
