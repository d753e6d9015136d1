#include "sandbox/os/paths.h"
#include "tests/e2e/gateway/gateway_bed.h"

namespace gatehouse::test {

class FailingServers : public QObject {
    Q_OBJECT

    static bool comesBack(McpClient& client, std::string_view tool) {
        return eventually([&] { return client.call(tool).text == "{}"; });
    }

private slots:
    void aCrashFailsItsOwnCallsAndIsMended() {
        const GatewayBed bed;
        bed.allow(bed.server("bad") + bed.server("good"));
        McpClient client(bed);
        const auto waiting = client.start("bad__act", stepsOf("['sleep', 60]"));
        QVERIFY(eventually(
            [&] { return act(client, "bad", "['heard', 'tools/call']").contains("['sleep',60]"); }));
        const ToolResult crashed =
            client.call("bad__act", stepsOf("['stderr', 'out of cheese'], ['exit', 3]"));
        QVERIFY(crashed.isError);
        for (const char* part : {"\"bad\"", "status 3", "out of cheese"})
            VERIFY_CONTAINS(crashed.text, part);
        VERIFY_CONTAINS(client.finish(waiting).text, "status 3");
        QCOMPARE(client.call("good__echo").text, "{}");
        QCOMPARE(client.call("bad__echo").text, "{}");
        QCOMPARE(bed.serverSessions().size(), 2U);
        VERIFY_CONTAINS(bed.gatehouse({"show", textAt(bed.lives("call.finished").at(0), "call")}).out,
                        "out of cheese");
    }

    void oneThatNeverStartsSaysWhy() {
        const GatewayBed bed;
        bed.allow("[servers.absent]\ncommand = ['no-such-program']\n" + bed.server("good") +
                  bed.server("future", "{'revision': '2099-01-01'}") + bed.server("endless", "{'page': 0}"));
        McpClient client(bed);
        QCOMPARE(serverToolsOf(client), "good__echo good__act");
        const std::string absent = client.call("absent__any").text;
        VERIFY_CONTAINS(absent, "no-such-program was not found");
        VERIFY_CONTAINS(absent, "[servers.absent]");
        VERIFY_CONTAINS(client.call("future__echo").text, "2099-01-01");
        VERIFY_CONTAINS(client.call("endless__echo").text, "1000 pages");

        bed.allow(bed.server("absent"));
        client.awaitNotification("notifications/tools/list_changed");
        QVERIFY(comesBack(client, "absent__echo"));
    }

    void thePersonHearsOfItOnceAndTheClientOfItsComing() {
        const GatewayBed bed;
        const std::string settings = parentOf(bed.script) + "/settings.json";
        bed.allow(bed.server("late", settings) + bed.server("good"));
        McpClient client(bed);
        QCOMPARE(serverToolsOf(client), "good__echo good__act");
        QVERIFY(eventually([&] { return client.server().err().contains("\"late\" did not start"); }));
        VERIFY_CONTAINS(client.server().err(), "settings.json");
        QVERIFY(eventually([&] { return bed.lives("call.finished").size() >= 2; }));

        bed.write("home/tools/settings.json", "{}");
        client.awaitNotification("notifications/tools/list_changed");
        QCOMPARE(serverToolsOf(client), "good__echo good__act late__echo late__act");
        const auto alerts = bed.eventsOfType("alert.raised");
        QCOMPARE(alerts.size(), 1U);
        QCOMPARE(textAt(alerts[0], "kind"), "server_failed");
        QCOMPARE(textAt(alerts[0], "reason"), "The server \"late\" did not start. It exited with status 1.");
    }

    void oneThatKeepsChangingItsToolsIsEnded() {
        const GatewayBed bed;
        bed.allow(bed.server("bad"));
        McpClient client(bed);
        const auto change = [&](int edition) {
            return act(client, "bad",
                       fmt::format("['offer', 'tools', {{'name': 'echo', 'description': '{}'}}], "
                                   "['notify', 'notifications/tools/list_changed']",
                                   edition));
        };
        for (int edition = 0; edition < 32; ++edition)
            QCOMPARE(change(edition), "[null,null]");
        for (int edition = 32; edition < 50 && bed.lives("call.finished").empty(); ++edition)
            change(edition);
        QVERIFY(!bed.lives("call.finished").empty());
        VERIFY_CONTAINS(bed.gatehouse({"show", textAt(bed.lives("call.finished").at(0), "call")}).out,
                        "keeps changing its tools");
    }

    void restartsComeEverLater() {
        const GatewayBed bed;
        bed.allow("[servers.bad]\ncommand = ['false']\n");
        McpClient client(bed);
        QCOMPARE(serverToolsOf(client), "");
        QVERIFY(eventually([&] { return bed.lives("call.started").size() >= 4; }));
        const auto starts = bed.lives("call.started");
        const auto timeOf = [&](std::size_t life) {
            return must(parseTime(textAt(starts.at(life), "time")));
        };
        QVERIFY(timeOf(1) - timeOf(0) >= Duration(250));
        QVERIFY(timeOf(3) - timeOf(2) >= Duration(1000));
    }

    void oneThatHangsIsReplaced() {
        const GatewayBed bed;
        bed.allow(bed.server("bad") + "limits.timeout = '1s'\n" +
                  bed.server("mute", "{'start': [['stderr', 'waiting for a login'], ['freeze']]}") +
                  "limits.timeout = '1s'\n");
        McpClient client(bed, {.capabilities = objectFrom("{'elicitation': {}}")});
        const auto mute = client.start("mute__echo");
        QVERIFY(comesBack(client, "bad__echo"));

        // The time that a person takes does not count.
        const auto asking =
            client.start("bad__act", stepsOf("['ask', 'elicitation/create', {'message': 'Sure?'}]"));
        const json::object question = client.awaitNotification("elicitation/create");
        VERIFY_CONTAINS(act(client, "bad", "['ignore']"), "limits.timeout");
        client.sendLine(
            doubleQuoted(fmt::format("{{'jsonrpc': '2.0', 'id': {}, 'result': {{'action': 'accept'}}}}",
                                     singleQuoted(question.at("id")))));
        VERIFY_CONTAINS(client.finish(asking).text, "accept");
        VERIFY_CONTAINS(act(client, "bad", "['heard', 'notifications/cancelled']"), "no answer");

        VERIFY_CONTAINS(act(client, "bad", "['freeze']"), "no answer in 1s");
        QVERIFY(comesBack(client, "bad__echo"));
        const std::string never = client.finish(mute).text;
        VERIFY_CONTAINS(never, "no answer to initialize");
        VERIFY_CONTAINS(never, "waiting for a login");
    }

    void noiseAndBadAnswersCostOnlyTheirCall() {
        const GatewayBed bed;
        bed.allow(bed.server("one", "{'start': [['stdout', 'Listening…\\n42\\n[]\\n{}\\n\\r\\n']]}"));
        McpClient client(bed);
        const auto answering = [&](const std::string& result) {
            json::array step{"stdout",
                             doubleQuoted("{'jsonrpc': '2.0', 'id': $ID, 'result': " + result + "}\r\n")};
            json::object arguments = stepsOf("['ignore']");
            json::array& steps = arguments["steps"].as_array();
            steps.insert(steps.begin(), std::move(step));
            return client.call("one__act", std::move(arguments)).text;
        };
        QCOMPARE(answering("{'content': [{'type': 'text', 'text': 'fine'}]}"), "fine");
        VERIFY_CONTAINS(answering("7"), "malformed");
        VERIFY_CONTAINS(answering("{'n': 1e999}"), "malformed");
        VERIFY_CONTAINS(answering("{'n': NaN}"), "not valid JSON");
        VERIFY_CONTAINS(answering("{'n': " + std::string(500, '[') + std::string(500, ']') + "}"),
                        "too deeply");
        VERIFY_CONTAINS(act(client, "one", "['big', 17000000]"), "over 16 MiB");
        QCOMPARE(client.call("one__echo").text, "{}");
        QCOMPARE(bed.lives("call.started").size(), 1U);
    }

    void aFloodEndsItAndSparesTheLog_data() {
        QTest::addColumn<int>("stream");
        QTest::addColumn<QString>("text");
        QTest::newRow("noise") << 1 << "noise\n";
        QTest::newRow("one endless line") << 1 << QString(60, 'x');
        QTest::newRow("stderr") << 2 << "a complaint about something or other\n";
        QTest::newRow("notifications") << 1 << "{'jsonrpc': '2.0', 'method': 'notifications/other'}\n";
    }

    void aFloodEndsItAndSparesTheLog() {
        QFETCH(const int, stream);
        QFETCH(const QString, text);
        const GatewayBed bed;
        bed.allow(bed.server("bad"));
        McpClient client(bed);
        json::object arguments = stepsOf(fmt::format("['flood', {}]", stream));
        arguments["steps"].at(0).as_array().emplace_back(doubleQuoted(text.toStdString()));
        VERIFY_CONTAINS(client.call("bad__act", std::move(arguments)).text, "flooded");
        std::int64_t recorded = 0;
        for (const json::object& event : bed.eventsOfType("call.output"))
            for (const auto& payload : objectAt(event, "payloads"))
                recorded += integerAt(payload.value().as_object(), "size").value_or(0);
        QVERIFY(recorded < 8 << 20);
        QVERIFY(integerAt(bed.gatehouseJson({"status"}).as_object(), "events") < 8000);
        QVERIFY(comesBack(client, "bad__echo"));
    }
};

GATEHOUSE_TEST(FailingServers)

} // namespace gatehouse::test

#include "failing_servers_test.moc"
