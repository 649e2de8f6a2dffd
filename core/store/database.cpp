#include "core/store/database.h"

#include <sqlite3.h>

#include <thread>

namespace turnscope::store {
namespace {

void check(int result, sqlite3 *handle)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return;
    // Our own SQL is right, so a plain error means that a table is not as it was made.
    const bool damaged =
        result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR;
    throw StoreError(damaged ? StoreError::Kind::Damaged : StoreError::Kind::Unavailable,
                     sqlite3_errmsg(handle));
}

constexpr std::chrono::milliseconds retryPause{1};

/// SQLite's own handler backs off to a try every 100 ms, which misses the gaps in a long scan.
int waitForLock(void * /*context*/, int tries)
{
    std::this_thread::sleep_for(retryPause);
    return tries * retryPause < std::chrono::seconds(30) ? 1 : 0;
}

/// SQLite takes a null pointer for NULL, and an empty view may have one.
const char *dataOf(std::string_view bytes)
{
    return bytes.empty() ? "" : bytes.data();
}

} // namespace

Query::~Query()
{
    sqlite3_reset(m_statement);
    sqlite3_clear_bindings(m_statement);
}

bool Query::next()
{
    const int result = sqlite3_step(m_statement);
    check(result, sqlite3_db_handle(m_statement));
    return result == SQLITE_ROW;
}

bool Query::isNull(int column) const
{
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL;
}

std::int64_t Query::integer(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

std::string Query::text(int column) const
{
    const auto *bytes = static_cast<const char *>(sqlite3_column_blob(m_statement, column));
    return {bytes, bytes + sqlite3_column_bytes(m_statement, column)};
}

void Query::bind(int position, std::int64_t number)
{
    check(sqlite3_bind_int64(m_statement, position, number), sqlite3_db_handle(m_statement));
}

void Query::bind(int position, std::string_view text)
{
    check(sqlite3_bind_text64(m_statement, position, dataOf(text), text.size(), SQLITE_TRANSIENT,
                              SQLITE_UTF8),
          sqlite3_db_handle(m_statement));
}

void Query::bind(int position, Blob blob)
{
    check(sqlite3_bind_blob64(m_statement, position, dataOf(blob.bytes), blob.bytes.size(),
                              SQLITE_TRANSIENT),
          sqlite3_db_handle(m_statement));
}

Database::Database(const std::filesystem::path &file) : m_handle(nullptr, &sqlite3_close)
{
    sqlite3 *handle = nullptr;
    const int result = sqlite3_open_v2(file.c_str(), &handle,
                                       SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    m_handle.reset(handle);
    check(result, handle);
    sqlite3_busy_handler(handle, &waitForLock, nullptr);
}

void Database::giveWay()
{
    std::this_thread::sleep_for(3 * retryPause);
}

void Database::checkForDamage()
{
    // The check reads every page. In a larger file, damage is found by the statement that meets it.
    constexpr std::int64_t maxBytes = 32 << 20;
    if (number("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size") > maxBytes)
        return;
    if (Query row = query("PRAGMA quick_check(1)"); row.next() && row.text(0) != "ok")
        throw StoreError(StoreError::Kind::Damaged, sqlite3_errstr(SQLITE_CORRUPT));
}

sqlite3_stmt *Database::prepared(const char *sql)
{
    auto &statement = m_statements.try_emplace(sql, nullptr, &sqlite3_finalize).first->second;
    if (!statement) {
        sqlite3_stmt *made = nullptr;
        check(sqlite3_prepare_v2(m_handle.get(), sql, -1, &made, nullptr), m_handle.get());
        statement.reset(made);
    }
    if (!m_checked && sqlite3_stmt_readonly(statement.get()) == 0) {
        checkForDamage();
        m_checked = true;
    }
    return statement.get();
}

void Database::script(const std::string &sql)
{
    check(sqlite3_exec(m_handle.get(), sql.c_str(), nullptr, nullptr, nullptr), m_handle.get());
}

std::int64_t Database::lastId() const
{
    return sqlite3_last_insert_rowid(m_handle.get());
}

Transaction::~Transaction()
{
    if (m_database != nullptr) // A failed commit may have rolled back already.
        static_cast<void>(attempt([this] { m_database->run("ROLLBACK"); }));
}

void Transaction::commit()
{
    m_database->run("COMMIT");
    m_database = nullptr;
}

} // namespace turnscope::store
