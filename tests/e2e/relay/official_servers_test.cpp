#include "tests/e2e/relay/relay_bed.h"

#include <QRegularExpression>

namespace gatehouse::test {
namespace {

/// One way to a server: directly, or through the gateway with or without a prefix.
class Route {
public:
    Route(const Testbed& bed, const McpOptions& options, std::string prefix = {})
        : client(bed, options), m_prefix(std::move(prefix)) {}

    /// Asks in the server's own names, and gives the reply without its id and the time of day.
    json::object ask(std::string_view method, std::string_view params) {
        return await(start(method, params));
    }

    McpClient::RequestId start(std::string_view method, std::string_view text) {
        json::object params = parsed(text);
        json::object& named = params.contains("ref") ? params["ref"].as_object() : params;
        if (named.contains("name")) named["name"] = nameFor(textAt(named, "name"), method == "tools/call");
        return client.startRequest(method, std::move(params));
    }

    json::object await(McpClient::RequestId id) {
        json::object reply = client.awaitReply(id);
        reply.erase("id");
        static const QRegularExpression kTime("created at [^\"]*");
        return must(parseObject(QString::fromStdString(json::serialize(reply)).remove(kTime).toStdString()));
    }

    /// The server's tools or prompts, by the names that it would have on `other`.
    json::object listed(const std::string& kind, const Route& other) {
        const json::object result = objectAt(ask(kind + "/list", "{}"), "result");
        json::object byName;
        for (json::value item : arrayAt(result, kind)) {
            const std::string name = textAt(item.as_object(), "name");
            if (!name.starts_with(m_prefix)) continue;
            item.as_object().erase("name");
            byName[&other == this ? name : other.nameFor(name, kind == "tools")] = std::move(item);
        }
        return byName;
    }

    McpClient client;

private:
    std::string nameFor(std::string name, bool isTool) const {
        if (isTool && !m_prefix.empty()) std::ranges::replace(name, '-', '_');
        return m_prefix + name;
    }

    std::string m_prefix;
};

struct Exchange {
    std::string_view method;
    std::string_view params;
    std::string_view sign; ///< Part of the reply, which shows that the two did not just fail alike.
};

} // namespace

class OfficialServers : public QObject {
    Q_OBJECT

    static Route throughGateway(const Testbed& bed, const std::string& name, McpOptions options = {}) {
        QFETCH_GLOBAL(bool, isAlone);
        if (isAlone) options.only = name;
        return {bed, options, isAlone ? "" : name + "__"};
    }

    static void compare(Route& direct, Route& relayed, std::initializer_list<Exchange> exchanges) {
        for (const Exchange& exchange : exchanges) {
            const json::object expected = direct.ask(exchange.method, exchange.params);
            VERIFY_CONTAINS(json::serialize(expected), exchange.sign);
            COMPARE_JSON(relayed.ask(exchange.method, exchange.params), expected);
        }
    }

    static void compareLists(Route& direct, Route& relayed, const std::string& kind) {
        const json::object expected = direct.listed(kind, relayed);
        QVERIFY(expected.size() >= 4);
        COMPARE_JSON(relayed.listed(kind, relayed), expected);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isAlone");
        QTest::newRow("prefixed") << false;
        QTest::newRow("--only") << true;
    }

    void initTestCase() {
        if (const std::string missing = whyNoOfficialServers(); !missing.empty()) QSKIP(missing.c_str());
    }

    void everything() {
        const Testbed bed;
        const std::vector<std::string> command = officialServer("everything");
        bed.writePolicy(allowingAllCalls() + serverTable("all", command));
        const json::object capabilities = parsed("{'elicitation':{}}");
        Route direct(bed, {.capabilities = capabilities, .program = command});
        Route relayed = throughGateway(bed, "all", {.capabilities = capabilities});
        compare(direct, relayed,
                {{"tools/call", "{'name':'echo','arguments':{'message':'café \\u0000 😀'}}", "Echo: café"},
                 {"tools/call", "{'name':'echo','arguments':{'message':7}}", "isError"},
                 {"tools/call", "{'name':'get-sum','arguments':{'a':0.1,'b':2e30}}", "The sum"},
                 {"tools/call", "{'name':'get-tiny-image'}", "image/png"},
                 {"tools/call", "{'name':'get-annotated-message','arguments':{'messageType':'success'}}",
                  "priority"},
                 {"tools/call", "{'name':'get-structured-content','arguments':{'location':'Chicago'}}",
                  "humidity"},
                 {"tools/call", "{'name':'get-resource-links','arguments':{'count':2}}", "resource_link"},
                 {"tools/call", "{'name':'get-resource-reference'}", "plaintext"},
                 {"resources/list", "{}", "architecture.md"},
                 {"resources/templates/list", "{}", "{resourceId}"},
                 {"resources/read", "{'uri':'demo://resource/static/document/architecture.md'}", "markdown"},
                 {"resources/read", "{'uri':'demo://resource/dynamic/text/3'}", "Resource 3"},
                 {"resources/read", "{'uri':'demo://resource/dynamic/text/none'}", "Unknown resource"},
                 {"prompts/get", "{'name':'args-prompt','arguments':{'city':'Zürich'}}", "Zürich"},
                 {"prompts/get", "{'name':'args-prompt','arguments':{}}", "-32602"},
                 {"completion/complete",
                  "{'ref':{'type':'ref/prompt','name':'completable-prompt'},"
                  "'argument':{'name':'department','value':'E'}}",
                  "Engineering"},
                 {"completion/complete",
                  "{'ref':{'type':'ref/resource','uri':'demo://resource/dynamic/text/{resourceId}'},"
                  "'argument':{'name':'resourceId','value':'12'}}",
                  "12"},
                 {"logging/setLevel", "{'level':'debug'}", "result"},
                 {"resources/subscribe", "{'uri':'demo://resource/dynamic/text/1'}", "result"},
                 {"tools/call", "{'name':'toggle-subscriber-updates'}", "Started"},
                 {"tools/call",
                  "{'name':'trigger-long-running-operation','arguments':{'duration':0.02,'steps':2},"
                  "'_meta':{'progressToken':0}}",
                  "completed"},
                 {"resources/unsubscribe", "{'uri':'demo://resource/dynamic/text/1'}", "result"}});
        compareLists(direct, relayed, "tools");
        compareLists(direct, relayed, "prompts");
        // Beside other servers, a log message and a question say whose they are.
        const auto logged = [](Route& route) {
            return route.client.awaitNotification("notifications/message").at("params").at("data");
        };
        COMPARE_JSON(logged(relayed), logged(direct));
        for (const char* method :
             {"notifications/resources/updated", "notifications/progress", "notifications/progress"})
            COMPARE_JSON(relayed.client.awaitNotification(method), direct.client.awaitNotification(method));

        const auto elicit = [](Route& route) {
            const auto call = route.start("tools/call", "{'name':'trigger-elicitation-request'}");
            const json::object asked = route.client.respondTo(
                "elicitation/create", parsed("{'action':'accept','content':{'name':'A'}}"));
            return json::object{{"asked", asked.at("params").at("requestedSchema")},
                                {"reply", route.await(call)}};
        };
        COMPARE_JSON(elicit(relayed), elicit(direct));

        QFETCH_GLOBAL(bool, isAlone);
        if (isAlone)
            COMPARE_JSON(relayed.client.greeting().at("instructions"),
                         direct.client.greeting().at("instructions"));
    }

    void filesystem() {
        const Testbed bed;
        bed.write("home/project/notes é.txt", "one\r\ntwo\r\n");
        bed.write("home/project/pictures/dot.png", "\x89PNG\xff");
        std::vector<std::string> command = officialServer("filesystem");
        command.push_back(bed.workspace());
        bed.writePolicy(allowingAllCalls() + serverTable("files", command, "workspace = true"));
        Route direct(bed, {.program = command});
        Route relayed = throughGateway(bed, "files");
        compareLists(direct, relayed, "tools");

        const Exchange exchanges[] = {
            {"list_allowed_directories", "{}", "project"},
            {"read_text_file", "{'path':'notes é.txt'}", "two"},
            {"read_media_file", "{'path':'pictures/dot.png'}", "image/png"},
            {"read_text_file", "{'path':'/etc/passwd'}", "Access denied"},
            {"create_directory", "{'path':'new'}", "Success"},
            {"write_file", "{'path':'new/a.txt','content':'first\\n'}", "Success"},
            {"edit_file", "{'path':'new/a.txt','edits':[{'oldText':'first','newText':'second'}]}", "+second"},
            {"move_file", "{'source':'new/a.txt','destination':'new/b.txt'}", "Success"},
            {"read_multiple_files", "{'paths':['new/b.txt','new/a.txt']}", "second"},
            {"search_files", "{'path':'.','pattern':'**/b.*'}", "b.txt"},
            {"directory_tree", "{'path':'.'}", "dot.png"}};
        const auto callAll = [&](Route& route) {
            json::array replies;
            for (const auto& [tool, arguments, sign] : exchanges)
                replies.push_back(
                    route.ask("tools/call", fmt::format("{{'name':'{}','arguments':{}}}", tool, arguments)));
            return replies;
        };
        // The gateway's writes are staged, so both start from the same files.
        const json::array throughIt = callAll(relayed);
        QVERIFY(!bed.has("home/project/new"));
        const json::array expected = callAll(direct);
        for (std::size_t index = 0; index < expected.size(); ++index) {
            VERIFY_CONTAINS(json::serialize(expected[index]), exchanges[index].sign);
            COMPARE_JSON(throughIt[index], expected[index]);
        }
    }

    void memory() {
        const Testbed bed;
        const std::vector<std::string> command = officialServer("memory");
        bed.writePolicy(
            allowingAllCalls() +
            serverTable("memory", command, "set_env = { MEMORY_FILE_PATH = '/tmp/graph.jsonl' }"));
        Route direct(bed, {.variables = {{"MEMORY_FILE_PATH", bed.path("graph.jsonl")}}, .program = command});
        Route relayed = throughGateway(bed, "memory");
        compareLists(direct, relayed, "tools");
        compare(direct, relayed,
                {{"tools/call",
                  "{'name':'create_entities','arguments':{'entities':["
                  "{'name':'gate','entityType':'part','observations':['opens']},"
                  "{'name':'château','entityType':'place','observations':[]}]}}",
                  "château"},
                 {"tools/call",
                  "{'name':'create_relations','arguments':{'relations':["
                  "{'from':'gate','to':'château','relationType':'guards'}]}}",
                  "guards"},
                 {"tools/call",
                  "{'name':'add_observations','arguments':{'observations':["
                  "{'entityName':'moat','contents':['wet']}]}}",
                  "not found"},
                 {"tools/call", "{'name':'search_nodes','arguments':{'query':'open'}}", "gate"},
                 {"tools/call", "{'name':'delete_entities','arguments':{'entityNames':['gate']}}", "deleted"},
                 {"tools/call", "{'name':'read_graph'}", "place"},
                 {"resources/read", "{'uri':'memory://knowledge-graph'}", "château"}});
    }
};

GATEHOUSE_TEST(OfficialServers)

} // namespace gatehouse::test

#include "official_servers_test.moc"
