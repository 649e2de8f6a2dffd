#include "views/common/sheet.h"

#include "views/common/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QTextBrowser>
#include <QToolTip>
#include <QVBoxLayout>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using wording::Meaning;

Sheet::Span Sheet::Span::operator+(const Span &other) const
{
    return markup(m_html + u' ' + other.m_html);
}

Sheet::Span Sheet::markup(const QString &html)
{
    Span span;
    span.m_html = html;
    return span;
}

Sheet::Span Sheet::quiet(const QString &text) const
{
    return marked({text});
}

Sheet::Span Sheet::marked(const wording::Marked &marked) const
{
    return markup(u"<span style='color:%1'>%2</span>"_s.arg(
        theme::ink(marked.meaning, m_palette).name(), marked.withSign().toHtmlEscaped()));
}

Sheet::Span Sheet::highlighted(const QString &before, const QString &middle,
                               const QString &after) const
{
    return markup(
        u"<span style='white-space:pre-wrap'>%1<b style='background:%2; color:%3'>%4</b>%5</span>"_s
            .arg(before.toHtmlEscaped(), theme::wash(Meaning::Doubtful, m_palette).name(),
                 theme::ink(Meaning::Doubtful, m_palette).name(), middle.toHtmlEscaped(),
                 after.toHtmlEscaped()));
}

Sheet::Span Sheet::digest(std::string_view digest) const
{
    if (!wire::Digest::parse(digest))
        return wording::oneLine(digest);
    return markup(
        u"<a href='copy:%1' title='%1' style=\"color:%2; text-decoration:none; font-family:'%3'\">%4…</a>"_s
            .arg(wording::ascii(digest), theme::text(Meaning::Neutral, m_palette).name(),
                 theme::monospace(QApplication::font()).family(), wording::shortDigest(digest)));
}

Sheet::Span Sheet::entryLink(EntryIndex entry, const QString &text) const
{
    return link(u"entry:%1"_s.arg(entry.value), text);
}

Sheet::Span Sheet::fieldLink(std::size_t field, const QString &text) const
{
    return link(u"field:%1"_s.arg(field), text);
}

Sheet::Span Sheet::link(const QString &target, const QString &text) const
{
    return markup(u"<a href='%1' style='color:%2'>%3</a>"_s.arg(
        target, theme::ink(Meaning::Active, m_palette).name(), text.toHtmlEscaped()));
}

void Sheet::heading(const QString &text)
{
    closeTable();
    m_html += u"<p style='margin:%1px 0 2px 0'><b>%2</b></p>"_s.arg(
        m_html.isEmpty() ? u"0"_s : u"10"_s, text.toHtmlEscaped());
}

void Sheet::paragraph(const Span &text)
{
    closeTable();
    m_html += u"<p style='margin:2px 0 4px 0'>%1</p>"_s.arg(text.m_html);
}

void Sheet::openTable()
{
    if (!std::exchange(m_inTable, true))
        m_html += u"<table width='100%' cellspacing='0' cellpadding='1'>"_s;
}

void Sheet::row(const QString &label, const Span &left, const Span &right)
{
    openTable();
    m_html +=
        u"<tr><td width='14%'>%1</td><td width='42%'>%2</td><td width='2%'></td><td width='42%'>%3</td></tr>"_s
            .arg(quiet(label).m_html, left.m_html, right.m_html);
}

void Sheet::row(const QString &label, const Span &value)
{
    openTable();
    m_html +=
        u"<tr><td width='41%'>%1</td><td>%2</td></tr>"_s.arg(quiet(label).m_html, value.m_html);
}

void Sheet::closeTable()
{
    if (std::exchange(m_inTable, false))
        m_html += u"</table>"_s;
}

QString Sheet::html()
{
    closeTable();
    return m_html;
}

SheetPane::SheetPane(QWidget *parent) : DocumentPane(parent), m_browser(new QTextBrowser)
{
    m_browser->setFrameShape(QFrame::NoFrame);
    m_browser->setOpenLinks(false);
    setFocusProxy(m_browser);
    m_browser->document()->setDocumentMargin(8);
    connect(m_browser, &QTextBrowser::anchorClicked, this, &SheetPane::follow);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_browser);
}

void SheetPane::refresh()
{
    Sheet sheet(palette());
    if (const audit::Inspection *shown = inspection())
        write(sheet, *shown);
    if (const QString html = sheet.html(); std::exchange(m_html, html) != html)
        m_browser->setHtml(html);
}

void SheetPane::follow(const QUrl &link)
{
    if (link.scheme() == u"entry") {
        document()->reveal({EntryIndex{link.path().toUInt()}});
    } else if (link.scheme() == u"field") {
        document()->select({.entry = document()->selection().entry, .field = link.path().toUInt()});
    } else {
        QApplication::clipboard()->setText(link.path());
        QToolTip::showText(QCursor::pos(), tr("Copied"), this);
    }
}

} // namespace turnscope::views
