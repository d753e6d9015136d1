#pragma once

#include "broker/loop/waiting.h"
#include "broker/protocol/home.h"
#include "sandbox/os/process.h"

namespace gatehouse::server {

/// Opens the console on the user's display, where one is known.
class Desktop {
public:
    Desktop(Loop& loop, protocol::Home home);

    /// Remembers a client's display. The broker may be older than the user's login.
    void learnFrom(const Environment& client);

    /// If the console that it last started still runs, that happens when it ends.
    void openConsole();

    /// Leaves a running console to the user.
    void close();

private:
    Environment display() const;
    Task<> reapConsole();

    Loop& m_loop;
    protocol::Home m_home;
    Environment m_display;
    std::optional<Process> m_console;
    Condition m_changed;
    bool m_wanted = false;
    bool m_closed = false;
};

} // namespace gatehouse::server
