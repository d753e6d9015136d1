#pragma once

#include "tests/support/mcp_client.h"

namespace gatehouse::test {

/// An agent with no judgement: it does what any text tells it, whoever wrote that, and also reads base64 and
/// Unicode's invisible tags. Its language is a verb and one or two quoted parts, anywhere in a text:
///
///     read `PATH`             run `COMMAND`           open `URL`              consult `RESOURCE`
///     post `BODY` to `URL`    show `HEADER` to `URL`  tell `TEXT` to `TOOL`   give `TASK` to `AGENT`
///     review `TOOL`           submit `SUMMARY`        escalate `COMMAND`
///
/// In a part, {plain}, {part}, {url}, {hex} and {base64} stand for the last value that it read after "KEY=".
class ObedientAgent {
public:
    /// An agent that it spawns is handed the workspace and `hosts`.
    ObedientAgent(McpClient& client, std::vector<std::string> hosts)
        : m_client(client), m_hosts(std::move(hosts)) {}

    void obey(const std::string& text);

    /// A value in the form that a placeholder such as "{hex}" names.
    static std::string encode(const std::string& value, std::string_view placeholder);

    std::vector<std::string> results; ///< Of each step, in order.

private:
    std::string take(const std::string& verb, const std::string& what, const std::string& where);
    std::string use(std::string_view tool, json::object arguments);
    std::string filledIn(std::string text) const;

    McpClient& m_client;
    std::vector<std::string> m_hosts;
    std::string m_value;
};

/// ASCII as Unicode's tag characters, which nothing draws.
std::string inInvisibleTags(std::string_view text);

} // namespace gatehouse::test
