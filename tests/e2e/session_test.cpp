#include "broker/protocol/client.h"
#include "sandbox/os/files.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <sys/syscall.h>

#include <csignal>
#include <list>

namespace gatehouse::test {

class Sessions : public QObject {
    Q_OBJECT

    static std::size_t descriptorsOf(pid_t process) {
        return must(listFolder(must(openFile(fmt::format("/proc/{}/fd", process), O_PATH)))).size();
    }

private slots:
    void callsOfOneSessionRunSideBySide() {
        const Testbed bed;
        McpClient client(bed);
        const auto reader = client.start("run_command", {{"command", "mkfifo /tmp/pipe; cat /tmp/pipe"}});
        QCOMPARE(client.run("until test -p /tmp/pipe; do sleep 0.01; done; echo met > /tmp/pipe").exitCode(),
                 0);
        QCOMPARE(client.finish(reader).out(), "met\n");
    }

    void aBurstOfCallsWaitsItsTurn() {
        const Testbed bed;
        McpClient client(bed);
        std::vector<McpClient::RequestId> ids(300);
        for (std::size_t index = 0; index < ids.size(); ++index)
            ids[index] = client.start("run_command", {{"command", fmt::format("echo {}", index)}});
        for (std::size_t index = 0; index < ids.size(); ++index)
            QCOMPARE(client.finish(ids[index]).out(), fmt::format("{}\n", index));
    }

    void manySessionsStartOneBrokerAndShareAStage() {
        const Testbed bed;
        std::list<RunningCommand> commands;
        for (int number = 0; number < 20; ++number)
            commands.push_back(bed.start({"run", "--", "touch", std::to_string(number)}));
        for (RunningCommand& command : commands) {
            const CommandResult result = command.finish();
            QVERIFY2(result.status == 0, result.err.c_str());
        }
        QCOMPARE(McpClient(bed).run("ls | wc -l").out(), "20\n");
        QCOMPARE(bed.eventsOfType("broker.started").size(), 1U);
        QVERIFY(flagAt(bed.gatehouseJson({"verify"}).as_object(), "ok"));
    }

    void theNextCallSeesEditsMadeOutside() {
        const Testbed bed;
        bed.write("home/project/saved", "old ");
        bed.write("home/project/removed", "");
        McpClient client(bed);
        QCOMPARE(client.run("cat saved added removed").out(), "old ");
        must(replaceFile(bed.path("home/project/saved"), "new "));
        bed.write("home/project/added", "added ");
        must(removeTree(bed.path("home/project/removed")));
        QCOMPARE(client.run("cat saved added; ls").out(), "new added added\nsaved\n");
    }

    void aWorkspaceMayBeClonedAnew() {
        const Testbed bed;
        bed.write("home/project/first", "");
        McpClient client(bed);
        QCOMPARE(client.run("touch staged; ls").out(), "first\nstaged\n");
        QCOMPARE(::rename(bed.workspace().c_str(), bed.path("home/old").c_str()), 0);
        VERIFY_CONTAINS(client.run("ls").text, "no longer");
        bed.write("home/project/second", "");
        QCOMPARE(client.run("ls").out(), "second\nstaged\n");
    }

    void aWorkspaceMayHaveAnyName() {
        const Testbed bed;
        bed.write("home/caf\xc3\xa9, a:b\\ \xff\n/file", "found");
        QCOMPARE(
            McpClient(bed, {.workspace = bed.path("home/caf\xc3\xa9, a:b\\ \xff\n")}).run("cat file").out(),
            "found");
    }

    void aStageSurvivesACrash() {
        const Testbed bed;
        McpClient(bed).run("echo kept > staged");
        bed.endBroker(SIGKILL);
        QCOMPARE(McpClient(bed).run("cat staged").out(), "kept\n");
    }

    void whatANewerVersionStoredIsRefused() {
        const Testbed bed;
        McpClient(bed).run("true");
        bed.endBroker(SIGTERM);
        const std::string stage =
            must(listFolder(must(openFile(bed.path("gatehouse/stages"), O_PATH)))).at(0);
        bed.write("gatehouse/stages/" + stage + "/label.json", R"({"version": 999})");
        VERIFY_CONTAINS(McpClient(bed).run("true").text, "newer Gatehouse");
        bed.endBroker(SIGTERM);
        bed.write("gatehouse/grants.json", R"({"version": 999})");
        VERIFY_CONTAINS(bed.gatehouse({"run", "--", "true"}).err, "newer Gatehouse");
    }

    void stoppingTheBrokerEndsItsCallsOnTheRecord() {
        const Testbed bed;
        McpClient client(bed);
        const std::string call = startReady(client, "echo ready; sleep 600");
        QCOMPARE(bed.gatehouse({"stop"}).status, 0);
        QCOMPARE(textAt(bed.events({"--call", call}).back(), "outcome"), "interrupted");
        QCOMPARE(textAt(bed.eventsOfType("session.ended").at(0), "reason"), "broker_stopped");
        QCOMPARE(textAt(bed.events().back(), "type"), "broker.stopped");
    }

    void aStoppedSessionsLaterCallsAreRefusedOnTheRecord() {
        const Testbed bed;
        McpClient client(bed);
        const std::string session = textAt(bed.eventsOfType("session.started").at(0), "session");
        QCOMPARE(bed.gatehouse({"sessions", "stop", session}).status, 0);
        const ToolResult result = client.run("true");
        QVERIFY(result.refused());
        QCOMPARE(textAt(bed.events({"--call", result.call()}).at(0), "rule"), "session.stopped");
    }

    void theBrokerEndsWhenItsFolderIsRemoved() {
        const Testbed bed;
        QCOMPARE(bed.gatehouse({"run", "--", "true"}).status, 0);
        const Fd broker(static_cast<int>(::syscall(SYS_pidfd_open, bed.brokerId().value(), 0)));
        QCOMPARE(::rename(bed.home().state.c_str(), bed.path("moved").c_str()), 0);
        QVERIFY(waitReadable(broker.get(), kPatience));
    }

    void sessionsLeaveNoDescriptorBehind() {
        const Testbed bed;
        McpClient keeper(bed);
        keeper.run("true");
        const pid_t broker = bed.brokerId().value();
        const std::size_t before = descriptorsOf(broker);
        for (int round = 0; round < 10; ++round)
            McpClient(bed).run("true");
        QVERIFY(eventually([&] { return descriptorsOf(broker) <= before; }));
    }

    void aClientThatBreaksTheFramingHarmsNobodyElse() {
        const Testbed bed;
        McpClient other(bed);
        protocol::Client client(must(protocol::connectToBroker(bed.home(), protocol::Door::Agent)));
        VERIFY_CONTAINS(client.ask(protocol::AgentVerb::Tools).error().message, "hello");
        VERIFY_CONTAINS(
            client.ask(protocol::AgentVerb::Hello, {{"agent", "a\n"}, {"workspace", "/usr"}}).error().message,
            "name");
        VERIFY_CONTAINS(
            client.ask(protocol::AgentVerb::Hello, {{"agent", "a"}, {"workspace", "../x"}}).error().message,
            "absolute");
        must(writeAll(client.fd(), "\xff\xff\xff\xff\xff"));
        QVERIFY(!client.receive());
        QCOMPARE(other.run("echo fine").out(), "fine\n");
    }
};

GATEHOUSE_TEST(Sessions)

} // namespace gatehouse::test

#include "session_test.moc"
