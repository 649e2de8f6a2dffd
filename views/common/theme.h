#pragma once

#include "models/wording/overview.h"

#include <QEvent>
#include <QFont>
#include <QIcon>
#include <QPalette>

/// The one place that knows colours. Each is worked out from the palette in use.
namespace turnscope::views::theme {

enum class Scheme { System, Light, Dark };

/// A style that follows the palette, which the themes rely on.
void installStyle();
void apply(Scheme scheme);
/// Scales all text, for a room or for weak eyes.
void setTextScale(double factor);
/// Sent to every widget after either of those, so that it can drop what it made from the old look.
[[nodiscard]] QEvent::Type changeEvent();

/// For text and lines.
[[nodiscard]] QColor ink(wording::Meaning meaning, const QPalette &palette);
/// A background on which that ink can be read.
[[nodiscard]] QColor wash(wording::Meaning meaning, const QPalette &palette);
/// For rules and outlines.
[[nodiscard]] QColor faint(const QPalette &palette);
/// Like ink(), but ordinary text for no particular meaning.
[[nodiscard]] QColor text(wording::Meaning meaning, const QPalette &palette);

[[nodiscard]] QFont monospace(const QFont &like);
[[nodiscard]] QFont scaled(QFont font, double factor, QFont::Weight weight = QFont::Normal);

/// One of our line icons, or no icon if there is none by that name. It takes the text colour of
/// whatever palette is in use when it is drawn.
[[nodiscard]] QIcon icon(const char *name);

} // namespace turnscope::views::theme
