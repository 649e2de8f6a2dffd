#include "views/window/workbench.h"

#include "views/details/budget_pane.h"
#include "views/details/entry_pane.h"
#include "views/details/fact_panes.h"
#include "views/details/findings_pane.h"
#include "views/details/payload_pane.h"
#include "views/runner/model_panes.h"
#include "views/runner/runner_pane.h"
#include "views/runner/scenario_list.h"
#include "views/runner/steps_pane.h"
#include "views/teach/lesson_list.h"
#include "views/teach/tamper_pane.h"
#include "views/window/document_tabs.h"
#include "views/window/welcome_page.h"

#include "views/workspace/notes_pane.h"
#include "views/workspace/runs_pane.h"

#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>

namespace turnscope::views {

using namespace Qt::StringLiterals;

Workbench::Workbench(QWidget *parent)
    : QSplitter(parent),
      tabs(new DocumentTabs),
      welcome(new WelcomePage),
      scenarios(new ScenarioList),
      runner(new RunnerPane),
      payload(new PayloadPane),
      runs(new RunsPane),
      lessons(new LessonList),
      m_centre(new QStackedWidget),
      m_middle(new QSplitter(Qt::Vertical)),
      m_details(new QSplitter(Qt::Vertical)),
      m_findings(new FindingsPane),
      m_tamper(new TamperPane),
      m_evidence(new EvidencePane),
      m_policy(new PolicyPane),
      m_top(new QSplitter(Qt::Vertical)),
      m_panes{payload}
{
    setObjectName(u"columns"_s);
    m_middle->setObjectName(u"middle"_s);
    m_details->setObjectName(u"details"_s);
    m_centre->addWidget(welcome);
    m_centre->addWidget(tabs);
    m_bottom = makeTabs({{tr("Runner"), runner},
                         {tr("Steps"), new StepsPane},
                         {tr("Evidence"), m_evidence},
                         {tr("Policy"), m_policy},
                         {tr("Findings"), m_findings},
                         {tr("Notes"), new NotesPane},
                         {tr("Tamper lab"), m_tamper}});

    m_top->setChildrenCollapsible(false);
    m_top->addWidget(m_centre);
    m_top->setStretchFactor(0, 1);
    m_middle->addWidget(m_top);
    m_middle->addWidget(m_bottom);
    m_middle->setStretchFactor(0, 1);
    m_middle->setCollapsible(0, false);
    m_details->addWidget(makeTabs({{tr("Entry"), new EntryPane},
                                   {tr("Receipt"), new ReceiptPane},
                                   {tr("Identity"), new IdentityPane}}));
    m_details->addWidget(payload);
    m_details->addWidget(makeTabs({{tr("Budget"), new BudgetPane}}));
    m_left = makeTabs({{tr("Scenarios"), scenarios}, {tr("Runs"), runs}, {tr("Lessons"), lessons}});
    addWidget(m_left);
    addWidget(m_middle);
    addWidget(m_details);
    setStretchFactor(1, 1);
    setCollapsible(1, false);

    connect(tabs, &DocumentTabs::currentChanged, this, &Workbench::followDocument);
    connect(tabs, &DocumentTabs::stateChanged, this, &Workbench::showFindingCount);
    followDocument();
}

QTabWidget *Workbench::makeTabs(std::initializer_list<std::pair<QString, QWidget *>> pages)
{
    auto *group = new QTabWidget;
    group->setDocumentMode(true);
    for (const auto &[title, page] : pages) {
        group->addTab(page, title);
        if (QWidget *content = page->focusProxy())
            content->setAccessibleName(title);
        if (auto *pane = qobject_cast<DocumentPane *>(page))
            m_panes += pane;
    }
    return group;
}

void Workbench::followDocument()
{
    m_centre->setCurrentWidget(tabs->count() > 0 ? static_cast<QWidget *>(tabs) : welcome);
    for (DocumentPane *pane : std::as_const(m_panes))
        pane->setDocument(tabs->current());
    const bool isCopy = qobject_cast<models::TamperDocument *>(tabs->current()) != nullptr;
    const auto *run = qobject_cast<models::RunDocument *>(tabs->current());
    const scenario::SharedScenario script = run != nullptr ? run->scenario() : nullptr;
    for (const auto &[pane, applies] : std::initializer_list<std::pair<QWidget *, bool>>{
             {m_tamper, isCopy},
             {m_evidence, script && script->route == scenario::Route::Source},
             {m_policy, script && script->policy}}) {
        if (!applies && m_bottom->currentWidget() == pane)
            showRunner();
        m_bottom->setTabVisible(m_bottom->indexOf(pane), applies);
    }
    if (isCopy)
        m_bottom->setCurrentWidget(m_tamper);
}

void Workbench::showRunner()
{
    m_bottom->setCurrentWidget(runner);
}

void Workbench::showGuide(QWidget *guide)
{
    delete m_guide;
    m_guide = guide;
    m_top->insertWidget(0, guide);
    m_top->setSizes({guide->sizeHint().height(), m_top->height() - guide->sizeHint().height()});
    m_bottom->setCurrentWidget(runner);
}

void Workbench::showLessons()
{
    m_left->setCurrentWidget(lessons);
    lessons->setFocus();
}

void Workbench::setPresenting(bool presenting)
{
    for (QWidget *widget :
         std::initializer_list<QWidget *>{m_left, m_details, m_bottom->tabBar(), tabs->tabBar()})
        widget->setVisible(!presenting);
    if (!presenting) {
        m_middle->restoreState(m_usualSizes);
        return;
    }
    m_usualSizes = m_middle->saveState();
    if (m_bottom->currentWidget() != m_tamper)
        m_bottom->setCurrentWidget(runner);
}

void Workbench::showFindingCount()
{
    const models::Document *document = tabs->current();
    const audit::Inspection *inspection =
        document != nullptr ? document->inspection().get() : nullptr;
    const std::size_t count = inspection != nullptr ? inspection->findings.size() : 0;
    const int tab = m_bottom->indexOf(m_findings);
    if (const QString title = tr("Findings (%1)").arg(count); title != m_bottom->tabText(tab))
        m_bottom->setTabText(tab, title);
    if (inspection == nullptr || std::exchange(m_introduced, document) == document)
        return;
    if (count > 0 && qobject_cast<const models::FileDocument *>(document) != nullptr)
        m_bottom->setCurrentWidget(m_findings);
    else if (m_bottom->currentWidget() == m_findings)
        m_bottom->setCurrentWidget(runner);
}

void Workbench::resetLayout()
{
    const int left = std::max(215, m_left->tabBar()->sizeHint().width() + 2);
    setSizes({left, 985 - left, 295});
    m_middle->setSizes({470, 165});
    m_details->setSizes({290, 175, 170});
}

void Workbench::saveLayout() const
{
    QSettings settings;
    for (const QSplitter *splitter :
         std::initializer_list<const QSplitter *>{this, m_middle, m_details})
        settings.setValue(u"layout/"_s + splitter->objectName(), splitter->saveState());
}

void Workbench::restoreLayout()
{
    resetLayout();
    const QSettings settings;
    for (QSplitter *splitter : std::initializer_list<QSplitter *>{this, m_middle, m_details})
        splitter->restoreState(settings.value(u"layout/"_s + splitter->objectName()).toByteArray());
}

} // namespace turnscope::views
