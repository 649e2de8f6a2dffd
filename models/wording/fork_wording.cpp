#include "models/wording/fork_wording.h"

#include "models/wording/plain_text.h"

namespace turnscope::wording {

using namespace Qt::StringLiterals;

Marked ForkWording::identity(bool same, Turn turn)
{
    if (!same)
        return {tr("This is another invocation, because what goes into its identity is not the "
                   "original's. It starts at turn 0, and makes and pays for every call again."),
                Meaning::Doubtful};
    return {turn == Turn() ? tr("This is the same invocation, started again.")
                           : tr("This is the same invocation. It keeps the entries before turn %1, "
                                "and makes none of their calls again.")
                                 .arg(turn.value)};
}

QString ForkWording::newCall(const scenario::EarlierCall &call)
{
    using Result = scenario::EarlierCall::Result;
    if (call.result != Result::Failed && call.result != Result::Uncertain)
        return {};
    const QString first =
        call.result == Result::Failed
            ? tr("A call in this turn failed.")
            : tr("A call in this turn is uncertain: it may have been carried out.");
    return tr("%1 The fork makes a new call with its own reservation; the first, of %2, stays "
              "spent in the original.")
        .arg(first)
        .arg(call.reserved);
}

QString ForkWording::reproduction(const scenario::Reproduction &made)
{
    QStringList parts;
    if (made.departsAt)
        parts +=
            tr("A run repeats the journal only up to entry %1, which a scenario cannot script.")
                .arg(made.departsAt->value);
    else
        parts += tr("A run repeats the journal's replies and failures.");
    if (!made.sameIdentity)
        parts += made.scenario.route == scenario::Route::Source
                     ? tr("The file does not hold its binding or its program, so this is another "
                          "invocation, whose stages the scenario declares. If a limit stopped the "
                          "run, the file does not say which, so the one here is a guess.")
                     : tr("The file does not hold its seed, so this is another invocation.");
    QStringList keys;
    for (const std::string_view key : made.differingKeys)
        keys += ascii(key);
    if (!keys.isEmpty())
        parts += tr("Stand-ins are used for what it keeps only a digest of, such as observations, "
                    "grants and the cap on replies. So the chain will differ, and these: %1.")
                     .arg(keys.join(u", "_s));
    else if (made.sameChain)
        parts += tr("It ends on the same chain.");
    return parts.join(u' ');
}

scenario::Scenario ForkWording::described(const scenario::Reproduction &made, const QString &name)
{
    scenario::Scenario scenario = made.scenario;
    scenario.title = tr("Rerun of %1").arg(name).toStdString();
    scenario.about = reproduction(made).toStdString();
    return scenario;
}

} // namespace turnscope::wording
