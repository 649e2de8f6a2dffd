#pragma once

#include <QMenu>

namespace turnscope::views {

/// The language setting. It takes effect when the program next starts.
class LanguageMenu : public QMenu
{
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget *parent);

    /// Installs our translation and Qt's for the language that is set. Call it before any widget
    /// is made.
    static void installChosen();
};

} // namespace turnscope::views
