#include "app/cli/commands.h"

#include "core/scenario/scenario_file.h"
#include "models/files/catalogue.h"
#include "models/files/output.h"
#include "models/report/audit_report.h"
#include "models/wording/fork_wording.h"

// The commands that make a file from a journal.

namespace turnscope::cli {
namespace {

struct Exports {
    Q_DECLARE_TR_FUNCTIONS(Exports)
};

Exit reportOn(const ReportOptions &options, const audit::Expectations &expected,
              const files::Output &output, Style style)
{
    const auto file = workspace::AuditedFile::read(options.path, expected);
    if (!file)
        return complain(files::displayName(options.path), file.error());
    const auto review = workspace::exists() && options.path != "-"
                            ? workspace::Review::of(*file)
                            : workspace::Review{file->inspection};
    if (!review.notes)
        complain(files::displayName(options.path), review.notes.error());
    const auto written = output.write(report::auditReport(
        *file, review,
        options.withPayloads ? report::Payloads::Included : report::Payloads::LeftOut));
    if (!written)
        return complain(files::displayName(options.out), written.error());
    if (style == Style::Json)
        print(jsonLine([&](wire::JsonWriter &json) {
            json.member("ok", file->inspection->ok())
                .member("file_digest", file->source.fileDigest());
        }));
    if (file->inspection->ok())
        return Exit::Success;
    complain(files::displayName(options.path),
             Exports::tr("The report was written, and shows errors in the journal."));
    return Exit::Unsound;
}

Exit scriptFrom(const ReportOptions &options, const audit::Expectations &expected,
                const files::Output &output, Style style)
{
    const auto journal = files::inspectJournal(options.path, expected);
    if (!journal || !scenario::canReproduce(**journal)) {
        const QString why = !journal ? journal.error()
                            : (*journal)->ok()
                                ? Exports::tr("It has no entries that a scenario could script.")
                                : wording::Overview(**journal).why;
        return complain(files::displayName(options.path), why);
    }
    const auto made =
        scenario::reproduce(*journal, {files::builtInWith((*journal)->invocation.value()),
                                       expected.binding, expected.grammar});
    const auto described = wording::ForkWording::described(
        made, files::displayName(files::Path(options.path).filename()));
    if (const auto written = output.write(scenario::writeScenario(described)); !written)
        return complain(files::displayName(options.out), written.error());
    print(style == Style::Text ? described.about + '\n' : jsonLine([&](wire::JsonWriter &json) {
        json.member("same_identity", made.sameIdentity).member("departs_at", made.departsAt);
        wire::writeValue(json.key("differing_keys"),
                         std::vector(made.differingKeys.begin(), made.differingKeys.end()));
    }));
    return Exit::Success;
}

Exit makeFile(const ReportOptions &options, Style style, decltype(reportOn) make)
{
    const auto expected = options.load();
    if (!expected)
        return expected.error();
    const auto output = files::Output::at(options.out, options.inputs());
    if (!output)
        return complain(files::displayName(options.out), output.error());
    return make(options, *expected, *output, style);
}

} // namespace

Exit writeReport(const ReportOptions &options, Style style)
{
    return makeFile(options, style, reportOn);
}

Exit reproduce(const ReportOptions &options, Style style)
{
    return makeFile(options, style, scriptFrom);
}

} // namespace turnscope::cli
