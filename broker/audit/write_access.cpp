#include "broker/audit/write_access.h"

#include "broker/protocol/text.h"
#include "sandbox/os/files.h"

#include <sys/file.h>
#include <unistd.h>

namespace gatehouse::audit {

Result<> checkWritable(const protocol::Home& home) {
    std::vector<std::string> mending{"chmod", "u+rw"};
    std::string first;
    // SQLite gives its side files the log's own mode, so they are often read-only too.
    for (const std::string& path :
         {home.state, home.logFile(), home.logFile() + "-wal", home.logFile() + "-shm"}) {
        if (::access(path.c_str(), R_OK | W_OK) == 0) continue;
        const int cause = errno;
        struct stat status{};
        if (::stat(path.c_str(), &status) != 0) continue;
        if (cause == EROFS)
            return fail("{} is on a disk that is mounted read-only; mount that for writing", path);
        if (cause == EPERM)
            return fail("{} is marked immutable; run `{}`", path,
                        protocol::shellLine({"sudo", "chattr", "-i", path}));
        if (status.st_uid != ::geteuid())
            return fail("{} belongs to another user; run `sudo chown {} {}`", path, ::geteuid(),
                        protocol::shellLine({path}));
        if (first.empty()) first = path;
        mending.push_back(path);
    }
    if (first.empty()) return {};
    return fail("{} is read-only; run `{}`", first, protocol::shellLine(mending));
}

Result<Fd> lockHome(const protocol::Home& home) {
    TRY(home.prepare());
    TRY(checkWritable(home));
    Fd lock = TRY(openFile(home.inState("broker.lock"), O_RDWR | O_CREAT, S_IRUSR | S_IWUSR));
    if (::flock(lock.get(), LOCK_EX | LOCK_NB) == 0) return lock;
    if (errno != EWOULDBLOCK) return systemError("lock", home.state);
    return Failure(
        Error{fmt::format("a broker is already running in {}; `gatehouse stop` ends it", home.state),
              Fault::Failed, EWOULDBLOCK});
}

} // namespace gatehouse::audit
