#include "broker/protocol/message.h"
#include "broker/protocol/text.h"
#include "tests/support/mcp_client.h"
#include "tests/support/suite.h"

#include <fcntl.h>

#include <sstream>

namespace gatehouse::test {

class CommandLine : public QObject {
    Q_OBJECT

    static std::vector<std::string> wordsOf(const std::string& line) {
        std::istringstream words(line);
        return {std::istream_iterator<std::string>(words), {}};
    }

    /// Which of `keys`, given with spaces between, `value` does not have.
    static std::string missingKeys(const json::value& value, const std::string& keys) {
        std::string missing;
        for (const std::string& key : wordsOf(keys))
            if (!value.as_object().contains(key)) missing += key + " ";
        return missing;
    }

    static McpClient::RequestId askForFolder(McpClient& client, const std::string& folder,
                                             const std::string& reason = "to read it") {
        return client.start("request_access",
                            {{"capability", "fs.read"}, {"target", folder}, {"reason", reason}});
    }

private slots:
    void everyCommandHasHelpAndItsParentListsIt() {
        const Testbed bed;
        for (const std::string command :
             {"console",       "serve",         "stop",         "doctor",        "status",
              "demo",          "run",           "mcp",          "consent",       "consent list",
              "consent allow", "consent deny",  "grants",       "grants list",   "grants revoke",
              "sessions",      "sessions stop", "log",          "show",          "verify",
              "checkpoint",    "key",           "policy",       "policy check",  "policy explain",
              "changes",       "changes list",  "changes diff", "changes apply", "changes discard",
              "changes undo",  "stages",        "stages list",  "stages prune",  "attest",
              "attest verify"}) {
            std::vector<std::string> words = wordsOf(command + " --help");
            const CommandResult help = bed.gatehouse(words);
            VERIFY_CONTAINS(help.out + help.err, "Usage: gatehouse " + command + " ");
            QCOMPARE(help.err, "");
            QCOMPARE(help.status, 0);

            const std::string name = words.end()[-2];
            words.erase(words.end() - 2);
            VERIFY_CONTAINS(bed.gatehouse(words).out, "\n  " + name + " ");
        }
        QVERIFY(!bed.brokerId());
    }

    void printsItsVersion() {
        QCOMPARE(Testbed().gatehouse({"--version"}).out,
                 fmt::format("gatehouse {}\n", protocol::productVersion()));
    }

    void badUsageExitsWith2AndNamesTheCause_data() {
        QTest::addColumn<std::string>("named");
        const auto row = [](const char* line, const std::string& named) { QTest::newRow(line) << named; };
        row("frobnicate", "frobnicate");
        row("--frobnicate", "--frobnicate");
        row("status --jsn", "--jsn");
        row("status extra", "extra");
        row("--home", "--home");
        row("consent", "gatehouse consent --help");
        row("consent allow", "ID");
        row("consent allow q-1 --for ever", "ever");
        row("consent allow q-1 --for 0s", "0s");
        row("run", "COMMAND");
        row("run --", "COMMAND");
        row("run --agnet a -- true", "--agnet");
        row("run --workspace missing -- true", "missing");
        row("mcp --workspace missing", "missing");
        row("show c-unknown", "c-unknown");
        row("attest", "--nonce");
        row("attest --nonce xyz", "hex");
        row("attest verify missing --nonce 00", "missing");
        row("log --since soon", "soon");
        row("policy explain fs.eat a", "fs.eat");
    }
    void badUsageExitsWith2AndNamesTheCause() {
        QFETCH(std::string, named);
        const CommandResult result = Testbed().gatehouse(wordsOf(QTest::currentDataTag()));
        VERIFY_CONTAINS(result.err, named);
        QCOMPARE(result.out, "");
        QCOMPARE(result.status, 2);
    }

    void paddingCannotPushAHostOffTheScreen() {
        const Testbed bed;
        bed.writePolicy("version = 1\n[network]\nhosts = { 'a.test' = '127.0.0.1' }\n");
        McpClient client(bed);
        client.start("fetch_url",
                     {{"url", "http://a.test/"}, {"method", "POST"}, {"body", std::string(300, '\n')}});
        client.start("run_command", {{"command", "cat < /dev/tcp/a.test/81 #" + std::string(3000, ' ')}});
        QVERIFY(eventually([&] { return bed.pendingRequests().size() == 2; }));
        const std::string listed = bed.gatehouse({"consent", "list"}).out;
        for (const char* words : {"│ POST http://a.test/", "cat < /dev/tcp/a.test/81", "more bytes"})
            VERIFY_CONTAINS(listed, words);
        QVERIFY2(listed.size() < 1500, listed.c_str());
    }

    void withoutADisplayTheConsolePointsToTheTerminal() {
        const CommandResult result = Testbed().gatehouse({});
        VERIFY_CONTAINS(result.err, "gatehouse consent");
        QCOMPARE(result.status, 3);
    }

    void statusAndStopStartNoBroker() {
        const Testbed bed;
        QCOMPARE(json::serialize(bed.gatehouseJson({"status"})),
                 R"({"running":false,"pid":null,"events":0,"pending":0,"sessions":[]})");
        VERIFY_CONTAINS(bed.gatehouse({"status"}).out, "not running");
        QCOMPARE(bed.gatehouse({"stop"}).status, 0);
        QVERIFY(!bed.has("gatehouse/audit.db"));
    }

    void serveRunsInTheForegroundUntilStopped() {
        const Testbed bed;
        RunningCommand broker = bed.start({"serve"});
        QVERIFY(eventually([&] { return bed.brokerId() == broker.process().id(); }));
        const CommandResult second = bed.gatehouse({"serve"});
        QVERIFY(second.status != 0);
        VERIFY_CONTAINS(second.err, "already");

        QCOMPARE(bed.gatehouse({"stop"}).status, 0);
        const json::object status = bed.gatehouseJson({"status"}).as_object();
        QVERIFY(!flagAt(status, "running"));
        QCOMPARE(integerAt(status, "events"), std::ssize(bed.events()));
        QCOMPARE(broker.finish().status, 0);
    }

    void homeGoesBeforeOrAfterTheCommand() {
        Testbed bed;
        const std::string home = bed.environment.extract("GATEHOUSE_HOME").mapped();
        QCOMPARE(bed.gatehouse({"--home", home, "run", "true"}).status, 0);
        for (const std::vector<std::string>& words : {std::vector<std::string>{"log", "--home", home},
                                                      {"--home=" + home, "log"},
                                                      {"--home", "../../gatehouse", "log"},
                                                      {"--home", "~/../gatehouse", "log"}})
            VERIFY_CONTAINS(bed.gatehouse(words).out, "call.finished");
        VERIFY_LACKS(bed.gatehouse({"log"}).out, "call.finished");
    }

    void listsAndStopsASession() {
        const Testbed bed;
        McpClient client(bed, {.agent = "reviewer"});
        const json::value status = bed.gatehouseJson({"status"});
        QCOMPARE(missingKeys(status, "running pid events pending sessions"), "");
        const json::object session = status.at("sessions").at(0).as_object();
        QCOMPARE(missingKeys(session, "id agent workspace mode network"), "");
        QCOMPARE(textAt(session, "agent"), "reviewer");
        QCOMPARE(textAt(session, "workspace"), bed.workspace());
        QCOMPARE(textAt(session, "mode"), "connected");
        VERIFY_CONTAINS(bed.gatehouse({"status"}).out, textAt(session, "id"));

        QCOMPARE(bed.gatehouse({"sessions", "stop", textAt(session, "id")}).status, 0);
        QVERIFY(eventually([&] { return bed.gatehouseJson({"status"}).at("sessions").as_array().empty(); }));
        QVERIFY(client.run("true").isError); // rather than slip into a new session
        VERIFY_CONTAINS(bed.gatehouse({"sessions", "stop", "s-unknown"}).err, "s-unknown");
    }

    void answersARequestAndRevokesItsGrant() {
        const Testbed bed;
        McpClient client(bed);
        const std::string folder = bed.folder("home/référence notes");
        const auto call = askForFolder(client, folder);
        const std::string id = bed.awaitRequest().id;
        const json::value request = bed.gatehouseJson({"consent", "list"}).at(0);
        QCOMPARE(missingKeys(request, "id agent session call capability target reason"), "");
        QCOMPARE(textAt(request.as_object(), "target"), folder);
        QCOMPARE(integerAt(bed.gatehouseJson({"status"}).as_object(), "pending"), 1);

        QCOMPARE(bed.gatehouse({"consent", "allow", id, "--for", "30m"}).status, 0);
        QVERIFY(flagAt(client.finish(call).facts, "granted"));
        QCOMPARE(bed.gatehouse({"consent", "deny", id}).status, 1);

        const json::object grant = bed.gatehouseJson({"grants", "list"}).at(0).as_object();
        QCOMPARE(missingKeys(grant, "id agent workspace capability target decision expires"), "");
        QVERIFY(must(parseTime(textAt(grant, "expires"))) > currentTime() + std::chrono::minutes(20));
        VERIFY_CONTAINS(bed.gatehouse({"grants", "list"}).out, folder);
        QCOMPARE(bed.gatehouse({"grants", "revoke", textAt(grant, "id")}).status, 0);
        QCOMPARE(json::serialize(bed.gatehouseJson({"grants", "list"})), "[]");
        VERIFY_CONTAINS(bed.gatehouse({"grants", "revoke", "g-unknown"}).err, "g-unknown");
    }

    void anAgentsTextStaysTextAndADenialCarriesAMessage() {
        const Testbed bed;
        McpClient client(bed);
        const std::string reason = "\x1b[2Jsafe\r\n\u202eevil\u202c";
        const auto call = askForFolder(client, bed.folder("home/notes"), reason);
        const std::string id = bed.awaitRequest().id;
        for (const char* line : {"consent list", "consent list --json"}) {
            const std::string shown = bed.gatehouse(wordsOf(line)).out;
            VERIFY_CONTAINS(shown, "evil");
            for (const char* raw : {"\x1b", "\r", "\u202c"})
                VERIFY_LACKS(shown, raw);
        }
        QCOMPARE(textAt(bed.gatehouseJson({"consent", "list"}).at(0).as_object(), "reason"), reason);

        QCOMPARE(bed.gatehouse({"consent", "deny", id, "--message", "use the docs folder"}).status, 0);
        VERIFY_CONTAINS(client.finish(call).text, "use the docs folder");
    }

    void aPathThatIsNotUtf8KeepsItsBytes() {
        const Testbed bed;
        const std::string folder = bed.folder("home/caf\xe9");
        const McpClient client(bed, {.workspace = folder});
        const std::string printed = bed.gatehouse({"status", "--json"}).out;
        QVERIFY(protocol::isUtf8(printed));
        VERIFY_CONTAINS(printed, fmt::format("\"workspace_base64\":\"{}\"", protocol::toBase64(folder)));
    }

    void theRecordAndThePolicyPrintTheirShapes() {
        const Testbed bed;
        const std::string call = McpClient(bed).run("echo hi").call();
        QCOMPARE(missingKeys(bed.gatehouseJson({"show", call}), "call events input output"), "");
        QCOMPARE(missingKeys(bed.gatehouseJson({"verify"}), "ok events first_bad anchored key_trusted"), "");
        QCOMPARE(missingKeys(bed.events().at(1), "v seq prev time type"), "");
        QCOMPARE(missingKeys(bed.gatehouseJson({"policy", "explain", "exec", "ls"}), "decision rule reason"),
                 "");
        for (const char* command : {"key", "checkpoint", "doctor"})
            QVERIFY2(bed.gatehouseJson({command}).is_structured(), command);
    }

    void outputThatCannotBeWrittenIsAFailure() {
        const Testbed bed;
        const Fd full(::open("/dev/full", O_WRONLY | O_CLOEXEC));
        Launch launch = bed.launch({"status", "--json"});
        launch.descriptors = {-1, full.get()};
        const CommandResult result = RunningCommand(launch).finish();
        VERIFY_CONTAINS(result.err, "cannot write");
        QCOMPARE(result.status, 3);
    }
};

GATEHOUSE_TEST(CommandLine)

} // namespace gatehouse::test

#include "cli_test.moc"
