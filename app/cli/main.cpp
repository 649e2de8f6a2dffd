#include "app/cli/commands.h"
#include "models/job.h"
#include "models/wording/language.h"
#include "models/workspace/access.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace turnscope::cli {
namespace {

class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    CommandLine()
    {
        m_app.description(text(tr("Audits and runs the journals of AI-agent invocations.")));
        m_app.set_version_flag("--version", "turnscope-cli " TURNSCOPE_VERSION);
        m_app.add_flag_callback(
            "--json", [this] { m_style = Style::Json; }, text(tr("Print one JSON object a line")));
        m_app.require_subcommand(1)->fallthrough();
        m_app.footer(text(tr("Exit status: 0 if all is well; 1 for an error finding, a difference, "
                             "a broken promise,\n"
                             "or a run that did not complete or suspend;\n"
                             "2 for bad usage, or input that cannot be opened or is past a limit.\n"
                             "Every command takes --json.")));
        addVerify();
        addShow();
        addScenarios();
        addRun();
        addSavedRuns();
        addLibrary();
        addDebugging();
        addReports();
        m_app
            .add_option_function<std::string>(
                "--workspace", [](const std::string &file) { workspace::choose(file); },
                text(tr("The database of saved runs and the library")))
            ->type_name("FILE");
    }

    Exit execute(int argc, char **argv)
    {
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError &error) {
            return m_app.exit(error) == 0 ? Exit::Success : Exit::Unusable;
        }
        return m_command();
    }

private:
    static std::string text(const QString &translated) { return translated.toStdString(); }

    CLI::App *addCommand(const char *name, const QString &description,
                         const std::function<Exit()> &command)
    {
        return m_app.add_subcommand(name, text(description))->callback([this, command] {
            m_command = command;
        });
    }

    /// An option whose value has a `parse` function; `hint` says how to write it.
    template <class Value>
    static CLI::Option *addParsed(CLI::App *command, const char *name, std::optional<Value> &target,
                                  const QString &help, const QString &hint)
    {
        const auto store = [&target, name, hint](const std::string &value) {
            target = Value::parse(value);
            if (!target)
                throw CLI::ValidationError(name, text(hint));
        };
        return command->add_option_function<std::string>(name, store, text(help));
    }

    static void addAuditOptions(CLI::App *command, AuditOptions &options)
    {
        command
            ->add_option(
                "--binding", options.binding,
                text(tr("A config, binding or scenario, to check what the file alone cannot")))
            ->type_name("FILE");
        command
            ->add_option("--predecessor", options.predecessor,
                         text(tr("The journal that a hand-off should come from")))
            ->type_name("JOURNAL");
        command
            ->add_option("--schema", options.schema,
                         text(tr("A proposal or interaction schema, to decode the replies with")))
            ->type_name("FILE");
    }

    void addVerify()
    {
        CLI::App *command = addCommand("verify", tr("Audit journals"),
                                       [this] { return verify(m_verify, m_style); });
        command
            ->add_option("PATH", m_verify.paths,
                         text(tr("Files, folders, or - for standard input")))
            ->required();
        addParsed(command, "--invocation", m_verify.expected.invocation,
                  tr("The identity that each journal must have"),
                  tr("write sha256: and 64 lowercase hex digits"))
            ->type_name("ID");
        addParsed(command, "--head", m_verify.expected.head,
                  tr("A head from an earlier verify, which each journal must equal or extend"),
                  tr("write it as verify prints it: COUNT:sha256:DIGITS"))
            ->type_name("HEAD");
        addAuditOptions(command, m_verify);
    }

    void addShow()
    {
        CLI::App *command = addCommand("show", tr("List a journal's turns and entries"),
                                       [this] { return show(m_show, m_style); });
        command->add_option("FILE", m_show.path, text(tr("A journal, or - for standard input")))
            ->required();
        command
            ->add_option("--filter", m_show.filter,
                         text(tr("Words, kind:effect_failed, turn:3..9")))
            ->type_name("QUERY");
        addAuditOptions(command, m_show);
    }

    void addScenarios()
    {
        CLI::App *command =
            addCommand("scenarios", tr("List the built-in scenarios, or print one to start from"),
                       [this] { return scenarios(m_scenarioName, m_style); });
        command->add_option("NAME", m_scenarioName, text(tr("The scenario to print")));
    }

    void addRun()
    {
        CLI::App *command =
            addCommand("run", tr("Run a scenario"), [this] { return run(m_run, m_style); });
        command
            ->add_option("SCENARIO", m_run.scenario,
                         text(tr("A scenario file, or a built-in name")))
            ->required();
        command->add_option("--from", m_run.from, text(tr("Resume or replay this journal")))
            ->type_name("JOURNAL");
        addRunOptions(command);

        command = addCommand(
            "migrate", tr("Hand a suspended or priced run over to a new scenario, and run that"),
            [this] { return run(m_run, m_style); });
        command->add_option("OLD", m_run.previous, text(tr("The scenario that wrote the journal")))
            ->required();
        command->add_option("NEW", m_run.scenario, text(tr("The scenario that takes over")))
            ->required();
        command->add_option("--from", m_run.from, text(tr("The old run's journal")))
            ->type_name("JOURNAL")
            ->required();
        command
            ->add_option("--state", m_run.state,
                         text(tr("Hand this over in place of the old state")))
            ->type_name("TEXT");
        addRunOptions(command);
    }

    void addRunOptions(CLI::App *command)
    {
        command->add_option("--out", m_run.out, text(tr("Write the journal as last committed")))
            ->type_name("FILE");
        command->add_flag("--no-save", m_run.inMemory,
                          text(tr("Do not save the run in the workspace")));
        addTrace(command);
    }

    void addTrace(CLI::App *command)
    {
        command->add_flag("--trace", m_run.trace,
                          text(tr("Print the turn and stage of each call to standard error")));
    }

    void addSavedRuns()
    {
        addCommand("runs", tr("List the saved runs"), [this] { return runs(m_style); });
        CLI::App *resuming = addCommand("resume", tr("Resume or replay a saved run"), [this] {
            return resume(store::RunId{m_runNumber}, m_run, m_style);
        });
        CLI::App *exporting =
            addCommand("export", tr("Write a saved run's journal to a file"),
                       [this] { return exportRun(store::RunId{m_runNumber}, m_argument); });
        for (CLI::App *command : {resuming, exporting})
            command->add_option("RUN", m_runNumber, text(tr("Its number")))->required();
        addTrace(resuming);
        exporting->add_option("--out", m_argument, text(tr("Where to write the envelope")))
            ->type_name("FILE")
            ->required();
    }

    void addLibrary()
    {
        CLI::App *indexing =
            addCommand("index", tr("Add a folder to the library, or bring it up to date"), [this] {
                return m_removes ? removeFolder(m_argument) : index(m_argument, m_style);
            });
        indexing->add_flag("--remove", m_removes,
                           text(tr("Take it out instead, and erase its indexed text")));
        indexing
            ->add_option("FOLDER", m_argument, text(tr("It is scanned with all that is below it")))
            ->required();
        addCommand("search", tr("Search the library's replies, reasons and digests"),
                   [this] { return search(m_argument, m_style); })
            ->add_option("QUERY", m_argument,
                         text(tr("Words, \"a phrase\", or the start of a digest")))
            ->required();
    }

    void addDebugging()
    {
        addCommand("sweep", tr("Try every fault at every point of a scenario, and recover"),
                   [this] { return sweep(m_argument, m_style); })
            ->add_option("SCENARIO", m_argument, text(tr("A scenario file, or a built-in name")))
            ->required();
        CLI::App *command =
            addCommand("diff", tr("Show where two journals first differ, and what follows"),
                       [this] { return diff(m_diff, m_style); });
        command->add_option("A", m_diff.left, text(tr("A journal")))->required();
        command->add_option("B", m_diff.right, text(tr("Another")))->required();
        command->add_flag("--shape", m_diff.shape,
                          text(tr("Ignore digests, for runs of different identity")));
        addCommand("lesson", tr("Play a lesson file, and check its claims"),
                   [this] { return checkLesson(m_argument, m_style); })
            ->add_option("FILE", m_argument, text(tr("The lesson")))
            ->required();
    }

    void addReports()
    {
        CLI::App *reporting = addCommand("report", tr("Write an audit report as one HTML file"),
                                         [this] { return writeReport(m_report, m_style); });
        CLI::App *reproducing = addCommand(
            "reproduce", tr("Write a scenario that repeats a journal's replies and failures"),
            [this] { return reproduce(m_report, m_style); });
        for (CLI::App *command : {reporting, reproducing}) {
            command
                ->add_option("FILE", m_report.path, text(tr("A journal, or - for standard input")))
                ->required();
            command->add_option("--out", m_report.out, text(tr("Where to write it")))
                ->type_name("FILE")
                ->required();
            addAuditOptions(command, m_report);
        }
        reporting->add_flag("--with-payloads", m_report.withPayloads,
                            text(tr("Include replies, results and the task")));
    }

    CLI::App m_app{{}, "turnscope-cli"};
    std::function<Exit()> m_command;
    Style m_style = Style::Text;
    VerifyOptions m_verify;
    ShowOptions m_show;
    std::optional<std::string> m_scenarioName;
    RunOptions m_run;
    DiffOptions m_diff;
    ReportOptions m_report;
    std::int64_t m_runNumber = 0;
    std::string m_argument;
    bool m_removes = false;
};

} // namespace
} // namespace turnscope::cli

int main(int argc, char **argv)
try {
#ifdef __GLIBC__
    // Otherwise the heap is handed back to the kernel, and faulted in again, for every file.
    mallopt(M_TOP_PAD, 16 << 20);
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
#endif
    int ownArgumentCount = 1; // Qt would take some of the arguments for itself.
    const QCoreApplication application(ownArgumentCount, argv);
    turnscope::wording::installTranslations();
    const auto exit = turnscope::cli::CommandLine().execute(argc, argv);
    return static_cast<int>(std::cout.flush() ? exit : turnscope::cli::Exit::Unusable);
} catch (const std::exception &) {
    std::cerr << "turnscope-cli: " << turnscope::models::describeException().toStdString() << '\n';
    return static_cast<int>(turnscope::cli::Exit::Unusable);
}
