#pragma once

#include "models/wording/overview.h"

#include <QLabel>

namespace turnscope::views {

/// A label that only ever shows plain text, in the colour of its meaning. A line that does not
/// fit ends in an ellipsis, and is given whole as a tooltip.
class Label : public QLabel
{
    Q_OBJECT

public:
    enum class Look {
        Body,
        Paragraph, ///< Wraps, and can be selected.
        Caption,   ///< Small and quiet.
        Digest,
        Heading,
        Badge, ///< Bold, on a rounded patch of its colour.
    };

    explicit Label(Look look = Look::Body, const QString &text = {}, QWidget *parent = nullptr);

    /// Shows the text after its meaning's sign.
    void setMarked(const wording::Marked &marked);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void restyle();
    /// The text of a one-line label, cut to its room if need be.
    [[nodiscard]] QString fitted() const;

    Look m_look;
    wording::Meaning m_meaning = wording::Meaning::Neutral;
};

/// Tells the user about something that could not be done. Both texts are shown as plain text.
void warn(QWidget *parent, const QString &headline, const QString &explanation);

} // namespace turnscope::views
