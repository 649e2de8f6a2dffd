#include "models/files/output.h"

#include "models/workspace/access.h"

#include <QFileInfo>
#include <QSaveFile>

namespace turnscope::files {
namespace {

bool isDatabase(const Path &path)
{
    constexpr QByteArrayView header = "SQLite format 3";
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
           file.read(header.size()) == header;
}

/// The workspace in use is known by name, since closing a descriptor of it would drop its locks.
bool isPartOfDatabase(const Path &path)
{
    const std::string name = workspace::keyOf(path);
    const Path inUse = workspace::keyOf(workspace::file());
    for (const std::string_view suffix : {"-wal", "-shm", "-writers", ""}) {
        if (!name.ends_with(suffix))
            continue;
        const Path database = name.substr(0, name.size() - suffix.size());
        std::error_code absent;
        if (database == inUse || std::filesystem::equivalent(database, inUse, absent) ||
            isDatabase(database))
            return true;
    }
    return false;
}

} // namespace

Result<Output> Output::at(const Path &path, std::span<const Path> inputs)
{
    std::error_code absent;
    for (const Path &input : inputs) {
        if (std::filesystem::equivalent(path, input, absent))
            return tl::unexpected(tr("That file is in use as an input, and inputs are never "
                                     "written over. Choose another name."));
    }
    if (isPartOfDatabase(path))
        return tl::unexpected(
            tr("That file is part of a workspace or another database. Choose another name."));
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
