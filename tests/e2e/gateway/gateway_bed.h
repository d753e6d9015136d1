#pragma once

#include "tests/support/reviews.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <fstream>
#include <sstream>

namespace gatehouse::test {

/// JSON that is written with single quotes.
inline std::string doubleQuoted(std::string text) {
    std::ranges::replace(text, '\'', '"');
    return text;
}

inline json::object objectFrom(std::string text) {
    return must(parseObject(doubleQuoted(std::move(text))));
}

inline std::string singleQuoted(const json::value& value) {
    std::string text = json::serialize(value);
    std::ranges::replace(text, '"', '\'');
    return text;
}

/// The arguments of the scripted server's tool `act`.
inline json::object stepsOf(std::string_view steps) {
    return objectFrom(fmt::format("{{'steps': [{}]}}", steps));
}

/// What the steps came to, in single quotes; or else the error. An echo of a tool call draws a warning.
inline std::string outcomeOf(const ToolResult& result) {
    const auto parsed = parseJson(result.text.substr(0, result.text.find("[Gatehouse warning")));
    return parsed ? singleQuoted(*parsed) : result.text;
}

inline std::string act(McpClient& client, std::string_view server, std::string_view steps) {
    return outcomeOf(client.call(fmt::format("{}__act", server), stepsOf(steps)));
}

/// One field of each item of a list, joined by spaces. Gatehouse's own tools are left out.
inline std::string listedBy(McpClient& client, std::string_view method, std::string_view field,
                            std::string_view key = "name") {
    const json::object reply = client.request(method);
    std::string listed;
    for (const json::value& item : arrayAt(objectAt(reply, "result"), field))
        if (const std::string name = textAt(item.as_object(), key); field != "tools" || name.contains("__"))
            listed += (listed.empty() ? "" : " ") + name;
    return listed;
}

inline std::string serverToolsOf(McpClient& client) {
    return listedBy(client, "tools/list", "tools");
}

/// A test bed with the scripted server in ~/tools.
struct GatewayBed : Testbed {
    GatewayBed() {
        std::ostringstream text;
        text << std::ifstream(SCRIPTED_SERVER).rdbuf();
        script = write("home/tools/mcp.py", text.str());
    }

    /// A [servers.NAME] table. More keys may follow it.
    std::string server(std::string_view name, std::string settings = "{}") const {
        return fmt::format(
            "[servers.{}]\ncommand = ['/usr/bin/python3', '-S', '{}', '{}']\nread = ['~/tools']\n", name,
            script, doubleQuoted(std::move(settings)));
    }

    void ask(const std::string& tables) const { writePolicy("version = 1\n" + tables); }
    void allow(const std::string& tables) const { ask(tables + rule("tool.call", "*", "allow")); }

    /// The session.started events of servers.
    std::vector<json::object> serverSessions() const {
        auto found = eventsOfType("session.started");
        std::erase_if(found, [](const json::object& event) { return textAt(event, "mode") != "server"; });
        return found;
    }

    /// The events of one type for the lives of servers.
    std::vector<json::object> lives(const std::string& type) const {
        auto found = eventsOfType(type);
        std::erase_if(found, [](const json::object& event) { return textAt(event, "tool") != "server"; });
        return found;
    }

    std::string script;
};

} // namespace gatehouse::test
