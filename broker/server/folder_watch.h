#pragma once

#include "broker/protocol/home.h"
#include "sandbox/os/fd.h"

namespace gatehouse::server {

/// Hears when a policy file is saved, or the state folder is removed. It is a courtesy, which the kernel
/// may decline: calls read the policy for themselves.
class FolderWatch {
public:
    explicit FolderWatch(const protocol::Home& home);

    /// Readable when something has happened. Empty if nothing can be watched.
    const Fd& events() const { return m_events; }
    void clear() const;

private:
    Fd m_events;
};

} // namespace gatehouse::server
