#include "tests/support/mcp_client.h"

#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "tests/support/suite.h"

#include <poll.h>

namespace gatehouse::test {
namespace {

auto hasField(std::string_view key, const json::value& expected) {
    return [key, &expected](const json::value& message) {
        const json::value* field = message.is_object() ? message.get_object().if_contains(key) : nullptr;
        return field && *field == expected;
    };
}

} // namespace

McpClient::McpClient(const Testbed& bed, const McpOptions& options) {
    Pipe input = must(makePipe());
    Pipe output = must(makePipe());
    const std::string workspace = options.workspace.empty() ? bed.workspace() : options.workspace;
    Launch launch = bed.launch({"mcp", "--agent", options.agent, "--workspace", workspace},
                               {.variables = options.variables});
    launch.arguments.insert(launch.arguments.begin() + 1, options.wrapper.begin(), options.wrapper.end());
    if (!options.only.empty()) launch.arguments.insert(launch.arguments.end(), {"--only", options.only});
    if (!options.program.empty()) launch.arguments = options.program;
    launch.descriptors = {input.reader.get(), output.writer.get()};
    m_server.emplace(launch);
    input.reader.reset();
    output.writer.reset();
    m_toServer = std::move(input.writer);
    m_fromServer = std::move(output.reader);
    ::fcntl(m_toServer.get(), F_SETFL, O_NONBLOCK);

    if (options.revision.empty()) return;
    const json::object reply = request("initialize", {{"protocolVersion", options.revision},
                                                      {"capabilities", options.capabilities},
                                                      {"clientInfo", {{"name", "test"}, {"version", "1"}}}});
    if (!reply.contains("result")) must<void>(fail("the handshake failed: {}", json::serialize(reply)));
    m_greeting = objectAt(reply, "result");
    sendLine(R"({"jsonrpc":"2.0","method":"notifications/initialized"})");
}

ToolResult McpClient::call(std::string_view tool, json::object arguments) {
    return finish(start(tool, std::move(arguments)));
}

ToolResult McpClient::run(std::string_view command, json::object more) {
    more["command"] = command;
    return call("run_command", std::move(more));
}

McpClient::RequestId McpClient::start(std::string_view tool, json::object arguments) {
    return startRequest("tools/call", {{"name", tool}, {"arguments", std::move(arguments)}});
}

ToolResult McpClient::finish(RequestId id) {
    ToolResult answer{.reply = awaitReply(id)};
    const json::object& error = objectAt(answer.reply, "error");
    const json::object& result = objectAt(answer.reply, "result");
    answer.text = textAt(error, "message");
    answer.errorCode = integerAt(error, "code");
    answer.isError = answer.errorCode || flagAt(result, "isError");
    answer.facts = objectAt(result, "structuredContent");
    for (const json::value& part : arrayAt(result, "content"))
        answer.text += textAt(part.as_object(), "text");
    return answer;
}

void McpClient::cancel(RequestId id) {
    sendLine(json::serialize(json::object{
        {"jsonrpc", "2.0"}, {"method", "notifications/cancelled"}, {"params", {{"requestId", id}}}}));
}

json::object McpClient::request(std::string_view method, json::object params) {
    return awaitReply(startRequest(method, std::move(params)));
}

McpClient::RequestId McpClient::startRequest(std::string_view method, json::object params) {
    sendLine(json::serialize(json::object{
        {"jsonrpc", "2.0"}, {"id", ++m_lastId}, {"method", method}, {"params", std::move(params)}}));
    return m_lastId;
}

json::object McpClient::awaitReply(const json::value& id) {
    // The server's own requests have ids too.
    const auto isReply = [&](const json::value& message) {
        return hasField("id", id)(message) && !message.get_object().contains("method");
    };
    return take(isReply).as_object();
}

json::object McpClient::respondTo(std::string_view method, json::object result) {
    json::object asked = awaitNotification(method);
    sendLine(json::serialize(
        json::object{{"jsonrpc", "2.0"}, {"id", asked.at("id")}, {"result", std::move(result)}}));
    return asked;
}

json::object McpClient::awaitNotification(std::string_view method) {
    return take(hasField("method", json::value(method))).as_object();
}

void McpClient::sendLine(std::string_view line) {
    sendBytes(std::string(line) + '\n');
}

void McpClient::sendBytes(std::string_view bytes) {
    while (!bytes.empty()) {
        pollfd room{m_toServer.get(), POLLOUT, 0};
        if (TEMP_FAILURE_RETRY(::poll(&room, 1, static_cast<int>(Duration(kPatience).count()))) <= 0)
            must<void>(fail("the MCP server stopped reading"));
        const ssize_t count = ::write(m_toServer.get(), bytes.data(), bytes.size());
        if (count < 0) must<void>(fail("the MCP server has gone: {}", m_server->err()));
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
}

json::value McpClient::nextMessage() {
    return take([](const json::value&) { return true; });
}

int McpClient::close() {
    m_toServer.reset();
    while (receive()) {
    }
    return m_server->finish().status;
}

json::value McpClient::take(const std::function<bool(const json::value&)>& isWanted) {
    for (std::size_t seen = 0;; ++seen) {
        while (seen == m_messages.size())
            if (!receive()) must<void>(fail("the MCP server has gone: {}", m_server->err()));
        if (!isWanted(m_messages[seen])) continue;
        json::value message = std::move(m_messages[seen]);
        m_messages.erase(m_messages.begin() + static_cast<std::ptrdiff_t>(seen));
        return message;
    }
}

bool McpClient::receive() {
    if (!waitReadable(m_fromServer.get(), kPatience))
        must<void>(fail("the MCP server did not answer in time: {}", m_server->err()));
    char buffer[64 * 1024];
    const ssize_t count = TEMP_FAILURE_RETRY(::read(m_fromServer.get(), buffer, sizeof buffer));
    if (count <= 0) return false;
    std::string_view bytes(buffer, static_cast<std::size_t>(count));
    for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos;
         bytes.remove_prefix(end + 1)) {
        const std::string line = std::exchange(m_partialLine, {}).append(bytes.substr(0, end));
        if (!protocol::isUtf8(line)) must<void>(fail("the MCP server sent bytes that are not UTF-8"));
        m_messages.push_back(must(parseJson(line)));
    }
    m_partialLine += bytes;
    return true;
}

} // namespace gatehouse::test
