#pragma once

#include <QSplitter>

class QStackedWidget;
class QTabWidget;

namespace turnscope::views {

class DocumentPane;
class DocumentTabs;
class FindingsPane;
class PayloadPane;
class RunnerPane;
class RunsPane;
class ScenarioList;
class WelcomePage;

/// The window's panes, laid out around the tabs and kept on the current document.
class Workbench : public QSplitter
{
    Q_OBJECT

public:
    explicit Workbench(QWidget *parent = nullptr);

    void saveLayout() const;
    void restoreLayout();
    void resetLayout();

    DocumentTabs *const tabs;
    WelcomePage *const welcome;
    ScenarioList *const scenarios;
    RunnerPane *const runner;
    PayloadPane *const payload;
    RunsPane *const runs;

private:
    QTabWidget *makeTabs(std::initializer_list<std::pair<QString, QWidget *>> pages);
    void followDocument();
    void showFindingCount();

    QStackedWidget *m_centre;
    QSplitter *m_middle;
    QSplitter *m_details;
    FindingsPane *m_findings;
    QTabWidget *m_bottom = nullptr;
    QList<DocumentPane *> m_panes;
    const void *m_introduced = nullptr; ///< The document for which a bottom tab was last chosen.
};

} // namespace turnscope::views
