#include "views/window/recovery_commands.h"

#include "core/audit/load_checkpoint.h"
#include "core/scenario/checkpoints.h"
#include "core/scenario/hand_over.h"
#include "core/scenario/plans.h"
#include "models/documents/file_document.h"
#include "models/wording/narration.h"
#include "views/common/file_dialogs.h"

#include <QMessageBox>
#include <QPushButton>

namespace turnscope::views {

using namespace Qt::StringLiterals;
using files::Path;
using models::RunDocument;
using models::RunOrigin;
using scenario::Scenario;
using scenario::SharedScenario;

RecoveryCommands::RecoveryCommands(DocumentTabs &tabs, ScenarioCommands &scenarios)
    : Commands(tabs),
      handOverAction(
          add({"hand-over",
               tr("Hand Over to a New &Invocation…"),
               {},
               [this] { handOver(); },
               [this] { return journal() != nullptr && scenario::canHandOver(*journal()); }})),
      m_scenarios(scenarios)
{}

void RecoveryCommands::handOver()
{
    const models::Document *document = tabs().current();
    const auto draft = [this, journal = document->inspection(), name = document->title()](
                           const SharedScenario &previous, const std::optional<Path> &) {
        m_job.start(
            [=](const models::Job::Control &) {
                return scenario::handOver(*previous, journal, scenario::draftSuccessor(*previous));
            },
            [this, name](tl::expected<Scenario, policy::HandoffRefusal> next) {
                if (!next)
                    return warn(
                        window(), tr("Nothing was handed over."),
                        wording::Narration::ending(kernel::Refused::named(nameOf(next.error()))));
                next->title = tr("After %1").arg(name).toStdString();
                m_scenarios.edit(*next, nullptr);
            });
    };
    if (document->scenario())
        draft(document->scenario(), std::nullopt);
    else
        askForScenario(*document->inspection(), draft);
}

void RecoveryCommands::recoverFile()
{
    const auto *file = current<models::FileDocument>();
    const audit::SharedInspection inspection = file->inspection();
    const bool finished = inspection->state == audit::RecoveryState::Terminal;
    const RunOrigin origin = {
        (finished ? tr("Replay of %1") : tr("Resume of %1")).arg(file->title()), std::nullopt,
        file->path()};
    const bool needsScenario =
        inspection->ok() && !audit::canLoadCheckpoint(*inspection) && !file->scenario();
    if (inspection->state == audit::RecoveryState::Resumable || needsScenario)
        askForScenario(*inspection,
                       [=, this](const SharedScenario &scenario, const std::optional<Path> &path) {
                           recover(inspection, scenario, {origin.title, path, origin.journalFile});
                       });
    else // No seam will be called, so any scenario with its identity is as good as none.
        recover(inspection, file->scenario(), origin);
}

/// An identity covers only the seed, so several scripts can have it. Those that are open come
/// first.
std::vector<SharedScenario> RecoveryCommands::scenariosWith(const wire::Digest &identity) const
{
    constexpr std::size_t maxOffered = 3;
    auto open = tabs().documents();
    std::ranges::reverse(open);
    std::ranges::stable_partition(open, [](models::Document *document) {
        return qobject_cast<RunDocument *>(document) != nullptr;
    });
    std::vector<SharedScenario> found;
    for (const models::Document *document : open) {
        const SharedScenario known = document->scenario();
        if (known && found.size() < maxOffered && scenario::identityOf(*known) == identity &&
            std::ranges::none_of(found,
                                 [&](const SharedScenario &other) { return *other == *known; }))
            found.push_back(known);
    }
    return found;
}

void RecoveryCommands::askForScenario(const audit::Inspection &journal, const ScenarioUse &use)
{
    const wire::Digest invocation = journal.invocation.value();
    const QString identity = wording::ascii(invocation.toString());
    QMessageBox box(
        QMessageBox::Information, tr("Choose Its Scenario"),
        tr("A journal does not hold its task, its limits or what the model will say next. To "
           "go on from it, choose a scenario that has the same identity:\n\n%1")
            .arg(identity),
        QMessageBox::Cancel, window());
    if (journal.format->family == audit::Format::Family::Source)
        box.setInformativeText(tr("A source journal has one only if Turnscope wrote it. To rerun "
                                  "any other, use Debug ▸ Make a Scenario of This Journal."));
    std::map<const QAbstractButton *, SharedScenario> offered;
    for (const SharedScenario &known : scenariosWith(invocation))
        offered[box.addButton(tr("Use “%1”")
                                  .arg(ScenarioCommands::titleOf(*known, tr("the open scenario"))
                                           .replace(u'&', u"&&"_s)),
                              QMessageBox::AcceptRole)] = known;
    const QPushButton *choose = box.addButton(tr("Choose Scenario…"), QMessageBox::AcceptRole);
    box.exec();
    if (offered.contains(box.clickedButton()))
        use(offered.at(box.clickedButton()), std::nullopt);
    const auto path = box.clickedButton() == choose
                          ? FileDialogs::file(window(), tr("Choose Scenario"))
                          : std::nullopt;
    if (!path)
        return;
    m_scenarios.load(*path, [=, this](const SharedScenario &scenario) {
        if (scenario::identityOf(*scenario) == invocation) {
            use(scenario, path);
            return;
        }
        warn(window(), tr("That scenario is another invocation."),
             tr("Its seed has the identity\n%1\nbut the journal has\n%2\n\nThe task, budget, "
                "program root, deployment policy, schema and providers must all be the same, and "
                "on the source route every limit too.")
                 .arg(wording::ascii(scenario::identityOf(*scenario).toString()), identity));
    });
}

void RecoveryCommands::recover(const audit::SharedInspection &inspection,
                               const SharedScenario &scenario, const RunOrigin &origin)
{
    m_job.start(
        [=](const models::Job::Control &) { return scenario::setupFrom(scenario, inspection); },
        [=, this](tl::expected<scenario::Setup, audit::Finding> kept) {
            if (kept)
                m_scenarios.openRun(std::move(*kept), origin);
            else
                warn(window(), tr("Recovery refuses this journal."),
                     wording::Narration::ending(
                         kernel::Refused{kernel::RunError::InvalidJournal, kept.error()}));
        });
}

} // namespace turnscope::views
