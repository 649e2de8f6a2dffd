#pragma once

#include "models/payload.h"
#include "views/window/commands.h"

class QMenu;

namespace turnscope::views {

/// Opening journals, and writing anything to a file.
class FileCommands : public Commands
{
    Q_OBJECT

public:
    explicit FileCommands(DocumentTabs &tabs);

    /// Opens a file, or the journals in a folder.
    void open(const files::Path &path);
    void savePayload(const std::shared_ptr<const models::Payload> &payload);
    void fillRecent(QMenu *menu);

    struct Saving {
        QString title;
        QString suggestedName;
        std::function<files::Result<wire::Buffer>()> content; ///< Called off the GUI thread.
        std::function<void(const files::Path &)> done = {};
        /// The one open file that may be replaced, being the thing that is saved.
        std::optional<files::Path> original = std::nullopt;
    };
    /// Asks where to write, and then writes, but never over a file that is open.
    void save(QWidget *parent, const Saving &saving);

    QAction *const openAction;
    QAction *const openFolderAction;
    QAction *const reloadAction;
    QAction *const bindAction;
    QAction *const unbindAction;
    QAction *const schemaAction;
    QAction *const saveEnvelopeAction;
    QAction *const saveBareAction;
    QAction *const closeAction;

private:
    enum class Wrapping { Envelope, Bare };

    void chooseAndOpen(const std::optional<files::Path> &folder = std::nullopt);
    void reload();
    [[nodiscard]] std::optional<files::Path> scenarioToReload() const;
    void chooseBinding();
    void toggleSchema();
    void openFile(const files::Path &path);
    void openFolder(const files::Path &folder);
    void saveJournal(Wrapping wrapping);
    [[nodiscard]] bool canSaveJournal(Wrapping wrapping) const;
};

} // namespace turnscope::views
