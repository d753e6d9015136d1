#include "tests/e2e/relay/relay_bed.h"

#include <csignal>

namespace gatehouse::test {

class HandshakeClient : public QObject {
    Q_OBJECT

    static McpOptions askable() {
        return {.capabilities = parsed("{'roots':{'listChanged':true},'elicitation':{}}")};
    }

    static json::object nextParams(McpClient& client, std::string_view method) {
        return objectAt(client.awaitNotification(method), "params");
    }

    /// The step that answers with this text, which the server does not parse.
    static std::string answeringWith(std::string_view key, std::string_view text) {
        return json::serialize(json::object{{"raw", fmt::format("\"{}\":{}", key, asJson(text))}});
    }

private slots:
    void initTestCase() {
        if (nodeProgram().empty()) QSKIP("Node is not installed");
    }

    void withoutServersOnlyToolsAreOffered() {
        const Testbed bed;
        McpClient client(bed, askable());
        COMPARE_JSON(client.greeting().at("capabilities"), parsed("{'tools':{'listChanged':true}}"));
        QCOMPARE(errorCodeOf(client.request("prompts/list")), -32601);
    }

    void oneServerStandsAlone() {
        const ScriptedBed bed;
        McpClient client(bed, {.only = "play"});
        QCOMPARE(textAt(client.greeting(), "instructions"), "Give it steps.");
        COMPARE_JSON(client.greeting().at("capabilities"),
                     parsed("{'tools':{'listChanged':true},'resources':{'subscribe':true},'logging':{}}"));
        const json::array tools = arrayAt(objectAt(client.request("tools/list"), "result"), "tools");
        QCOMPARE(tools.size(), 1U);
        QCOMPARE(textAt(tools[0].as_object(), "name"), "perform");
        QCOMPARE(client.call("perform", parsed("{'steps':[]}")).text, "done");
        VERIFY_CONTAINS(client.run("true").text, "no tool named");
    }

    void anUnknownServerIsNamed() {
        const ScriptedBed bed;
        McpClient client(bed, {.revision = "", .only = "plya"});
        const json::object reply = client.request("initialize", {{"protocolVersion", "2025-11-25"}});
        VERIFY_CONTAINS(textAt(objectAt(reply, "error"), "message"), "plya");
        VERIFY_CONTAINS(client.server().err(), "plya");
        QCOMPARE(bed.gatehouse({"mcp", "--only", ""}).status, 2);
    }

    void aSlowListHoldsUpNothingElse() {
        const Testbed bed;
        bed.writePolicy("version = 1\n" + serverTable("mute", {"sleep", "600"}));
        McpClient client(bed);
        client.startRequest("tools/list");
        const auto call = client.start("list_directory", {{"path", "."}});
        QCOMPARE(integerAt(client.nextMessage().as_object(), "id"), call);
    }

    void progressIncreasesAfterAWait() {
        const ScriptedBed bed("version = 1\n");
        McpClient client(bed);
        json::object params = performing(
            "{'progress':{'progress':0,'total':2}},{'progress':{'progress':0}},"
            "{'progress':{'progress':'many'}},{'progress':{'progress':1.5,'total':2,'message':'nearly'}}");
        params["_meta"] = json::object{{"progressToken", "t"}, {"trace", "kept"}};
        const auto call = client.startRequest("tools/call", params);
        const json::object waiting = nextParams(client, "notifications/progress");
        VERIFY_CONTAINS(textAt(waiting, "message"), "Waiting for the user");
        QCOMPARE(integerAt(waiting, "progress"), 1);
        answerNext(bed, {"allow"});
        QCOMPARE(textAt(objectAt(client.finish(call).facts, "meta"), "trace"), "kept");
        COMPARE_JSON(nextParams(client, "notifications/progress"),
                     parsed("{'progressToken':'t','progress':2,'total':4}"));
        COMPARE_JSON(nextParams(client, "notifications/progress"),
                     parsed("{'progressToken':'t','progress':3.5,'total':4,'message':'nearly'}"));
    }

    void aRefusalKeepsToTheOutputSchema() {
        const ScriptedBed bed("version = 1\n" + rule("tool.call", "play__*", "deny") +
                              rule("tool.call", "play__resources/read", "deny"));
        McpClient client(bed);
        const ToolResult result = client.finish(client.startRequest("tools/call", performing("")));
        QVERIFY(result.isError);
        VERIFY_CONTAINS(result.text, "Refused");
        QVERIFY(!objectAt(result.reply, "result").contains("structuredContent"));
        const json::object error =
            objectAt(client.request("resources/read", {{"uri", "play://script"}}), "error");
        VERIFY_CONTAINS(textAt(error, "message"), "Refused");
        QVERIFY(flagAt(objectAt(error, "data"), "refused"));
    }

    void errorsAndNotificationsComeAsTheyWereSent() {
        const ScriptedBed bed;
        McpClient client(bed);
        const auto perform = [&](std::string_view steps) {
            return client.request("tools/call", performing(steps));
        };
        const std::string error = "{'code':7,'message':'é','data':[1]}";
        COMPARE_JSON(perform(answeringWith("error", error)).at("error"), parsed(error));

        QVERIFY(client.request("logging/setLevel", {{"level", "warning"}}).contains("result"));
        perform("{'notify':'notifications/message','params':{'level':'info','data':'quiet'}},"
                "{'notify':'notifications/message','params':{'level':'error','data':'loud'}},"
                "{'notify':'notifications/resources/list_changed'}");
        QCOMPARE(textAt(nextParams(client, "notifications/message"), "data"), "loud");
        client.awaitNotification("notifications/resources/list_changed");
    }

    void whatCannotBeRelayedCostsOnlyItsCall() {
        const ScriptedBed bed;
        McpClient client(bed);
        const std::string deep = std::string(126, '[') + std::string(126, ']');
        for (const std::string& step :
             {answeringWith("error", "{'code':1,'message':'m','data':" + deep + "}"),
              answeringWith("result", "{'content':[],'size':1e999}")}) {
            const ToolResult result = client.finish(client.startRequest("tools/call", performing(step)));
            QVERIFY(result.isError);
            VERIFY_LACKS(result.text, "broker was lost");
        }
        client.sendLine(
            asJson("{'jsonrpc':'2.0','id':'deep','method':'prompts/get','params':{'name':" + deep + "}}"));
        QCOMPARE(errorCodeOf(client.awaitReply("deep")), -32602);
        const json::object arguments = parsed("{'steps':[],'deep':" + deep.substr(2, deep.size() - 4) + "}");
        VERIFY_CONTAINS(client.call("play__perform", arguments).text, "may nest");
    }

    void cancellationReachesTheServer() {
        const ScriptedBed bed;
        McpClient client(bed);
        const auto call = client.startRequest(
            "tools/call",
            performing("{'notify':'notifications/"
                       "message','params':{'level':'info','data':'begun'}},{'hear':'nothing'}"));
        client.awaitNotification("notifications/message");
        client.cancel(call);
        QVERIFY(responsesIn(client.request("tools/call", performing("{'hear':'notifications/cancelled'}")))
                    .empty());
        QCOMPARE(client.close(), 0);
        for (const json::value& message : client.untaken())
            QVERIFY(!message.as_object().contains("id"));
    }

    void questionsAreRequests_data() {
        QTest::addColumn<bool>("isWrapped");
        QTest::newRow("connected") << false;
        QTest::newRow("inside a sandbox") << true;
    }

    void questionsAreRequests() {
        QFETCH(bool, isWrapped);
        const ScriptedBed bed;
        McpOptions options = askable();
        if (isWrapped) options.wrapper = {"run", "--", "gatehouse"};
        McpClient client(bed, options);
        const auto call = client.startRequest(
            "tools/call",
            performing(
                "{'ask':'roots/list'},"
                "{'ask':'elicitation/create','params':{'message':'Who?'}},{'ask':'roots/list'},"
                "{'ask':'elicitation/create','params':{'mode':'url'}},{'ask':'sampling/createMessage'},"
                "{'hear':'notifications/roots/list_changed'}"));
        const json::object roots = parsed("{'roots':[{'uri':'file:///a'}]}");
        client.respondTo("roots/list", roots);
        const json::object asked = client.respondTo("elicitation/create", {{"action", "decline"}});
        VERIFY_CONTAINS(textAt(objectAt(asked, "params"), "message"), "Who?");
        client.sendLine(
            asJson(fmt::format("{{'jsonrpc':'2.0','id':{},'error':{{'code':5,'message':'no'}}}}",
                               json::serialize(client.awaitNotification("roots/list").at("id")))));
        client.sendLine(asJson("{'jsonrpc':'2.0','method':'notifications/roots/list_changed'}"));

        const json::array responses = responsesIn(client.awaitReply(call));
        COMPARE_JSON(responses.at(0).at("result"), roots);
        COMPARE_JSON(responses.at(1).at("result").at("action"), "decline");
        QCOMPARE(errorCodeOf(responses.at(2)), 5);
        QCOMPARE(errorCodeOf(responses.at(3)), -32601);
        QCOMPARE(errorCodeOf(responses.at(4)), -32601);
    }

    void aQuestionCanBeTakenBack() {
        const ScriptedBed bed;
        McpClient client(bed, askable());
        const auto withdrawn = [&](const json::object& asked) {
            return nextParams(client, "notifications/cancelled").at("requestId") == asked.at("id");
        };
        client.startRequest("tools/call", performing("{'ask':'roots/list','goOn':true},{'hear':'resources/"
                                                     "read'},{'retract':true},{'ask':'roots/list'}"));
        const json::object first = client.awaitNotification("roots/list");
        client.request("resources/read", {{"uri", "play://script"}});
        QVERIFY(withdrawn(first));
        const json::object second = client.awaitNotification("roots/list");
        bed.endBroker(SIGKILL);
        QVERIFY(withdrawn(second));
    }

    void aClientMayLeaveAQuestionOpen() {
        const ScriptedBed bed;
        McpClient client(bed, askable());
        client.startRequest("tools/call", performing("{'ask':'roots/list'}"));
        client.awaitNotification("roots/list");
        const auto broker = bed.brokerId();
        client.server().process().signal(SIGTERM);
        QVERIFY(eventually([&] { return bed.eventsOfType("session.ended").size() == 2; }));
        QCOMPARE(bed.brokerId(), broker);
    }
};

GATEHOUSE_TEST(HandshakeClient)

} // namespace gatehouse::test

#include "handshake_client_test.moc"
