#pragma once

#include "tests/support/testbed.h"

#include <deque>

namespace gatehouse::test {

/// The answer to a tools/call.
struct ToolResult {
    std::string text;   ///< Its text content, or the message of a JSON-RPC error.
    json::object facts; ///< Its structuredContent.
    bool isError = false;
    std::optional<std::int64_t> errorCode; ///< Set for a JSON-RPC error, as isError is.
    json::object reply;                    ///< The whole message.

    std::string call() const { return textAt(facts, "call"); }
    bool refused() const { return flagAt(facts, "refused"); }

    // For run_command.
    std::string out() const { return textAt(facts, "stdout"); }
    std::string err() const { return textAt(facts, "stderr"); }
    std::int64_t exitCode() const { return integerAt(facts, "exit_code").value_or(-1); }
};

struct McpOptions {
    std::string agent = "default";
    std::string workspace; ///< The test bed's, if empty.
    Environment variables;
    std::string revision = "2025-11-25"; ///< For the handshake. If empty, the test speaks first.
    std::vector<std::string> wrapper;    ///< Arguments before "mcp", to start it in a sandbox.
    std::string only;                    ///< For --only.
    json::object capabilities;           ///< For the handshake.
    std::vector<std::string> program;    ///< Another server, which is started in Gatehouse's place.
};

/// A client of a real `gatehouse mcp`: one session.
class McpClient {
public:
    using RequestId = std::int64_t;

    explicit McpClient(const Testbed& bed, const McpOptions& options = {});

    ToolResult call(std::string_view tool, json::object arguments = {});

    /// run_command, with `more` as its other arguments.
    ToolResult run(std::string_view command, json::object more = {});

    // For calls that wait, or that run side by side.
    RequestId start(std::string_view tool, json::object arguments = {});
    ToolResult finish(RequestId id);
    void cancel(RequestId id);

    /// Sends any request, and gives its whole reply.
    json::object request(std::string_view method, json::object params = {});
    RequestId startRequest(std::string_view method, json::object params = {});
    json::object awaitReply(const json::value& id);
    json::object awaitNotification(std::string_view method);

    /// Answers the server's next request of this method, once there is one, and gives that request.
    json::object respondTo(std::string_view method, json::object result);

    /// The result of the handshake.
    const json::object& greeting() const { return m_greeting; }

    void sendLine(std::string_view line);
    void sendBytes(std::string_view bytes);

    /// The oldest message that nothing has taken yet, once there is one.
    json::value nextMessage();

    /// Messages that came while others were awaited.
    const std::deque<json::value>& untaken() const { return m_messages; }

    /// Ends the server's input, reads all that it still says, and gives its exit status.
    int close();

    RunningCommand& server() { return *m_server; }

private:
    json::value take(const std::function<bool(const json::value&)>& isWanted);
    bool receive();

    Fd m_toServer;
    Fd m_fromServer;
    std::optional<RunningCommand> m_server;
    std::string m_partialLine;
    std::deque<json::value> m_messages;
    json::object m_greeting;
    RequestId m_lastId = 0;
};

} // namespace gatehouse::test
