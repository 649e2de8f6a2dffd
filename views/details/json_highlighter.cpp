#include "views/details/json_highlighter.h"

#include "views/common/theme.h"

#include <QApplication>
#include <QRegularExpression>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using wording::Meaning;

void JsonHighlighter::highlightBlock(const QString &text)
{
    static const QRegularExpression member(uR"(^ *+("(?:[^"\\]++|\\.)*+":)? ?(".*|[-\w.+]+)?)"_s);
    if (!m_active)
        return;
    const QRegularExpressionMatch match = member.match(text);
    const auto paint = [&](int group, Meaning meaning) {
        setFormat(static_cast<int>(match.capturedStart(group)),
                  static_cast<int>(match.capturedLength(group)),
                  theme::ink(meaning, QApplication::palette()));
    };
    paint(1, Meaning::Active);
    paint(2, match.capturedView(2).startsWith(u'"') ? Meaning::Good : Meaning::Doubtful);
}

} // namespace turnscope::views
