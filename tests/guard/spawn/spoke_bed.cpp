#include "tests/guard/spawn/spoke_bed.h"

#include "broker/protocol/text.h"

namespace gatehouse::test {

SpokeBed::SpokeBed(std::string_view more) {
    writePolicy(fmt::format("version = 1\n{}{}{}", agents(), rule("agent.spawn", "*", "allow"), more));
    write("home/project/src/a.txt", "handed\n");
    write("home/project/other.txt", "kept back\n");
}

std::string SpokeBed::agents() {
    return "[agents.helper]\ncommand = ['bash']\n[agents.reader]\ncommand = ['bash']\nwrites = 'none'\n";
}

json::array SpokeBed::sessions() const {
    return arrayAt(gatehouseJson({"status"}).as_object(), "sessions");
}

void SpokeBed::awaitSessions(std::size_t count) const {
    if (!eventually([&] { return sessions().size() == count; }))
        throw std::runtime_error(fmt::format("there never were {} sessions", count));
}

json::object taskOf(std::string_view script, json::object handed) {
    handed.emplace("agent", "helper");
    handed["task"] = fmt::format("{}\n", script);
    return handed;
}

std::string answerOf(const ToolResult& result) {
    return result.facts.contains("output") ? textAt(result.facts, "output") : result.text;
}

std::string innerRequest(std::string_view method, json::object params) {
    const json::object hello{{"jsonrpc", "2.0"},
                             {"id", 1},
                             {"method", "initialize"},
                             {"params", json::object{{"protocolVersion", "2025-11-25"}}}};
    const json::object request{
        {"jsonrpc", "2.0"}, {"id", 2}, {"method", method}, {"params", std::move(params)}};
    const std::vector<std::string> lines{json::serialize(hello), json::serialize(request)};
    return fmt::format(R"(coproc gatehouse mcp; printf '%s\n' {} >&${{COPROC[1]}}; )"
                       R"(grep -m1 '"id":2' <&${{COPROC[0]}})",
                       protocol::shellLine(lines));
}

std::string innerCall(std::string_view tool, json::object arguments) {
    return innerRequest("tools/call", {{"name", tool}, {"arguments", std::move(arguments)}});
}

} // namespace gatehouse::test
