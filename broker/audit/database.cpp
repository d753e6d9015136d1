#include "broker/audit/database.h"

#include "sandbox/os/paths.h"

#include <sqlite3.h>
#include <unistd.h>

#include <cstring>

namespace gatehouse::audit {
namespace {

Failure diskIsFull() {
    return Failure(Error{"the disk is full; free some space", Fault::Failed, ENOSPC});
}

Failure lastError(sqlite3* connection) {
    const std::string message = sqlite3_errmsg(connection);
    switch (sqlite3_errcode(connection)) {
    case SQLITE_FULL: return diskIsFull();
    case SQLITE_BUSY:
        return Failure(Error{"another program holds it locked; close that", Fault::Failed, EBUSY});
    // Our statements are fixed, so one that fails by itself has met tables or rows that we did not make.
    case SQLITE_ERROR:
    case SQLITE_CONSTRAINT:
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: return damage(message);
    case SQLITE_IOERR:
    case SQLITE_CANTOPEN:
        if (const int cause = sqlite3_system_errno(connection)) {
            if (cause == ENOSPC || cause == EDQUOT) return diskIsFull();
            return Failure(Error{fmt::format("{} ({})", message, std::strerror(cause)), Fault::Failed, EIO});
        }
        [[fallthrough]];
    default: return Failure(Error{message, Fault::Failed, EIO});
    }
}

/// A reader needs side files, unless it is told that nobody writes: true of a closed log on read-only media.
std::string uriOf(const std::string& path, Database::Access access) {
    std::string uri = "file:";
    for (const char byte : path)
        uri += byte == '/' ? "/" : fmt::format("%{:02x}", static_cast<unsigned char>(byte));
    const bool isFrozen = access == Database::Access::Read && ::access(parentOf(path).c_str(), W_OK) != 0 &&
                          ::access((path + "-wal").c_str(), F_OK) != 0;
    return isFrozen ? uri + "?immutable=1" : uri;
}

int bindParameter(sqlite3_stmt* statement, int index, const Parameter& parameter, void (*keeping)(void*)) {
    // A null pointer would bind NULL.
    const auto start = [](std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); };
    if (const auto* number = std::get_if<std::int64_t>(&parameter))
        return sqlite3_bind_int64(statement, index, *number);
    if (const auto* text = std::get_if<std::string_view>(&parameter))
        return sqlite3_bind_text64(statement, index, start(*text), text->size(), keeping, SQLITE_UTF8);
    if (const auto* blob = std::get_if<Blob>(&parameter))
        return sqlite3_bind_blob64(statement, index, start(blob->bytes), blob->bytes.size(), keeping);
    return sqlite3_bind_null(statement, index);
}

int rewindStatement(sqlite3_stmt* statement) {
    sqlite3_reset(statement);
    return sqlite3_clear_bindings(statement);
}

} // namespace

Rows::Rows(sqlite3_stmt* statement) : m_statement(statement, rewindStatement) {}

Result<bool> Rows::next() {
    const int status = sqlite3_step(m_statement.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) return lastError(sqlite3_db_handle(m_statement.get()));
    return status == SQLITE_ROW;
}

bool Rows::isNull(int column) const {
    return sqlite3_column_type(m_statement.get(), column) == SQLITE_NULL;
}

std::int64_t Rows::integer(int column) const {
    return sqlite3_column_int64(m_statement.get(), column);
}

std::string_view Rows::bytes(int column) const {
    const auto* start = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    if (!start) return "";
    return {start, static_cast<std::size_t>(sqlite3_column_bytes(m_statement.get(), column))};
}

Database::Database(sqlite3* connection) : m_connection(connection, sqlite3_close_v2) {}

Result<Database> Database::open(const std::string& path, Access access) {
    const int mode = access == Access::Read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE;
    sqlite3* connection = nullptr;
    const int status = sqlite3_open_v2(uriOf(path, access).c_str(), &connection,
                                       mode | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    Database database(connection);
    if (status != SQLITE_OK) return lastError(connection);
    sqlite3_busy_timeout(connection, kBusyMilliseconds);
    // The file may have been tampered with: run no code that it brings, and read no more than it holds.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    TRY(database.script("PRAGMA cell_size_check = ON"));
    return database;
}

Result<> Database::script(const char* sql) {
    if (sqlite3_exec(handle(), sql, nullptr, nullptr, nullptr) != SQLITE_OK) return lastError(handle());
    return {};
}

Result<Rows> Database::start(std::string_view sql, Parameters parameters, void (*keeping)(void*)) {
    auto known = m_statements.find(sql);
    if (known == m_statements.end()) {
        sqlite3_stmt* prepared = nullptr;
        if (sqlite3_prepare_v3(handle(), sql.data(), static_cast<int>(sql.size()), SQLITE_PREPARE_PERSISTENT,
                               &prepared, nullptr) != SQLITE_OK)
            return lastError(handle());
        known = m_statements.emplace(sql, Statement(prepared, sqlite3_finalize)).first;
    }
    sqlite3_stmt* statement = known->second.get();
    Rows rows(statement);
    for (int index = 1; const Parameter& parameter : parameters) {
        if (index > sqlite3_bind_parameter_count(statement)) break;
        if (bindParameter(statement, index++, parameter, keeping) != SQLITE_OK) return lastError(handle());
    }
    return rows;
}

Result<> Database::run(std::string_view sql, Parameters parameters) {
    Rows rows = TRY(start(sql, parameters, SQLITE_STATIC));
    TRY(rows.next());
    return {};
}

Result<Rows> Database::query(std::string_view sql, Parameters parameters) {
    return start(sql, parameters, SQLITE_TRANSIENT);
}

Result<std::optional<std::int64_t>> Database::integer(std::string_view sql, Parameters parameters) {
    Rows rows = TRY(query(sql, parameters));
    if (!TRY(rows.next()) || rows.isNull(0)) return std::nullopt;
    return rows.integer(0);
}

Result<std::optional<std::string>> Database::text(std::string_view sql, Parameters parameters) {
    Rows rows = TRY(query(sql, parameters));
    if (!TRY(rows.next()) || rows.isNull(0)) return std::nullopt;
    return std::string(rows.bytes(0));
}

bool Database::hasMoved() const {
    int moved = 0;
    sqlite3_file_control(handle(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

} // namespace gatehouse::audit
