#pragma once

#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

#include <algorithm>

// The servers that these tests put behind the gateway.
namespace gatehouse::test {

inline std::string nodeProgram() {
    return QStandardPaths::findExecutable("node").toStdString();
}

/// Empty if they can run.
inline std::string whyNoOfficialServers() {
    if (nodeProgram().empty()) return "Node is not installed";
    if (::access(RELAY_FOLDER "/servers/node_modules", F_OK) != 0)
        return "the official servers are not installed: run `npm ci` in tests/e2e/relay/servers";
    return {};
}

inline std::vector<std::string> officialServer(std::string_view name) {
    return {nodeProgram(),
            fmt::format("{}/servers/node_modules/@modelcontextprotocol/server-{}/dist/index.js", RELAY_FOLDER,
                        name)};
}

/// One [servers.NAME] table. `more` holds further keys.
inline std::string serverTable(std::string_view name, const std::vector<std::string>& command,
                               std::string_view more = {}) {
    return fmt::format("[servers.{}]\ncommand = {}\nread = ['{}']\n{}\n", name,
                       json::serialize(toJson(command)), RELAY_FOLDER, more);
}

inline std::string allowingAllCalls() {
    return "version = 1\n" + rule("tool.call", "*__*", "allow");
}

/// These tests write JSON with single quotes, since moc cannot read raw strings.
inline std::string asJson(std::string_view text) {
    std::string converted(text);
    std::ranges::replace(converted, '\'', '"');
    return converted;
}

inline json::object parsed(std::string_view text) {
    return must(parseObject(asJson(text)));
}

/// Has scripted.js as the server "play".
class ScriptedBed : public Testbed {
public:
    explicit ScriptedBed(const std::string& start = allowingAllCalls()) {
        writePolicy(start + serverTable("play", {nodeProgram(), RELAY_FOLDER "/scripted.js"}));
    }
};

/// The params of a call that has scripted.js take these steps.
inline json::object performing(std::string_view steps) {
    return parsed(fmt::format("{{'name':'play__perform','arguments':{{'steps':[{}]}}}}", steps));
}

/// The responses that scripted.js got to its questions, from the reply to such a call.
inline json::array responsesIn(const json::object& reply) {
    const json::object& facts = objectAt(objectAt(reply, "result"), "structuredContent");
    if (!facts.contains("responses")) must<void>(fail("the call failed: {}", json::serialize(reply)));
    return arrayAt(facts, "responses");
}

inline std::optional<std::int64_t> errorCodeOf(const json::value& response) {
    return integerAt(objectAt(response.as_object(), "error"), "code");
}

using JsonPair = std::pair<json::value, json::value>;

} // namespace gatehouse::test

/// Compares JSON, in which the order of keys does not count.
#define COMPARE_JSON(actual, expected)                                                                       \
    do {                                                                                                     \
        const auto [got, wanted] = ::gatehouse::test::JsonPair(actual, expected);                            \
        if (got != wanted)                                                                                   \
            QCOMPARE(::gatehouse::json::serialize(got), ::gatehouse::json::serialize(wanted));               \
    } while (false)
