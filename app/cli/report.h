#pragma once

#include "app/cli/console.h"

#include <QCoreApplication>

namespace turnscope::cli {

/// What the command line says about a whole journal.
struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    /// A labelled line for each answer, then the findings.
    [[nodiscard]] static QString full(const QString &name, const audit::Inspection &inspection);
    /// One line, then the findings.
    [[nodiscard]] static QString brief(const QString &name, const audit::Inspection &inspection);
    [[nodiscard]] static std::string json(const QString &name, const audit::Inspection &inspection);

    /// An indented line with its label in a column.
    [[nodiscard]] static QString row(const QString &label, const QString &value);

private:
    static QString findings(const audit::Inspection &inspection);
};

} // namespace turnscope::cli
