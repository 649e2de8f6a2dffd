#pragma once

#include <QSyntaxHighlighter>

namespace turnscope::views {

/// Colours the keys, strings and numbers of indented JSON.
class JsonHighlighter : public QSyntaxHighlighter
{
    Q_OBJECT

public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    /// Takes effect when the text is next set.
    void setActive(bool active) { m_active = active; }

protected:
    void highlightBlock(const QString &text) override;

private:
    bool m_active = false;
};

} // namespace turnscope::views
