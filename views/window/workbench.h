#pragma once

#include <QPointer>
#include <QSplitter>

class QStackedWidget;
class QTabWidget;

namespace turnscope::views {

class DocumentPane;
class DocumentTabs;
class FindingsPane;
class LessonList;
class PayloadPane;
class TamperPane;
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
    /// Puts a panel above the tabs, in place of any other, and takes it over.
    void showGuide(QWidget *guide);
    void showLessons();
    void showRunner();
    /// Leaves only the guide, the journal and the runner.
    void setPresenting(bool presenting);

    DocumentTabs *const tabs;
    WelcomePage *const welcome;
    ScenarioList *const scenarios;
    RunnerPane *const runner;
    PayloadPane *const payload;
    RunsPane *const runs;
    LessonList *const lessons;

private:
    QTabWidget *makeTabs(std::initializer_list<std::pair<QString, QWidget *>> pages);
    void followDocument();
    void showFindingCount();

    QStackedWidget *m_centre;
    QSplitter *m_middle;
    QSplitter *m_details;
    FindingsPane *m_findings;
    TamperPane *m_tamper;
    DocumentPane *m_evidence;
    DocumentPane *m_policy;
    QTabWidget *m_left = nullptr;
    QTabWidget *m_bottom = nullptr;
    QSplitter *m_top;
    QPointer<QWidget> m_guide;
    QByteArray m_usualSizes; ///< Of the middle column, while presenting.
    QList<DocumentPane *> m_panes;
    const void *m_introduced = nullptr; ///< The document for which a bottom tab was last chosen.
};

} // namespace turnscope::views
