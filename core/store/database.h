#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

struct sqlite3;      // NOLINT(readability-identifier-naming)
struct sqlite3_stmt; // NOLINT(readability-identifier-naming)

namespace turnscope::store {

/// Everything in the store throws this. attempt() turns it into a value.
struct StoreError : std::runtime_error {
    enum class Kind { Unavailable, Damaged, Newer, Foreign, NoSuchRun, DamagedRun, RunInUse };

    explicit StoreError(Kind what, const std::string &detail = {})
        : std::runtime_error(detail), kind(what)
    {}
    Kind kind;
};

template <class Work>
[[nodiscard]] auto attempt(Work work) -> tl::expected<decltype(work()), StoreError>
{
    try {
        if constexpr (std::is_void_v<decltype(work())>)
            return work(), tl::expected<void, StoreError>();
        else
            return work();
    } catch (const StoreError &error) {
        return tl::unexpected(error);
    }
}

/// Bytes that need not be text, such as a path.
struct Blob {
    std::string_view bytes;
};

/// One use of a statement. Its parameters are copied.
class Query
{
public:
    template <class... Values>
    explicit Query(sqlite3_stmt *statement, const Values &...values) : m_statement(statement)
    {
        [[maybe_unused]] int position = 0;
        (bind(++position, values), ...);
    }
    Query(const Query &) = delete;
    Query &operator=(const Query &) = delete;
    ~Query();

    /// Moves to the next row, if there is one.
    bool next();
    [[nodiscard]] bool isNull(int column) const;
    [[nodiscard]] std::int64_t integer(int column) const;
    [[nodiscard]] std::string text(int column) const;

private:
    void bind(int position, std::int64_t number);
    void bind(int position, std::string_view text);
    void bind(int position, Blob blob);
    template <class Value>
    void bind(int position, const std::optional<Value> &value)
    {
        if (value)
            bind(position, *value);
    }

    sqlite3_stmt *m_statement;
};

/// One connection, for one thread at a time. Before its first write it checks the file for damage.
class Database
{
public:
    /// The file must exist.
    explicit Database(const std::filesystem::path &file);

    /// `sql` must be a literal: statements are prepared once and found again by its address.
    template <class... Values>
    [[nodiscard]] Query query(const char *sql, const Values &...values)
    {
        return Query(prepared(sql), values...);
    }
    template <class... Values>
    void run(const char *sql, const Values &...values)
    {
        query(sql, values...).next();
    }
    /// The first column of the first row, or 0.
    template <class... Values>
    [[nodiscard]] std::int64_t number(const char *sql, const Values &...values)
    {
        Query rows = query(sql, values...);
        return rows.next() ? rows.integer(0) : 0;
    }
    void script(const std::string &sql);
    [[nodiscard]] std::int64_t lastId() const;
    /// Long work calls this between its transactions, so that a waiting writer gets its turn.
    static void giveWay();

private:
    sqlite3_stmt *prepared(const char *sql);
    void checkForDamage();

    bool m_checked = false;

    std::unique_ptr<sqlite3, int (*)(sqlite3 *)> m_handle;
    std::map<const char *, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)>> m_statements;
};

/// Takes the write lock at once, and rolls back unless it is committed.
class Transaction
{
public:
    explicit Transaction(Database &database) : m_database(&database)
    {
        database.run("BEGIN IMMEDIATE");
    }
    Transaction(const Transaction &) = delete;
    Transaction &operator=(const Transaction &) = delete;
    ~Transaction();

    void commit();

private:
    Database *m_database;
};

} // namespace turnscope::store
