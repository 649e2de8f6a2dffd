#include "app/cli/commands.h"

#include "app/cli/report.h"
#include "core/audit/load_checkpoint.h"
#include "core/journal/journal_writer.h"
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
};

class RunCommand
{
    Q_DECLARE_TR_FUNCTIONS(RunCommand)

public:
    RunCommand(const RunOptions &options, Style style) : m_options(options), m_style(style) {}

    Exit run()
    {
        auto scenario = files::scenarioNamed(m_options.scenario);
        if (!scenario)
            return complain(files::displayName(m_options.scenario), scenario.error());
        scenario::Setup setup = {std::make_shared<const scenario::Scenario>(std::move(*scenario))};

        if (m_options.out) {
            const std::vector<files::Path> inputs = {
                m_options.scenario, files::journalAt(m_options.from.value_or("-"))};
            auto output = files::Output::at(*m_options.out, inputs);
            if (!output)
                return complain(files::displayName(*m_options.out), output.error());
            m_output = std::move(*output);
        }
        if (m_options.from) {
            const auto inspection = files::inspectFile(
                *m_options.from, {.invocation = setup.scenario->seed.identity()});
            if (!inspection)
                return complain(files::displayName(*m_options.from), inspection.error());
            auto kept = audit::loadCheckpoint(*inspection);
            // The kernel looks at the decoder before it looks at the journal.
            if (!kept &&
                setup.scenario->decoderSchema() != setup.scenario->seed.interactionSchemaDigest)
                return execute(setup);
            if (!kept)
                return report(
                    {.ending = kernel::Refused{kernel::RunError::InvalidJournal, kept.error()}},
                    setup);
            setup.kept = std::move(*kept);
        }
        return m_options.inMemory ? execute(setup) : saveAndExecute(setup);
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
        if (m_recorder) {
            result.savedAs = static_cast<std::int64_t>(m_recorder->run().value());
            if (const auto &failure = m_recorder->failure())
                complain(title(*setup.scenario), workspace::describe(*failure));
        }
        if (const auto &setback = session.setback())
            result.cause = u"%1. %2"_s.arg(Narration::position(scenario::positionOf(*setback)),
                                           Narration::event(*setback).text);

        const Exit exit = report(result, setup);
        if (const auto written =
                m_output && file.chain ? m_output->write(file.text.view()) : files::Result<void>();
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
                .member("error",
                        refused != nullptr ? std::optional(nameOf(refused->error)) : std::nullopt)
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
                            tr("%1 of %2").arg(result.committed).arg(scenario.seed.budget));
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
