#pragma once

#include "sandbox/os/error.h"

#include <cerrno>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace gatehouse::audit {

/// The code of an error that says the file is not what Gatehouse wrote. A full disk has ENOSPC.
constexpr int kDamaged = EBADMSG;

inline Failure damage(std::string what) {
    return Failure(Error{std::move(what), Fault::Failed, kDamaged});
}

/// How long a connection waits for a lock.
constexpr int kBusyMilliseconds = 5000;

struct Blob {
    std::string_view bytes;
};
using Parameter = std::variant<std::nullptr_t, std::int64_t, std::string_view, Blob>;

/// The values of ?1, ?2… A statement need not use them all.
using Parameters = std::initializer_list<Parameter>;

/// A query's results. It holds a read lock until it is dropped.
class Rows {
public:
    Result<bool> next();

    bool isNull(int column) const;
    std::int64_t integer(int column) const;
    std::string_view bytes(int column) const; ///< Valid until next().

private:
    friend class Database;
    explicit Rows(sqlite3_stmt* statement);
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement;
};

/// One SQLite connection, which prepares each statement once.
class Database {
public:
    enum class Access { Read, Write };

    /// The file must exist.
    static Result<Database> open(const std::string& path, Access access);

    /// Runs any number of statements, without keeping them.
    Result<> script(const char* sql);

    Result<> run(std::string_view sql, Parameters parameters = {});
    Result<Rows> query(std::string_view sql, Parameters parameters = {});

    /// The first column of the first row, unless there is none or it is null.
    Result<std::optional<std::int64_t>> integer(std::string_view sql, Parameters parameters = {});
    Result<std::optional<std::string>> text(std::string_view sql, Parameters parameters = {});

    /// Whether the file has been removed or replaced since it was opened.
    bool hasMoved() const;

    sqlite3* handle() const { return m_connection.get(); }

private:
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    explicit Database(sqlite3* connection);
    Result<Rows> start(std::string_view sql, Parameters parameters, void (*keeping)(void*));

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
    std::map<std::string, Statement, std::less<>> m_statements;
};

} // namespace gatehouse::audit
