#include "app/cli/commands.h"

#include "models/files/output.h"
#include "models/wording/phrase.h"
#include "models/wording/run_wording.h"
#include "models/workspace/indexer.h"

namespace turnscope::cli {
namespace {

using namespace Qt::StringLiterals;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(WorkspaceCommands)
};

} // namespace

Exit runs(Style style)
{
    const auto all = workspace::savedRuns();
    if (!all)
        return complain(u"runs"_s, all.error());
    for (const store::RunSummary &run : *all) {
        const auto number = static_cast<std::int64_t>(run.id);
        if (style == Style::Json) {
            print(jsonLine([&](wire::JsonWriter &json) {
                json.member("run", number)
                    .member("title", run.title)
                    .member("state", nameOf(run.state))
                    .member("entries", run.entries)
                    .member("in_use", run.inUse);
            }));
        } else {
            printLine(u"%1  %2 %3 %4"_s.arg(
                QString::number(number).rightJustified(5),
                wording::RunWording::state(run).text.leftJustified(17),
                Text::tr("%n entry(s)", nullptr, wording::asCount(run.entries)).leftJustified(14),
                wording::oneLine(run.title)));
        }
    }
    return Exit::Success;
}

Exit exportRun(store::RunId run, const std::string &out)
{
    const QString subject = Text::tr("run %1").arg(static_cast<qint64>(run));
    if (!workspace::exists())
        return complain(subject,
                        workspace::describe(store::StoreError(store::StoreError::Kind::NoSuchRun)));
    const auto saved = workspace::with(
        [run](store::Workspace &workspace) { return store::loadRun(workspace, run); });
    if (!saved || !saved->envelope)
        return complain(
            subject, saved ? Text::tr("It has committed nothing, so there is no journal to write.")
                           : saved.error());
    const auto written = files::Output::at(out, {}).and_then(
        [&](const files::Output &output) { return output.write(saved->envelope->view()); });
    return written ? Exit::Success : complain(files::displayName(out), written.error());
}

Exit index(const std::string &folder, Style style)
{
    ProgressLine progress;
    const auto counts = workspace::scan(folder, {{}, [&](double done) { progress.show(done); }});
    progress.clear();
    if (!counts)
        return complain(files::displayName(folder), counts.error());
    for (const files::Path &file : counts->rewritten)
        std::ignore =
            complain(files::displayName(file),
                     Text::tr("Its history was rewritten or rolled back since it was last seen."));
    if (style == Style::Json) {
        print(jsonLine([&](wire::JsonWriter &json) {
            json.member("indexed", counts->read)
                .member("unchanged", counts->unchanged)
                .member("removed", counts->removed)
                .member("skipped", counts->passedOver);
        }));
    } else {
        printLine(Text::tr("%1 indexed, %2 unchanged, %3 removed, %4 skipped as no journal.")
                      .arg(counts->read)
                      .arg(counts->unchanged)
                      .arg(counts->removed)
                      .arg(counts->passedOver));
    }
    return Exit::Success;
}

Exit removeFolder(const std::string &folder)
{
    const auto removed = workspace::removeFolder(folder);
    return removed ? Exit::Success : complain(files::displayName(folder), removed.error());
}

Exit search(const std::string &query, Style style)
{
    if (!workspace::exists())
        std::ignore = complain(
            files::displayName(workspace::file()),
            Text::tr("There is no workspace here yet. “index FOLDER” starts its library."));
    else
        workspace::catchUp(
            {{}, [line = std::make_shared<ProgressLine>()](double done) { line->show(done); }});
    const auto hits = workspace::search(QString::fromStdString(query), -1);
    if (!hits)
        return complain(u"search"_s, hits.error());
    for (const store::Hit &hit : *hits) {
        const QString name = files::displayName(hit.file);
        if (style == Style::Text) {
            printLine(u"%1:%2: %3"_s.arg(name, QString::number(hit.entry.value),
                                         wording::oneLine(hit.excerpt)));
            continue;
        }
        print(jsonLine([&](wire::JsonWriter &json) {
            json.member("file",
                        wire::isUtf8(hit.file.native()) ? hit.file.native() : name.toStdString())
                .member("seq", hit.entry);
            json.member("excerpt", wording::oneLine(hit.excerpt).toStdString());
        }));
    }
    return Exit::Success;
}

} // namespace turnscope::cli
