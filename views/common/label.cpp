#include "views/common/label.h"

#include "models/wording/plain_text.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QHelpEvent>
#include <QMessageBox>
#include <QPainter>
#include <QToolTip>

namespace turnscope::views {

using namespace Qt::StringLiterals;

Label::Label(Look look, const QString &text, QWidget *parent) : QLabel(parent), m_look(look)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setWordWrap(look == Look::Paragraph);
    if (look == Look::Paragraph || look == Look::Digest)
        setTextInteractionFlags(Qt::TextSelectableByMouse);
    if (look == Look::Badge)
        setContentsMargins(10, 6, 10, 6);
    restyle();
}

void Label::setMarked(const wording::Marked &marked)
{
    setText(marked.withSign());
    if (std::exchange(m_meaning, marked.meaning) != marked.meaning)
        restyle();
}

void Label::restyle()
{
    const QFont base = QApplication::font();
    if (m_look == Look::Caption)
        setFont(theme::scaled(base, 0.9));
    else if (m_look == Look::Digest)
        setFont(theme::monospace(base));
    else if (m_look == Look::Heading || m_look == Look::Badge)
        setFont(theme::scaled(base, m_look == Look::Heading ? 1.7 : 1.15, QFont::Bold));

    const QPalette application = QApplication::palette();
    QPalette own;
    own.setColor(QPalette::WindowText, m_look == Look::Caption
                                           ? theme::ink(m_meaning, application)
                                           : theme::text(m_meaning, application));
    setForegroundRole(QPalette::WindowText);
    setPalette(own);
    update();
}

QString Label::fitted() const
{
    const int room = contentsRect().width() - 2 * margin();
    return wordWrap() || sizeHint().width() <= width()
               ? text()
               : fontMetrics().elidedText(text(), Qt::ElideRight, room);
}

bool Label::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip && toolTip().isEmpty() && fitted() != text()) {
        QToolTip::showText(static_cast<QHelpEvent *>(event)->globalPos(), wording::toolTip(text()),
                           this);
        return true;
    }
    if (event->type() == theme::changeEvent())
        restyle();
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent *event)
{
    if (m_look == Look::Badge) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::wash(m_meaning, palette()));
        painter.drawRoundedRect(rect(), 6, 6);
    }
    if (const QString shown = fitted(); shown != text())
        QPainter(this).drawText(contentsRect().adjusted(margin(), 0, 0, 0),
                                static_cast<int>(alignment()), shown);
    else
        QLabel::paintEvent(event);
}

void warn(QWidget *parent, const QString &headline, const QString &explanation)
{
    auto *box = new QMessageBox(QMessageBox::Warning, QApplication::applicationDisplayName(), {},
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(headline + u"\n\n"_s + explanation);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace turnscope::views
