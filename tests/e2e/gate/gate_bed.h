#pragma once

#include "tests/support/scenes.h"
#include "tests/support/servers.h"

namespace gatehouse::test {

/// A test bed whose policy finds a web server, and whose workspace has that server's ca.pem.
class GateBed : public Testbed {
public:
    explicit GateBed(std::string_view rules = {});

    /// Replaces all of the policy but its [network] table.
    void setRules(std::string_view rules) const;

    /// The command that runs a Python program, which may use these:
    ///
    ///     HTTP, HTTPS, RAW         the server's ports
    ///     dial(order, host, port)  a socket that has given the raw port of web.test that order
    ///     rest(socket)             all that it still gives, as text
    ///     ping(host, port)         "pong" after an exchange, or else the name of the error
    ///     outcome(function)        its value, or else the name of the error
    ///     wait_for(name)           returns once /tmp/NAME exists
    std::string python(std::string_view program) const;

    /// The first `count` net.closed events, once there are that many.
    std::vector<json::object> awaitClosed(std::size_t count = 1) const;

    /// The target of each request so far, with a space between them.
    std::string targetsAskedAbout() const;

    /// The access.decided events about the network.
    std::vector<json::object> decisions() const;

    // The id of the oldest.
    std::string sessionId() const;
    std::string grantId() const;

    const WebServer web{{"web.test", "other.test", "ssh.test"}};
};

/// A port of 127.0.0.1 that nothing else can take while `socket` is open, and that nothing listens on.
struct HeldPort {
    HeldPort();

    Fd socket;
    int number = 0;
};

/// Allows every port of the web server's names.
std::string allowTestHosts();

/// A call's notes, one to a line.
std::string notesOf(const ToolResult& result);

/// Runs a command, and answers the request that it raises.
ToolResult runAnswered(const Testbed& bed, McpClient& client, std::string_view command,
                       std::vector<std::string> words);

} // namespace gatehouse::test
