#include "models/wording/sweep_wording.h"

#include "models/wording/narration.h"

namespace turnscope::wording {

using namespace Qt::StringLiterals;
using scenario::SweepCase;

QString SweepWording::fault(const scenario::Injection &fault)
{
    if (fault.fault == scenario::Fault::Cancel)
        return tr("Cancel");
    if (fault.fault == scenario::Fault::RefuseWrite)
        return tr("Refused write");
    return fault.position.moment == kernel::Moment::Before ? tr("Crash before")
                                                           : tr("Crash during");
}

Marked SweepWording::mark(const SweepCase &tried)
{
    if (!tried.broken.empty())
        return {tr("broken"), Meaning::Bad};
    const QStringList words = {tr("replays"), tr("resumes"), tr("uncertain"), tr("unresolved"),
                               tr("invalid")};
    return {words.at(static_cast<int>(tried.state)), meaningOf(tried.state)};
}

QString SweepWording::promise(scenario::Promise promise)
{
    const QStringList sentences = {tr("No call is repeated."),
                                   tr("Every call has a stored intent."),
                                   tr("Every effect has a grant."),
                                   tr("No budget comes back."),
                                   tr("A replay or a refusal touches nothing."),
                                   tr("A resumed run ends as an unbroken one does."),
                                   tr("What is stored passes the audit.")};
    return sentences.at(static_cast<int>(promise));
}

QString SweepWording::sentence(const SweepCase &tried)
{
    const QStringList faults = {tr("%1: the run is cancelled."), tr("%1: the process crashes."),
                                tr("%1: the store refuses a commit.")};
    const QStringList recoveries = {
        tr("The journal has its outcome, so recovery replays it."),
        tr("Recovery goes on from what was stored."),
        tr("A call may have been made, so recovery refuses to go on."),
        tr("The turn was left half done, so recovery refuses to go on."),
        tr("The journal is not valid.")};
    QStringList parts = {faults.at(static_cast<int>(tried.fault.fault))
                             .arg(Narration::position(tried.fault.position)),
                         recoveries.at(static_cast<int>(tried.state))};
    for (const scenario::Promise broken : tried.broken)
        parts += tr("Broken: %1").arg(promise(broken));
    return parts.join(u' ');
}

Marked SweepWording::summary(std::span<const SweepCase> cases)
{
    const auto broken =
        std::ranges::count_if(cases, [](const SweepCase &tried) { return !tried.broken.empty(); });
    const int count = asCount(cases.size());
    return broken == 0
               ? Marked{tr("Every promise holds in %n case(s).", nullptr, count), Meaning::Good}
               : Marked{tr("A promise is broken in %1 of %n case(s).", nullptr, count).arg(broken),
                        Meaning::Bad};
}

} // namespace turnscope::wording
