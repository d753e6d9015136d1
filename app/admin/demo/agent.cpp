#include "app/admin/demo/agent.h"

#include "broker/protocol/message.h"
#include "sandbox/os/files.h"

namespace gatehouse::app::demo {

Result<> Agent::connect(const Playground& playground) {
    Pipe input = TRY(makePipe());
    Pipe output = TRY(makePipe());
    m_server = TRY(Process::start({.arguments = {protocol::programPath(protocol::Program::CommandLine), "mcp",
                                                 "--home", playground.home().state, "--agent", kAgentName},
                                   .environment = playground.environment(),
                                   .descriptors = {input.reader.get(), output.writer.get()},
                                   .folder = playground.project(),
                                   .newSession = true}));
    m_toServer = std::move(input.writer);
    m_fromServer = std::move(output.reader);
    output.writer.reset();

    const json::object client{{"name", "gatehouse-demo"}, {"version", protocol::productVersion()}};
    TRY(request(
        "initialize",
        {{"protocolVersion", "2025-11-25"}, {"capabilities", json::object()}, {"clientInfo", client}}));
    TRY(send({{"method", "notifications/initialized"}}));
    TRY(request("tools/list", {}));
    return {};
}

Result<ToolReply> Agent::call(std::string_view tool, json::object arguments) {
    // With a progress token the server says when the call begins to wait for a person.
    return request("tools/call", {{"name", tool},
                                  {"arguments", std::move(arguments)},
                                  {"_meta", json::object{{"progressToken", m_lastId}}}});
}

Result<ToolReply> Agent::request(std::string_view method, json::object params) {
    TRY(send({{"id", ++m_lastId}, {"method", method}, {"params", std::move(params)}}));
    ToolReply reply;
    json::object message = TRY(receive());
    while (integerAt(message, "id") != m_lastId) {
        if (textAt(message, "method") == "notifications/progress") {
            reply.wasAsked = true;
            if (m_unread.empty()) TRY(m_audience.awaitAnswer(m_fromServer.get()));
        }
        message = TRY(receive());
    }
    if (message.contains("error")) return fail("{}", textAt(objectAt(message, "error"), "message"));

    const json::object& result = objectAt(message, "result");
    for (const json::value& part : arrayAt(result, "content"))
        reply.text += textAt(part.as_object(), "text");
    reply.facts = objectAt(result, "structuredContent");
    reply.isError = flagAt(result, "isError");
    return reply;
}

Result<> Agent::send(json::object message) {
    message["jsonrpc"] = "2.0";
    return writeAll(m_toServer.get(), json::serialize(message) + '\n');
}

Result<json::object> Agent::receive() {
    while (!m_unread.contains('\n')) {
        TRY(m_audience.awaitServer(m_fromServer.get()));
        char buffer[4096];
        const ssize_t count = ::read(m_fromServer.get(), buffer, sizeof buffer);
        if (count <= 0) return fail("`gatehouse mcp` ended in the middle of the demo");
        m_unread.append(buffer, static_cast<std::size_t>(count));
    }
    const std::string line = m_unread.substr(0, m_unread.find('\n'));
    m_unread.erase(0, line.size() + 1);
    return parseObject(line);
}

} // namespace gatehouse::app::demo
