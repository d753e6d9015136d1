#include "tests/bench/calls.h"

#include "tests/bench/histories.h"
#include "tests/bench/timing.h"
#include "tests/support/suite.h"

#include <QStandardPaths>

#include <thread>

namespace gatehouse::bench {
namespace {

constexpr std::chrono::milliseconds kPace(20);

Contender program(std::string name, Launch launch) {
    return {std::move(name), [launch = std::move(launch)] { runToSuccess(launch); }};
}

Contender callOf(std::string name, test::McpClient& client, std::string command) {
    return {std::move(name), [&client, command = std::move(command)] { runToSuccess(client, command); }};
}

Launch inBubblewrap(const std::vector<std::string>& command) {
    Launch launch{{QStandardPaths::findExecutable("bwrap").toStdString(), "--unshare-all",
                   "--die-with-parent", "--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc", "--tmpfs",
                   "/tmp"}};
    if (launch.arguments.front().empty())
        test::must<void>(fail("the baseline needs bwrap; install bubblewrap"));
    launch.arguments.insert(launch.arguments.end(), command.begin(), command.end());
    return launch;
}

Launch unsandboxed(const test::Testbed& bed, const std::string& command) {
    return {
        .arguments = {"/bin/bash", "-c", command}, .environment = bed.environment, .folder = bed.workspace()};
}

void raceCalls(const std::string& title, int runs, std::chrono::milliseconds pause) {
    const test::Testbed bed;
    test::McpClient client(bed);
    const std::vector<std::string> shell{"/bin/bash", "-c", "/bin/true"};
    run({title,
         {program("bwrap … bash -c /bin/true", inBubblewrap(shell)),
          program("bash -c /bin/true, no sandbox", {shell}),
          callOf("run_command /bin/true over MCP", client, "/bin/true")},
         runs,
         pause});
}

void raceSessions(const std::string& title) {
    const test::Testbed bed;
    run({title,
         {program("bwrap … /bin/true", inBubblewrap({"/bin/true"})),
          program("gatehouse run -- /bin/true", bed.launch({"run", "--", "/bin/true"}))},
         100,
         kPace});
}

void raceLongLog(const std::string& title) {
    const test::Testbed empty;
    const test::Testbed full;
    copyHistory(1'000'000, full);
    ::sync();
    test::McpClient onEmpty(empty);
    test::McpClient onFull(full);
    run({title,
         {callOf("an empty log", onEmpty, "/bin/true"), callOf("1,000,000 events", onFull, "/bin/true")},
         300,
         kPace});
}

/// Forty units of forty functions each, which read the usual headers. Each side builds into its own folder.
void raceBuilds(const std::string& title) {
    const test::Testbed bed;
    for (int unit = 0; unit < 40; ++unit) {
        std::string text =
            "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n";
        for (int function = 0; function < 40; ++function)
            text += fmt::format("int f{0}_{1}(const char* s) {{ int n = {1}; while (*s) n = n * 31 + *s++; "
                                "return printf(\"%d\", n); }}\n",
                                unit, function);
        bed.write(fmt::format("home/project/unit{}.c", unit), text);
    }
    bed.write("home/project/main.c", "int main(void) { return 0; }\n");
    bed.write("home/project/Makefile", "$(OUT)/program: $(patsubst %.c,$(OUT)/%.o,$(wildcard *.c))\n"
                                       "\tcc $^ -o $@\n$(OUT)/%.o: %.c\n\tcc -O1 -c $< -o $@\n");
    const auto building = [](std::string_view folder) {
        return fmt::format("rm -rf {0} && mkdir {0} && make -s -j{1} OUT={0}", folder,
                           std::thread::hardware_concurrency());
    };
    test::McpClient client(bed);
    run({title,
         {program("no sandbox", unsandboxed(bed, building("outside"))),
          callOf("run_command", client, building("inside"))},
         5,
         {},
         0});
}

void raceGitStatus(const std::string& title) {
    const test::Testbed bed;
    for (int index = 0; index < 50'000; ++index)
        bed.write(fmt::format("home/project/folder{}/file{}.txt", index / 50, index), "text\n");
    // Git reads every file that is as new as its index.
    runToSuccess(
        unsandboxed(bed, "sleep 2 && git init -q && git add . && "
                         "git -c user.name=Bench -c user.email=bench@example.test commit -qm All && sync"));
    test::McpClient client(bed);
    const std::string status = "git status >/dev/null";
    run({title,
         {program("no sandbox", unsandboxed(bed, status)), callOf("run_command", client, status)},
         25,
         kPace,
         1});
}

} // namespace

void runCallRaces(std::string_view wanted) {
    const std::pair<std::string, std::function<void(const std::string&)>> races[] = {
        {"One call, 20 ms apart", [](const std::string& title) { raceCalls(title, 300, kPace); }},
        {"One call, back to back", [](const std::string& title) { raceCalls(title, 1000, {}); }},
        {"One session, 20 ms apart", raceSessions},
        {"A call on a long log", raceLongLog},
        {"Real work: a C build", raceBuilds},
        {"Real work: git status, 50,000 files", raceGitStatus}};
    for (const auto& [title, race] : races)
        if (title.contains(wanted)) race(title);
}

} // namespace gatehouse::bench
