#pragma once

#include "models/documents/document.h"

namespace turnscope::models {

/// A journal in a file. It is read and audited off the GUI thread.
class FileDocument : public Document
{
    Q_OBJECT

public:
    explicit FileDocument(files::Path path);

    [[nodiscard]] QString title() const override;
    [[nodiscard]] std::vector<files::Path> inputs() const override
    {
        return {m_path, m_bindingFile.value_or("")};
    }
    [[nodiscard]] scenario::SharedScenario scenario() const override { return m_scenario; }

    [[nodiscard]] const files::Path &path() const { return m_path; }
    [[nodiscard]] bool isLoading() const { return m_load.isRunning(); }
    /// Why there is no inspection.
    [[nodiscard]] const QString &error() const { return m_error; }

    void reload();
    void cancelLoading();

    [[nodiscard]] bool hasBinding() const { return m_bindingFile.has_value(); }
    /// Audits the file again under a binding that was read from `file`, or under none.
    void setBinding(std::optional<files::Path> file, std::shared_ptr<const audit::Binding> binding);
    /// If the file has a hand-off, audits it against its predecessor among `others`, or against
    /// none if that is no longer there.
    void findPredecessor(std::span<Document *const> others);

signals:
    void progressed(int percent);

private:
    struct Loaded {
        audit::SharedInspection inspection;
        scenario::SharedScenario scenario;
    };

    static files::Result<Loaded> load(const files::Path &path, audit::Expectations expected,
                                      const Job::Control &control);
    void finishLoading(files::Result<Loaded> loaded);

    files::Path m_path;
    std::optional<files::Path> m_bindingFile;
    audit::Expectations m_expected;
    scenario::SharedScenario m_scenario;
    QString m_error;
    Job m_load;
};

} // namespace turnscope::models
