#include "models/wording/model_wording.h"

#include "models/wording/choice_phrases.h"
#include "models/wording/setting_phrases.h"

namespace turnscope::wording {

using namespace Qt::StringLiterals;
using policy::PolicyLimits;

QStringList ModelWording::evidenceTitles()
{
    return {tr("#"),       tr("Ended as"), tr("Request"), tr("Reply"), tr("Quoted in, out, cost"),
            tr("Reported")};
}

Marked ModelWording::evidenceCell(const source::ModelEvidence &evidence, std::size_t row,
                                  int column)
{
    const source::AttemptEvidence &attempt = evidence[row];
    const auto sized = [](const wire::Digest &digest, std::uint64_t bytes) {
        return tr("%1, %2 B").arg(shortDigest(digest)).arg(bytes);
    };
    const auto known = [](const auto &amount) {
        return amount ? QString::number(*amount) : u"?"_s;
    };
    const auto &held = attempt.reservation;
    const bool reported = attempt.tokensIn || attempt.tokensOut || attempt.costMicros;
    const QStringList cells = {
        QString::number(row),
        choiceLabel(attempt.terminal),
        sized(attempt.request, attempt.requestBytes),
        attempt.response ? sized(*attempt.response, attempt.responseBytes) : tr("never polled"),
        held
            ? u"%1, %2, %3"_s.arg(held->contextTokens).arg(held->outputTokens).arg(held->costMicros)
            : QString(),
        reported ? u"%1, %2, %3"_s.arg(known(attempt.tokensIn), known(attempt.tokensOut),
                                       known(attempt.costMicros))
                 : tr("unknown")};
    return {cells.at(column), column != 1                                        ? Meaning::Neutral
                              : attempt.terminal == source::AttemptEnd::Admitted ? Meaning::Good
                                                                                 : Meaning::Bad};
}

QString ModelWording::evidenceSummary(const scenario::ModelDetails &details)
{
    if (!details.root)
        return tr("Only digests, lengths and tags are kept, in this run's memory. The evidence "
                  "root is made when the run ends.");
    return tr("Evidence root %1").arg(ascii(details.root->digest().toString()));
}

QStringList ModelWording::policyTitles()
{
    return {tr("Limit"),     tr("Source"), tr("Deployment"), tr("Invocation"),
            tr("Effective"), tr("Set by"), tr("Reserved"),   tr("Overage")};
}

std::vector<std::vector<Marked>>
ModelWording::policyRows(const policy::LimitSets &sets,
                         const std::optional<policy::PolicyLedger::Totals> &totals)
{
    const auto spent = totals.value_or(policy::PolicyLedger::Totals());
    const auto number = [](auto amount) { return QString::number(amount); };
    const std::map<std::string_view, std::pair<QString, QString>> usage = {
        {"calls", {number(spent.calls), {}}},
        {"retries", {number(spent.retries), {}}},
        {"providers", {number(spent.switches), {}}},
        {"aggregate", {number(spent.reserved.tokens()), number(spent.overage.tokens())}},
        {"cost", {number(spent.reserved.cost), number(spent.overage.cost)}}};
    const PolicyLimits effective = sets.effective();
    std::vector<std::vector<Marked>> rows;
    const auto addRow = [&](const auto &field) {
        const auto least = effective.*field.member;
        const auto none = PolicyLimits().*field.member;
        std::vector<Marked> &row = rows.emplace_back(1, Marked{settingLabel(field.key)});
        QStringList setters;
        for (const auto &[limits, name] : {std::pair{&sets.source, tr("source")},
                                           {&sets.deployment, tr("deployment")},
                                           {&sets.invocation, tr("invocation")}}) {
            const auto own = limits->*field.member;
            if (own == least && own != none)
                setters += name;
            row.push_back({own == none ? u"–"_s : number(own)});
        }
        const auto used =
            usage.contains(field.key) ? usage.at(field.key) : std::pair<QString, QString>();
        row.insert(
            row.end(),
            {{least == none ? tr("no limit") : number(least)},
             {setters.isEmpty() && least != none ? tr("the model") : setters.join(u", "_s)},
             {used.first},
             {used.second, used.second.isEmpty() || used.second == u"0" ? Meaning::Neutral
                                                                        : Meaning::Doubtful}});
    };
    std::apply([&](const auto &...field) { (addRow(field), ...); }, PolicyLimits::fields);
    return rows;
}

} // namespace turnscope::wording
