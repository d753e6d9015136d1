#include "broker/audit/page_scrub.h"

#include <sqlite3.h>

#include <algorithm>

// The layout of a page is that of "B-tree Pages" in SQLite's file format.
namespace gatehouse::audit {
namespace {

constexpr char kTableLeaf = 0x0d;
constexpr std::size_t kCellCountAt = 3;
constexpr std::size_t kContentStartAt = 5;
constexpr std::size_t kLeafHeaderBytes = 8;
constexpr int kSmallestPage = 512;
constexpr std::size_t kLargestPage = 65536; ///< An offset of this size is written as 0.

/// Overflow and free-list pages start with a page number, which up to here cannot be taken for a leaf's mark.
/// That is 832 GiB. The first page starts with 'S', and a pointer map with a byte below 6.
constexpr std::int64_t kMostPages = (std::int64_t{kTableLeaf} << 24) - 1;

std::size_t twoBytesAt(std::string_view page, std::size_t at) {
    return std::size_t{static_cast<unsigned char>(page[at])} << 8 | static_cast<unsigned char>(page[at + 1]);
}

/// SQLite's own way to use a file, but for xWrite. The write-ahead file, whose frames have checksums, is
/// another file and keeps the plain one.
struct ScrubbingMethods : sqlite3_io_methods {
    explicit ScrubbingMethods(const sqlite3_io_methods& plain)
        : sqlite3_io_methods(plain), plainWrite(std::exchange(xWrite, write)) {}

    static int write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
        const auto pass = static_cast<const ScrubbingMethods*>(file->pMethods)->plainWrite;
        const std::string_view page(static_cast<const char*>(bytes), size);
        if (size < kSmallestPage || page.front() != kTableLeaf) return pass(file, bytes, size, offset);

        const std::size_t from = kLeafHeaderBytes + 2 * twoBytesAt(page, kCellCountAt);
        const std::size_t contentStart = twoBytesAt(page, kContentStartAt);
        const std::size_t to = std::min(contentStart == 0 ? kLargestPage : contentStart, page.size());
        std::string scrubbed(page);
        if (from < to) scrubbed.replace(from, to - from, to - from, '\0');
        return pass(file, scrubbed.data(), size, offset);
    }

    decltype(sqlite3_io_methods::xWrite) plainWrite;
};

} // namespace

Result<> scrubPagesOf(Database& database) {
    const auto mostPages = TRY(database.integer(fmt::format("PRAGMA max_page_count = {}", kMostPages)));
    if (mostPages != kMostPages) return fail("it is larger than 832 GiB; move it away to start a new one");
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database.handle(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    if (!file || !file->pMethods) return fail("SQLite does not give access to its file");
    static const ScrubbingMethods methods(*file->pMethods);
    file->pMethods = &methods;
    return {};
}

} // namespace gatehouse::audit
