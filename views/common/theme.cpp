#include "views/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QWidget>

namespace turnscope::views::theme {
namespace {

using namespace Qt::StringLiterals;
using wording::Meaning;

bool isDark(const QPalette &palette)
{
    return palette.base().color().lightness() < 128;
}

QColor blend(const QColor &from, const QColor &to, float share)
{
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QPalette paletteOf(const QColor &window, const QColor &base, const QColor &text,
                   const QColor &accent)
{
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, base);

    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.04F));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, base);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::PlaceholderText, blend(text, base, 0.27F));
    for (const QPalette::ColorRole role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, window, 0.6F));
    }
    return palette;
}

class TintedIcon : public QIconEngine
{
public:
    explicit TintedIcon(QString resource) : m_resource(std::move(resource)) {}

    [[nodiscard]] QIconEngine *clone() const override { return new TintedIcon(m_resource); }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QPixmap tinted(size);
        tinted.fill(Qt::transparent);
        QPainter painter(&tinted);
        QSvgRenderer(m_resource).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(tinted.rect(),
                         QApplication::palette().color(mode == QIcon::Disabled ? QPalette::Disabled
                                                                               : QPalette::Active,
                                                       QPalette::ButtonText));
        return tinted;
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_resource;
};

/// Fusion outlines a check box in a darker shade of the window, which a dark theme all but hides.
class Style : public QProxyStyle
{
public:
    Style() : QProxyStyle(u"Fusion"_s) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox || !isDark(option->palette))
            return;
        painter->save();
        painter->setPen(ink(Meaning::Neutral, option->palette));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

void announceChange()
{
    for (QWidget *widget : QApplication::allWidgets())
        QApplication::postEvent(widget, new QEvent(changeEvent()));
}

} // namespace

void installStyle()
{
    QApplication::setStyle(new Style);
}

QEvent::Type changeEvent()
{
    static const auto type = static_cast<QEvent::Type>(QEvent::registerEventType());
    return type;
}

void setTextScale(double factor)
{
    static const QFont normal = QApplication::font();
    QApplication::setFont(scaled(normal, factor));
    announceChange();
}

void apply(Scheme scheme)
{
    if (scheme == Scheme::Light)
        QApplication::setPalette(paletteOf(0xf3f4f6, 0xffffff, 0x1f2329, 0x2458c5));
    else if (scheme == Scheme::Dark)
        QApplication::setPalette(paletteOf(0x2a2d33, 0x1c1e22, 0xe4e6ea, 0x7fa9f5));
    else
        QApplication::setPalette(QPalette()); // Sets no role, so the desktop's come back.
    announceChange();
}

QColor ink(Meaning meaning, const QPalette &palette)
{
    const bool dark = isDark(palette);
    switch (meaning) {
    case Meaning::Good:
        return dark ? 0x5fce8b : 0x16743b;
    case Meaning::Active:
        return dark ? 0x7fa9f5 : 0x2458c5;
    case Meaning::Doubtful:
        return dark ? 0xe8b454 : 0x935700;
    case Meaning::Bad:
        return dark ? 0xff8578 : 0xbd2419;
    case Meaning::Neutral:
        break;
    }
    return blend(palette.color(QPalette::Active, QPalette::Text), palette.base().color(), 0.27F);
}

QColor wash(Meaning meaning, const QPalette &palette)
{
    return blend(palette.base().color(), ink(meaning, palette), isDark(palette) ? 0.2F : 0.14F);
}

QColor faint(const QPalette &palette)
{
    return blend(palette.base().color(), palette.color(QPalette::Active, QPalette::Text), 0.2F);
}

QColor text(Meaning meaning, const QPalette &palette)
{
    return meaning == Meaning::Neutral ? palette.color(QPalette::Active, QPalette::Text)
                                       : ink(meaning, palette);
}

QFont monospace(const QFont &like)
{
    static const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    QFont font = fixed;
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(like.pointSizeF());
    return font;
}

QFont scaled(QFont font, double factor, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QIcon icon(const char *name)
{
    const QString resource = u":/icons/%1.svg"_s.arg(QLatin1StringView(name));
    return QFile::exists(resource) ? QIcon(new TintedIcon(resource)) : QIcon();
}

} // namespace turnscope::views::theme
