#include "sandbox/os/files.h"
#include "tests/support/mcp_client.h"
#include "tests/support/suite.h"

#include <QDir>

#include <csignal>
#include <sstream>

namespace gatehouse::test {

class McpProtocol : public QObject {
    Q_OBJECT

    static constexpr std::string_view kOneToolPolicy = "version = 1\n[defaults]\ntools = ['read_file']\n";

    static json::object stateless(json::object params = {}, std::string_view revision = "2026-07-28") {
        params["_meta"] = {{"io.modelcontextprotocol/protocolVersion", revision},
                           {"io.modelcontextprotocol/clientCapabilities", json::object()},
                           {"io.modelcontextprotocol/clientInfo", {{"name", "test"}, {"version", "2"}}}};
        return params;
    }

    static std::string toolNamesIn(const json::object& reply) {
        std::vector<std::string> names;
        for (const json::value& tool : arrayAt(objectAt(reply, "result"), "tools"))
            names.push_back(textAt(tool.as_object(), "name"));
        std::ranges::sort(names);
        std::string joined;
        for (const std::string& name : names)
            joined += (joined.empty() ? "" : " ") + name;
        return joined;
    }

    static std::optional<std::int64_t> errorCodeIn(const json::object& reply) {
        return integerAt(objectAt(reply, "error"), "code");
    }

    /// How the first call to end did so, once one has.
    static std::string firstOutcome(const Testbed& bed) {
        eventually([&] { return !bed.eventsOfType("call.finished").empty(); });
        return textAt(bed.eventsOfType("call.finished").at(0), "outcome");
    }

    static bool hasStartedACall(const Testbed& bed) {
        return eventually([&] { return !bed.eventsOfType("call.started").empty(); });
    }

    /// The captures call a tool of the server that they were made with. This makes it one of ours.
    /// Those that slept there go on to cancel the call.
    static bool retargetCall(json::object& params) {
        const bool sleeps = objectAt(params, "arguments").contains("sleep");
        params["name"] = "run_command";
        params["arguments"] = json::object{{"command", sleeps ? "sleep 600" : "echo hi"}};
        return sleeps;
    }

private slots:
    void speaksEachHandshakeRevision_data() {
        QTest::addColumn<QByteArray>("asked");
        QTest::addColumn<QByteArray>("answered");
        for (const char* revision : {"2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"})
            QTest::newRow(revision) << QByteArray(revision) << QByteArray(revision);
        QTest::newRow("unknown") << QByteArray("2031-01-01") << QByteArray("2025-11-25");
    }
    void speaksEachHandshakeRevision() {
        QFETCH(QByteArray, asked);
        QFETCH(QByteArray, answered);
        const Testbed bed;
        McpClient client(bed, {.revision = ""});
        const json::object welcome =
            client.request("initialize", {{"protocolVersion", asked.toStdString()},
                                          {"clientInfo", {{"name", "test"}, {"version", "1"}}}});
        QCOMPARE(textAt(objectAt(welcome, "result"), "protocolVersion"), answered.toStdString());
        QCOMPARE(json::serialize(client.request("ping").at("result")), "{}");
        QCOMPARE(toolNamesIn(client.request("tools/list")),
                 "edit_file fetch_url list_directory read_file read_output request_access run_command "
                 "search_files "
                 "stop_process submit_changes write_file");

        const ToolResult result = client.run("echo hi");
        QCOMPARE(result.out(), "hi\n");
        VERIFY_CONTAINS(result.text, "hi\n");
        QVERIFY(!objectAt(result.reply, "result").contains("resultType"));
        QCOMPARE(textAt(bed.eventsOfType("session.started").at(0), "client"), "test 1");
        QCOMPARE(client.close(), 0);
    }

    void speaksTheStatelessRevision() {
        const Testbed bed;
        McpClient client(bed, {.revision = ""});
        // A call may come first.
        const json::object call = objectAt(
            client.request("tools/call",
                           stateless({{"name", "run_command"}, {"arguments", {{"command", "echo hi"}}}})),
            "result");
        QCOMPARE(textAt(call, "resultType"), "complete");
        QCOMPARE(textAt(objectAt(call, "structuredContent"), "stdout"), "hi\n");
        QCOMPARE(textAt(bed.eventsOfType("session.started").at(0), "client"), "test 2");

        for (const char* method : {"server/discover", "tools/list"}) {
            const json::object result = objectAt(client.request(method, stateless()), "result");
            QCOMPARE(textAt(result, "resultType"), "complete");
            QCOMPARE(integerAt(result, "ttlMs"), 0);
            QCOMPARE(textAt(result, "cacheScope"), "private");
        }
        const json::object refusal = client.request("server/discover", stateless({}, "2031-01-01"));
        QCOMPARE(errorCodeIn(refusal), -32022);
        QCOMPARE(json::serialize(objectAt(refusal, "error").at("data")),
                 R"({"supported":["2026-07-28"],"requested":"2031-01-01"})");
    }

    void onlyOneRevisionHasBatches() {
        const Testbed bed;
        const std::string batch =
            R"([{"jsonrpc":"2.0","id":"a","method":"ping"},{"jsonrpc":"2.0","method":"notifications/x"},)"
            R"({"jsonrpc":"2.0","id":"b","method":"tools/list"}])";
        for (const auto& [revision, field] : {std::pair{"2025-03-26", "result"}, {"2025-06-18", "error"}}) {
            McpClient client(bed, {.revision = revision});
            client.sendLine(batch);
            const json::array answers = client.nextMessage().as_array();
            QCOMPARE(answers.size(), 2U);
            for (const json::value& answer : answers)
                QVERIFY(answer.as_object().contains(field));
        }
    }

    void answersWhatRealClientsSend_data() {
        QTest::addColumn<QString>("file");
        const QDir folder(qEnvironmentVariable("GATEHOUSE_TEST_DATA") + "/clients");
        if (!folder.exists()) QSKIP("GATEHOUSE_TEST_DATA names no folder with captured client traffic");
        const QStringList captures = folder.entryList({"*-mcp-*.jsonl"});
        QVERIFY(!captures.isEmpty());
        for (const QString& name : captures)
            QTest::newRow(qPrintable(name)) << folder.filePath(name);
    }
    void answersWhatRealClientsSend() {
        QFETCH(QString, file);
        const Testbed bed;
        McpClient client(bed, {.revision = ""});
        std::istringstream lines(must(readFile(file.toStdString(), 1 << 20)));
        bool willCancel = false;
        for (std::string line; std::getline(lines, line);) {
            json::object sent = must(parseObject(line));
            const std::string method = textAt(sent, "method");
            if (method == "tools/call") willCancel = retargetCall(sent["params"].as_object());
            client.sendLine(method == "tools/call" ? json::serialize(sent) : line);

            if (method == "subscriptions/listen") {
                client.awaitNotification("notifications/subscriptions/acknowledged");
            } else if (willCancel) {
                QVERIFY(hasStartedACall(bed));
            } else if (objectAt(sent, "params").contains("cursor")) { // one that we never gave out
                QCOMPARE(errorCodeIn(client.awaitReply(sent["id"])), -32602);
            } else if (sent.contains("id")) {
                const json::object reply = client.awaitReply(sent["id"]);
                QVERIFY2(reply.contains("result"), json::serialize(reply).c_str());
                QCOMPARE(objectAt(reply, "result").contains("resultType"), line.contains("2026-07-28"));
            }
        }
        QCOMPARE(firstOutcome(bed), willCancel ? "cancelled" : "ok");
        QCOMPARE(client.close(), 0);
        QVERIFY(client.untaken().empty());
    }

    void tellsBothKindsOfClientThatTheToolsChanged() {
        const Testbed bed;
        McpClient classic(bed);
        McpClient modern(bed, {.revision = ""});
        const auto listen = modern.startRequest("subscriptions/listen",
                                                stateless({{"notifications", {{"toolsListChanged", true}}}}));
        modern.awaitNotification("notifications/subscriptions/acknowledged");

        bed.writePolicy(kOneToolPolicy);
        classic.awaitNotification("notifications/tools/list_changed");
        const json::object change = modern.awaitNotification("notifications/tools/list_changed");
        QCOMPARE(integerAt(objectAt(objectAt(change, "params"), "_meta"),
                           "io.modelcontextprotocol/subscriptionId"),
                 listen);
        QCOMPARE(toolNamesIn(classic.request("tools/list")), "read_file");
    }

    void cancellingEndsTheCommandAndGetsNoReply() {
        const Testbed bed;
        McpClient client(bed);
        const auto slow =
            client.start("run_command", {{"command", "flock /tmp/lock -c 'touch /tmp/held; sleep 600'"}});
        QCOMPARE(
            client.run("until test -e /tmp/held; do sleep 0.02; done; flock -n /tmp/lock true").exitCode(),
            1);
        client.cancel(slow + 100); // an unknown id is ignored
        client.cancel(slow);
        QCOMPARE(client.run("flock /tmp/lock true").exitCode(), 0);

        const std::string call = textAt(bed.eventsOfType("call.started").at(0), "call");
        QVERIFY(eventually(
            [&] { return textAt(bed.events({"--call", call}).back(), "outcome") == "cancelled"; }));
        QCOMPARE(client.close(), 0);
        QVERIFY(client.untaken().empty());
    }

    void aWaitingCallReportsProgressAndCancellingWithdrawsIt() {
        const Testbed bed;
        McpClient client(bed);
        const auto waiting =
            client.startRequest("tools/call", {{"name", "list_directory"},
                                               {"arguments", {{"path", bed.folder("home/notes")}}},
                                               {"_meta", {{"progressToken", 0}}}});
        const json::object progress = objectAt(client.awaitNotification("notifications/progress"), "params");
        QCOMPARE(integerAt(progress, "progressToken"), 0);
        VERIFY_CONTAINS(textAt(progress, "message"), bed.awaitRequest().id);

        client.cancel(waiting);
        QCOMPARE(firstOutcome(bed), "cancelled");
        QVERIFY(bed.pendingRequests().empty());
    }

    void aScriptMaySendEverythingAndThenClose() {
        const Testbed bed;
        const CommandResult result = bed.gatehouse(
            {"mcp"}, {.input = R"({"jsonrpc":"2.0","id":1,"method":"tools/call","params":)"
                               R"({"name":"run_command","arguments":{"command":"expr 6 + 36"}}})"});
        QCOMPARE(result.status, 0);
        QCOMPARE(textAt(objectAt(objectAt(must(parseObject(result.out)), "result"), "structuredContent"),
                        "stdout"),
                 "42\n");
    }

    void stopsAsEachClientStopsIt_data() {
        QTest::addColumn<int>("signal");
        QTest::newRow("SIGINT") << SIGINT;
        QTest::newRow("SIGTERM") << SIGTERM;
        QTest::newRow("end of input") << 0;
    }
    void stopsAsEachClientStopsIt() {
        QFETCH(int, signal);
        const Testbed bed;
        McpClient client(bed);
        client.start("run_command", {{"command", "sleep 600"}});
        QVERIFY(hasStartedACall(bed));
        client.server().process().signal(signal);
        QCOMPARE(client.close(), 0);
        QVERIFY(firstOutcome(bed) != "ok");
        QVERIFY(eventually([&] { return !bed.eventsOfType("session.ended").empty(); }));
    }

    void outlivesItsBroker() {
        const Testbed bed;
        McpClient client(bed);
        QVERIFY(!client.call("write_file", {{"path", "note"}, {"content", "kept"}}).isError);
        const auto lost = client.start("run_command", {{"command", "sleep 600"}});
        QVERIFY(eventually([&] { return bed.eventsOfType("call.started").size() == 2; }));
        bed.endBroker(SIGKILL);

        const ToolResult failed = client.finish(lost);
        QVERIFY(failed.isError);
        VERIFY_CONTAINS(failed.text, "broker was lost");
        QCOMPARE(client.run("cat note").out(), "kept");
    }

    void tellsTheModelWhyTheBrokerCannotStart() {
        const Testbed bed;
        const std::string file = bed.write("a-file", "");
        McpClient client(bed, {.variables = {{"GATEHOUSE_HOME", file + "/home"}}});
        const ToolResult result = client.run("true");
        QVERIFY(result.isError);
        VERIFY_CONTAINS(result.text, file);
        VERIFY_CONTAINS(client.server().err(), file);
    }
};

GATEHOUSE_TEST(McpProtocol)

} // namespace gatehouse::test

#include "mcp_protocol_test.moc"
