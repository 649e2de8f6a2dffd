#include "views/window/commands.h"

#include "views/common/theme.h"

namespace turnscope::views {

Commands::Commands(DocumentTabs &tabs) : QObject(&tabs), m_tabs(tabs) {}

QAction *Commands::add(const Command &command)
{
    auto *action = new QAction(theme::icon(command.name), command.text, this);
    action->setObjectName(QLatin1StringView(command.name));
    action->setShortcut(command.shortcut);
    if (!command.shortcut.isEmpty())
        action->setToolTip(tr("%1 (%2)").arg(action->iconText(),
                                             command.shortcut.toString(QKeySequence::NativeText)));
    action->setEnabled(command.applies());
    connect(action, &QAction::triggered, this, command.perform);
    connect(&m_tabs, &DocumentTabs::stateChanged, action,
            [action, applies = command.applies] { action->setEnabled(applies()); });
    return action;
}

const audit::Inspection *Commands::journal() const
{
    const models::Document *document = m_tabs.current();
    const audit::Inspection *inspection =
        document != nullptr ? document->inspection().get() : nullptr;
    return inspection != nullptr && inspection->format != nullptr ? inspection : nullptr;
}

} // namespace turnscope::views
