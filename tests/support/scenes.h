#pragma once

#include "tests/support/mcp_client.h"

// Steps that many end-to-end tests take.
namespace gatehouse::test {

/// One [[rules]] table. `more` holds further keys.
std::string rule(std::string_view capability, std::string_view match, std::string_view decision,
                 std::string_view more = {});

/// Answers the oldest request, once there is one, with `gatehouse consent WORDS… ID`, and gives that request.
protocol::ConsentRequest answerNext(const Testbed& bed, std::vector<std::string> words);

/// Makes a call, and answers the request that it raises.
ToolResult callAnswered(const Testbed& bed, McpClient& client, std::string_view tool, json::object arguments,
                        std::vector<std::string> words);

/// Starts a command in the background that prints "ready", waits for that, and gives its call.
std::string startReady(McpClient& client, std::string_view command);

/// The read_output of a call, once it has ended.
ToolResult awaitEnd(McpClient& client, const std::string& call);

/// How many processes on this machine have `text` among their arguments.
int processesWith(std::string_view text);

} // namespace gatehouse::test
