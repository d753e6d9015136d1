#include "tests/e2e/gateway/gateway_bed.h"
#include "tests/isolation/conformance.h"

#include <QStandardPaths>

#include <csignal>

namespace gatehouse::test {
namespace {

constexpr int kCannotHide = 77;

// Takes the program $1 out of this mount namespace, and has Gatehouse, $2, run a command at two levels.
constexpr const char* kRunWithoutProgram = R"sh(
    mount -t tmpfs none mask && mknod "mask/${1##*/}" c 0 0 || exit 77
    mount -t overlay -o "lowerdir=mask:${1%/*}" none "${1%/*}" || exit 77
    cd home/project
    "$2" run --agent walled -- echo walled || echo refused
    "$2" run -- echo plain
    "$2" stop >/dev/null
)sh";

/// The programs of those that do not end before long.
std::string survivorsAmong(const std::vector<Descendant>& processes) {
    std::string survivors;
    eventually([&] {
        survivors.clear();
        for (const Descendant& process : processes)
            if (!waitReadable(process.handle.get(), {})) survivors += process.program + ' ';
        return survivors.empty();
    });
    return survivors;
}

} // namespace

void Conformance::cancellingEndsTheCommand() {
    inside("mkfifo /tmp/held");
    const auto slow =
        session().start("run_command", {{"command", "flock /tmp/lock -c 'echo >/tmp/held; sleep 600'"}});
    QCOMPARE(session().run("read </tmp/held; flock -n /tmp/lock true").exitCode(), 1);
    session().cancel(slow);
    inside("flock /tmp/lock true");
    QVERIFY(eventually([&] {
        const std::vector<json::object> started = m_bed->eventsOfType("call.started");
        // The two that started together may be in either order.
        return std::any_of(started.end() - 3, started.end() - 1, [&](const json::object& event) {
            return outcomeOfCall(textAt(event, "call")) == "cancelled";
        });
    }));
}

void Conformance::noProcessOutlivesItsCall() {
    QCOMPARE(inside("mkfifo /tmp/up; (setsid flock /tmp/daemon -c 'echo >/tmp/up; sleep 600' &>/dev/null &); "
                    "read </tmp/up; flock -n /tmp/daemon true || echo held"),
             "held\n");
    inside("flock -n /tmp/daemon true");
}

void Conformance::aKilledKernelLosesNoWrite() {
    if (!hasGuest()) return;
    inside("mkdir rescue; echo earlier >rescue/earlier");
    const auto id = session().start(
        "run_command", {{"command", "exec 3>rescue/open; echo unclosed >&3; echo >rescue/ready; sleep 600"}});
    QVERIFY(eventually([&] { return stagedInShort(*m_bed, {"rescue"}).contains("rescue/ready"); }));
    const std::vector<pid_t> guests = guestsOf(*m_bed);
    QCOMPARE(guests.size(), 1U);
    QCOMPARE(::kill(guests.front(), SIGKILL), 0);

    const ToolResult lost = session().finish(id);
    QVERIFY2(lost.isError, lost.text.c_str());
    VERIFY_CONTAINS(lost.text, "kernel has ended");
    QCOMPARE(outcomeOfCall(lost.call()), "error");
    QCOMPARE(inside("cat rescue/earlier rescue/open"), "earlier\nunclosed\n");
    QVERIFY(isExpectedKernel(inside(kDescribeKernel), kernelOutside()));
    QCOMPARE(guestsOf(*m_bed).size(), 1U);
}

void Conformance::aSilentKernelHoldsNoCall() {
    if (!hasGuest()) return;
    inside("true");
    QTest::qSleep(2000); // meanwhile the next call's sandbox gets ready
    const std::size_t earlier = m_bed->eventsOfType("call.started").size();
    const auto bridge =
        static_cast<pid_t>(numberAfter("\nPPid:", aboutProcess(guestsOf(*m_bed).at(0), "status")));
    QVERIFY(bridge > 1 && ::kill(bridge, SIGSTOP) == 0);
    const auto call = session().start("run_command", {{"command", "true"}, {"background", true}});
    std::vector<json::object> started;
    eventually([&] { return (started = m_bed->eventsOfType("call.started")).size() > earlier; });
    session().cancel(call);
    const auto hasEnded = [&] {
        return !m_bed->events({"--call", textAt(started.back(), "call"), "--type", "call.finished"}).empty();
    };
    const bool endedMeanwhile = eventually(hasEnded);
    ::kill(bridge, SIGCONT);
    QVERIFY(endedMeanwhile);
    QCOMPARE(outcomeOfCall(textAt(started.back(), "call")), "cancelled");
    QCOMPARE(inside("echo fine"), "fine\n");
}

void Conformance::nothingOutlivesItsSession() {
    startReady(session(), "echo ready; sleep 600");
    const std::vector<Descendant> processes = sessionProcessesOf(m_bed->brokerId().value());
    QVERIFY(isMounted(m_bed->workspace()));
    QCOMPARE(session().close(), 0);
    m_session.reset();
    QCOMPARE(survivorsAmong(processes), "");
    QVERIFY(eventually([&] { return !isMounted(m_bed->workspace()); }));
}

/// Its session is that of a whole agent, which reaches the tools through a `gatehouse mcp` inside.
void Conformance::nothingOutlivesAKilledBroker() {
    m_session.reset();
    McpClient wrapped(
        *m_bed, {.wrapper = {"run", "--", "sh", "-c", "echo shared >/tmp/note; gatehouse \"$@\"", "sh"}});
    QCOMPARE(asAgent(wrapped, "cat /tmp/note"), "shared\n");
    QVERIFY(isExpectedKernel(asAgent(wrapped, kDescribeKernel), kernelOutside()));
    startReady(wrapped, "echo kept >survivor; echo ready; sleep 600");

    const std::vector<Descendant> processes = descendantsOf(m_bed->brokerId().value());
    m_bed->endBroker(SIGKILL);
    QCOMPARE(survivorsAmong(processes), "");
    VERIFY_LACKS(aboutProcess(::getpid(), "mountinfo"), m_bed->path());
    QCOMPARE(stagedInShort(*m_bed, {"survivor"}), "added survivor");
}

void Conformance::aServerHasItsOwnLevelAndEndsWithTheBroker() {
    const GatewayBed bed;
    bed.allow(bed.server("walled") + isolationSetting());
    McpClient client(bed);
    const ToolResult result = client.call(
        "walled__act", stepsOf("['read', '/proc/version'], ['read', '/proc/sys/kernel/random/boot_id']"));
    QVERIFY2(!result.isError, result.text.c_str());
    const json::value files = must(parseJson(result.text));
    std::string kernel;
    for (const json::value& file : files.as_array())
        if (file.is_string()) kernel += std::string_view(file.get_string());
    QVERIFY2(isExpectedKernel(kernel, kernelOutside()), kernel.c_str());
    QCOMPARE(asAgent(client, kDescribeKernel), kernelOutside());

    const std::vector<Descendant> processes = descendantsOf(bed.brokerId().value());
    QCOMPARE(bed.gatehouse({"stop"}).status, 0);
    QCOMPARE(survivorsAmong(processes), "");
    VERIFY_LACKS(aboutProcess(::getpid(), "mountinfo"), bed.path());
}

void Conformance::aMissingBackEndIsNamed() {
    if (!hasGuest()) return;
    const Testbed bed;
    bed.folder("mask");
    bed.writePolicy("version = 1\n[agents.walled]\n" + isolationSetting());
    Launch launch = bed.launch({}, {.folder = bed.path()});
    std::vector<std::string> words{"/usr/bin/unshare", "--mount"};
    // Root's sandboxes run as another user, whom a user namespace of one would lack.
    if (::geteuid() != 0) words.insert(words.end(), {"--map-current-user", "--keep-caps"});
    const QString program = QStandardPaths::findExecutable(QString::fromStdString(m_level.program));
    words.insert(words.end(), {"/bin/bash", "-c", kRunWithoutProgram, "bash", program.toStdString(),
                               launch.arguments.front()});
    launch.arguments = std::move(words);

    const CommandResult result = RunningCommand(launch).finish();
    if (result.status == kCannotHide || result.err.starts_with("unshare:"))
        QSKIP(("this machine allows no mount namespace: " + result.err).c_str());
    QVERIFY2(result.out == "refused\nplain\n", (result.out + result.err).c_str());
    VERIFY_CONTAINS(result.err, m_level.package);
    VERIFY_CONTAINS(result.err, "nstall");
}

} // namespace gatehouse::test
