#pragma once

#include "views/window/commands.h"

class QMenu;

namespace turnscope::views {

/// Finding one's way in the current journal, and how the window looks.
class ViewCommands : public Commands
{
    Q_OBJECT

public:
    using Commands::Commands;

    void addNavigationTo(QMenu *menu);
    /// Also puts the remembered theme and text size into effect.
    void addAppearanceTo(QMenu *menu);

    /// Text is larger while the window is shown to a room.
    void setPresenting(bool presenting);

private:
    void applyZoom() const;
    void goToProblem(models::Document::Direction direction);
    void goToTurn();
    void setZoom(int steps);

    int m_zoomSteps = 0;
    bool m_presenting = false;
};

} // namespace turnscope::views
