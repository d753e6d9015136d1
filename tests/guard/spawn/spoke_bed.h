#pragma once

#include "tests/support/scenes.h"

namespace gatehouse::test {

/// The agent "helper" is bash, so its task is a script. "reader" is the same, and may not write.
class SpokeBed : public Testbed {
public:
    /// Spawning is allowed, and `more` follows that in the policy.
    explicit SpokeBed(std::string_view more = {});

    static std::string agents();

    /// As `gatehouse status` has them.
    json::array sessions() const;
    void awaitSessions(std::size_t count) const;
};

/// The arguments of spawn_agent: `handed`, with the agent "helper" unless it names another.
json::object taskOf(std::string_view script, json::object handed = {});

std::string answerOf(const ToolResult& result);

/// A line of bash that sends one request to `gatehouse mcp`, and prints the reply.
std::string innerRequest(std::string_view method, json::object params = {});
std::string innerCall(std::string_view tool, json::object arguments);

} // namespace gatehouse::test
