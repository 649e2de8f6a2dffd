#include "core/store/workspace.h"

#include <sys/stat.h>

#include <array>
#include <thread>

namespace turnscope::store {
namespace {

constexpr std::int64_t applicationId = 0x5475726e; // "Turn"

constexpr std::array steps = {R"sql(
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    scenario TEXT NOT NULL,     -- A scenario file.
    invocation TEXT NOT NULL,
    resumes INTEGER NOT NULL);
CREATE TABLE commits (          -- Only ever appended to.
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    entries INTEGER NOT NULL,   -- In the journal, with these.
    generation INTEGER NOT NULL,
    state TEXT NOT NULL,
    chain TEXT NOT NULL,
    added TEXT NOT NULL,        -- Canonical entries, with commas between them.
    PRIMARY KEY (run, entries)) WITHOUT ROWID;

CREATE TABLE heads (
    path BLOB NOT NULL,
    invocation TEXT NOT NULL,
    head TEXT NOT NULL,
    PRIMARY KEY (path, invocation)) WITHOUT ROWID;
CREATE TABLE notes (
    id INTEGER PRIMARY KEY,
    invocation TEXT NOT NULL,
    head TEXT NOT NULL,         -- The history that it was made on.
    kind TEXT NOT NULL,
    entry INTEGER NOT NULL,     -- -1 for the journal as a whole.
    text TEXT NOT NULL,
    created_millis INTEGER NOT NULL,
    path BLOB NOT NULL,
    UNIQUE (invocation, head, kind, entry, text, created_millis));

-- The library. All but its folders can be rebuilt from the files.
CREATE TABLE folders (path BLOB PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    path BLOB NOT NULL UNIQUE,
    stamp TEXT NOT NULL,
    summary TEXT);              -- JSON, or NULL if it is no journal.
-- In these two, a place is a file's id times 2^20, plus an entry's position.
CREATE TABLE digests (digest BLOB NOT NULL, place INTEGER NOT NULL, PRIMARY KEY (digest, place)) WITHOUT ROWID;
CREATE INDEX digests_by_place ON digests (place);
CREATE VIRTUAL TABLE texts USING fts5 (body, tokenize = 'unicode61', columnsize = 0);
)sql",
                              R"sql(
-- Marks belong to their words: in Thai they tell one from another.
ALTER TABLE texts RENAME TO old_texts;
CREATE VIRTUAL TABLE texts USING fts5 (body, tokenize = "unicode61 categories 'L* N* Co Mn Mc'", columnsize = 0);
INSERT INTO texts (rowid, body) SELECT rowid, body FROM old_texts;
DROP TABLE old_texts;

-- What the clock read at a commit, in a format that keeps it.
ALTER TABLE commits ADD COLUMN clock_millis INTEGER NOT NULL DEFAULT 0;
)sql"};

void makePrivateFolder(const Path &folder)
{
    std::error_code absent;
    if (std::filesystem::exists(folder, absent) || folder == folder.root_path())
        return;
    makePrivateFolder(folder.parent_path());
    if (::mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST)
        throw StoreError(StoreError::Kind::Unavailable, std::generic_category().message(errno));
}

/// SQLite gives its side files the permissions of this one. It is made without being opened,
/// because closing a descriptor would drop the locks of this process's other connections.
Path created(const Path &file)
{
    std::error_code error;
    const Path absolute = std::filesystem::absolute(file, error);
    makePrivateFolder(absolute.parent_path());
    if (::mknod(absolute.c_str(), S_IFREG | S_IRUSR | S_IWUSR, 0) != 0 && errno != EEXIST)
        throw StoreError(StoreError::Kind::Unavailable, std::generic_category().message(errno));
    return std::filesystem::canonical(absolute, error);
}

} // namespace

std::span<const char *const> schemaSteps()
{
    return steps;
}

Workspace::Workspace(const Path &file, std::span<const char *const> schema)
    : Database(created(file)), m_file(created(file))
{
    const bool current = version(schema.size()) == schema.size();
    useWriteAheadLog();
    script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON");
    if (current)
        return;
    Transaction upgrade(*this);
    for (const char *step :
         schema.subspan(version(schema.size()))) // Another process may have been first.
        script(step);
    script("PRAGMA application_id = " + std::to_string(applicationId) +
           "; PRAGMA user_version = " + std::to_string(schema.size()));
    upgrade.commit();
}

std::size_t Workspace::version(std::size_t newest)
{
    Query row = query("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
                      "FROM pragma_application_id, pragma_user_version");
    row.next();
    const auto found = static_cast<std::size_t>(row.integer(1));
    if (row.integer(0) != applicationId &&
        (row.integer(0) != 0 || found != 0 || row.integer(2) != 0))
        throw StoreError(StoreError::Kind::Foreign);
    if (found > newest)
        throw StoreError(StoreError::Kind::Newer);
    return found;
}

void Workspace::useWriteAheadLog()
{
    // When two processes make the workspace at once, SQLite refuses one without waiting.
    constexpr int maxTries = 200;
    for (int tries = 1;; ++tries) {
        const auto switched = attempt([this] { script("PRAGMA journal_mode = WAL"); });
        if (switched)
            return;
        if (tries == maxTries || switched.error().kind != StoreError::Kind::Unavailable)
            throw StoreError(switched.error());
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

} // namespace turnscope::store
