#pragma once

#include "models/wording/overview.h"

namespace turnscope::report {

/// Markup. Text gets in only by being escaped, and tags and attributes only as literals.
class Html
{
public:
    Html() = default;
    // NOLINTNEXTLINE(google-explicit-constructor)
    Html(const QString &plain) : m_markup(plain.toHtmlEscaped()) {}
    /// With its sign, in the class of its meaning.
    explicit Html(const wording::Marked &marked);

    using Attributes = std::initializer_list<std::pair<const char *, QString>>;
    [[nodiscard]] static Html tag(const char *name, const Html &content,
                                  Attributes attributes = {});
    [[nodiscard]] static Html row(std::initializer_list<Html> cells, const char *cellTag = "td");
    /// A whole page, which is told to load nothing.
    [[nodiscard]] static std::string page(const QString &title, const Html &body);

    Html &operator+=(const Html &other)
    {
        m_markup += other.m_markup;
        return *this;
    }
    friend Html operator+(Html one, const Html &other) { return one += other; }

private:
    QString m_markup;
};

} // namespace turnscope::report
