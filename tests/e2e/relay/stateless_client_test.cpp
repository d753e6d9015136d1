#include "tests/e2e/relay/relay_bed.h"

#include <csignal>

namespace gatehouse::test {

class StatelessClient : public QObject {
    Q_OBJECT

    static constexpr std::string_view kAskWho = "{'ask':'elicitation/create','params':{'message':'Who?'}}";

    static json::object marked(json::object params,
                               std::string_view capabilities = "{'roots':{},'elicitation':{}}") {
        json::object& meta = params["_meta"].emplace_object();
        meta["io.modelcontextprotocol/protocolVersion"] = "2026-07-28";
        meta["io.modelcontextprotocol/clientCapabilities"] = parsed(capabilities);
        return params;
    }

    static json::object resultOf(McpClient& client, std::string_view method, json::object params = {}) {
        const json::object reply = client.request(method, marked(std::move(params)));
        if (!reply.contains("result")) must<void>(fail("{}", json::serialize(reply)));
        return objectAt(reply, "result");
    }

    /// The repeat of a call, with `response` for the first question in `required`.
    static json::object repeat(json::object params, const json::object& required, json::object response) {
        const json::object& questions = objectAt(required, "inputRequests");
        if (questions.empty()) must<void>(fail("nothing was asked: {}", json::serialize(required)));
        params["requestState"] = required.at("requestState");
        params["inputResponses"].emplace_object()[questions.begin()->key()] = std::move(response);
        return marked(std::move(params));
    }

    static std::ptrdiff_t performances(const Testbed& bed, const std::string& type) {
        return std::ranges::count(bed.eventsOfType(type), "play__perform",
                                  [](const json::object& event) { return textAt(event, "tool"); });
    }

private slots:
    void initTestCase() {
        if (nodeProgram().empty()) QSKIP("Node is not installed");
    }

    void resultsHaveTheStatelessForm() {
        const ScriptedBed bed;
        McpClient client(bed, {.revision = "", .only = "play"});
        const json::object discovered = resultOf(client, "server/discover");
        QCOMPARE(textAt(discovered, "instructions"), "Give it steps.");
        QCOMPARE(textsAt(discovered, "supportedVersions"), std::vector<std::string>{"2026-07-28"});
        const json::object read = resultOf(client, "resources/read", {{"uri", "play://script"}});
        QCOMPARE(textAt(read, "resultType"), "complete");
        QCOMPARE(integerAt(read, "ttlMs"), 0);

        json::object call = performing("");
        call["name"] = "perform";
        VERIFY_LACKS(json::serialize(resultOf(client, "tools/call", call).at("structuredContent")),
                     "io.modelcontextprotocol");
    }

    void aRequestMustSayWhatTheRevisionRequires() {
        const ScriptedBed bed;
        McpClient client(bed, {.revision = ""});
        json::object params = marked({});
        json::object& meta = params["_meta"].as_object();
        meta["io.modelcontextprotocol/logLevel"] = "loud";
        QCOMPARE(errorCodeOf(client.request("tools/list", params)), -32602);
        meta["io.modelcontextprotocol/logLevel"] = "debug";
        QVERIFY(client.request("tools/list", params).contains("result"));
        meta["io.modelcontextprotocol/clientCapabilities"] = "all";
        QCOMPARE(errorCodeOf(client.request("tools/list", params)), -32602);
        meta.erase("io.modelcontextprotocol/clientCapabilities");
        QVERIFY(client.request("tools/list", params).contains("result"));
    }

    void noErrorHasACodeThatWouldMislead() {
        const ScriptedBed bed;
        McpClient client(bed, {.revision = ""});
        for (const auto& [given, shown] :
             {std::pair(-32042, -32603), {-32022, -32603}, {-32021, -32021}, {-32001, -32001}}) {
            json::object call = performing("{}");
            call["arguments"].at("steps").at(0).as_object()["raw"] =
                asJson(fmt::format("'error':{{'code':{},'message':'No'}}", given));
            QCOMPARE(errorCodeOf(client.request("tools/call", marked(call))), shown);
        }
    }

    void aQuestionPausesTheCall() {
        const ScriptedBed bed;
        McpClient client(bed, {.revision = ""});
        const json::object call = performing(std::string(kAskWho) + ",{'ask':'roots/list'}");
        const json::object first = resultOf(client, "tools/call", call);
        QCOMPARE(textAt(first, "resultType"), "input_required");
        const json::object& asked = objectAt(first, "inputRequests").begin()->value().as_object();
        QCOMPARE(textAt(asked, "method"), "elicitation/create");
        VERIFY_CONTAINS(textAt(objectAt(asked, "params"), "message"), "Who?");
        const json::object second =
            objectAt(client.request("tools/call", repeat(call, first, {{"action", "cancel"}})), "result");

        json::object empty = call;
        empty["requestState"] = second.at("requestState");
        const json::object again = resultOf(client, "tools/call", empty);
        COMPARE_JSON(again.at("inputRequests"), second.at("inputRequests"));

        const json::object reply = client.request("tools/call", repeat(call, again, parsed("{'roots':[]}")));
        COMPARE_JSON(responsesIn(reply),
                     must(parseJson(asJson("[{'result':{'action':'cancel'}},{'result':{'roots':[]}}]"))));
        QCOMPARE(performances(bed, "call.started"), 1);
    }

    void aStateServesOnceAndOnlyItsOwnRequest() {
        const ScriptedBed bed;
        McpClient client(bed, {.revision = ""});
        const json::object call = performing(kAskWho);
        const json::object required = resultOf(client, "tools/call", call);
        const json::object accept{{"action", "accept"}};

        json::object invented = required;
        invented["requestState"] = "q-1";
        QCOMPARE(errorCodeOf(client.request("tools/call", repeat(call, invented, accept))), -32602);
        QCOMPARE(errorCodeOf(client.request("tools/call", repeat(performing(""), required, accept))), -32602);
        QCOMPARE(errorCodeOf(client.request("prompts/get", repeat(call, required, accept))), -32602);
        QCOMPARE(responsesIn(client.request("tools/call", repeat(call, required, accept))).size(), 1U);
        QCOMPARE(errorCodeOf(client.request("tools/call", repeat(call, required, accept))), -32602);
        QCOMPARE(performances(bed, "call.started"), 4);
    }

    void aResultWaitsForTheRepeat() {
        const ScriptedBed bed;
        McpClient client(bed, {.revision = ""});
        const json::object call =
            performing("{'ask':'roots/list','goOn':true},{'hear':'resources/read'},{'retract':true}");
        const json::object required = resultOf(client, "tools/call", call);
        resultOf(client, "resources/read", {{"uri", "play://script"}});
        QVERIFY(eventually([&] { return performances(bed, "call.finished") == 1; }));
        QVERIFY(responsesIn(client.request("tools/call", repeat(call, required, {}))).empty());
    }

    void theOldestPauseIsForgotten() {
        const ScriptedBed bed;
        McpClient client(bed, {.revision = ""});
        std::vector<json::object> repeats;
        for (int number = 1; number <= 65; ++number) {
            const json::object call =
                performing(fmt::format("{{'ask':'roots/list','goOn':true}},{{'hear':'resources/"
                                       "read','times':{}}},{{'retract':true}}",
                                       number));
            repeats.push_back(repeat(call, resultOf(client, "tools/call", call), {}));
            resultOf(client, "resources/read", {{"uri", "play://script"}});
        }
        QCOMPARE(errorCodeOf(client.request("tools/call", repeats[0])), -32602);
        QVERIFY(responsesIn(client.request("tools/call", repeats[1])).empty());
    }

    void eachRequestSaysWhatItTakes() {
        const ScriptedBed bed;
        McpClient client(bed, {.revision = ""});
        resultOf(client, "server/discover");
        const json::object reply = client.request("tools/call", marked(performing(kAskWho), "{}"));
        QCOMPARE(errorCodeOf(responsesIn(reply).at(0)), -32601);

        json::object call =
            marked(performing("{'notify':'notifications/message','params':{'level':'info','data':1}},"
                              "{'notify':'notifications/"
                              "message','params':{'level':'error','data':2}},{'hear':'resources/read'}"));
        call["_meta"].as_object()["io.modelcontextprotocol/logLevel"] = "error";
        client.startRequest("tools/call", call);
        QCOMPARE(integerAt(objectAt(client.awaitNotification("notifications/message"), "params"), "data"), 2);
    }

    void aListenerHearsWhatItAskedFor() {
        const ScriptedBed bed;
        McpClient client(bed, {.revision = ""});
        const auto listener = client.startRequest(
            "subscriptions/listen",
            marked(parsed(
                "{'notifications':"
                "{'resourcesListChanged':true,'resourceSubscriptions':['play://script','play://other']}}")));
        COMPARE_JSON(client.awaitNotification("notifications/subscriptions/acknowledged")
                         .at("params")
                         .at("notifications"),
                     parsed("{'resourcesListChanged':true,'resourceSubscriptions':['play://script']}"));

        const json::object announce =
            performing("{'hear':'resources/subscribe'},"
                       "{'notify':'notifications/prompts/list_changed'},{'notify':'notifications/resources/"
                       "list_changed'},"
                       "{'notify':'notifications/resources/updated','params':{'uri':'play://scripture'}},"
                       "{'notify':'notifications/resources/updated','params':{'uri':'play://script'}}");
        for (const bool isLast : {false, true}) {
            resultOf(client, "tools/call", announce);
            const json::value updated =
                client.awaitNotification("notifications/resources/updated").at("params");
            COMPARE_JSON(updated.at("uri"), "play://script");
            COMPARE_JSON(updated.at("_meta").at("io.modelcontextprotocol/subscriptionId"), listener);
            client.awaitNotification("notifications/resources/list_changed");
            if (!isLast) bed.endBroker(SIGTERM); // the subscription outlasts it
        }
        for (const json::value& message : client.untaken())
            VERIFY_LACKS(json::serialize(message), "prompts");

        client.cancel(listener);
        resultOf(client, "tools/call", performing("{'hear':'resources/unsubscribe'}"));
    }

    void theWorkspaceIsTheRootBetweenRequests() {
        if (const std::string missing = whyNoOfficialServers(); !missing.empty()) QSKIP(missing.c_str());
        const Testbed bed;
        const std::string workspace = bed.folder("home/my café");
        bed.writePolicy(allowingAllCalls() +
                        serverTable("files", officialServer("filesystem"), "workspace = true"));
        McpClient client(bed, {.workspace = workspace, .revision = ""});
        resultOf(client, "tools/list");
        QVERIFY(eventually([&] { return bed.eventsOfType("call.relayed").size() >= 2; }));
        QVERIFY(eventually([&] {
            return json::serialize(
                       resultOf(client, "tools/call", {{"name", "files__list_allowed_directories"}}))
                .contains(workspace);
        }));
    }
};

GATEHOUSE_TEST(StatelessClient)

} // namespace gatehouse::test

#include "stateless_client_test.moc"
