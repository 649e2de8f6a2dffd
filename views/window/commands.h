#pragma once

#include "views/window/document_tabs.h"

#include <QAction>

namespace turnscope::views {

/// The base of each group of things that the user can do. It makes their actions, and keeps each
/// enabled only while it applies to the current document.
class Commands : public QObject
{
    Q_OBJECT

public:
    explicit Commands(DocumentTabs &tabs);

signals:
    /// For the status bar.
    void announced(const QString &message);

protected:
    struct Command {
        const char *name; ///< The action's object name, and its icon if there is one by that name.
        QString text;
        QKeySequence shortcut;
        std::function<void()> perform;
        std::function<bool()> applies = [] { return true; };
    };

    QAction *add(const Command &command);
    [[nodiscard]] DocumentTabs &tabs() const { return m_tabs; }
    [[nodiscard]] QWidget *window() const { return m_tabs.window(); }
    /// The current document's inspection, if it is of a journal.
    [[nodiscard]] const audit::Inspection *journal() const;
    /// Null unless the current document is of this type.
    template <class Type>
    [[nodiscard]] Type *current() const
    {
        return qobject_cast<Type *>(m_tabs.current());
    }

private:
    DocumentTabs &m_tabs;
};

} // namespace turnscope::views
