#include "models/documents/tamper_document.h"

#include "models/wording/input_wording.h"
#include "models/wording/plain_text.h"

namespace turnscope::models {

using wording::Meaning;

TamperDocument::TamperDocument(audit::SharedInspection original, const QString &name,
                               std::vector<files::Path> inputs)
    : m_original(std::move(original)),
      m_title(tr("Copy of %1").arg(name)),
      m_inputs(std::move(inputs))
{
    setTampering({});
}

void TamperDocument::setTampering(const audit::Tampering &tampering)
{
    m_tampering = tampering;
    m_job.start(
        [original = m_original, tampering](const Job::Control &) {
            return audit::tamper(*original, tampering).map_error([](const InputError &error) {
                return wording::InputWording::message(error);
            });
        },
        [this](files::Result<audit::Tampered> result) {
            m_result = std::move(result);
            if (m_result)
                setInspection(m_result->copy);
            emit changed();
            if (m_result && !inspection()->entries.empty())
                reveal({std::min(m_tampering.entry,
                                 EntryIndex::at(inspection()->entries.size() - 1))});
        });
}

wording::Marked TamperDocument::verdict() const
{
    if (!m_result)
        return {m_result.error()};
    if (const audit::Finding *error = m_result->copy->firstError())
        return {tr("Caught by the check “%1”. %2")
                    .arg(wording::ascii(error->rule->name), overview().why),
                Meaning::Bad};
    if (m_result->passesHead)
        return {tr("The copy is the same history as the original. Choose an edit.")};
    return {tr("Every check of the file passes. Only a head that was noted before the edit shows "
               "that this is another history."),
            Meaning::Doubtful};
}

} // namespace turnscope::models
