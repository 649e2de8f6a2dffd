#pragma once

#include "models/documents/run_document.h"
#include "tests/support/process.h"
#include "views/window/main_window.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QTimer>

class QTreeView;

namespace turnscope::test {

/// Uses the real main window as a person would, with settings of its own. Each action returns once
/// its effect can be seen, and throws if that does not happen.
class Driver
{
public:
    Driver();
    Driver(const Driver &) = delete;
    Driver &operator=(const Driver &) = delete;
    ~Driver();

    /// Closes the window and opens another with the same settings.
    void restart();
    /// The same, but the window goes without being asked.
    void abandon();

    /// The visible widget of this type, and with this object or accessible name if one is given.
    template <class Widget>
    [[nodiscard]] static Widget *find(const QWidget *within, const QString &name = {})
    {
        for (Widget *widget : within->findChildren<Widget *>()) {
            if (widget->isVisible() && (name.isEmpty() || widget->objectName() == name ||
                                        widget->accessibleName() == name))
                return widget;
        }
        throw std::runtime_error("no such widget: " + name.toStdString());
    }
    template <class Widget>
    [[nodiscard]] Widget *find(const QString &name = {}) const
    {
        return find<Widget>(window.get(), name);
    }

    [[nodiscard]] QString label(const char *name) const;
    [[nodiscard]] QAction *action(const char *name) const;
    [[nodiscard]] QTreeView *tree() const;
    [[nodiscard]] models::Document *document() const;
    [[nodiscard]] models::RunDocument *run() const;
    /// The text of the pane that is on top on the right.
    [[nodiscard]] QString sheet() const;
    /// The payload pane's text, once it has caught up with the selection.
    [[nodiscard]] QString payload() const;

    void open(const Path &path);
    /// Waits for the current tab to have loaded.
    void awaitDocument();
    void chooseScenario(const QString &title);
    /// Presses the action's shortcut.
    void press(const char *name) const;
    /// Presses it, and waits until the run has answered and stands still.
    void command(const char *name, int times = 1) const;
    void clickEntry(std::uint32_t entry) const;
    static void clickTab(const QWidget *within, const QString &titleStart);
    static void clickButton(const QWidget *within, const QString &text);
    static void type(QWidget *editor, const QString &text);
    static void await(const std::function<bool()> &condition);

    /// Has `answer` called on the next modal dialog of this type, after those queued before it.
    template <class Dialog>
    void onDialog(std::function<void(Dialog *)> answer)
    {
        m_answers.emplace_back([answer](QWidget *modal) {
            auto *dialog = qobject_cast<Dialog *>(modal);
            if (dialog != nullptr)
                answer(dialog);
            return dialog != nullptr;
        });
    }
    void answerFileDialog(const Path &path);
    /// Waits for a message box, closes it and returns its text.
    QString takeMessage();

    Scratch scratch;
    std::unique_ptr<views::MainWindow> window;

private:
    void answerDialog();

    std::deque<std::function<bool(QWidget *)>> m_answers;
    QTimer m_dialogWatch;
};

} // namespace turnscope::test
