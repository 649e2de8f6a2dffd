#pragma once

#include "views/common/document_pane.h"

class QTextBrowser;

namespace turnscope::views {

/// Builds a page of headings, paragraphs and labelled rows. It escapes all the text it is given,
/// and is the only place where the window puts HTML together.
class Sheet
{
public:
    /// A piece of markup that only a Sheet can make.
    class Span
    {
    public:
        // NOLINTNEXTLINE(google-explicit-constructor)
        Span(const QString &plain) : m_html(plain.toHtmlEscaped()) {}
        /// The two with a space between them.
        Span operator+(const Span &other) const;

    private:
        friend class Sheet;
        Span() = default;
        QString m_html;
    };

    explicit Sheet(QPalette palette) : m_palette(std::move(palette)) {}

    [[nodiscard]] Span quiet(const QString &text) const;
    [[nodiscard]] Span marked(const wording::Marked &marked) const;
    /// One text, with its middle part marked.
    [[nodiscard]] Span highlighted(const QString &before, const QString &middle,
                                   const QString &after) const;
    /// The start of a digest. A click copies all of it.
    [[nodiscard]] Span digest(std::string_view digest) const;
    [[nodiscard]] Span entryLink(EntryIndex entry, const QString &text) const;

    /// Shows one of the selected entry's fields in the payload pane.
    [[nodiscard]] Span fieldLink(std::size_t field, const QString &text) const;

    void heading(const QString &text);
    void paragraph(const Span &text);
    void row(const QString &label, const Span &value);
    void row(const QString &label, const Span &left, const Span &right);
    [[nodiscard]] QString html();

private:
    static Span markup(const QString &html);
    [[nodiscard]] Span link(const QString &target, const QString &text) const;
    void openTable();
    void closeTable();

    QPalette m_palette;
    QString m_html;
    bool m_inTable = false;
};

/// A pane whose content is one Sheet.
class SheetPane : public DocumentPane
{
    Q_OBJECT

public:
    explicit SheetPane(QWidget *parent = nullptr);

protected:
    virtual void write(Sheet &sheet, const audit::Inspection &inspection) const = 0;
    void refresh() final;

private:
    void follow(const QUrl &link);

    QTextBrowser *m_browser;
    QString m_html;
};

} // namespace turnscope::views
