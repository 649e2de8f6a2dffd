#pragma once

#include "models/report/audit_report.h"
#include "views/window/file_commands.h"

namespace turnscope::views {

class LibraryWindow;

/// The library, notes files, and accepting a rewritten history.
class ReviewCommands : public Commands
{
    Q_OBJECT

public:
    ReviewCommands(DocumentTabs &tabs, FileCommands &files) : Commands(tabs), m_files(files) {}

    void addTo(QMenu *menu);

private:
    void showLibrary();
    void writeReport(report::Payloads payloads);
    void exportNotes();
    void importNotes();

    FileCommands &m_files;
    LibraryWindow *m_library = nullptr;
};

} // namespace turnscope::views
