#include "views/window/file_commands.h"

#include "core/audit/load_checkpoint.h"
#include "core/journal/journal_writer.h"
#include "models/documents/file_document.h"
#include "models/files/output.h"
#include "models/wording/phrase.h"
#include "views/common/file_dialogs.h"

#include <QFile>
#include <QMenu>
#include <QSettings>

namespace turnscope::views {
namespace {

using namespace Qt::StringLiterals;
using files::Path;
using models::FileDocument;

void rememberRecent(const Path &path)
{
    constexpr qsizetype maxRecent = 10;
    QSettings settings;
    QStringList recent = settings.value("recent").toStringList();
    recent.prepend(QFile::decodeName(path.c_str()));
    recent.removeDuplicates();
    settings.setValue("recent", recent.mid(0, maxRecent));
}

} // namespace

FileCommands::FileCommands(DocumentTabs &tabs)
    : Commands(tabs),
      openAction(add({"open", tr("&Open…"), QKeySequence::Open, [this] { chooseAndOpen(); }})),
      openFolderAction(add({"open-folder", tr("Open &Folder…"), tr("Ctrl+Alt+O"),
                            [this] {
                                if (const auto folder =
                                        FileDialogs::folder(window(), tr("Open Folder")))
                                    open(*folder);
                            }})),
      reloadAction(
          add({"reload", tr("Re&load"), tr("Ctrl+R"), [this] { reload(); },
               [this] { return current<FileDocument>() != nullptr || scenarioToReload(); }})),
      bindAction(
          add({"bind", tr("Chec&k With a Binding…"), tr("Ctrl+I"), [this] { chooseBinding(); },
               [this] { return current<FileDocument>() != nullptr && journal() != nullptr; }})),
      unbindAction(add({"unbind",
                        tr("Check &Without the Binding"),
                        {},
                        [this] { current<FileDocument>()->setBinding(std::nullopt, nullptr); },
                        [this] {
                            return current<FileDocument>() != nullptr &&
                                   current<FileDocument>()->hasBinding();
                        }})),
      schemaAction(
          add({"schema", tr("&Decode Replies With a Schema…"), tr("Ctrl+Shift+I"),
               [this] { toggleSchema(); },
               [this] { return current<FileDocument>() != nullptr && journal() != nullptr; }})),
      saveEnvelopeAction(add({"save", tr("&Save Journal as Envelope…"), QKeySequence::Save,
                              [this] { saveJournal(Wrapping::Envelope); },
                              [this] { return canSaveJournal(Wrapping::Envelope); }})),
      saveBareAction(add({"save-bare", tr("Save Journal as &Bare Array…"), tr("Ctrl+Shift+S"),
                          [this] { saveJournal(Wrapping::Bare); },
                          [this] { return canSaveJournal(Wrapping::Bare); }})),
      closeAction(add({"close", tr("&Close Tab"), tr("Ctrl+W"),
                       [&tabs] { tabs.closeTab(tabs.currentIndex()); },
                       [&tabs] { return tabs.count() > 0; }}))
{
    schemaAction->setCheckable(true);
    connect(&tabs, &DocumentTabs::stateChanged, this, [this] {
        schemaAction->setChecked(current<FileDocument>() != nullptr &&
                                 current<FileDocument>()->grammar());
    });
}

void FileCommands::toggleSchema()
{
    const QPointer file = current<FileDocument>();
    schemaAction->setChecked(false);
    if (file->grammar())
        return file->setSchema(std::nullopt, nullptr);
    if (const auto path =
            FileDialogs::file(window(), tr("Choose a Proposal or Interaction Schema")))
        readOrWarn(window(), *path, tr("%1 cannot be used as a schema."), files::readSchemaFile,
                   [=](const policy::Grammar &grammar) {
                       if (file != nullptr)
                           file->setSchema(path, std::make_shared<const policy::Grammar>(grammar));
                   });
}

std::optional<Path> FileCommands::scenarioToReload() const
{
    const auto *run = current<models::RunDocument>();
    return run != nullptr && !run->origin().journalFile ? run->origin().scenarioFile : std::nullopt;
}

void FileCommands::reload()
{
    if (const auto scenario = scenarioToReload())
        emit tabs().scenarioRequested(*scenario);
    else
        current<FileDocument>()->reload();
}

void FileCommands::chooseBinding()
{
    const QPointer file = current<FileDocument>();
    if (const auto path = FileDialogs::file(window(), tr("Choose a Config, Binding or Scenario")))
        readOrWarn(window(), *path, tr("%1 cannot be used as a binding."), files::readBindingFile,
                   [=](const std::shared_ptr<const audit::Binding> &binding) {
                       if (file != nullptr)
                           file->setBinding(path, binding);
                   });
}

void FileCommands::chooseAndOpen(const std::optional<Path> &folder)
{
    for (const Path &file : FileDialogs::journals(window(), folder))
        open(file);
}

void FileCommands::open(const Path &path)
{
    std::error_code absent;
    const Path absolute =
        files::journalAt(std::filesystem::absolute(path, absent)).lexically_normal();
    rememberRecent(absolute);
    if (std::filesystem::is_directory(absolute, absent))
        openFolder(absolute);
    else
        openFile(absolute);
}

void FileCommands::openFile(const Path &path)
{
    for (models::Document *document : tabs().documents()) {
        std::error_code absent;
        if (auto *file = qobject_cast<FileDocument *>(document);
            file != nullptr &&
            (file->path() == path || std::filesystem::equivalent(file->path(), path, absent))) {
            tabs().activate(file);
            file->reload();
            return;
        }
    }
    tabs().add(std::make_unique<FileDocument>(path));
}

void FileCommands::openFolder(const Path &folder)
{
    constexpr std::size_t maxTabs = 8;
    const QString name = files::displayName(folder);
    emit announced(tr("Looking for journals in %1…").arg(name));
    models::detach(
        this, models::Purpose::Reads,
        [folder](const models::Job::Control &control) {
            return files::candidatesIn(folder, control.stop);
        },
        [=, this](const files::Result<std::vector<Path>> &found) {
            emit announced({});
            if (!found || found->empty()) {
                warn(window(), tr("Nothing was opened from %1.").arg(name),
                     found ? tr("The folder holds no journal.") : found.error());
            } else if (found->size() > maxTabs) {
                emit announced(tr("The folder holds %n file(s). Choose which to open.", nullptr,
                                  wording::asCount(found->size())));
                chooseAndOpen(folder);
            } else {
                for (const Path &path : *found)
                    openFile(path);
            }
        });
}

void FileCommands::fillRecent(QMenu *menu)
{
    menu->clear();
    for (const QString &file : QSettings().value("recent").toStringList())
        menu->addAction(files::displayName(files::toPath(file)).replace(u'&', u"&&"_s), this,
                        [this, file] { open(files::toPath(file)); });
    if (menu->isEmpty())
        menu->addAction(tr("Nothing yet"))->setEnabled(false);
    else
        menu->addAction(tr("Clear the List"), this, [] { QSettings().remove("recent"); });
}

bool FileCommands::canSaveJournal(Wrapping wrapping) const
{
    if (journal() == nullptr || journal()->texts.empty())
        return false;
    return audit::canLoadCheckpoint(*journal()) ||
           (wrapping == Wrapping::Envelope && current<models::RunDocument>() != nullptr);
}

void FileCommands::saveJournal(Wrapping wrapping)
{
    save(window(), {tr("Save Journal"), u"journal.json"_s,
                    [inspection = tabs().current()->inspection(), wrapping] {
                        if (!audit::canLoadCheckpoint(
                                *inspection)) // A run's snapshot was read from its file.
                            return wire::Buffer(inspection->texts[0]->view());
                        const kernel::Checkpoint kept = audit::loadCheckpoint(inspection).value();
                        return wrapping == Wrapping::Bare
                                   ? journal::writeBare(kept.entries).text
                                   : journal::writeEnvelope(inspection->invocation.value(),
                                                            kept.generation, kept.entries)
                                         .text;
                    }});
}

void FileCommands::savePayload(const std::shared_ptr<const models::Payload> &payload)
{
    save(window(), {tr("Save Payload"), u"payload.bin"_s,
                    [payload] { return wire::Buffer(payload->bytes()); }});
}

void FileCommands::save(QWidget *parent, const Saving &saving)
{
    const auto chosen = FileDialogs::target(parent, saving.title, saving.suggestedName);
    if (!chosen)
        return;
    const Path &path = *chosen;
    std::vector<Path> inputs;
    for (const models::Document *document : tabs().documents())
        std::ranges::remove_copy(document->inputs(), std::back_inserter(inputs),
                                 saving.original.value_or(""));

    const QString name = files::displayName(path);
    emit announced(tr("Saving %1…").arg(name));
    models::detach(
        this, models::Purpose::Writes,
        [path, inputs, content = saving.content](const models::Job::Control &) {
            return files::Output::at(path, inputs).and_then([&](const files::Output &output) {
                return content().and_then(
                    [&](const wire::Buffer &bytes) { return output.write(bytes.view()); });
            });
        },
        [=, this, owner = QPointer(parent)](const files::Result<void> &written) {
            emit announced(written ? tr("Saved %1").arg(name) : QString());
            if (!written)
                warn(owner != nullptr ? owner.get() : window(), tr("%1 was not saved.").arg(name),
                     written.error());
            else if (saving.done)
                saving.done(path);
        });
}

} // namespace turnscope::views
