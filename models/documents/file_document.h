#pragma once

#include "models/documents/document.h"

namespace turnscope::models {

/// A journal in a file. It is read and audited off the GUI thread.
class FileDocument : public Document
{
    Q_OBJECT

public:
    explicit FileDocument(files::Path path);

    [[nodiscard]] QString title() const override { return files::displayName(m_path.filename()); }
    [[nodiscard]] std::vector<files::Path> inputs() const override { return {m_path}; }
    [[nodiscard]] scenario::SharedScenario scenario() const override { return m_scenario; }

    [[nodiscard]] const files::Path &path() const { return m_path; }
    [[nodiscard]] bool isLoading() const { return m_load.isRunning(); }
    /// Why there is no inspection.
    [[nodiscard]] const QString &error() const { return m_error; }

    void reload();
    void cancelLoading();

signals:
    void progressed(int percent);

private:
    struct Loaded {
        audit::SharedInspection inspection;
        scenario::SharedScenario scenario;
    };

    static files::Result<Loaded> load(const files::Path &path, const Job::Control &control);
    void finishLoading(files::Result<Loaded> loaded);

    files::Path m_path;
    scenario::SharedScenario m_scenario;
    QString m_error;
    Job m_load;
};

} // namespace turnscope::models
