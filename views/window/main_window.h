#pragma once

#include "models/files/input.h"
#include "views/common/tab_order.h"

#include <QMainWindow>

namespace turnscope::views {

class DebugCommands;
class TeachCommands;
class FileCommands;
class FilterBox;
class Label;
class RecoveryCommands;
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
    bool focusNextPrevChild(bool next) override { return focusByPlace(this, next); }
    bool event(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void buildMenus();
    void buildToolBar();
    void fitToolBar();
    void connectPanes();
    void showCurrent();
    void showAbout();
    void setPresenting(bool presenting);

    Workbench *m_workbench;
    FileCommands *m_files;
    ScenarioCommands *m_scenarios;
    RecoveryCommands *m_recovery;
    RunCommands *m_run;
    ViewCommands *m_view;
    ReviewCommands *m_review;
    DebugCommands *m_debug;
    TeachCommands *m_teach;
    FilterBox *m_filter;
    Label *m_status;
    QToolBar *m_toolBar = nullptr;
};

} // namespace turnscope::views
