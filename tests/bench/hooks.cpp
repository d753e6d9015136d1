#include "tests/bench/hooks.h"

#include "tests/bench/timing.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gatehouse::bench {
namespace {

void runWithInput(const Launch& launch, const std::string& input) {
    const test::CommandResult result = test::RunningCommand(launch, input).finish();
    if (result.status != 0 || result.out.contains("Denied") || result.out.contains("could not"))
        test::must<void>(fail("a hook failed: {}{}", result.out, result.err));
}

} // namespace

void runHookRaces(std::string_view wanted) {
    using namespace std::chrono_literals;
    constexpr std::string_view kTitle = "Hook, 20 ms apart";
    if (!kTitle.contains(wanted)) return;
    const test::Testbed bed;
    bed.writePolicy("version = 1\n" + test::rule("host.exec", "make", "allow"));
    const Launch launch = bed.launch({"hook", "claude"});
    const auto hook = [&](const char* event, const char* tool, const json::object& input) {
        const std::string line = json::serialize(json::object{{"session_id", "bench"},
                                                              {"cwd", bed.workspace()},
                                                              {"hook_event_name", event},
                                                              {"tool_name", tool},
                                                              {"tool_input", input},
                                                              {"tool_use_id", "1"},
                                                              {"tool_response", "done"}});
        return [&launch, line] { runWithInput(launch, line); };
    };
    const json::object command{{"command", "make"}};
    const json::object file{{"file_path", "notes.txt"}, {"content", std::string(4096, 'x')}};
    run({std::string(kTitle),
         {{"/bin/true", [] { runWithInput(Launch{{"/bin/true"}}, "{}"); }},
          {"before a shell command", hook("PreToolUse", "Bash", command)},
          {"before a 4 KiB write", hook("PreToolUse", "Write", file)},
          {"after a shell command", hook("PostToolUse", "Bash", command),
           hook("PreToolUse", "Bash", command)}},
         100,
         20ms});
}

} // namespace gatehouse::bench
