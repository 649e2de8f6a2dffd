#pragma once

class QWidget;

namespace turnscope::views {

/// For a window's focusNextPrevChild(). Qt goes by the order in which widgets were made, which is
/// no help where panes and forms come and go. This goes by where they are.
bool focusByPlace(QWidget *window, bool forward);

} // namespace turnscope::views
