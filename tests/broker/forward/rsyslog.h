#pragma once

#include "tests/support/servers.h"

namespace gatehouse::test {

/// A real rsyslog as logs.test, with the configuration of docs/reference/export.md on ports of its own.
class Rsyslog : public LoopbackServer {
public:
    /// Whether there is one that may read a test's folder.
    static bool canRun();

    Rsyslog();

    void launch();
    void signal(int number) const { m_daemon->process().signal(number); }
    void end(int signal);

    std::string url(bool isTls, std::string_view name = "logs.test") const;

    /// A [network] table that finds logs.test, and alias.test, for which it has no certificate.
    std::string networkTable(bool isTrusted = true) const;

    /// In the default template. "traditional.log" has the same.
    std::string file() const { return path("gatehouse.log"); }

    /// Each event that it has whole, once, in order and as `gatehouse log --json` prints them.
    std::string events() const;

private:
    int m_tcpPort = 0;
    int m_tlsPort = 0;
    std::optional<RunningCommand> m_daemon;
};

} // namespace gatehouse::test
