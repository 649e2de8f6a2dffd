#include "views/common/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

namespace turnscope::views {
namespace {

using files::Path;

QString lastFolder()
{
    return QSettings().value("folder").toString();
}

std::optional<Path> remembered(const QString &chosen)
{
    if (chosen.isEmpty())
        return std::nullopt;
    QSettings().setValue("folder", QFileInfo(chosen).absolutePath());
    return files::toPath(chosen);
}

QString jsonFilter()
{
    return FileDialogs::tr("JSON files (*.json);;All files (*)");
}

} // namespace

std::optional<Path> FileDialogs::file(QWidget *parent, const QString &title)
{
    return remembered(QFileDialog::getOpenFileName(parent, title, lastFolder(), jsonFilter()));
}

std::vector<Path> FileDialogs::journals(QWidget *parent, const std::optional<Path> &folder)
{
    std::vector<Path> paths;
    for (const QString &file : QFileDialog::getOpenFileNames(
             parent, tr("Open Journals"),
             folder ? QFile::decodeName(folder->c_str()) : lastFolder(), jsonFilter()))
        paths.push_back(remembered(file).value());
    return paths;
}

std::optional<Path> FileDialogs::folder(QWidget *parent, const QString &title)
{
    return remembered(QFileDialog::getExistingDirectory(parent, title, lastFolder()));
}

std::optional<Path> FileDialogs::target(QWidget *parent, const QString &title,
                                        const QString &suggestedName)
{
    QFileDialog dialog(parent, title, QDir(lastFolder()).filePath(suggestedName));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    return remembered(dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().constFirst()
                                                         : QString());
}

} // namespace turnscope::views
