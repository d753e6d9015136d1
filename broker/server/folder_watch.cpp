#include "broker/server/folder_watch.h"

#include "sandbox/os/paths.h"

#include <sys/inotify.h>

namespace gatehouse::server {

FolderWatch::FolderWatch(const protocol::Home& home) : m_events(::inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) {
    for (const std::string& folder : {home.state, home.config, parentOf(home.adminPolicy)})
        ::inotify_add_watch(m_events.get(), folder.c_str(),
                            IN_CLOSE_WRITE | IN_MOVE | IN_DELETE | IN_MOVE_SELF);
}

void FolderWatch::clear() const {
    char buffer[4096];
    while (::read(m_events.get(), buffer, sizeof buffer) > 0) {
    }
}

} // namespace gatehouse::server
