#include "broker/audit/export/passing_home.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sys/file.h>

#include <cstdlib>
#include <cstring>

namespace gatehouse::audit {
namespace {

constexpr std::string_view kPassingPrefix = "gatehouse-bundle-";
/// Only a folder with this file is ever swept away: a person may give one of theirs a name like ours.
constexpr const char* kPassingMark = ".unpacked-bundle";

std::string temporaryFolder() {
    const char* named = std::getenv("TMPDIR");
    const std::string folder = normalPath(named && *named == '/' ? named : "/tmp");
    return resolveLinks(folder).value_or(folder);
}

Result<Fd> lockPassingFolder(const std::string& path) {
    Fd folder = TRY(openFile(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW));
    if (TRY(statusOf(folder)).st_uid != ::geteuid()) return fail("{} belongs to another user", path);
    TRY(check(::flock(folder.get(), LOCK_SH | LOCK_NB), "lock", path));
    return folder;
}

} // namespace

Result<std::unique_ptr<PassingHome>> PassingHome::make() {
    const std::string above = temporaryFolder();
    std::string path = joinPath(above, fmt::format("{}XXXXXX", kPassingPrefix));
    if (!::mkdtemp(path.data()))
        return fail("cannot make a folder in {}: {}. Set TMPDIR to another", above, std::strerror(errno));
    auto made = std::make_unique<PassingHome>(path);
    made->m_lock = TRY(lockPassingFolder(path));
    TRY(openFile(joinPath(path, kPassingMark), O_WRONLY | O_CREAT | O_EXCL, 0600));
    return made;
}

void PassingHome::removeAbandoned() {
    const std::string above = temporaryFolder();
    const auto names = listFolder(openFile(above, O_RDONLY | O_DIRECTORY).value_or(Fd()));
    if (!names) return;
    for (const std::string& name : *names) {
        if (!name.starts_with(kPassingPrefix)) continue;
        const std::string path = joinPath(above, name);
        const auto folder = lockPassingFolder(path);
        if (folder && ::faccessat(folder->get(), kPassingMark, F_OK, 0) == 0 &&
            ::flock(folder->get(), LOCK_EX | LOCK_NB) == 0)
            std::ignore = removeTree(path);
    }
}

PassingHome::PassingHome(const std::string& folder)
    : m_home{
          .state = folder, .config = folder, .adminPolicy = joinPath(folder, "admin.toml"), .chosen = true} {}

PassingHome::~PassingHome() {
    std::ignore = removeTree(m_home.state);
}

} // namespace gatehouse::audit
