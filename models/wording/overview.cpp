#include "models/wording/overview.h"

#include "models/wording/finding_wording.h"

#include <QLocale>
#include <QRegularExpression>

namespace turnscope::wording {

using namespace Qt::StringLiterals;
using audit::Inspection;
using audit::RecoveryState;
using audit::Severity;

QString Marked::withSign() const
{
    constexpr std::array signs = {u"", u"✓ ", u"▶ ", u"! ", u"✕ "};
    return QStringView(signs.at(static_cast<std::size_t>(meaning))).toString() + text;
}

Meaning meaningOf(Severity severity)
{
    if (severity == Severity::Note)
        return Meaning::Neutral;
    return severity == Severity::Warning ? Meaning::Doubtful : Meaning::Bad;
}

Meaning meaningOf(RecoveryState state)
{
    switch (state) {
    case RecoveryState::Terminal:
        return Meaning::Good;
    case RecoveryState::Resumable:
        return Meaning::Active;
    case RecoveryState::Uncertain:
        return Meaning::Doubtful;
    case RecoveryState::Unresolved:
        return Meaning::Neutral;
    case RecoveryState::Invalid:
        break;
    }
    return Meaning::Bad;
}

Overview::Overview(const Inspection &inspection)
    : outcome(outcomeOf(inspection)), audit(auditOf(inspection))
{
    const FormatWording &format = wordingFor(inspection);
    const audit::Finding *error = inspection.firstError();
    why = error != nullptr ? FindingWording::message(*error, format) : format.why(inspection);
    if (error != nullptr && error->entry)
        why = tr("Entry %1: %2").arg(QString::number(error->entry->value), why);
    if (error != nullptr) // The finding itself has the digests in full.
        why.replace(QRegularExpression(u"sha256:([0-9a-f]{10})[0-9a-f]{54}"_s), u"\\1…"_s);

    QStringList spending;
    for (const audit::Budget &each : inspection.budgets) {
        const QString total = amountText(each.total(), each.currency);
        if (spending.isEmpty() || each.currency)
            spending += each.ceiling
                            ? tr("%1 of %2").arg(total, amountText(*each.ceiling, each.currency))
                            : tr("%1 spent").arg(total);
    }
    budget = inspection.ok() || spending.isEmpty()
                 ? spending.join(u", "_s)
                 : tr("%1, unverified").arg(spending.join(u", "_s));
    QStringList sizes;
    if (inspection.format != nullptr)
        sizes = {tr("%n turn(s)", nullptr, asCount(inspection.turns)),
                 tr("%n entry(s)", nullptr, asCount(inspection.entries.size()))};
    if (inspection.fileBytes)
        sizes += QLocale().formattedDataSize(static_cast<qint64>(*inspection.fileBytes), 1);
    size = sizes.join(u", "_s);
}

Marked Overview::outcomeOf(journal::Outcome outcome)
{
    if (outcome == journal::Outcome::Complete)
        return {tr("Completed"), Meaning::Good};
    return outcome == journal::Outcome::Suspend ? Marked{tr("Suspended"), Meaning::Neutral}
                                                : Marked{tr("Failed"), Meaning::Bad};
}

Marked Overview::outcomeOf(const Inspection &inspection)
{
    if (inspection.format == nullptr)
        return {tr("Not readable"), Meaning::Bad};
    if (!inspection.ok())
        return {tr("Invalid"), Meaning::Bad};
    if (inspection.conclusion)
        return outcomeOf(inspection.conclusion->outcome);
    if (inspection.state == RecoveryState::Resumable)
        return {tr("Resumable"), Meaning::Active};
    return {inspection.state == RecoveryState::Uncertain ? tr("Uncertain") : tr("Unresolved"),
            Meaning::Doubtful};
}

Marked Overview::auditOf(const Inspection &inspection)
{
    const int errors = asCount(inspection.count(Severity::Error));
    const int warnings = asCount(inspection.count(Severity::Warning));
    const int notes = asCount(inspection.count(Severity::Note));
    QStringList parts;
    if (errors > 0)
        parts += tr("%n error(s)", nullptr, errors);
    if (warnings > 0)
        parts += tr("%n warning(s)", nullptr, warnings);
    if (!parts.isEmpty())
        return {parts.join(u", "_s), errors > 0 ? Meaning::Bad : Meaning::Doubtful};
    return {notes > 0 ? tr("Sound, %n note(s)", nullptr, notes) : tr("No findings"), Meaning::Good};
}

Marked Overview::checkResult(const Inspection &inspection, const audit::Check &check)
{
    if (check.result == audit::Check::Result::NotChecked)
        return {
            tr("Not checked. %1")
                .arg(wordingFor(inspection).words(FormatWording::Topic::Check, check.name).note)};
    return check.result == audit::Check::Result::Passed ? Marked{tr("holds"), Meaning::Good}
                                                        : Marked{tr("broken"), Meaning::Bad};
}

QString Overview::beyondChecking()
{
    return tr("No check shows who wrote a journal, or that it is the newest generation.");
}

QString Overview::budgetLine(const Inspection &inspection, const audit::Budget &budget)
{
    const auto amount = [&](std::int64_t value) {
        return budget.name == "money"
                   ? factText({budget.name, audit::Money{value, budget.currency}})
                   : QString::number(value);
    };
    QStringList parts;
    if (!budget.reserved.empty() || budget.observed.empty())
        parts += budget.ceiling
                     ? tr("%1 reserved of %2").arg(amount(budget.total()), amount(*budget.ceiling))
                     : tr("%1 reserved").arg(amount(budget.total()));
    if (!budget.observed.empty())
        parts += tr("%1 reported").arg(amount(budget.observed.back().total));
    if (budget.attempts > budget.observed.size())
        parts += tr("unknown for %n attempt(s)", nullptr,
                    asCount(*budget.attempts - budget.observed.size()));
    return u"%1: %2"_s.arg(
        wordingFor(inspection).words(FormatWording::Topic::Budget, budget.name).text,
        parts.join(u", "_s));
}

QString Overview::entryTitle(const Inspection &inspection, EntryIndex index)
{
    const audit::KindInfo *kind = inspection.entry(index).kind;
    return kind != nullptr
               ? wordingFor(inspection).words(FormatWording::Topic::Kind, kind->name).text
               : tr("Unreadable entry");
}

QString Overview::entrySummary(const Inspection &inspection, EntryIndex index)
{
    const audit::InspectedEntry &entry = inspection.entry(index);
    bool readable = entry.kind != nullptr;
    for (std::size_t i = 0; readable && i < entry.kind->fields.size(); ++i)
        readable = (entry.faultyFields >> i & 1U) == 0 || !inspection.field(index, i).raw.empty();
    return readable ? wordingFor(inspection).summary(inspection, index) : oneLine(entry.text);
}

QString Overview::groupTitle(const audit::Group &group)
{
    using Role = audit::Group::Role;
    if (group.role == Role::Start)
        return tr("Start");
    if (group.role == Role::Replay)
        return tr("Resume %1").arg(qulonglong{group.number} + 1);
    if (!group.turn)
        return group.role == Role::Attempt ? tr("Attempt %1").arg(group.number)
                                           : tr("Outside a turn");
    if (group.role == Role::Attempt)
        return tr("Turn %1, attempt %2").arg(group.turn->value).arg(group.number);
    return (group.role == Role::Resumed ? tr("Turn %1, resumed") : tr("Turn %1"))
        .arg(group.turn->value);
}

Marked Overview::groupSummary(const Inspection &inspection, std::size_t group)
{
    const EntryIndex end = inspection.groupEnd(group);
    for (EntryIndex index = inspection.groups[group].first; index < end; index = index.next()) {
        if (inspection.entry(index).tone == journal::Tone::Failure)
            return {u"%1: %2"_s.arg(entryTitle(inspection, index), entrySummary(inspection, index)),
                    Meaning::Bad};
    }
    const EntryIndex last{end.value - 1};
    const audit::KindInfo *kind = inspection.entry(last).kind;
    if (inspection.groups[group].role == audit::Group::Role::Replay)
        return {tr("%n stage(s) run and paid for again", nullptr,
                   asCount(end.value - inspection.groups[group].first.value)),
                Meaning::Active};
    if (inspection.groups[group].role == audit::Group::Role::Start)
        return {entryTitle(inspection, inspection.groups[group].first)};
    if (kind != nullptr && kind->phase == inspection.format->phases.back())
        return {entrySummary(inspection, last)};
    return {tr("last: %1").arg(entryTitle(inspection, last))};
}

} // namespace turnscope::wording
