#include "sandbox/worker/lookout.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <sys/syscall.h>

#include <climits>

namespace gatehouse::sandbox {
namespace {

constexpr std::size_t kBatchBytes = 12 * 1024; // most then fit in a message without a memory file
constexpr std::size_t kBytesAroundSighting = 64;
constexpr std::size_t kMostToldBytes = 4 * 1024 * 1024;
constexpr std::chrono::minutes kRetellAfter(1);
constexpr std::size_t kLongestProgramPath = 256;

struct statx examine(const Fd& place) {
    struct statx status{};
    ::statx(place.get(), "", AT_EMPTY_PATH, STATX_TYPE | STATX_INO | STATX_MNT_ID, &status);
    return status;
}

/// The supervisor has the command's user and mounts, so the kernel's answer to it holds for both.
int obstacleTo(const Fd& place, int access) {
    return ::syscall(SYS_faccessat2, place.get(), "", access, AT_EMPTY_PATH | AT_EACCESS) == 0 ? 0 : errno;
}

int accessFor(const FileCall& meant) {
    switch (meant.how) {
    case Handling::Write: return W_OK;
    case Handling::ReadWrite: return R_OK | W_OK;
    case Handling::Exec: return X_OK;
    default: return meant.openFlags & O_PATH ? F_OK : R_OK;
    }
}

Result<Fd> folderOf(const Notification& call, PathArgument path) {
    const int folder = path.folderIn(call);
    if (folder == AT_FDCWD) return openFile(fmt::format("/proc/{}/cwd", call.thread()), O_PATH);
    auto opened = openFile(fmt::format("/proc/{}/fd/{}", call.thread(), folder), O_PATH);
    // A process that is not dumpable closes that folder.
    return opened ? std::move(opened) : call.descriptorAt(*path.folder);
}

} // namespace

Lookout::Lookout(const Channel& broker, Tracing tracing, Channel firstProgram)
    : m_broker(broker),
      m_tracing(tracing),
      m_firstProgram(std::move(firstProgram)),
      m_root(tracing == Tracing::Off ? -1 : ::open("/", O_PATH | O_CLOEXEC)) {}

void Lookout::see(const Notification& call, const FileCall& meant) {
    if (m_tracing == Tracing::Off || (meant.givesNewName() && m_tracing != Tracing::All)) return;
    if (meant.openFlags & O_DIRECTORY) return; // by openat2; the filter passes the others
    auto found = locate(call, meant.path, meant);
    if (!found) return;
    if (meant.givesNewName()) return seeNewName(call, meant, std::move(*found));
    seeOpen(call, meant, std::move(*found));
}

void Lookout::report() {
    if (m_gathered.list.empty() && m_gathered.unread == 0) return;
    // If the broker has gone, the supervisor hears of it next and ends the command.
    std::ignore = m_broker.send(toJson(std::exchange(m_gathered, {})));
    m_gatheredBytes = 0;
}

std::optional<std::string> Lookout::textOf(const Notification& call, PathArgument path) {
    if (m_firstProgram.fd() >= 0) {
        const Channel told = std::exchange(m_firstProgram, {});
        const auto first = waitReadable(told.fd(), {}) ? told.receive() : fail("it has not said");
        if (first) return textAt(first->body, "program");
    }
    std::string bytes = call.bytesAt(path.text, PATH_MAX);
    if (const std::size_t end = bytes.find('\0'); end != std::string::npos) {
        bytes.resize(end);
        return bytes;
    }
    // The kernel too refuses a null pointer, and a path of that length.
    m_gathered.unread += call.argument(path.text) != 0 && bytes.size() < PATH_MAX && call.isWaiting();
    return std::nullopt;
}

std::optional<Destination> Lookout::locate(const Notification& call, PathArgument path,
                                           const FileCall& meant) {
    auto text = textOf(call, path);
    if (!text || (text->empty() && !meant.mayNameDescriptor)) return std::nullopt;
    const bool isRelative = !text->starts_with('/') || meant.startIsRoot;
    const Result<Fd> folder = isRelative ? folderOf(call, path) : Result<Fd>();
    if (!folder) {
        m_gathered.unread += folder.error().code != EBADF && call.isWaiting();
        return std::nullopt;
    }
    Destination found = lookUp(isRelative ? *folder : m_root,
                               {std::move(*text), call.thread(), meant.followsLastLink, meant.startIsRoot});
    if (!found.path.empty() && !isWithin(found.path, "/proc")) return found;
    // Pipes and sockets have no path either, and are no loss.
    const bool isLost =
        found.path.empty()
            ? found.error != 0 || S_ISREG(examine(found.place).stx_mode)
            : found.error == EACCES && isWithin(found.path, fmt::format("/proc/{}/fd", call.thread()));
    m_gathered.unread += isLost;
    return std::nullopt;
}

void Lookout::seeOpen(const Notification& call, const FileCall& meant, Destination found) {
    Sighting seen{.how = meant.how,
                  .path = std::move(found.path),
                  .links = std::move(found.links),
                  .error = found.error,
                  .creates = found.error != 0 && (meant.openFlags & O_CREAT)};
    struct statx status{};
    if (found.error == 0) {
        if ((meant.openFlags & O_CREAT) && (meant.openFlags & O_EXCL)) return;
        seen.error = obstacleTo(found.place, accessFor(meant));
    } else if (seen.creates && found.lacksOnlyLast) {
        seen.error = obstacleTo(found.place, W_OK);
    }
    if (seen.error == 0) {
        if (m_tracing != Tracing::All) return;
        status = examine(found.place);
        if (!seen.creates && !S_ISREG(status.stx_mode)) return;
    } else if (seen.error != ENOENT && seen.error != EACCES && seen.error != EROFS) {
        return;
    }
    if (isNews(seen, status.stx_ino)) add(call, std::move(seen));
}

void Lookout::seeNewName(const Notification& call, const FileCall& meant, Destination from) {
    if (from.error != 0) return;
    const auto to = locate(call, meant.to, {.followsLastLink = false});
    if (!to || !(to->error == 0 ? meant.replaces : to->lacksOnlyLast)) return;
    const struct statx source = examine(from.place);
    const struct statx target = examine(to->place);
    // Between mounts it fails, and `mv` opens the file to copy it.
    if (source.stx_mnt_id != target.stx_mnt_id || obstacleTo(to->place, W_OK) == EROFS) return;
    add(call, {.how = meant.how,
               .path = from.path,
               .links = std::move(from.links),
               .to = to->path,
               .isFolder = S_ISDIR(source.stx_mode)});
    if (meant.exchanges && to->error == 0)
        add(call,
            {.how = meant.how, .path = to->path, .to = from.path, .isFolder = S_ISDIR(target.stx_mode)});
}

/// The inode makes it news again once another file has been moved to that path.
bool Lookout::isNews(const Sighting& seen, std::uint64_t inode) {
    const auto now = std::chrono::steady_clock::now();
    if (m_toldBytes > kMostToldBytes || now - m_toldSince > kRetellAfter) {
        m_told.clear();
        m_toldBytes = 0;
        m_toldSince = now;
    }
    std::string key = fmt::format("{} {} {} {}", nameOf(seen.how), seen.error, inode, seen.path);
    for (const std::string& link : seen.links)
        key.append(1, '\0').append(link);
    const std::size_t size = key.size() + kBytesAroundSighting;
    const bool isNew = m_told.insert(std::move(key)).second;
    if (isNew) m_toldBytes += size;
    return isNew;
}

void Lookout::add(const Notification& call, Sighting seen) {
    // Until its first exec, a command's process is a copy of the supervisor, and has no program to name.
    seen.program = readLink(AT_FDCWD, fmt::format("/proc/{}/exe", call.thread()))
                       .value_or("")
                       .substr(0, kLongestProgramPath);
    m_gatheredBytes += kBytesAroundSighting + seen.path.size() + seen.to.size() + seen.program.size();
    for (const std::string& link : seen.links)
        m_gatheredBytes += link.size();
    m_gathered.list.push_back(std::move(seen));
    if (m_gatheredBytes >= kBatchBytes) report();
}

} // namespace gatehouse::sandbox
