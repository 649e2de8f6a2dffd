#include "core/store/reviews.h"

#include "core/wire/json_text.h"

#include <set>

namespace turnscope::store {
namespace {

constexpr std::string_view notesSchema = "turnscope.notes.v1";

struct NotesFile {
    std::string schema;
    std::vector<Note> notes;
    static constexpr auto fields = std::tuple{wire::Field{"schema", &NotesFile::schema},
                                              wire::Field{"notes", &NotesFile::notes}};
};

} // namespace

std::optional<audit::Head> seenHead(Workspace &workspace, const Path &file,
                                    const wire::Digest &invocation)
{
    Query row = workspace.query("SELECT head FROM heads WHERE path = ? AND invocation = ?",
                                Blob{file.native()}, invocation.toString());
    return row.next() ? audit::Head::parse(row.text(0)) : std::nullopt;
}

void rememberHead(Workspace &workspace, const Path &file, const wire::Digest &invocation,
                  const audit::Head &head)
{
    workspace.run("REPLACE INTO heads VALUES (?, ?, ?)", Blob{file.native()}, invocation.toString(),
                  head.toString());
}

void addNotes(Workspace &workspace, const Path &file, std::span<const Note> notes)
{
    Transaction transaction(workspace);
    std::set<std::string> marked;
    for (const Note &note : notes) {
        // The next scan finds out which other files have grown from a newly marked history.
        if (note.kind != NoteKind::Remark && !note.invocation.empty() &&
            marked.insert(note.invocation).second)
            workspace.run(
                "UPDATE files SET stamp = '' WHERE instr(summary, ?) AND NOT instr(summary, ?)",
                note.invocation, note.head);
        workspace.run("INSERT OR IGNORE INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                      note.invocation, note.head, nameOf(note.kind),
                      note.entry ? std::int64_t{note.entry->value} : -1, note.text,
                      note.createdMillis, Blob{file.native()});
    }
    transaction.commit();
}

void deleteNote(Workspace &workspace, std::int64_t id)
{
    workspace.run("DELETE FROM notes WHERE id = ?", id);
}

std::vector<StoredNote> notesOn(Workspace &workspace, const std::optional<std::string> &invocation)
{
    std::vector<StoredNote> notes;
    for (Query row = workspace.query(
             "SELECT invocation, head, kind, entry, text, created_millis, id, path FROM notes "
             "WHERE ?1 IS NULL OR invocation = ?1 ORDER BY created_millis, id",
             invocation);
         row.next();) {
        const auto entry =
            row.integer(3) < 0
                ? std::nullopt
                : std::optional(EntryIndex::at(static_cast<std::size_t>(row.integer(3))));
        notes.push_back(
            {{row.text(0), row.text(1), fromName<NoteKind>(row.text(2)).value_or(NoteKind::Remark),
              entry, row.text(4), row.integer(5)},
             row.integer(6),
             row.text(7)});
    }
    return notes;
}

std::string writeNotes(std::vector<Note> notes)
{
    return wire::indentJson(wire::recordText(NotesFile{std::string(notesSchema), std::move(notes)}),
                            3)
               .value_or("") +
           '\n';
}

std::optional<std::vector<Note>> readNotes(std::string_view text)
{
    auto file = wire::parseRecord<NotesFile>(wire::withoutByteOrderMark(text));
    return file && file->schema == notesSchema ? std::optional(std::move(file->notes))
                                               : std::nullopt;
}

} // namespace turnscope::store
