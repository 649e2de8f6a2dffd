#pragma once

#include "core/store/reviews.h"
#include "models/wording/overview.h"
#include "models/workspace/access.h"

namespace turnscope::workspace {

/// How a journal stands to the history that a note was made on.
enum class Standing { Same, Grown, Changed };

/// A journal as it was read, for comparing with the histories that are remembered of it.
struct AuditedFile {
    files::Path key;
    audit::Source source;
    audit::SharedInspection inspection;
    /// Without what the caller expected of it: a binding that does not fit changes no history.
    audit::SharedInspection alone;

    [[nodiscard]] static files::Result<AuditedFile> read(const files::Path &path,
                                                         audit::Expectations expected = {},
                                                         const audit::Progress &progress = {});

    [[nodiscard]] std::string invocation() const;
    /// Its head. A file too damaged to have one is known by its bytes.
    [[nodiscard]] std::string history() const;
    /// `earlier` is a head, or the digest of a file's bytes.
    [[nodiscard]] Standing standingTo(const std::string &earlier) const;
    /// Whether it is that history or has grown from it.
    [[nodiscard]] bool extends(const std::optional<audit::Head> &head) const;
};

/// Remembers the file's head. If it is not an extension of the one seen there before, that one is
/// kept, and the inspection comes back with a finding.
[[nodiscard]] audit::SharedInspection checkHistory(store::Workspace &workspace,
                                                   const AuditedFile &file);

struct ShownNote {
    store::StoredNote note;
    Standing standing{};
};

/// The notes made on this history or its start, wherever the file was then, and those on
/// another history that was noted at this path.
[[nodiscard]] std::vector<ShownNote> notesFor(store::Workspace &workspace, const AuditedFile &file);

/// Stores a note on the file's present history.
void addNote(store::Workspace &workspace, const AuditedFile &file, store::Note note);
/// Remembers the file's present history in place of the one that it was rewritten from.
void acceptHistory(store::Workspace &workspace, const AuditedFile &file);
[[nodiscard]] files::Result<std::vector<store::Note>> readNotesFile(const files::Path &path);

/// All that the workspace adds to an open file.
struct Review {
    audit::SharedInspection inspection;
    files::Result<std::vector<ShownNote>> notes = {}; ///< Or why there is no workspace.

    [[nodiscard]] static Review of(const AuditedFile &file);
};

struct ReviewWording {
    Q_DECLARE_TR_FUNCTIONS(ReviewWording)

public:
    /// Empty for a remark.
    [[nodiscard]] static wording::Marked mark(store::NoteKind kind, Standing standing);
    /// The latest mark.
    [[nodiscard]] static wording::Marked status(std::span<const ShownNote> notes);
    [[nodiscard]] static wording::Marked note(const ShownNote &shown);
};

} // namespace turnscope::workspace
