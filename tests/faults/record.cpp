#include "tests/faults/record.h"

#include "broker/audit/reader.h"
#include "sandbox/os/paths.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <set>

namespace gatehouse::test {

std::map<std::string, RecordedCall> wholeRecordOf(const Testbed& bed) {
    if (const CommandResult verified = bed.gatehouse({"verify"}); verified.status != 0)
        must<void>(fail("{}{}", verified.out, verified.err));
    audit::Reader reader(bed.home());
    std::map<std::string, RecordedCall> calls;
    std::set<std::string> open;
    for (const json::object& event : bed.events()) {
        const std::string type = textAt(event, "type");
        const std::string id = textAt(event, type.starts_with("call.") ? "call" : "session");
        if (type == "call.started" || type == "session.started") {
            if (calls.contains(id) || !open.insert(id).second) must<void>(fail("{} started twice", id));
        } else if (type == "call.finished" || type == "session.ended") {
            if (open.erase(id) == 0) must<void>(fail("{} ended without being open", id));
        }
        if (type != "call.finished") continue;
        const audit::CallStory story = must(reader.story(id));
        calls[id] = {story.input.bytes, story.standardOutput.bytes, textAt(event, "outcome")};
    }
    if (!open.empty()) must<void>(fail("{} never ended", *open.begin()));
    return calls;
}

CommandResult followAdvice(const Testbed& bed, const std::string& message) {
    if (std::ranges::count(message, '`') != 2) must<void>(fail("this offers no one command: {}", message));
    const std::size_t start = message.find('`') + 1;
    Launch launch = bed.launch({});
    launch.environment["PATH"].insert(0, parentOf(launch.arguments.front()) + ":");
    launch.environment.erase("GATEHOUSE_HOME"); // the person's terminal need not have it
    launch.arguments = {"/bin/sh", "-c", message.substr(start, message.rfind('`') - start)};
    return RunningCommand(launch).finish();
}

RunningCommand serveWith(const Testbed& bed, const Environment& variables) {
    Launch launch = bed.launch({}, {.variables = variables});
    launch.arguments = {protocol::programPath(protocol::Program::Broker)};
    RunningCommand broker(launch);
    if (!eventually([&] { return broker.err().contains("serving"); })) must<void>(fail("{}", broker.err()));
    return broker;
}

} // namespace gatehouse::test
