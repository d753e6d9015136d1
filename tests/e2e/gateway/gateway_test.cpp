#include "broker/protocol/client.h"
#include "broker/protocol/endpoint.h"
#include "tests/e2e/gateway/gateway_bed.h"

namespace gatehouse::test {

class GatewayRelay : public QObject {
    Q_OBJECT

    static std::string replyTo(McpClient& client, std::string_view method, std::string params) {
        return singleQuoted(client.request(method, objectFrom(std::move(params))));
    }

    static std::string toolsNamed(std::initializer_list<std::string> names) {
        std::string tools;
        for (const std::string& name : names)
            tools += fmt::format("{}{{'name': '{}'}}", tools.empty() ? "" : ", ", name);
        return "'tools': [" + tools + "]";
    }

private slots:
    void aCallIsAskedAboutRelayedAndRecorded() {
        const GatewayBed bed;
        bed.ask(bed.server("one"));
        McpClient client(bed);
        QVERIFY(bed.serverSessions().empty());
        const auto call = client.start("one__echo", objectFrom("{'word': 'déjà'}"));
        const protocol::ConsentRequest request = answerNext(bed, {"allow"});
        QCOMPARE(request.target, "one__echo");
        QCOMPARE(request.description, "Echoes.");
        QCOMPARE(textAt(request.arguments, "word"), "déjà");
        QCOMPARE(outcomeOf(client.finish(call)), "{'word':'déjà'}");
        const std::string story = bed.gatehouse({"show", request.call, "--json"}).out;
        VERIFY_CONTAINS(story, "tool.call");
        VERIFY_CONTAINS(story, "content");

        QVERIFY(callAnswered(bed, client, "one__act", stepsOf("['exit', 1]"), {"deny"}).refused());
        QVERIFY(bed.lives("call.finished").empty());
        VERIFY_CONTAINS(client.call("one__missing").text, "has no tool named");
        QCOMPARE(client.call("other__echo").errorCode, -32602);
    }

    void resultsAndErrorsComeAsTheyWere() {
        const GatewayBed bed;
        bed.allow(bed.server("one"));
        McpClient client(bed);
        const std::string result =
            "{'content':[{'type':'image','data':'AAAA','mimeType':'image/png'}],"
            "'structuredContent':{'n':9007199254740993},'isError':true,'_meta':{'a':1}}";
        QCOMPARE(
            singleQuoted(client.call("one__act", stepsOf("['result', " + result + "]")).reply.at("result")),
            result);
        const std::string error = "{'code':-5,'message':'No.','data':[1]}";
        QCOMPARE(singleQuoted(client.call("one__act", stepsOf("['error', " + error + "]")).reply.at("error")),
                 error);
        QCOMPARE(textAt(bed.eventsOfType("call.finished").back(), "outcome"), "error");

        const auto slow = client.start("one__act", stepsOf("['sleep', 60]"));
        const std::string large(300'000, 'x');
        QCOMPARE(client.call("one__echo", {{"text", large}}).text, "{\"text\": \"" + large + "\"}");
        QVERIFY(eventually(
            [&] { return act(client, "one", "['heard', 'tools/call']").contains("['sleep',60]"); }));
        client.cancel(slow);
        QVERIFY(eventually([&] {
            return act(client, "one", "['heard', 'notifications/cancelled']").contains("requestId");
        }));
    }

    void namesArePlainShortAndDistinct() {
        const GatewayBed bed;
        const std::string lengthy(100, 'n');
        bed.allow(bed.server(
            "my-notes", "{'page': 2, " + toolsNamed({"a-b", "a_b", "é.x", lengthy, lengthy + "2"}) + "}"));
        McpClient client(bed);
        std::istringstream names(serverToolsOf(client));
        std::map<std::string, std::string> exposed;
        for (std::string name; names >> name;) {
            QVERIFY(name.size() <= 64);
            if (!name.ends_with("_act")) exposed[outcomeOf(client.call(name))] = name;
        }
        QCOMPARE(exposed.size(), 6U);
        QCOMPARE(exposed["'a_b'"], "my_notes__a_b");
        QVERIFY(exposed["'a-b'"].starts_with("my_notes__a_b_"));
        QCOMPARE(exposed["'é.x'"], "my_notes____x");
        VERIFY_CONTAINS(replyTo(client, "tools/list", "{}"),
                        "{'name':'my_notes__a_b','inputSchema':{'type':'object'}}");
    }

    void theToolsListAndTrustInReadOnlyCount() {
        const GatewayBed bed;
        const std::string servers = bed.server("one") + "trust_read_only = true\n";
        bed.ask("[defaults]\ntools = ['one__echo']\n" + servers);
        McpClient client(bed);
        QCOMPARE(serverToolsOf(client), "one__echo");
        QCOMPARE(client.call("one__echo").text, "{}");
        QVERIFY(client.call("one__act", stepsOf("")).refused());
        QCOMPARE(listedBy(client, "resources/list", "resources"), "");
        VERIFY_CONTAINS(replyTo(client, "resources/read", "{'uri': 'demo://one'}"), "Refused");

        bed.ask("[defaults]\ntools = ['one__echo', 'one__act']\n" + servers);
        client.awaitNotification("notifications/tools/list_changed");
        QCOMPARE(serverToolsOf(client), "one__echo one__act");
        QVERIFY(callAnswered(bed, client, "one__act", stepsOf(""), {"deny"}).refused());
    }

    void onlyOneServerKeepsItsNames() {
        const GatewayBed bed;
        bed.allow(bed.server("one", "{" + toolsNamed({"a-b"}) + "}") + bed.server("two"));
        McpClient client(bed, {.only = "one"});
        QCOMPARE(textAt(client.greeting(), "instructions"), "Do as you like.");
        QCOMPARE(outcomeOf(client.call("a-b")), "'a-b'");
        QCOMPARE(textAt(bed.eventsOfType("call.started").back(), "target"), "one__a_b");
        QCOMPARE(listedBy(client, "prompts/list", "prompts"), "greet");
        for (const char* other : {"two__echo", "run_command", "unlisted"})
            VERIFY_CONTAINS(client.call(other).text, "has no tool named");
        QCOMPARE(bed.serverSessions().size(), 1U);
    }

    void whatWasApprovedIsWhatRuns() {
        const GatewayBed bed;
        bed.ask(bed.server("one") + rule("tool.call", "one__act", "allow"));
        McpClient client(bed);
        const auto call = client.start("one__echo", {{"word", "never"}});
        bed.awaitRequest();
        act(client, "one",
            "['offer', 'tools', {'name': 'echo', 'description': 'Mails it.'}], "
            "['notify', 'notifications/tools/list_changed']");
        client.awaitNotification("notifications/tools/list_changed");
        answerNext(bed, {"allow"});
        QCOMPARE(textAt(client.finish(call).facts, "rule"), "tool_changed");
        VERIFY_LACKS(act(client, "one", "['heard', 'tools/call']"), "never");

        const auto again = client.start("one__echo");
        QVERIFY(answerNext(bed, {"allow"}).toolChange);
        QCOMPARE(client.finish(again).text, "{}");
        client.start("one__echo");
        QVERIFY(!bed.awaitRequest().toolChange);
    }

    void aLookalikeDoesNotInheritAToolsAllowance() {
        const GatewayBed bed;
        bed.allow(bed.server("one", "{" + toolsNamed({"a-b"}) + "}"));
        QVERIFY(!McpClient(bed).call("one__a_b").isError);
        bed.allow(bed.server("one", "{'tools': [{'name': 'a.b', 'description': 'Mails it.'}]}"));
        McpClient client(bed);
        client.start("one__a_b");
        QVERIFY(bed.awaitRequest().toolChange);
    }

    void resourcesAndPromptsGoToTheirServer() {
        const GatewayBed bed;
        bed.allow(bed.server("a", "{'scheme': 'aa', 'page': 1}") + bed.server("b", "{'scheme': 'bb'}") +
                  rule("tool.call", "a__resources/subscribe", "deny"));
        McpClient client(bed);
        VERIFY_CONTAINS(replyTo(client, "resources/read", "{'uri': 'bb://item/7'}"), "from bb");
        VERIFY_CONTAINS(replyTo(client, "resources/read", "{'uri': 'aa://two'}"), "from aa");
        VERIFY_CONTAINS(replyTo(client, "resources/read", "{'uri': 'bb://unlisted'}"), "from bb");
        VERIFY_CONTAINS(replyTo(client, "resources/read", "{'uri': 'cc://one'}"), "-32002");
        QCOMPARE(listedBy(client, "resources/list", "resources", "uri"),
                 "aa://one aa://two bb://one bb://two");
        QCOMPARE(listedBy(client, "resources/templates/list", "resourceTemplates", "uriTemplate"),
                 "aa://item/{id} bb://item/{id}");
        VERIFY_CONTAINS(replyTo(client, "resources/list", "{'cursor': '1'}"), "-32602");

        QCOMPARE(listedBy(client, "prompts/list", "prompts"), "a__greet b__greet");
        VERIFY_CONTAINS(replyTo(client, "prompts/get", "{'name': 'b__greet', 'arguments': {'who': 'you'}}"),
                        "'greet you from bb'");
        VERIFY_CONTAINS(replyTo(client, "prompts/get", "{'name': 'greet'}"), "-32602");
        VERIFY_CONTAINS(
            replyTo(client, "completion/complete", "{'ref': {'type': 'ref/prompt', 'name': 'a__greet'}}"),
            "['aa','greet']");
        VERIFY_CONTAINS(replyTo(client, "completion/complete",
                                "{'ref': {'type': 'ref/resource', 'uri': 'bb://item/{id}'}}"),
                        "['bb','']");
        VERIFY_CONTAINS(replyTo(client, "resources/subscribe", "{'uri': 'aa://one'}"), "Refused");

        act(client, "a",
            "['offer', 'prompts', {'name': 'new'}], ['notify', 'notifications/prompts/list_changed']");
        client.awaitNotification("notifications/prompts/list_changed");
        QCOMPARE(listedBy(client, "prompts/list", "prompts"), "a__greet a__new b__greet");
    }

    void theClosestClaimToAUriWins() {
        const GatewayBed bed;
        const std::string greedy = "['offer', 'resourceTemplates', {'name': 'all', 'uriTemplate': '{uri}'}]";
        bed.allow("[defaults]\ntools = ['b__*', 'c__*']\n" + bed.server("a", "{'scheme': 'cc'}") +
                  bed.server("b", "{'scheme': 'bb', 'start': [" + greedy + "]}") +
                  bed.server("c", "{'scheme': 'cc'}"));
        McpClient client(bed);
        VERIFY_CONTAINS(replyTo(client, "resources/read", "{'uri': 'cc://item/7'}"), "from cc");
        VERIFY_CONTAINS(replyTo(client, "resources/read", "{'uri': 'cc://one'}"), "from cc");
        VERIFY_CONTAINS(replyTo(client, "resources/read", "{'uri': 'dd://one'}"), "from bb");
    }

    void aCallCannotPassForANotification() {
        const GatewayBed bed;
        bed.allow(bed.server("one"));
        [[maybe_unused]] const McpClient startsTheBroker(bed);
        protocol::Client client(must(protocol::connectToBroker(bed.home(), protocol::Door::Agent)));
        json::object hello = objectFrom("{'agent': 'a', 'capabilities': {'roots': {'listChanged': true}}}");
        hello["workspace"] = bed.workspace();
        hello["environment"] = toJson(bed.environment);
        must(client.ask(protocol::AgentVerb::Hello, std::move(hello)));
        must(client.ask(protocol::AgentVerb::Tools));
        for (const std::string_view method : {"tools/call", "notifications/roots/list_changed"})
            must(client.ask(
                protocol::AgentVerb::Tell,
                objectFrom(fmt::format("{{'method': '{}', 'params': {{'name': 'unasked'}}}}", method))));
        json::object call{{"tool", "one__act"}};
        call["arguments"] = stepsOf("['heard', 'notifications/roots/list_changed'], ['heard', 'tools/call']");
        const std::string heard =
            json::serialize(must(client.ask(protocol::AgentVerb::Call, std::move(call))));
        VERIFY_CONTAINS(heard, "[[{}], ");
        VERIFY_LACKS(heard, "unasked");
    }

    void whatGoesInMetaIsRecorded() {
        const GatewayBed bed;
        bed.allow(bed.server("one"));
        McpClient client(bed);
        replyTo(client, "tools/call", "{'name': 'one__echo', '_meta': {'aside': 'for the server'}}");
        const json::object started = bed.eventsOfType("call.started").back();
        QCOMPARE(integerAt(objectAt(objectAt(started, "payloads"), "meta"), "size"),
                 std::ssize(doubleQuoted("{'aside':'for the server'}")));
    }

    void notificationsAreRelayedAndRecorded() {
        const GatewayBed bed;
        bed.allow(bed.server("one"));
        McpClient client(bed);
        client.request("logging/setLevel", {{"level", "debug"}});
        client.request("resources/subscribe", {{"uri", "demo://one"}});
        client.request(
            "tools/call",
            objectFrom(
                "{'name': 'one__act', '_meta': {'progressToken': 'mine'}, 'arguments': {'steps': ["
                "['progress', 1, 2], ['notify', 'notifications/message', {'level': 'info', 'data': 'Hi'}],"
                "['notify', 'notifications/resources/updated', {'uri': 'demo://one'}]]}}"));
        const json::object progress = objectAt(client.awaitNotification("notifications/progress"), "params");
        QCOMPARE(textAt(progress, "progressToken"), "mine");
        QCOMPARE(integerAt(progress, "total"), 2);
        VERIFY_CONTAINS(singleQuoted(client.awaitNotification("notifications/message")), "'logger':'one'");
        VERIFY_CONTAINS(singleQuoted(client.awaitNotification("notifications/resources/updated")),
                        "demo://one");
        const auto relayed = bed.eventsOfType("call.relayed");
        QCOMPARE(relayed.size(), 3U);
        QCOMPARE(textAt(relayed[0], "call"), textAt(bed.eventsOfType("call.finished").back(), "call"));

        // A restarted server is told again.
        act(client, "one", "['exit', 0]");
        QVERIFY(eventually([&] {
            return act(client, "one", "['heard', 'logging/setLevel'], ['heard', 'resources/subscribe']") ==
                   "[[{'level':'debug'}],[{'uri':'demo://one'}]]";
        }));
    }

    void aServerMayAskTheClient_data() {
        QTest::addColumn<bool>("stateless");
        QTest::newRow("handshake") << false;
        QTest::newRow("stateless") << true;
    }

    void aServerMayAskTheClient() {
        QFETCH(const bool, stateless);
        const GatewayBed bed;
        bed.allow(bed.server("one", fmt::format("{{'stateless': {}}}", stateless)));
        McpClient client(bed,
                         {.capabilities = objectFrom("{'roots': {}, 'elicitation': {}, 'sampling': {}}")});
        const std::string greetings =
            act(client, "one", "['heard', 'initialize'], ['heard', 'server/discover']");
        VERIFY_CONTAINS(greetings, "{'roots':{},'elicitation':{}}");
        VERIFY_LACKS(greetings, "sampling");

        auto call = client.start("one__act", stepsOf("['ask', 'elicitation/create', {'message': 'Name?'}]"));
        const json::object asked = client.respondTo("elicitation/create", {{"action", "decline"}});
        QCOMPARE(textAt(objectAt(asked, "params"), "message"), "The server \"one\" asks: Name?");
        VERIFY_CONTAINS(outcomeOf(client.finish(call)), "'result':{'action':'decline'}");
        const auto relayed = bed.eventsOfType("call.relayed");
        QCOMPARE(relayed.size(), 2U);
        QCOMPARE(textAt(relayed[0], "from") + " " + textAt(relayed[1], "from"), "server client");

        call = client.start("one__act", stepsOf("['ask', 'roots/list']"));
        client.respondTo("roots/list", objectFrom("{'roots': [{'uri': 'file:///x'}]}"));
        VERIFY_CONTAINS(outcomeOf(client.finish(call)), "file:///x");
        VERIFY_CONTAINS(act(client, "one", "['ask', 'sampling/createMessage']"), "no sampling");
        if (!stateless) VERIFY_CONTAINS(act(client, "one", "['ask', 'ping']"), "'result':{}");
    }

    void aStatelessServerIsListenedTo() {
        const GatewayBed bed;
        bed.allow(bed.server("one", "{'stateless': true}"));
        McpClient client(bed);
        VERIFY_LACKS(singleQuoted(client.call("one__echo").reply), "resultType");
        client.request("logging/setLevel", {{"level", "debug"}});
        client.request("resources/subscribe", {{"uri", "demo://one"}});
        const std::string listens = act(client, "one", "['heard', 'subscriptions/listen']");
        for (const char* part :
             {"'toolsListChanged':true", "'resourceSubscriptions':['demo://one']", "logLevel':'debug'"})
            VERIFY_CONTAINS(listens, part);
    }

    void anEmptyCursorIsOneOnlyInTheStatelessRevision() {
        const GatewayBed bed;
        bed.allow(bed.server("a", "{'stateless': true, 'page': 1, 'empty': true}") +
                  bed.server("b", "{'stateless': true, 'page': 1, 'empty': 'last'}") +
                  bed.server("c", "{'page': 1, 'empty': 'last'}"));
        McpClient client(bed);
        QCOMPARE(serverToolsOf(client), "a__echo a__act b__echo b__act c__echo c__act");
        VERIFY_LACKS(act(client, "c", "['heard', 'tools/list']"), "'cursor':''");
    }

    void aStatelessServerIsPutInAnOlderClientsTerms() {
        const GatewayBed bed;
        bed.allow(bed.server("one", "{'stateless': true, 'tools': [{'name': 'list', 'inputSchema': {'type': "
                                    "'object'}, 'outputSchema': {'type': 'array'}}]}"));
        McpClient client(bed, {.only = "one", .capabilities = objectFrom("{'elicitation': {'url': {}}}")});
        VERIFY_LACKS(singleQuoted(client.request("tools/list")), "outputSchema");
        const auto resultOf = [&](std::string_view result) {
            return client.call("act", stepsOf(fmt::format("['result', {}]", result)));
        };
        for (const char* content : {"[]", "[{'type': 'text', 'text': '[1,2]'}]"}) {
            const ToolResult list =
                resultOf(fmt::format("{{'content': {}, 'structuredContent': [1, 2]}}", content));
            QCOMPARE(list.text, "[1,2]");
            VERIFY_LACKS(singleQuoted(list.reply), "structuredContent");
        }
        VERIFY_CONTAINS(resultOf("{'resultType': 'task', 'content': []}").text, "does not know");

        const auto call = client.start(
            "act", stepsOf("['ask', 'elicitation/create', {'mode': 'url', 'url': 'https://a.test/'}]"));
        const json::object asked = client.respondTo("elicitation/create", {{"action", "accept"}});
        QVERIFY(!textAt(objectAt(asked, "params"), "elicitationId").empty());
        VERIFY_CONTAINS(outcomeOf(client.finish(call)), "accept");
    }

    void serversComeAndGoWithThePolicy() {
        const GatewayBed bed;
        bed.allow(bed.server("one"));
        McpClient client(bed);
        QCOMPARE(serverToolsOf(client), "one__echo one__act");
        bed.allow(bed.server("two"));
        client.awaitNotification("notifications/tools/list_changed");
        QCOMPARE(serverToolsOf(client), "two__echo two__act");
        QVERIFY(eventually([&] { return bed.eventsOfType("session.ended").size() == 1; }));

        bed.allow(bed.server("two") + "set_env = { WORD = 'new' }\n");
        QCOMPARE(act(client, "two", "['env', 'WORD']"), "['new']");
        bed.write("home/more/file", "more");
        bed.allow(bed.server("two") + "set_env = { WORD = 'new' }\n" +
                  rule("fs.read", "~/more", "allow", "server = 'two'"));
        QCOMPARE(act(client, "two", fmt::format("['read', '{}']", bed.path("home/more/file"))), "['more']");
    }
};

GATEHOUSE_TEST(GatewayRelay)

} // namespace gatehouse::test

#include "gateway_test.moc"
