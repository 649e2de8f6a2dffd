#include "views/common/tab_order.h"

#include <QWidget>

namespace turnscope::views {
namespace {

bool comesBefore(const QRect &one, const QRect &other)
{
    const bool sideBySide = one.top() <= other.bottom() && other.top() <= one.bottom();
    return sideBySide ? one.left() < other.left() : one.top() < other.top();
}

void collectStops(QWidget *widget, QWidgetList &stops)
{
    if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr) {
        stops += widget;
        return;
    }
    QWidgetList children; // Sorted as they come, since the order is not total.
    for (QWidget *child : widget->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        const auto follows = [child](const QWidget *other) {
            return comesBefore(child->geometry(), other->geometry());
        };
        if (child->isVisible() && child->isEnabled() && !child->isWindow())
            children.insert(std::ranges::find_if(std::as_const(children), follows), child);
    }
    for (QWidget *child : std::as_const(children))
        collectStops(child, stops);
}

} // namespace

bool focusByPlace(QWidget *window, bool forward)
{
    QWidgetList stops;
    collectStops(window, stops);
    if (stops.isEmpty())
        return false;
    if (!forward)
        std::ranges::reverse(stops);
    const auto current =
        std::ranges::find_if(stops, [focus = window->focusWidget()](const QWidget *stop) {
            return stop->isAncestorOf(focus);
        });
    window->setAttribute(Qt::WA_KeyboardFocusChange); // Styles show the focus only then.
    stops.at(current == stops.end() ? 0 : (current - stops.begin() + 1) % stops.size())
        ->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace turnscope::views
