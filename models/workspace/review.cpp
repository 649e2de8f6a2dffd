#include "models/workspace/review.h"

#include "core/audit/inspect.h"
#include "core/audit/rules.h"
#include "core/store/library.h"
#include "models/files/catalogue.h"

#include <set>

namespace turnscope::workspace {

using store::NoteKind;
using wording::Marked;
using wording::Meaning;

files::Result<AuditedFile> AuditedFile::read(const files::Path &path, audit::Expectations expected,
                                             const audit::Progress &progress)
{
    expected.knownSeed = &files::builtInSeed;
    const auto source = files::readJournal(path, progress.stop);
    const auto inspection = source.and_then(
        [&](const audit::Source &text) { return files::inspectSource(text, expected, progress); });
    const bool mayDiffer =
        inspection && !(*inspection)->ok() && (expected.binding || expected.predecessor);
    return (mayDiffer ? files::inspectSource(*source, {}, progress) : inspection)
        .map([&](const audit::SharedInspection &byItself) {
            return AuditedFile{keyOf(path), *source, *inspection, byItself};
        });
}

std::string AuditedFile::invocation() const
{
    return alone->invocation ? alone->invocation->toString() : "";
}

std::string AuditedFile::history() const
{
    return alone->ok() && alone->head ? alone->head->toString()
                                      : wire::Digest::of({source.text->view()}).toString();
}

Standing AuditedFile::standingTo(const std::string &earlier) const
{
    const auto head = audit::Head::parse(earlier);
    if (!head)
        return wire::Digest::of({source.text->view()}).toString() == earlier ? Standing::Same
                                                                             : Standing::Changed;
    if (!extends(head))
        return Standing::Changed;
    return head == alone->head ? Standing::Same : Standing::Grown;
}

bool AuditedFile::extends(const std::optional<audit::Head> &head) const
{
    if (!head || !alone->ok())
        return false;
    if (head->entries >= alone->entries.size())
        return alone->head == head;
    if (!alone->links.empty())
        return alone->links[head->entries - 1] == head->digest;
    const auto compared = audit::inspect(source, {.head = head});
    return compared && std::ranges::count(compared->findings, &audit::rules::headMismatch,
                                          &audit::Finding::rule) == 0;
}

audit::SharedInspection checkHistory(store::Workspace &workspace, const AuditedFile &file)
{
    const audit::Inspection &inspection = *file.alone;
    if (!inspection.ok() || !inspection.invocation)
        return file.inspection; // It has worse to answer for, or is half written.
    const auto seen = store::seenHead(workspace, file.key, *inspection.invocation);
    if (!seen || file.extends(seen)) {
        if (inspection.head && inspection.head != seen)
            store::rememberHead(workspace, file.key, *inspection.invocation, *inspection.head);
        return file.inspection;
    }
    const auto warned = std::make_shared<audit::Inspection>(*file.inspection);
    warned->prepend({.rule = &audit::rules::historyRewritten,
                     .expected = std::to_string(seen->entries),
                     .found = std::to_string(inspection.entries.size())});
    return warned;
}

std::vector<ShownNote> notesFor(store::Workspace &workspace, const AuditedFile &file)
{
    std::vector<ShownNote> shown;
    std::map<std::string, Standing> standings;
    std::vector<store::StoredNote> notes = store::notesOn(workspace, file.invocation());
    std::set<std::string> notedHere;
    for (const store::StoredNote &note : notes) {
        if (note.file == file.key)
            notedHere.insert(note.head);
    }
    for (store::StoredNote &note : notes) {
        if (!standings.contains(note.head))
            standings[note.head] = file.standingTo(note.head);
        if (const Standing standing = standings[note.head];
            standing != Standing::Changed || notedHere.contains(note.head))
            shown.push_back({std::move(note), standing});
    }
    return shown;
}

void addNote(store::Workspace &workspace, const AuditedFile &file, store::Note note)
{
    note.invocation = file.invocation();
    note.head = file.history();
    // The latest mark counts, and an imported one may come from a clock that runs ahead.
    if (const auto earlier = store::notesOn(workspace, note.invocation); !earlier.empty())
        note.createdMillis = std::max(note.createdMillis,
                                      saturatingAdd<std::int64_t>(earlier.back().createdMillis, 1));
    store::addNotes(workspace, file.key, {&note, 1});
}

void acceptHistory(store::Workspace &workspace, const AuditedFile &file)
{
    store::rememberHead(workspace, file.key, file.alone->invocation.value(),
                        file.alone->head.value());
    store::Library(workspace).markStale(file.key);
}

files::Result<std::vector<store::Note>> readNotesFile(const files::Path &path)
{
    const auto source = files::readSource(path);
    if (auto notes = source ? store::readNotes(source->text->view()) : std::nullopt)
        return std::move(*notes);
    return tl::unexpected(source ? ReviewWording::tr("That is not a file of Turnscope notes.")
                                 : source.error());
}

Review Review::of(const AuditedFile &file)
{
    Review review = {file.inspection};
    review.notes = with([&](store::Workspace &workspace) {
        review.inspection = checkHistory(workspace, file);
        return notesFor(workspace, file);
    });
    return review;
}

Marked ReviewWording::mark(NoteKind kind, Standing standing)
{
    const bool same = standing == Standing::Same;
    if (kind == NoteKind::Approved)
        return same ? Marked{tr("Approved"), Meaning::Good}
                    : Marked{tr("Changed since it was approved"), Meaning::Doubtful};
    if (kind == NoteKind::Flagged)
        return {same ? tr("Flagged") : tr("Flagged, and changed since"), Meaning::Bad};
    return {kind == NoteKind::Unmarked ? tr("Not reviewed") : QString()};
}

Marked ReviewWording::status(std::span<const ShownNote> notes)
{
    // A mark made on another history counts only if this one has none.
    const ShownNote *latest = nullptr;
    for (const ShownNote &shown : notes) {
        if (shown.note.kind != NoteKind::Remark &&
            (latest == nullptr || latest->standing == Standing::Changed ||
             shown.standing != Standing::Changed))
            latest = &shown;
    }
    return latest == nullptr ? mark(NoteKind::Unmarked, Standing::Same)
                             : mark(latest->note.kind, latest->standing);
}

Marked ReviewWording::note(const ShownNote &shown)
{
    if (shown.note.kind != NoteKind::Remark)
        return mark(shown.note.kind, shown.standing);
    const QString text = wording::oneLine(shown.note.text, 2000);
    return shown.standing == Standing::Changed
               ? Marked{tr("Written on another history: %1").arg(text), Meaning::Doubtful}
               : Marked{text};
}

} // namespace turnscope::workspace
