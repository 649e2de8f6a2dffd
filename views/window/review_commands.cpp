#include "views/window/review_commands.h"

#include "core/audit/rules.h"
#include "models/documents/file_document.h"
#include "views/common/file_dialogs.h"
#include "views/workspace/library_window.h"

#include <QMenu>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using models::FileDocument;
using workspace::AuditedFile;

void ReviewCommands::addTo(QMenu *menu)
{
    const auto hasNotes = [this] {
        return current<FileDocument>() != nullptr && current<FileDocument>()->inspection() &&
               current<FileDocument>()->notes();
    };
    const auto isRewritten = [this] {
        return journal() != nullptr && !journal()->findings.empty() &&
               journal()->findings.front().rule == &audit::rules::historyRewritten &&
               journal()->head;
    };
    menu->addAction(add({"library", tr("&Library…"), tr("Ctrl+L"), [this] { showLibrary(); }}));
    menu->addSeparator();
    menu->addAction(add({"accept-history",
                         tr("&Accept the New History"),
                         {},
                         [this] { current<FileDocument>()->review(workspace::acceptHistory); },
                         isRewritten}));
    menu->addAction(
        add({"export-notes",
             tr("&Export Notes…"),
             {},
             [this] { exportNotes(); },
             [=, this] { return hasNotes() && !current<FileDocument>()->notes()->empty(); }}));
    menu->addAction(
        add({"import-notes", tr("&Import Notes…"), {}, [this] { importNotes(); }, hasNotes}));
    menu->addSeparator();
    const auto isFile = [this] {
        return current<FileDocument>() != nullptr && current<FileDocument>()->file();
    };
    menu->addActions({add({"report", tr("Audit &Report…"), tr("Ctrl+P"),
                           [this] { writeReport(report::Payloads::LeftOut); }, isFile}),
                      add({"report-payloads",
                           tr("Audit Report With &Payloads…"),
                           {},
                           [this] { writeReport(report::Payloads::Included); },
                           isFile})});
}

void ReviewCommands::writeReport(report::Payloads payloads)
{
    const auto *shown = current<FileDocument>();
    m_files.save(
        window(),
        {tr("Save Audit Report"), u"audit.html"_s,
         [file = *shown->file(), review = workspace::Review{shown->inspection(), shown->notes()},
          payloads] { return wire::Buffer(report::auditReport(file, review, payloads)); }});
}

void ReviewCommands::showLibrary()
{
    if (m_library == nullptr) {
        m_library = new LibraryWindow(window());
        connect(m_library, &LibraryWindow::openRequested, this,
                [this](const files::Path &file, std::optional<EntryIndex> entry) {
                    m_files.open(file);
                    if (entry && current<FileDocument>() != nullptr)
                        current<FileDocument>()->revealWhenLoaded(*entry);
                    window()->raise();
                    window()->activateWindow();
                });
        connect(m_library, &LibraryWindow::exportRequested, this,
                [this](const std::shared_ptr<const workspace::ShelfView> &view) {
                    m_files.save(m_library, {tr("Export CSV"), u"library.csv"_s,
                                             [view] { return wire::Buffer(view->csv()); }});
                });
    }
    m_library->show();
    m_library->raise();
    m_library->activateWindow();
    m_library->rescan();
}

void ReviewCommands::exportNotes()
{
    std::vector<store::Note> notes;
    for (const workspace::ShownNote &shown : *current<FileDocument>()->notes())
        notes.push_back(static_cast<const store::Note &>(shown.note));
    m_files.save(window(), {tr("Export Notes"), u"notes.json"_s,
                            [notes] { return wire::Buffer(store::writeNotes(notes)); }});
}

void ReviewCommands::importNotes()
{
    const QPointer file = current<FileDocument>();
    const auto import = [=, this](const std::vector<store::Note> &notes) {
        if (file == nullptr || !file->inspection())
            return;
        const QString summary =
            tr("The file holds %n note(s), %1 on this invocation. Any that were new "
               "have been added.",
               nullptr, wording::asCount(notes.size()))
                .arg(std::ranges::count(notes, file->file()->invocation(),
                                        &store::Note::invocation));
        file->review(
            [notes](store::Workspace &workspace, const AuditedFile &audited) {
                store::addNotes(workspace, audited.key, notes);
            },
            [this, summary](bool stored) { emit announced(stored ? summary : QString()); });
    };
    if (const auto path = FileDialogs::file(window(), tr("Import Notes")))
        readOrWarn(window(), *path, tr("No notes were imported from %1."), workspace::readNotesFile,
                   import);
}

} // namespace turnscope::views
