#include "models/documents/file_document.h"

#include "core/audit/rules.h"
#include "models/files/catalogue.h"
#include "models/wording/input_wording.h"

namespace turnscope::models {
namespace {

/// What best answers "why did it end like this?".
Selection pointOfInterest(const audit::Inspection &inspection)
{
    if (const audit::Finding *error = inspection.firstError())
        return {error->entry, error->range};
    if (const auto reply = std::ranges::find(inspection.findings, &audit::rules::replyUndecodable,
                                             &audit::Finding::rule);
        reply != inspection.findings.end())
        return {reply->entry, reply->range};
    if (inspection.entries.empty())
        return {};
    return {inspection.failure.value_or(EntryIndex::at(inspection.entries.size() - 1))};
}

} // namespace

FileDocument::FileDocument(files::Path path) : m_path(std::move(path))
{
    connect(&m_load, &Job::progressed, this, &FileDocument::progressed);
    for (const Job *job : {&m_load, &m_follow})
        connect(job, &Job::failed, this, &FileDocument::giveUp);
    // Polling also sees a file that is replaced by a rename, or that is on another machine.
    connect(&m_poll, &QTimer::timeout, this, &FileDocument::follow);
    reload();
}

QString FileDocument::title() const
{
    // Every checkpoint folder's file has the same name.
    return files::displayName(files::isCheckpoint(m_path)
                                  ? m_path.parent_path().filename() / m_path.filename()
                                  : m_path.filename());
}

scenario::SharedScenario FileDocument::scenario() const
{
    return inspection() && inspection()->invocation ? files::builtInWith(*inspection()->invocation)
                                                    : nullptr;
}

FileDocument::Loaded FileDocument::load(const files::Path &path,
                                        const audit::Expectations &expected,
                                        const Job::Control &control)
{
    const std::string stamp = workspace::stampOf(path);
    const auto file = workspace::AuditedFile::read(path, expected, {control.stop, control.report});
    return file ? Loaded{stamp, {}, *file, workspace::Review::of(*file)}
                : Loaded{stamp, file.error()};
}

void FileDocument::reload()
{
    m_poll.start(std::chrono::milliseconds(250));
    m_follow.cancel();
    m_load.start([path = m_path, expected = m_expected](
                     const Job::Control &control) { return load(path, expected, control); },
                 [this](Loaded loaded) { adopt(std::move(loaded)); });
    emit changed();
}

void FileDocument::follow()
{
    constexpr qint64 graceMs = 3000;
    if (m_load.isRunning() || m_follow.isRunning())
        return;
    const bool waiting = m_sinceBroken.isValid() && !m_sinceBroken.hasExpired(graceMs);
    m_follow.start(
        [path = m_path, expected = m_expected, known = waiting ? m_brokenStamp : m_loaded.stamp,
         stale = std::exchange(m_stale, false) ? std::optional(m_loaded)
                                               : std::nullopt](const Job::Control &control) {
            if (workspace::stampOf(path) != known)
                return std::optional(load(path, expected, control));
            std::optional<Loaded> same = stale;
            if (same && same->file)
                same->review = workspace::Review::of(*same->file);
            return same;
        },
        [this, waiting](std::optional<Loaded> loaded) {
            if (!loaded)
                return;
            // A sound file that breaks may only be half written. It has to stay that way to count.
            const bool breaks = inspection() && inspection()->ok() &&
                                !(loaded->file && loaded->file->inspection->ok());
            if (breaks && (waiting || !m_sinceBroken.isValid() || loaded->stamp != m_brokenStamp)) {
                m_brokenStamp = loaded->stamp;
                m_sinceBroken.start();
            } else {
                adopt(std::move(*loaded));
            }
        });
}

void FileDocument::review(const Change &change, const std::function<void(bool stored)> &done)
{
    const auto work = [change, file = m_loaded.file.value()](const Job::Control &) {
        return workspace::with([&](store::Workspace &workspace) { change(workspace, file); });
    };
    detach(this, Purpose::Writes, work, [this, done](const files::Result<void> &changed) {
        if (!changed)
            emit reviewFailed(changed.error());
        if (done)
            done(changed.has_value());
        m_follow.cancel();
        m_stale = true;
        follow();
    });
}

void FileDocument::revealWhenLoaded(EntryIndex entry)
{
    m_wanted = entry;
    if (!isLoading())
        reload();
}

void FileDocument::setBinding(std::optional<files::Path> file,
                              std::shared_ptr<const audit::Binding> binding)
{
    m_bindingFile = std::move(file);
    m_expected.binding = std::move(binding);
    select({});
    reload();
}

void FileDocument::setSchema(std::optional<files::Path> file,
                             std::shared_ptr<const policy::Grammar> grammar)
{
    m_schemaFile = std::move(file);
    m_expected.grammar = std::move(grammar);
    select({});
    reload();
}

void FileDocument::findPredecessor(std::span<Document *const> others)
{
    if (!inspection() || !inspection()->handoff || isLoading())
        return;
    const audit::Handoff &handoff = *inspection()->handoff;
    audit::SharedInspection found;
    for (const Document *document : others) {
        const audit::SharedInspection &other = document->inspection();
        const bool precedes =
            document != this && qobject_cast<const FileDocument *>(document) != nullptr && other &&
            other->invocation &&
            (handoff.invocation ? other->invocation == handoff.invocation
                                : other->successor && other->successor == inspection()->invocation);
        // Reruns share an identity, so the one with the right chain is preferred.
        if (precedes && (!found || other->chain == handoff.chain))
            found = other;
    }
    const auto history = [](const audit::SharedInspection &journal) {
        return journal ? std::optional(std::tuple(journal->head, journal->ok(), journal->fileBytes))
                       : std::nullopt;
    };
    if (history(std::exchange(m_expected.predecessor, found)) != history(found))
        reload();
}

void FileDocument::cancelLoading()
{
    giveUp(wording::InputWording::message(Interrupted()));
}

void FileDocument::giveUp(const QString &why)
{
    m_load.cancel();
    m_poll.stop();
    adopt({.error = why});
}

void FileDocument::adopt(Loaded loaded)
{
    const bool atEnd = inspection() && selection().entry &&
                       selection().entry->next().value == inspection()->entries.size();
    m_sinceBroken.invalidate();
    m_loaded = std::move(loaded);
    setInspection(m_loaded.review.inspection);
    emit changed();
    if (!inspection())
        return;
    const std::size_t entries = inspection()->entries.size();
    if (const auto wanted = std::exchange(m_wanted, std::nullopt);
        wanted && wanted->value < entries)
        reveal({wanted});
    else if (!selection().entry)
        select(pointOfInterest(*inspection()));
    else
        select({atEnd ? EntryIndex::at(entries - 1) : selection().entry});
}

} // namespace turnscope::models
