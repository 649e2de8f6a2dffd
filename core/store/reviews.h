#pragma once

#include "core/audit/inspection.h"
#include "core/store/workspace.h"

/// What a workspace remembers about journal files: the history seen at each path, and notes.
namespace turnscope::store {

[[nodiscard]] std::optional<audit::Head> seenHead(Workspace &workspace, const Path &file,
                                                  const wire::Digest &invocation);
void rememberHead(Workspace &workspace, const Path &file, const wire::Digest &invocation,
                  const audit::Head &head);

enum class NoteKind {
    Remark,
    Approved, ///< This and the rest are marks on the whole journal. The latest counts.
    Flagged,
    Unmarked,
};
constexpr auto wireNames(NoteKind /*tag*/)
{
    return nameList("remark", "approved", "flagged", "unmarked");
}

/// As a record, it is an item of a notes file.
struct Note {
    std::string invocation;
    std::string head; ///< The history that it was made on.
    NoteKind kind = NoteKind::Remark;
    std::optional<EntryIndex> entry;
    std::string text;
    std::int64_t createdMillis = 0;
    static constexpr auto fields = std::tuple{wire::Field{"invocation", &Note::invocation},
                                              wire::Field{"head", &Note::head},
                                              wire::Field{"kind", &Note::kind},
                                              wire::Field{"entry", &Note::entry},
                                              wire::Field{"text", &Note::text},
                                              wire::Field{"created_millis", &Note::createdMillis}};
};

struct StoredNote : Note {
    std::int64_t id = 0;
    Path file; ///< Where the journal was.
};

/// A note that is there already is not added again.
void addNotes(Workspace &workspace, const Path &file, std::span<const Note> notes);
void deleteNote(Workspace &workspace, std::int64_t id);
/// On one invocation, or on all. Oldest first.
[[nodiscard]] std::vector<StoredNote> notesOn(Workspace &workspace,
                                              const std::optional<std::string> &invocation);

[[nodiscard]] std::string writeNotes(std::vector<Note> notes);
/// Nothing if the text is not a notes file.
[[nodiscard]] std::optional<std::vector<Note>> readNotes(std::string_view text);

} // namespace turnscope::store
