#include "tests/support/scenes.h"

#include "sandbox/os/files.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

std::string rule(std::string_view capability, std::string_view match, std::string_view decision,
                 std::string_view more) {
    return fmt::format("[[rules]]\ncapability = '{}'\nmatch = '{}'\ndecision = '{}'\n{}\n", capability, match,
                       decision, more);
}

protocol::ConsentRequest answerNext(const Testbed& bed, std::vector<std::string> words) {
    protocol::ConsentRequest request = bed.awaitRequest();
    words.insert(words.begin(), "consent");
    words.push_back(request.id);
    if (const CommandResult result = bed.gatehouse(words); result.status != 0)
        must<void>(fail("cannot answer: {}", result.err));
    return request;
}

ToolResult callAnswered(const Testbed& bed, McpClient& client, std::string_view tool, json::object arguments,
                        std::vector<std::string> words) {
    const auto id = client.start(tool, std::move(arguments));
    answerNext(bed, std::move(words));
    return client.finish(id);
}

std::string startReady(McpClient& client, std::string_view command) {
    const ToolResult started = client.run(command, {{"background", true}});
    if (started.isError) must<void>(fail("{}", started.text));
    ToolResult seen;
    eventually([&] {
        seen = client.call("read_output", {{"call", started.call()}});
        return seen.text.contains("ready") || !flagAt(seen.facts, "running");
    });
    if (!flagAt(seen.facts, "running")) must<void>(fail("a command did not stay running: {}", seen.text));
    return started.call();
}

ToolResult awaitEnd(McpClient& client, const std::string& call) {
    ToolResult seen;
    if (!eventually(
            [&] { return !flagAt((seen = client.call("read_output", {{"call", call}})).facts, "running"); }))
        must<void>(fail("a command did not end: {}", seen.text));
    return seen;
}

int processesWith(std::string_view text) {
    int count = 0;
    for (const std::string& name : must(listFolder(must(openFile("/proc", O_PATH)))))
        count += readFile("/proc/" + name + "/cmdline", 1 << 20).value_or("").contains(text);
    return count;
}

} // namespace gatehouse::test
