#include "app/cli/commands.h"

#include "app/cli/report.h"
#include "models/files/catalogue.h"
#include "models/files/lessons.h"
#include "models/wording/comparison_wording.h"
#include "models/wording/phrase.h"
#include "models/wording/sweep_wording.h"

#include <QtConcurrentRun>

namespace turnscope::cli {
namespace {

using namespace Qt::StringLiterals;
using audit::Comparison;
using wording::ComparisonWording;
using wording::SweepWording;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(DebugCommands)
};

std::string caseJson(const scenario::SweepCase &tried)
{
    return jsonLine([&](wire::JsonWriter &json) {
        const kernel::Position &at = tried.fault.position;
        json.member("turn", at.turn)
            .member("attempt", at.attempt)
            .member("stage", nameOf(at.stage))
            .member("moment", nameOf(at.moment))
            .member("polls", at.polls)
            .member("fault", nameOf(tried.fault.fault))
            .member("after_commits", tried.fault.afterCommits)
            .member("state", nameOf(tried.state))
            .member("repeated_calls", tried.repeatedCalls)
            .member("holds", tried.broken.empty());
        wire::writeValue(json.key("broken"), std::vector(tried.broken.begin(), tried.broken.end()));
    });
}

void printCounts(std::span<const scenario::SweepCase> cases)
{
    std::map<QString, std::map<QString, std::size_t>> counts;
    for (const scenario::SweepCase &tried : cases) {
        ++counts[SweepWording::fault(tried.fault)][SweepWording::mark(tried).text];
        if (!tried.broken.empty())
            printLine(SweepWording::sentence(tried));
    }
    for (const auto &[fault, marks] : counts) {
        QStringList parts;
        for (const auto &[mark, count] : marks)
            parts += u"%1 %2"_s.arg(mark).arg(count);
        printLine(u"  %1 %2"_s.arg(fault.leftJustified(15), parts.join(u", "_s)));
    }
    printLine(SweepWording::summary(cases).text);
}

void printContrasts(std::span<const wording::Contrast> contrasts)
{
    const auto text = [](const wording::Contrast::Side &side) {
        return side.before + side.different + side.after;
    };
    for (const auto &[label, left, right] : contrasts) {
        if (!left.different.isEmpty() || !right.different.isEmpty())
            printLine(u"  %1\n    A: %2\n    B: %3"_s.arg(label, text(left), text(right)));
    }
}

void printDifferences(const Comparison &comparison)
{
    constexpr std::size_t maxListed = 20;
    printLine(ComparisonWording::verdict(comparison).text);
    printContrasts(ComparisonWording::header(comparison));
    auto at = comparison.differenceFrom(0);
    if (at)
        printContrasts(ComparisonWording::fields(comparison, comparison.rows[*at]));
    for (std::size_t listed = 0; at && listed < maxListed;
         ++listed, at = comparison.differenceFrom(*at + 1)) {
        const Comparison::Row &row = comparison.rows[*at];
        printLine(u"%1: %2"_s.arg(ComparisonWording::place(comparison, row),
                                  ComparisonWording::difference(comparison, row)));
        if (row.left)
            printLine(u"  A: "_s + ComparisonWording::entry(*comparison.left, row.left));
        if (row.right)
            printLine(u"  B: "_s + ComparisonWording::entry(*comparison.right, row.right));
    }
    if (at)
        printLine(Text::tr("And %1 more.").arg(comparison.differingRows - maxListed));
}

} // namespace

Exit sweep(const std::string &name, Style style)
{
    auto scenario = files::scenarioNamed(name);
    if (!scenario)
        return complain(files::displayName(name), scenario.error());
    ProgressLine progress;
    const auto cases =
        scenario::sweep(std::make_shared<const scenario::Scenario>(std::move(*scenario)),
                        {{}, [&](double done) { progress.show(done); }})
            .value();
    progress.clear();
    if (style == Style::Text)
        printCounts(cases);
    else
        std::ranges::for_each(cases, print, caseJson);
    return SweepWording::summary(cases).meaning == wording::Meaning::Good ? Exit::Success
                                                                          : Exit::Unsound;
}

Exit diff(const DiffOptions &options, Style style)
{
    auto reading = QtConcurrent::run([&] { return files::inspectJournal(options.right); });
    const std::array journals = {std::pair{options.left, files::inspectJournal(options.left)},
                                 std::pair{options.right, reading.takeResult()}};
    bool sound = true;
    for (const auto &[path, journal] : journals) {
        if (!journal)
            return complain(files::displayName(path), journal.error());
        if (!(*journal)->ok())
            complain(files::displayName(path), wording::Overview(**journal).why);
        sound = sound && (*journal)->ok();
    }
    const Comparison comparison(*journals[0].second, *journals[1].second,
                                options.shape ? audit::Likeness::Shape : audit::Likeness::Exact);
    const auto first = comparison.differenceFrom(0);
    if (style == Style::Text) {
        printDifferences(comparison);
    } else {
        const Comparison::Row row = first ? comparison.rows[*first] : Comparison::Row();
        print(jsonLine([&](wire::JsonWriter &json) {
            json.member("same", comparison.same())
                .member("seq", row.left ? row.left : row.right)
                .member("differences", comparison.differingRows);
            wire::writeValue(json.key("keys"), comparison.keysOf(row));
        }));
    }
    return comparison.same() && sound ? Exit::Success : Exit::Unsound;
}

Exit checkLesson(const std::string &path, Style style)
{
    const auto lesson = files::readLessonFile(path);
    if (!lesson)
        return complain(files::displayName(path), lesson.error());
    std::size_t claims = 0;
    for (const scenario::LessonStep &step : lesson->steps)
        claims += step.claims;
    if (style == Style::Json)
        print(jsonLine([&](wire::JsonWriter &json) {
            json.member("title", lesson->title)
                .member("steps", lesson->steps.size())
                .member("claims", claims);
        }));
    else
        printLine(Text::tr("The lesson plays, and the runs bear out %n claim(s).", nullptr,
                           wording::asCount(claims)));
    return Exit::Success;
}

} // namespace turnscope::cli
