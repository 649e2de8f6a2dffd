#pragma once

#include "views/common/label.h"

class QHBoxLayout;
class QPushButton;
class QVBoxLayout;

namespace turnscope::views {

/// A panel above the tabs that leads the user through something, such as a lesson or a sweep.
/// Closing it deletes it.
class Guide : public QWidget
{
    Q_OBJECT

public:
    explicit Guide(const QString &title);

protected:
    /// Adds a button to the row with the title.
    QPushButton *addButton(const QString &text, const std::function<void()> &action);

    QVBoxLayout *const m_body;
    Label *const m_subtitle;

private:
    QHBoxLayout *m_buttons;
};

} // namespace turnscope::views
