#include "app/cli/commands.h"

#include "app/cli/report.h"
#include "core/journal/journal_writer.h"
#include "core/scenario/checkpoints.h"
#include "core/scenario/hand_over.h"
#include "core/store/run_recorder.h"
#include "models/files/catalogue.h"
#include "models/files/output.h"
#include "models/wording/narration.h"
#include "models/workspace/access.h"

#include <iostream>

namespace turnscope::cli {
namespace {

using namespace Qt::StringLiterals;
using wording::Narration;

/// All that is said about a run that is over.
struct RunResult {
    kernel::Ending ending;
    QString cause; ///< The last thing that went wrong, if anything did.
    std::optional<kernel::Position> missedFault;
    scenario::CallCounts calls;
    std::size_t entries = 0;
    std::int64_t committed = 0;
    std::optional<wire::Digest> chain;
    std::optional<std::int64_t> savedAs;
    scenario::ModelDetails model;
};

class RunCommand
{
    Q_DECLARE_TR_FUNCTIONS(RunCommand)

public:
    RunCommand(const RunOptions &options, Style style) : m_options(options), m_style(style) {}

    Exit run()
    {
        std::vector<files::Path> inputs = {m_options.scenario, m_options.previous.value_or("-"),
                                           files::journalAt(m_options.from.value_or("-"))};
        auto read = files::scenarioNamed(m_options.scenario, &inputs);
        if (!read)
            return complain(files::displayName(m_options.scenario), read.error());
        const auto previous = m_options.previous
                                  ? files::scenarioNamed(*m_options.previous, &inputs)
                                  : scenario::Scenario();
        if (!previous)
            return complain(files::displayName(*m_options.previous), previous.error());
        if (m_options.out) {
            auto output = files::Output::at(*m_options.out, inputs);
            if (!output)
                return complain(files::displayName(*m_options.out), output.error());
            m_output = std::move(*output);
        }
        if (m_output && !read->keepsJournal())
            return complain(files::displayName(m_options.scenario),
                            tr("The bound form keeps no journal, so --out has nothing to write."));
        const auto scenario = std::make_shared<const scenario::Scenario>(std::move(*read));
        if (!m_options.from)
            return start({scenario});
        const auto journal = files::inspectFile(*m_options.from);
        if (!journal)
            return complain(files::displayName(*m_options.from), journal.error());
        return m_options.previous ? handOver(*previous, scenario, *journal)
                                  : recover(scenario, *journal);
    }

    Exit resume(store::RunId run)
    {
        scenario::Setup setup;
        const auto opened = store::attempt([&] {
            m_recorder = std::make_shared<store::RunRecorder>(workspace::file(), run, setup);
        });
        if (!opened)
            return complain(tr("run %1").arg(static_cast<qint64>(run)),
                            workspace::describe(opened.error()));
        setup.durable = m_recorder;
        return execute(setup);
    }

private:
    [[nodiscard]] QString title(const scenario::Scenario &scenario) const
    {
        if (m_recorder)
            return wording::oneLine(m_recorder->title());
        return wording::oneLine(scenario.title.empty() ? m_options.scenario : scenario.title);
    }

    Exit start(const scenario::Setup &setup)
    {
        return m_options.inMemory || !setup.scenario->keepsJournal() ? execute(setup)
                                                                     : saveAndExecute(setup);
    }

    Exit recover(const scenario::SharedScenario &scenario, const audit::SharedInspection &journal)
    {
        const auto setup = scenario::setupFrom(scenario, journal);
        if (setup)
            return start(*setup);
        // The kernel looks at the decoder before it looks at the journal.
        if (scenario->isCausal() &&
            scenario->decoderSchema() != scenario->seed.interactionSchemaDigest)
            return execute({scenario});
        return report({.ending = kernel::Refused{kernel::RunError::InvalidJournal, setup.error()}},
                      {scenario});
    }

    Exit handOver(const scenario::Scenario &previous, const scenario::SharedScenario &next,
                  const audit::SharedInspection &journal)
    {
        auto successor = scenario::handOver(previous, journal, *next, m_options.state);
        return successor
                   ? start({std::make_shared<const scenario::Scenario>(std::move(*successor))})
                   : report({.ending = kernel::Refused::named(nameOf(successor.error()))}, {next});
    }

    Exit saveAndExecute(scenario::Setup setup)
    {
        m_recorder = std::make_shared<store::RunRecorder>(
            workspace::file(), title(*setup.scenario).toStdString(), setup.scenario);
        const auto created = store::attempt([&] { m_recorder->create(setup); });
        if (!created)
            return complain(files::displayName(m_options.scenario),
                            tr("%1 Nothing was run; --no-save runs without it.")
                                .arg(workspace::describe(created.error())));
        setup.durable = m_recorder;
        return execute(setup);
    }

    Exit execute(const scenario::Setup &setup)
    {
        const auto trace = [](const kernel::Position &call) {
            std::cerr << std::to_string(call.turn.value) + ' ' + std::string(nameOf(call.stage)) +
                             '\n';
        };
        scenario::Session session(setup, m_options.trace ? scenario::CallListener(trace) : nullptr);
        scenario::Host &host = session.host();
        while (!session.ending()) {
            session.apply(scenario::Move::Step);
            host.writeAhead();
        }
        RunResult result;
        result.ending = session.finish();
        result.calls = session.calls();
        result.missedFault = session.missedFault();

        const journal::JournalFile file = host.envelope();
        result.entries = host.entries();
        result.committed = host.committed();
        result.chain = file.chain;
        result.model = host.details();
        if (m_recorder) {
            result.savedAs = static_cast<std::int64_t>(m_recorder->run().value());
            if (const auto &failure = m_recorder->failure())
                complain(title(*setup.scenario), workspace::describe(*failure));
        }
        if (const auto &setback = session.setback())
            result.cause = u"%1. %2"_s.arg(Narration::position(scenario::positionOf(*setback)),
                                           Narration::event(*setback, setup.scenario).text);

        const Exit exit = report(result, setup);
        if (const auto written = m_output && file.text.size() > 0
                                     ? m_output->write(file.text.view())
                                     : files::Result<void>();
            !written)
            return complain(files::displayName(m_options.out.value_or("")), written.error());
        return exit;
    }

    [[nodiscard]] Exit report(const RunResult &result, const scenario::Setup &setup) const
    {
        print(m_style == Style::Json ? json(result) : text(result, *setup.scenario).toStdString());
        const auto outcome = kernel::outcomeOf(result.ending);
        return outcome && outcome != journal::Outcome::Fail ? Exit::Success : Exit::Unsound;
    }

    static std::string json(const RunResult &result)
    {
        const auto *refused = std::get_if<kernel::Refused>(&result.ending);
        const auto *finished = std::get_if<kernel::Finished>(&result.ending);
        std::optional<wire::HexBytes> payload;
        if (kernel::outcomeOf(result.ending))
            payload = wire::HexBytes::of(finished != nullptr ? finished->payload : Bytes());
        return jsonLine([&](wire::JsonWriter &json) {
            json.member("run", result.savedAs)
                .member("outcome", kernel::nameOf(result.ending))
                .member("error", refused != nullptr ? std::optional(refused->name()) : std::nullopt)
                .member("status", refused != nullptr && !refused->status.empty()
                                      ? std::optional(refused->status)
                                      : std::nullopt)
                .member("payload_hex", payload)
                .member("dispatched", result.calls.model)
                .member("committed", result.committed)
                .member("entries", result.entries)
                .member("chain", result.chain ? result.chain->toString() : std::string())
                .member("message", Narration::ending(result.ending).toStdString())
                .member(
                    "warning",
                    result.missedFault
                        ? std::optional(Narration::missedFault(*result.missedFault).toStdString())
                        : std::nullopt);
            if (result.model.root)
                source::writeAttempts(
                    json.key("evidence_root").raw(result.model.root->document()).key("evidence"),
                    result.model.evidence);
        });
    }

    [[nodiscard]] QString text(const RunResult &result, const scenario::Scenario &scenario) const
    {
        QString text = title(scenario) + u'\n';
        if (result.savedAs)
            text += Report::row(tr("Saved as"), tr("run %1").arg(*result.savedAs));
        text += Report::row(tr("Outcome"), u"%1. %2"_s.arg(Narration::outcome(result.ending).text,
                                                           Narration::ending(result.ending)));
        if (!result.cause.isEmpty())
            text += Report::row(tr("Why"), result.cause);
        if (result.missedFault)
            text += Report::row(tr("Warning"), Narration::missedFault(*result.missedFault));
        text += Report::row(tr("Calls"), tr("model %1, gate %2, effect %3, repeated %4")
                                             .arg(result.calls.model)
                                             .arg(result.calls.gate)
                                             .arg(result.calls.effect)
                                             .arg(result.calls.repeated));
        text += Report::row(tr("Budget"),
                            scenario.route == scenario::Route::Retry
                                ? tr("a cost of %1 reserved").arg(result.committed)
                                : tr("%1 of %2").arg(result.committed).arg(scenario.seed.budget));
        if (result.model.root)
            text += Report::row(tr("Evidence"),
                                tr("%n attempt(s), root %1", nullptr,
                                   wording::asCount(result.model.evidence.size()))
                                    .arg(wording::ascii(result.model.root->digest().toString())));
        text +=
            Report::row(tr("Stored"), tr("%n entry(s)", nullptr, wording::asCount(result.entries)));
        if (result.chain)
            text += Report::row(tr("Chain"), wording::ascii(result.chain->toString()));
        return text;
    }

    const RunOptions &m_options;
    Style m_style;
    std::optional<files::Output> m_output;
    std::shared_ptr<store::RunRecorder> m_recorder;
};

} // namespace

Exit run(const RunOptions &options, Style style)
{
    return RunCommand(options, style).run();
}

Exit resume(store::RunId run, const RunOptions &options, Style style)
{
    return RunCommand(options, style).resume(run);
}

} // namespace turnscope::cli
