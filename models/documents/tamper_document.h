#pragma once

#include "core/audit/tampering.h"
#include "models/documents/document.h"

namespace turnscope::models {

/// A copy of a causal journal, in memory, with one deliberate edit.
class TamperDocument : public Document
{
    Q_OBJECT

public:
    /// audit::canTamperWith() must hold for `original`.
    TamperDocument(audit::SharedInspection original, const QString &name,
                   std::vector<files::Path> inputs);

    [[nodiscard]] QString title() const override { return m_title; }
    [[nodiscard]] std::vector<files::Path> inputs() const override { return m_inputs; }
    [[nodiscard]] scenario::SharedScenario scenario() const override { return nullptr; }

    [[nodiscard]] const audit::Inspection &original() const { return *m_original; }
    [[nodiscard]] const audit::Tampering &tampering() const { return m_tampering; }
    /// Takes the place of the edit before.
    void setTampering(const audit::Tampering &tampering);
    /// Which check catches the edit.
    [[nodiscard]] wording::Marked verdict() const;

private:
    audit::SharedInspection m_original;
    QString m_title;
    std::vector<files::Path> m_inputs;
    audit::Tampering m_tampering;
    files::Result<audit::Tampered> m_result = tl::unexpected(QString());
    Job m_job;
};

} // namespace turnscope::models
