#pragma once

#include "tests/support/scenes.h"
#include "tests/support/servers.h"

namespace gatehouse::test {

/// An MCP server on the official SDK, over HTTP and HTTPS, as remote.test and other.test:
///
///     /mcp                 replies in streams that can be resumed, and has a GET stream
///     /json                replies in JSON, and answers a GET with 404
///     /escaping            likewise, but each tool echoes Authorization, with "/" written "\/"
///     /stateless           the stateless revision, with `echo` and `wait`
///     /moved, /loop, /away 307 to /mcp; to itself; to other.test
///     /locked, /page       401; a web page
///
/// Its tools are these, and those given to offer(), which say "done":
///
///     echo {text}, bytes {size}, whoami   the text; so many bytes; the request's headers
///     wait                                notes "waiting", and then "cancelled"
///     gather {count}                      returns once that many calls of it are open
///     ping, poll                          pings the client first; closes its stream first
///     announce {unheard}                  says that the tools have changed, having closed the GET stream
///     forget {hang_up}                    forgets every session, and closes the GET stream
class RemoteServer : public LoopbackServer {
public:
    static constexpr const char* kMissing = "the SDK is not installed: run `npm ci` in tests/e2e/sdk";
    static bool isInstalled();

    RemoteServer();

    /// Forgets what it has seen and offered.
    void clear() const;

    /// `tools` is JSON: the definitions, with commas between them.
    void offer(std::string_view tools) const;

    std::string https(std::string_view route = "/mcp", std::string_view name = "remote.test") const;
    std::string http(std::string_view route = "/mcp", std::string_view name = "remote.test") const;
    std::string networkTable() const;

    /// The headers of each request with that HTTP verb or MCP method, by lower-case name.
    std::vector<json::object> headersOf(std::string_view verbOrMethod) const;
};

/// A test bed whose policy has that server as `far`.
class RemoteBed : public Testbed {
public:
    /// `more` holds further keys of its table, and then rules.
    RemoteBed(const RemoteServer& server, std::string_view url, std::string_view more);

    /// `gatehouse secret set NAME OPTIONS…`
    void setSecret(std::string name, std::string value, std::vector<std::string> options = {}) const;
};

std::string allowFarTools();

} // namespace gatehouse::test
