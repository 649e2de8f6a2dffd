#include "models/wording/policy_wording.h"

#include "models/wording/policy_phrases.h"

namespace turnscope::wording {
namespace {

using namespace Qt::StringLiterals;
using audit::Inspection;

QString classText(const Inspection &inspection, EntryIndex index)
{
    return lookUp(policies::classes, inspection.field(index, "class").string().value_or(""))
        .value_or(Words())
        .text;
}

} // namespace

QString WrappedCausalWording::title(const audit::Format &format) const
{
    return format.family == audit::Format::Family::Priced ? tr("Priced journal v1")
                                                          : tr("Migration checkpoint v1");
}

QString WrappedCausalWording::why(const Inspection &inspection) const
{
    return inspection.entries.empty()
               ? tr("The state has been handed over, and the new invocation has not started")
               : CausalWording::why(inspection);
}

RetryWording::RetryWording()
    : FormatWording({{Topic::Kind, policies::kinds}, {Topic::Recovery, policies::recovery}})
{}

QString RetryWording::title(const audit::Format & /*format*/) const
{
    return tr("Retry checkpoint V2");
}

QString RetryWording::chainRecipe() const
{
    return tr("The chain is one SHA-256 over all the entries, and leaves the header out. Entries "
              "have no links of their own, and there is no key.");
}

QString RetryWording::summary(const Inspection &inspection, EntryIndex index) const
{
    const auto field = [&](std::string_view key) { return fieldText(inspection, index, key); };
    if (const auto reply = payloadSummary(inspection, index))
        return *reply;
    if (inspection.entry(index).kind->tone == journal::Tone::Failure)
        return u"%1 · %2"_s.arg(field("class"), classText(inspection, index));
    return tr("%1 · %2 · %3 + %4 tokens")
        .arg(field("provider"), field("kind"), field("context"), field("output"));
}

QString RetryWording::why(const Inspection &inspection) const
{
    if (inspection.entries.empty())
        return tr("No attempt has been made");
    const audit::Group &last = inspection.groups.back();
    const QString attempt = QString::number(last.number);
    const QString provider = fieldText(inspection, last.first, "provider");
    if (inspection.conclusion)
        return tr("“%1” answered at attempt %2").arg(provider, attempt);
    if (!inspection.failure)
        return tr("Attempt %1 has no stored outcome; “%2” may have been called")
            .arg(attempt, provider);
    const QString sentence = inspection.state == audit::RecoveryState::Resumable
                                 ? tr("Attempt %1 at “%2” failed safely (%3); another may follow")
                                 : tr("Attempt %1 at “%2” failed (%3), so no other may follow");
    return sentence.arg(attempt, provider, classText(inspection, *inspection.failure));
}

} // namespace turnscope::wording
