#pragma once

#include "sandbox/line.h"
#include "sandbox/worker/notification.h"

namespace gatehouse::sandbox {

/// Leads a call's connections to the broker. A sandbox has no route, so what this misses goes nowhere.
///
/// It connects the program's socket to a listener of its own. A listener at the very port that the program
/// named would clash with the session's servers, and could not tell one call's connections from another's.
class Connections {
public:
    explicit Connections(Channel line) : m_line(std::move(line)) {}

    int fd() const { return m_line.fd(); }

    void connect(const Notification& call);
    void listen(const Notification& call) const;

    /// Call when fd() is readable.
    void takeRelease();

    /// Lets each waiting connect() that has a signal to handle succeed. Its data still waits for the broker.
    void releaseSignalled();

private:
    void connectTcp(const Notification& call, const SocketName& destination);
    void connectUnix(const Notification& call, Outlet outlet) const;

    Channel m_line;
    Fd m_listener; ///< Made for the first connection.
    std::map<Hold, Notification> m_held;
    Hold m_lastHold = 0;
};

} // namespace gatehouse::sandbox
