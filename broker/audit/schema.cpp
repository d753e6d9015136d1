#include "broker/audit/schema.h"

#include <sqlite3.h>
#include <sys/stat.h>

#include <algorithm>

namespace gatehouse::audit {
namespace {

// Each index that an event enters adds a page to its commit, so there are few. `kind` takes few distinct
// values, and its one index serves any mix of its four parts: see selection.cpp. The columns tolerate a
// body that is not JSON, so that damage to one event leaves the others readable.
constexpr std::string_view kTables = R"(
CREATE TABLE events (
    seq INTEGER PRIMARY KEY,
    body TEXT NOT NULL,
    time AS (iif(json_valid(body), json_extract(body, '$.time'), NULL)),
    type AS (iif(json_valid(body), json_extract(body, '$.type'), NULL)),
    session AS (iif(json_valid(body), json_extract(body, '$.session'), NULL)),
    agent AS (iif(json_valid(body), json_extract(body, '$.agent'), NULL)),
    call AS (iif(json_valid(body), json_extract(body, '$.call'), NULL)),
    tool AS (iif(json_valid(body), json_extract(body, '$.tool'), NULL)),
    decision AS (iif(json_valid(body), json_extract(body, '$.decision'), NULL)),
    kind AS (iif(json_valid(body), json_extract(body, '$.type', '$.agent', '$.tool', '$.decision'), NULL)),
    clock_set_back AS (iif(json_valid(body), json_extract(body, '$.clock_set_back'), NULL))
);
CREATE INDEX events_by_kind ON events (kind);
CREATE INDEX events_by_call ON events (call) WHERE call IS NOT NULL;
CREATE INDEX events_by_session ON events (session) WHERE session IS NOT NULL;
CREATE INDEX events_by_clock ON events (seq) WHERE clock_set_back;

CREATE TABLE payloads (seq INTEGER PRIMARY KEY, sealed BLOB NOT NULL);

CREATE TABLE head (
    key TEXT NOT NULL,
    checkpoint TEXT NOT NULL,
    frontier BLOB NOT NULL,
    unfinished TEXT NOT NULL,
    tag BLOB NOT NULL
);
)";

} // namespace

Result<> createTables(Database& database) {
    TRY(database.script(std::string(kTables).c_str()));
    return database.script(fmt::format("PRAGMA user_version = {}", kLogFormat).c_str());
}

Result<bool> hasOurTables(Database& database) {
    // SQLite keeps each statement's text.
    Rows rows = TRY(database.query("SELECT sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_stat?'"));
    std::ptrdiff_t found = 0;
    for (; TRY(rows.next()); ++found)
        if (!kTables.contains(fmt::format("\n{};", rows.bytes(0)))) return false;
    return found == std::ranges::count(kTables, ';');
}

Result<std::optional<Database>> openLog(const protocol::Home& home, Database::Access access) {
    const std::string path = home.logFile();
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) {
        if (errno == ENOENT) return std::nullopt;
        return systemError("open", path);
    }
    // SQLite would take an empty file for a new database, and delete the journal beside it.
    if (!S_ISREG(status.st_mode) || status.st_size == 0) return damage("it is empty, or not a file");

    Database database = TRY(Database::open(path, access));
    // Closing must not write to a file that turns out to be damaged, or not ours to change.
    sqlite3_db_config(database.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    const std::int64_t format = TRY(database.integer("PRAGMA user_version")).value_or(0);
    if (format > kLogFormat) return newerFormat(path, format);
    return database;
}

Failure newerFormat(const std::string& path, std::int64_t format) {
    return Failure(Error{
        fmt::format("{} has format {}, from a newer Gatehouse; this one knows format {}. Upgrade Gatehouse",
                    path, format, kLogFormat),
        Fault::Failed, ENOTSUP});
}

} // namespace gatehouse::audit
