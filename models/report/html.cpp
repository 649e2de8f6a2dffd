#include "models/report/html.h"

#include "models/wording/language.h"
#include "models/wording/plain_text.h"

#include <QResource>

namespace turnscope::report {

using namespace Qt::StringLiterals;

Html::Html(const wording::Marked &marked)
{
    constexpr std::array classes = {"plain", "good", "active", "doubtful", "bad"};
    *this =
        tag("span", marked.withSign(),
            {{"class", QLatin1StringView(classes.at(static_cast<std::size_t>(marked.meaning)))}});
}

Html Html::tag(const char *name, const Html &content, Attributes attributes)
{
    Html html;
    html.m_markup = u'<' + QString::fromLatin1(name);
    for (const auto &[key, value] : attributes)
        html.m_markup += u" %1=\"%2\""_s.arg(QLatin1StringView(key), value.toHtmlEscaped());
    html.m_markup += u'>' + content.m_markup + u"</"_s + QLatin1StringView(name) + u'>';
    return html;
}

Html Html::row(std::initializer_list<Html> cells, const char *cellTag)
{
    Html content;
    for (const Html &cell : cells)
        content += tag(cellTag, cell);
    return tag("tr", content) + u"\n"_s;
}

std::string Html::page(const QString &title, const Html &body)
{
    return u"<!DOCTYPE html>\n<html lang=\"%1\"><head><meta charset=\"utf-8\">\n"
           "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
           "'unsafe-inline'\">\n"
           "<meta name=\"viewport\" content=\"width=device-width\">\n<title>%2</title>\n<style>\n%3</style></head>\n<body>%4</body></html>\n"_s
               .arg(wording::languageCode(), title.toHtmlEscaped(),
                    QString::fromUtf8(QResource(u":/report.css"_s).uncompressedData()),
                    body.m_markup)
               .toStdString();
}

} // namespace turnscope::report
