#include "broker/audit/journal.h"

#include "sandbox/os/files.h"

#include <sqlite3.h>

namespace gatehouse::audit {
namespace {

constexpr int kPagesToTidy = 512;
constexpr int kPagesWhenFull = 1000;
constexpr off_t kPageBytes = 4096;
constexpr off_t kReservedBytes = (kPagesWhenFull + 64) * kPageBytes;
constexpr int kClosingMilliseconds = 200;
constexpr int kPurgingMilliseconds = 25;

/// Syncing a file that grew also syncs the file system's own journal. fallocate() would not spare us that.
Result<> extendWithZeros(const std::string& path) {
    // SQLite takes no lock on this file, so closing a descriptor of it drops none.
    const Fd file = TRY(openFile(path, O_WRONLY | O_APPEND | O_NOFOLLOW));
    const std::string zeros(kPageBytes, '\0');
    for (off_t size = TRY(statusOf(file)).st_size; size < kReservedBytes; size += kPageBytes)
        TRY(writeAll(file.get(), zeros));
    return check(::fdatasync(file.get()), "save", path);
}

} // namespace

Result<> checkPages(Database& database) {
    const std::string finding = TRY(database.text("PRAGMA quick_check(1)")).value_or("");
    if (finding == "ok") return {};
    return damage(fmt::format("its pages do not fit together ({})", finding.substr(finding.rfind('\n') + 1)));
}

Journal::Journal(Database& database) : m_database(database) {
    // This replaces SQLite's own hook, which would copy the file in the middle of some caller's commit.
    const auto notePages = [](void* journal, sqlite3*, const char*, int pages) {
        static_cast<Journal*>(journal)->m_pages = pages;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(m_database.handle(), notePages, this);
    sqlite3_db_config(m_database.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
    // Gives back what one huge commit took.
    std::ignore =
        m_database.script(fmt::format("PRAGMA journal_size_limit = {}", 2 * kReservedBytes).c_str());
}

Journal::~Journal() {
    sqlite3_wal_hook(m_database.handle(), nullptr, nullptr);
    if (!checkForDamage()) {
        sqlite3_db_config(m_database.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
        return;
    }
    sqlite3_busy_timeout(m_database.handle(), kClosingMilliseconds);
    sqlite3_wal_checkpoint_v2(m_database.handle(), "main", SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
}

Result<> Journal::checkForDamage() {
    if (m_damage) return Failure(*m_damage);
    const FileStamp stamp = readStamp();
    if (stamp == m_ownStamp) return {};
    sqlite3_db_release_memory(m_database.handle()); // cached pages would hide it
    Result<> checked = checkPages(m_database);
    if (checked)
        m_ownStamp = stamp;
    else if (checked.error().code == kDamaged)
        noteDamage(checked.error());
    return checked;
}

FileStamp Journal::readStamp() const {
    return FileStamp::at(sqlite3_db_filename(m_database.handle(), "main"));
}

bool Journal::wantsTidying() const {
    return !m_reserved || m_pages >= kPagesToTidy;
}

bool Journal::isFull() const {
    return m_pages >= kPagesWhenFull;
}

void Journal::tidy() {
    const bool wasReserved = std::exchange(m_reserved, true);
    m_pages = 0;
    if (!checkForDamage()) return;
    if (!wasReserved) std::ignore = reserveSpace();
    sqlite3_wal_checkpoint_v2(m_database.handle(), "main", SQLITE_CHECKPOINT_PASSIVE, nullptr, nullptr);
    m_ownStamp = readStamp();
}

Result<> Journal::purge() {
    TRY(checkForDamage());
    sqlite3_busy_timeout(m_database.handle(), kPurgingMilliseconds);
    const auto wasBusy = m_database.integer("PRAGMA wal_checkpoint(TRUNCATE)");
    sqlite3_busy_timeout(m_database.handle(), kBusyMilliseconds);
    m_ownStamp = readStamp();
    if (!wasBusy) return Failure(wasBusy.error());
    if (*wasBusy != 0)
        return Failure(Error{"another program is in the middle of reading the log", Fault::Failed, EBUSY});
    // A cached page is not scrubbed, and its next change would write it out again.
    sqlite3_db_release_memory(m_database.handle());
    m_pages = 0;
    m_reserved = false;
    return {};
}

Result<> Journal::reserveSpace() {
    TRY(m_database.run("BEGIN IMMEDIATE")); // nobody else may append meanwhile
    auto extended = extendWithZeros(sqlite3_filename_wal(sqlite3_db_filename(m_database.handle(), "main")));
    TRY(m_database.run("ROLLBACK"));
    return extended;
}

} // namespace gatehouse::audit
