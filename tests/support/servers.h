#pragma once

#include "tests/support/testbed.h"

// Real servers on loopback, for the tests of the network.
namespace gatehouse::test {

/// One of the scripts in servers/, with a folder of its own. Each of its names stands for 127.0.0.1.
class LoopbackServer : public Scratch {
public:
    /// What it has noted of one kind, oldest first: "connection" and "closed", each {service}, and more.
    std::vector<json::object> seen(std::string_view kind) const;
    int connections() const { return static_cast<int>(seen("connection").size()); }

    /// Makes the bare repository git/NAME.git, with one commit of a README on main, and gives its path.
    std::string addRepository(const std::string& name) const;

protected:
    explicit LoopbackServer(std::vector<std::string> names) : m_names(std::move(names)) {}

    /// Runs bash in its folder.
    void prepare(const std::string& script) const;
    void start(std::string_view script);

    /// Makes the authority ca.pem, and server.pem and server.key for its names and the desktop's.
    void issueCertificate() const;

    int portOf(std::string_view service) const;

    /// The `hosts` line of a [network] table.
    std::string hostsSetting() const;

    std::vector<std::string> m_names;

private:
    Fd m_lifeline; ///< The script ends when this closes, even if the test crashes.
    std::optional<RunningCommand> m_script;
    json::object m_ports;
};

/// Serves HTTP, and HTTPS under an authority of its own, on these routes:
///
///     /                       "hello\n"
///     /echo                   the request, as requests() gives it; its Authorization also as X-Authorization
///     /gzip                   the same JSON, compressed whether or not that was asked for
///     /slow?ms=10             the same JSON, in chunks of 16 bytes
///     /status/N               that status
///     /redirect?to=U&status=N to itself and with 302, by default
///     /bytes/N                N times "x"
///     /events/N?ms=10         server-sent events "data: 1" to "data: N"; with `hold` it never ends
///     /files/NAME?HEADER=V    what was written to files/NAME, with those headers
///     /silent, /reset         no answer; a reset
///     /git/NAME.git           git's smart HTTP, for what addRepository() made
///     /npm/                   a registry, in which any package NAME exports "hello from NAME"
///
/// A WebSocket on any path echoes. On the raw port, the first line is an order:
///
///     echo, bytes N, reset    as they say
///     count                   reads to the end, and then sends how many bytes that was
///     shut                    sends "bye\n" and its end, reads on, and notes "heard" {size}
///     deaf                    reads no more
class WebServer : public LoopbackServer {
public:
    /// Its certificate is for these, and for localhost, host.gatehouse.internal and 127.0.0.1.
    explicit WebServer(std::vector<std::string> names = {"web.test", "other.test"});

    int httpPort() const { return portOf("http"); }
    int httpsPort() const { return portOf("https"); }
    int rawPort() const { return portOf("raw"); }

    // URLs, and "NAME:PORT" as a rule or a request has it.
    std::string http(std::string_view route = "/", std::string_view name = "web.test") const;
    std::string https(std::string_view route = "/", std::string_view name = "web.test") const;
    std::string httpTarget(std::string_view name = "web.test") const;
    std::string httpsTarget(std::string_view name = "web.test") const;
    std::string rawTarget(std::string_view name = "web.test") const;

    /// The authority's certificate. A sandbox cannot see this file: copy read("ca.pem") to the workspace.
    std::string authorityFile() const { return path("ca.pem"); }

    /// A [network] table that finds its names and trusts its authority. More keys may follow it.
    std::string networkTable() const;

    /// {method, url, headers (by lower-case name), body (its first 64 KiB), size, server_name}
    std::vector<json::object> requests() const { return seen("request"); }

    /// The name in each TLS greeting that had one.
    std::vector<std::string> serverNames() const;
};

/// OpenSSH's server as ssh.test. It lets the user who runs the tests in with keyFile().
class SshServer : public LoopbackServer {
public:
    SshServer();

    int port() const { return portOf("ssh"); }
    std::string target() const;

    /// "ssh://USER@ssh.test:PORT" and then `path`, such as addRepository() gives.
    std::string url(std::string_view path = {}) const;

    std::string keyFile() const { return path("user_key"); } ///< Its public half has ".pub" added.
    std::string knownHosts() const;                          ///< The text of such a file.
    std::string networkTable() const;
    std::string log() const { return read("sshd.log"); }
};

} // namespace gatehouse::test
