#include "core/store/library.h"

#include "core/store/search_text.h"

#include <cctype>
#include <chrono>
#include <set>

namespace turnscope::store {
namespace {

constexpr std::int64_t placesPerFile = maxFileEntries;

Bytes bytesOf(const wire::Digest &digest)
{
    return wire::fromHex(digest.text().view().substr(wire::Digest::prefix.size())).value_or("");
}

/// The least and the greatest digest that start with a term.
std::optional<std::pair<Bytes, Bytes>> digestRange(std::string term)
{
    constexpr std::size_t leastDigits = 8;
    constexpr std::size_t digits = 2 * wire::Digest::sizeBytes;
    std::ranges::transform(term, term.begin(), [](unsigned char byte) {
        return static_cast<char>(std::tolower(byte));
    });
    if (term.starts_with(wire::Digest::prefix))
        term.erase(0, wire::Digest::prefix.size());
    if (term.size() < leastDigits || term.size() > digits)
        return std::nullopt;
    const auto least = wire::fromHex(term + std::string(digits - term.size(), '0'));
    const auto greatest = wire::fromHex(term + std::string(digits - term.size(), 'f'));
    return least && greatest ? std::optional(std::pair(*least, *greatest)) : std::nullopt;
}

} // namespace

std::vector<Path> Library::folders()
{
    std::vector<Path> all;
    for (Query row = m_workspace.query("SELECT path FROM folders ORDER BY path"); row.next();)
        all.emplace_back(row.text(0));
    return all;
}

void Library::addFolder(const Path &folder)
{
    m_workspace.run("INSERT OR IGNORE INTO folders VALUES (?)", Blob{folder.native()});
}

bool Library::removeFolder(const Path &folder)
{
    const bool listed = std::ranges::count(folders(), folder) > 0;
    m_workspace.run("DELETE FROM folders WHERE path = ?", Blob{folder.native()});
    forgetStrays();
    eraseDeletedWords();
    return listed;
}

std::string Library::oldestStamp()
{
    Query row = m_workspace.query("SELECT stamp FROM files WHERE stamp != '' ORDER BY id LIMIT 1");
    return row.next() ? row.text(0) : "";
}

void Library::forgetStrays()
{
    std::vector<std::string> strays;
    // One statement, so that a folder which is being added is seen with its files or not at all.
    for (Query row = m_workspace.query(
             "SELECT path FROM files WHERE NOT EXISTS (SELECT 1 FROM folders WHERE "
             "substr(files.path, 1, length(folders.path)) = folders.path AND (folders.path = x'2f' "
             "OR substr(files.path, length(folders.path) + 1, 1) = x'2f'))");
         row.next();)
        strays.push_back(row.text(0));
    forget(strays);
}

void Library::eraseDeletedWords()
{
    // Until the index is merged and the log emptied, both still hold them. A negative count of
    // pages starts a merge of the whole index, and a positive one goes on with it.
    constexpr std::int64_t pagesAtOnce = 500;
    for (std::int64_t pages = -pagesAtOnce;; pages = pagesAtOnce) {
        const std::int64_t before = m_workspace.number("SELECT total_changes()");
        m_workspace.run("INSERT INTO texts (texts, rank) VALUES ('merge', ?)", pages);
        if (m_workspace.number("SELECT total_changes()") - before < 2)
            break;
        Database::giveWay();
    }
    m_workspace.run("PRAGMA wal_checkpoint(TRUNCATE)");
}

std::map<std::string, std::string> Library::stampsIn(const Path &folder)
{
    const std::string first = folder / "";
    const std::string after = first.substr(0, first.size() - 1) + static_cast<char>('/' + 1);
    std::map<std::string, std::string> stamps;
    for (Query row = m_workspace.query("SELECT path, stamp FROM files WHERE path >= ? AND path < ?",
                                       Blob{first}, Blob{after});
         row.next();)
        stamps.emplace(row.text(0), row.text(1));
    return stamps;
}

void Library::forget(std::span<const std::string> files)
{
    while (!files.empty()) {
        Transaction transaction(m_workspace);
        for (const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(50);
             !files.empty() && std::chrono::steady_clock::now() < end; files = files.subspan(1))
            erase(files.front());
        transaction.commit();
        Database::giveWay();
    }
}

void Library::erase(const Path &file)
{
    const std::int64_t id =
        m_workspace.number("SELECT id FROM files WHERE path = ?", Blob{file.native()});
    if (id == 0)
        return;
    m_workspace.run("DELETE FROM texts WHERE rowid >= ? AND rowid < ?", id * placesPerFile,
                    (id + 1) * placesPerFile);
    m_workspace.run("DELETE FROM digests WHERE place >= ? AND place < ?", id * placesPerFile,
                    (id + 1) * placesPerFile);
    m_workspace.run("DELETE FROM files WHERE id = ?", id);
}

void Library::markStale(const Path &file)
{
    m_workspace.run("UPDATE files SET stamp = '' WHERE path = ?", Blob{file.native()});
}

void Library::store(const IndexedFile &file)
{
    erase(file.path);
    m_workspace.run("INSERT INTO files VALUES (NULL, ?, ?, ?)", Blob{file.path.native()},
                    file.stamp,
                    file.summary ? std::optional(wire::recordText(*file.summary)) : std::nullopt);
    const std::int64_t base = m_workspace.lastId() * placesPerFile;
    for (const auto &[entry, text] : file.texts)
        m_workspace.run("INSERT INTO texts (rowid, body) VALUES (?, ?)", base + entry.value,
                        separateCharacters(text));
    for (const auto &[entry, digest] : file.digests)
        m_workspace.run("INSERT OR IGNORE INTO digests VALUES (?, ?)", Blob{bytesOf(digest)},
                        base + entry.value);
}

std::vector<std::pair<Path, Summary>> Library::journals(std::int64_t maxRows)
{
    std::vector<std::pair<Path, Summary>> all;
    for (Query row = m_workspace.query(
             "SELECT path, summary FROM files WHERE summary IS NOT NULL ORDER BY path LIMIT ?",
             maxRows);
         row.next();) {
        if (auto summary = wire::parseRecord<Summary>(row.text(1)))
            all.emplace_back(row.text(0), std::move(*summary));
    }
    return all;
}

std::vector<Hit> Library::search(std::span<const std::string> terms, std::int64_t maxHits)
{
    std::vector<Hit> hits;
    std::set<std::int64_t> places;
    const auto collect = [&](Query &&row) {
        while (row.next() && (maxHits < 0 || std::cmp_less(hits.size(), maxHits))) {
            if (places.insert(row.integer(1)).second)
                hits.push_back(
                    {row.text(0),
                     EntryIndex::at(static_cast<std::size_t>(row.integer(1) % placesPerFile)),
                     joinCharacters(row.text(2))});
        }
    };
    if (const auto range = terms.size() == 1 ? digestRange(terms.front()) : std::nullopt) {
        collect(
            m_workspace.query("SELECT path, place, 'sha256:' || lower(hex(digest)) FROM digests "
                              "CROSS JOIN files ON id = place / ? WHERE digest BETWEEN ? AND ?",
                              placesPerFile, Blob{range->first}, Blob{range->second}));
    }
    if (!terms.empty()) {
        collect(
            m_workspace.query("SELECT path, texts.rowid, snippet(texts, 0, '', '', '…', 24) FROM "
                              "texts CROSS JOIN files ON id = texts.rowid / ? WHERE texts MATCH ?",
                              placesPerFile, phraseQuery(terms)));
    }
    return hits;
}

} // namespace turnscope::store
