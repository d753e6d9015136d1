#include "broker/stage/watcher.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"

#include <dirent.h>
#include <linux/magic.h>
#include <sys/inotify.h>
#include <sys/vfs.h>

#include <algorithm>

namespace gatehouse::stage {
namespace {

// The user's editors and file managers draw on the same small allowances.
constexpr int kMaxWatchers = 48;
constexpr std::size_t kMaxWatchedFolders = 50'000;
std::atomic<int> watchersInUse = 0;

/// Changes made on another machine raise no event here.
bool mayChangeElsewhere(const Fd& folder) {
    constexpr unsigned long kRemote[] = {NFS_SUPER_MAGIC,  CIFS_SUPER_MAGIC, SMB2_SUPER_MAGIC,
                                         FUSE_SUPER_MAGIC, CEPH_SUPER_MAGIC, V9FS_MAGIC,
                                         AFS_FS_MAGIC};
    struct statfs system{};
    return ::fstatfs(folder.get(), &system) != 0 ||
           std::ranges::count(kRemote, static_cast<unsigned long>(system.f_type)) > 0;
}

/// The kernel's name for a file that was made without one, which an overlay's copy of a file may keep.
bool isAnonymous(std::string_view name) {
    return name.starts_with('#') && name.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

} // namespace

Watcher::Watcher() {
    if (++watchersInUse <= kMaxWatchers) m_events.reset(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK));
}

Watcher::~Watcher() {
    --watchersInUse;
}

Result<> Watcher::add(const Fd& folder, const std::string& path) {
    if (!isWorking()) return {};
    constexpr unsigned kEvents =
        IN_CREATE | IN_DELETE | IN_MOVE | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_ONLYDIR;
    const int watch = ::inotify_add_watch(m_events.get(), pathOf(folder).c_str(), kEvents);
    if (watch < 0 && errno == EACCES) return systemError("watch", path);
    // A folder that was moved has its old number, and so gets its new path here.
    if (watch >= 0) m_folders[watch] = path;
    if (watch < 0 || m_folders.size() > kMaxWatchedFolders) giveUp();
    return {};
}

void Watcher::giveUp() {
    m_events.reset();
    m_folders = {};
}

Touched Watcher::take() {
    // A process that writes without pause must not keep us reading.
    constexpr int kMostReads = 64;
    Touched touched{.everything = !isWorking()};
    alignas(inotify_event) char buffer[32 * 1024];
    ssize_t size = 0;
    for (int reads = 0; isWorking() && (size = ::read(m_events.get(), buffer, sizeof buffer)) > 0; ++reads) {
        for (const char* next = buffer; next < buffer + size;) {
            const auto& event = *reinterpret_cast<const inotify_event*>(next);
            next += sizeof event + event.len;
            if (event.mask & IN_Q_OVERFLOW) touched.everything = true;
            if (event.mask & IN_IGNORED) m_folders.erase(event.wd);
            const auto folder = m_folders.find(event.wd);
            if (folder == m_folders.end() || event.len == 0) continue;
            if (isAnonymous(event.name)) touched.paths[folder->second] = Reach::Below;
            Reach& reach = touched.paths[joinPath(folder->second, event.name)];
            if (event.mask & (IN_CREATE | IN_DELETE | IN_MOVE)) reach = Reach::Below;
        }
        if (reads == kMostReads) return {.everything = true};
    }
    return touched;
}

void TreeWatcher::start() {
    if (m_walk.joinable()) return;
    m_walk = std::jthread([this](const std::stop_token& stop) {
        m_watcher.emplace();
        const auto root = openNoLinks(m_root, O_PATH | O_DIRECTORY);
        if (!root || mayChangeElsewhere(*root))
            m_watcher->giveUp();
        else
            watchBelow(*root, "", "", stop);
        m_isReady = true;
    });
}

Touched TreeWatcher::take() {
    if (!m_isReady) return {.everything = true};
    Touched touched = m_watcher->take();
    if (touched.everything && m_watcher->isWorking()) {
        // Events were lost, and new folders may be among them.
        m_walk = {};
        m_isReady = m_wasReady = false;
        start();
        return touched;
    }
    if (const auto root = touched.paths.empty() ? Result<Fd>() : openNoLinks(m_root, O_PATH | O_DIRECTORY);
        root && *root)
        for (const auto& [path, reach] : touched.paths)
            if (reach == Reach::Below) watchBelow(*root, path, path, {});
    // Whatever happened during the walk may have come before its folder's watch.
    if (!std::exchange(m_wasReady, true)) touched.everything = true;
    return touched;
}

void TreeWatcher::watchBelow(const Fd& parent, const std::string& name, const std::string& path,
                             const std::stop_token& stop) {
    auto folder = openBeneath(parent, name, O_RDONLY | O_DIRECTORY);
    if (!folder || stop.stop_requested() || !m_watcher->isWorking() || !m_watcher->add(*folder, path)) return;
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(::fdopendir(::fcntl(folder->get(), F_DUPFD_CLOEXEC, 0)),
                                                      ::closedir);
    if (!listing) return m_watcher->giveUp();
    while (const dirent* entry = ::readdir(listing.get())) {
        const std::string_view child = entry->d_name;
        if ((entry->d_type == DT_DIR || entry->d_type == DT_UNKNOWN) && child != "." && child != "..")
            watchBelow(*folder, entry->d_name, joinPath(path, child), stop);
    }
}

} // namespace gatehouse::stage
