#pragma once

#include "models/files/input.h"

#include <QMainWindow>

namespace turnscope::views {

class DebugCommands;
class TeachCommands;
class FileCommands;
class FilterBox;
class Label;
class ReviewCommands;
class RunCommands;
class ScenarioCommands;
class ViewCommands;
class Workbench;

/// Wires the panes to the commands, and puts those in menus and a tool bar.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(QWidget *parent = nullptr);
    ~MainWindow() override;

    /// Opens a file or a folder.
    void open(const files::Path &path);

protected:
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void buildMenus();
    void buildToolBar();
    void connectPanes();
    void showCurrent();
    void showAbout();
    void setPresenting(bool presenting);

    Workbench *m_workbench;
    FileCommands *m_files;
    ScenarioCommands *m_scenarios;
    RunCommands *m_run;
    ViewCommands *m_view;
    ReviewCommands *m_review;
    DebugCommands *m_debug;
    TeachCommands *m_teach;
    FilterBox *m_filter;
    Label *m_status;
};

} // namespace turnscope::views
