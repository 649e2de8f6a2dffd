#include "views/window/view_commands.h"

#include "views/common/theme.h"
#include "views/journal/journal_page.h"
#include "views/journal/journal_tree.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMenu>
#include <QSettings>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using Direction = models::Document::Direction;

void ViewCommands::addNavigationTo(QMenu *menu)
{
    const auto isJournal = [this] { return journal() != nullptr; };
    const auto counterpart = [this] { return tabs().current()->counterpart(); };
    const auto turnTab = [this](int by) {
        tabs().setCurrentIndex((tabs().currentIndex() + by + tabs().count()) % tabs().count());
    };
    const auto severalTabs = [this] { return tabs().count() > 1; };
    menu->addActions({
        add({"next-problem", tr("&Next Problem"), tr("F8"),
             [this] { goToProblem(Direction::Forward); }, isJournal}),
        add({"previous-problem", tr("&Previous Problem"), tr("Shift+F8"),
             [this] { goToProblem(Direction::Backward); }, isJournal}),
        add({"go-to-turn", tr("Go to &Turn…"), tr("Ctrl+G"), [this] { goToTurn(); }, isJournal}),
        add({"counterpart", tr("&Intent or Result"), tr("Ctrl+J"),
             [=, this] { tabs().current()->reveal({counterpart()}); },
             [=] { return isJournal() && counterpart(); }}),
    });
    menu->addSeparator();
    menu->addActions({
        add({"next-tab", tr("Ne&xt Tab"), tr("Ctrl+PgDown"), [=] { turnTab(1); }, severalTabs}),
        add({"previous-tab", tr("Pre&vious Tab"), tr("Ctrl+PgUp"), [=] { turnTab(-1); },
             severalTabs}),
    });
}

void ViewCommands::addAppearanceTo(QMenu *menu)
{
    const auto isJournal = [this] { return journal() != nullptr; };
    menu->addActions({
        add({"expand", tr("&Expand All Turns"), tr("Ctrl+]"),
             [this] { tabs().currentPage()->tree()->expandAll(); }, isJournal}),
        add({"collapse", tr("&Collapse All Turns"), tr("Ctrl+["),
             [this] { tabs().currentPage()->tree()->collapseAll(); }, isJournal}),
    });
    QAction *bookkeeping = add(
        {"bookkeeping", tr("Show &Bookkeeping"), tr("Ctrl+H"),
         [this] { tabs().current()->setShowsBookkeeping(!tabs().current()->showsBookkeeping()); },
         [this] { return journal() != nullptr && tabs().current()->hasBookkeeping(); }});
    bookkeeping->setCheckable(true);
    connect(&tabs(), &DocumentTabs::stateChanged, bookkeeping, [this, bookkeeping] {
        bookkeeping->setChecked(journal() != nullptr && tabs().current()->showsBookkeeping());
    });
    menu->addAction(bookkeeping);
    menu->addSeparator();
    QAction *larger = add(
        {"larger", tr("&Larger Text"), QKeySequence::ZoomIn, [this] { setZoom(m_zoomSteps + 1); }});
    larger->setShortcuts({larger->shortcut(), tr("Ctrl+=")});
    menu->addActions(
        {larger,
         add({"smaller", tr("&Smaller Text"), QKeySequence::ZoomOut,
              [this] { setZoom(m_zoomSteps - 1); }}),
         add({"normal-size", tr("&Normal Text"), tr("Ctrl+0"), [this] { setZoom(0); }})});
    if (const int steps = QSettings().value("zoom").toInt(); steps != 0)
        setZoom(steps);

    menu->addSeparator();
    auto *schemes = new QActionGroup(this);
    const int remembered = QSettings().value("theme").toInt();
    for (const auto &[name, text] : {std::pair{"system-theme", tr("S&ystem Theme")},
                                     {"light-theme", tr("L&ight Theme")},
                                     {"dark-theme", tr("&Dark Theme")}}) {
        const auto scheme = static_cast<int>(schemes->actions().size());
        QAction *action =
            schemes->addAction(add({name, text, {}, [scheme] {
                                        QSettings().setValue("theme", scheme);
                                        theme::apply(static_cast<theme::Scheme>(scheme));
                                    }}));
        action->setCheckable(true);
        action->setChecked(scheme == remembered);
    }
    menu->addActions(schemes->actions());
    theme::apply(static_cast<theme::Scheme>(remembered));
}

void ViewCommands::setZoom(int steps)
{
    m_zoomSteps = std::clamp(steps, -2, 10);
    QSettings().setValue("zoom", m_zoomSteps);
    applyZoom();
}

void ViewCommands::setPresenting(bool presenting)
{
    m_presenting = presenting;
    applyZoom();
}

void ViewCommands::applyZoom() const
{
    theme::setTextScale((m_presenting ? 1.5 : 1) + 0.1 * m_zoomSteps);
}

void ViewCommands::goToProblem(Direction direction)
{
    if (!tabs().current()->revealProblem(direction))
        emit announced(tr("This journal has no failure, error or warning."));
}

void ViewCommands::goToTurn()
{
    bool accepted = false;
    const int turn = QInputDialog::getInt(window(), tr("Go to Turn"), tr("Turn:"), 0, 0,
                                          std::numeric_limits<int>::max(), 1, &accepted);
    if (accepted && !tabs().current()->revealTurn(Turn::at(static_cast<std::size_t>(turn))))
        emit announced(tr("This journal has no turn %1.").arg(turn));
}

} // namespace turnscope::views
