#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "tests/e2e/lending/lending_bed.h"
#include "tests/support/file_search.h"
#include "tests/support/sanitized.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

/// Where a secret goes, and where it does not.
class Lending : public QObject {
    Q_OBJECT

    struct Bed : LendingBed {
        explicit Bed(std::string_view rules = allowLending()) {
            bind({web.httpsTarget()});
            lendUnder(rules);
        }
    };

    static std::string curl(const std::string& url, std::string_view more = {}) {
        return fmt::format("curl -sSi -H \"Authorization: Bearer $TOKEN\" {} '{}'", more, url);
    }

    const std::string kBearer = fmt::format("Bearer {}", kLentValue);

private slots:
    void onlyTheBoundHostGetsItAndOnlyInItsHeader() {
        const Bed bed;
        McpClient client(bed);
        const std::string placeholder = client.run("printf %s \"$TOKEN\"").out();
        QVERIFY(!placeholder.empty() && placeholder != kLentValue);

        client.run(curl(bed.web.https("/echo"), "-H \"X-Other: $TOKEN\" -d \"$TOKEN\""));
        QCOMPARE(bed.lastHeader(), kBearer);
        QCOMPARE(bed.lastHeader("x-other"), placeholder);
        QCOMPARE(textAt(bed.web.requests().back(), "body"), placeholder);

        for (const std::string& elsewhere :
             {curl(bed.web.https("/echo", "other.test")), curl(bed.web.http("/echo")),
              curl(bed.web.https("/echo"), "-H 'Host: other.test'"),
              curl(bed.web.https("/echo"), "-H 'Host: web.test:1'"),
              curl(bed.web.https("/echo"), "--request-target https://other.test/echo"),
              curl(bed.web.https("/echo", "other.test"), "-H 'Host: " + bed.web.httpsTarget() + "'")}) {
            VERIFY_CONTAINS(client.run(elsewhere).out(), "200 OK");
            QCOMPARE(bed.lastHeader(), "Bearer " + placeholder);
        }
    }

    void plainHttpGetsItOnlyIfItIsBoundSo() {
        const Bed bed;
        bed.bind({bed.web.httpTarget()}, {"--header", "X-Api-Key"});
        const std::string command = "curl -sS -H \"x-api-key: $TOKEN\" " + bed.web.http("/echo");
        VERIFY_CONTAINS(notesOf(McpClient(bed).run(command)), "only over HTTPS");
        VERIFY_LACKS(bed.lastHeader("x-api-key"), kLentValue);
        bed.bind({"http://" + bed.web.httpTarget()}, {"--header", "X-Api-Key"});
        McpClient(bed).run(command);
        QCOMPARE(bed.lastHeader("x-api-key"), kLentValue);
    }

    void theValueIsNowhereThatTheAgentOrTheLogCanShow() {
        const Bed bed(allowLending() + rule("net.connect", "web.test:*", "allow", "inspect = true"));
        McpClient client(bed);
        const ToolResult result = client.run(curl(bed.web.https("/echo")) + " | tee echo.txt; " +
                                             curl(bed.web.https("/slow?ms=1")) +
                                             "; env; cat /proc/*/environ /proc/*/cmdline | tr -d '\\0'");
        QCOMPARE(bed.lastHeader(), kBearer);
        VERIFY_CONTAINS(result.out(), "X-Authorization: Bearer " + maskedValue());
        VERIFY_CONTAINS(notesOf(result), "asterisks");
        VERIFY_LACKS(json::serialize(result.reply), kLentValue);
        // The bracket keeps the value out of the command, which the log holds.
        const std::string search =
            fmt::format("grep -rlsE '[s]{}|PRIVATE[ ]KEY' /run /tmp ~ .", kLentValue + 1);
        QCOMPARE(client.run(search).out(), "");

        client.close();
        QVERIFY(!bed.events({"--search", maskedValue()}).empty());
        QVERIFY(bed.events({"--search", kLentValue}).empty());
        QCOMPARE(filesHolding(bed.path("gatehouse"), kLentValue), std::vector<std::string>());
    }

    void basicAuthenticationIsFilledAndItsEchoMasked() {
        const Bed bed;
        McpClient client(bed);
        for (const std::string pair : {"me:{}", "{}:"}) {
            const std::string token = protocol::toBase64(fmt::format(fmt::runtime(pair), kLentValue));
            const ToolResult result = client.run(fmt::format(
                "curl -sSi -u \"{}\" {}", fmt::format(fmt::runtime(pair), "$TOKEN"), bed.web.https("/echo")));
            QCOMPARE(bed.lastHeader(), "Basic " + token);
            VERIFY_CONTAINS(result.out(), "Basic " + std::string(token.size(), '*'));
        }
    }

    void theHostAndItsSecretAreOneQuestion() {
        const Bed bed("");
        McpClient client(bed);
        const auto id = client.start("run_command", {{"command", curl(bed.web.https("/echo"))}});
        const protocol::ConsentRequest request = answerNext(bed, {"allow"});
        QCOMPARE(request.target, bed.web.httpsTarget());
        QVERIFY(request.secrets == std::vector<std::string>{"TOKEN"});
        VERIFY_CONTAINS(client.finish(id).out(), "200 OK");
        QCOMPARE(bed.lastHeader(), kBearer);
        QCOMPARE(bed.eventsOfType("consent.requested").size(), 1u);
        const json::object closed = bed.awaitClosed().front();
        QVERIFY(textsAt(closed, "secrets") == request.secrets);
        QVERIFY(integerAt(closed, "bytes_sent") > 0 && integerAt(closed, "bytes_received") > 0);
    }

    void aRefusedUseSendsNothing() {
        const Bed bed(allowTestHosts());
        McpClient client(bed);
        const ToolResult denied = runAnswered(bed, client, curl(bed.web.https("/echo")), {"deny"});
        VERIFY_CONTAINS(denied.out(), "403 Forbidden");
        VERIFY_CONTAINS(notesOf(denied), "TOKEN was not sent");
        QVERIFY(bed.web.requests().empty());
        QCOMPARE(client.run("curl -sS " + bed.web.https()).out(), "hello\n");
    }

    void whatCouldLeakItIsRefused() {
        const Bed bed;
        McpClient client(bed);
        VERIFY_CONTAINS(client.run(curl(bed.web.https("/echo"), "-X TRACE")).out(), "403 Forbidden");
        VERIFY_CONTAINS(client.run(curl(bed.web.https("/echo"), "-H \"authorization: $TOKEN\"")).out(),
                        "only one Authorization header");
        const ToolResult renamed =
            client.run(curl(bed.web.https("/echo", "other.test"), "--connect-to ::" + bed.web.httpsTarget()));
        VERIFY_CONTAINS(notesOf(renamed), "network.server_name");
        QVERIFY(bed.web.requests().empty() && bed.web.serverNames().empty());

        const ToolResult packed = client.run(curl(bed.web.https("/gzip"), "--compressed -r 0-9"));
        QCOMPARE(bed.lastHeader("accept-encoding"), "identity");
        QCOMPARE(bed.lastHeader("range"), "");
        VERIFY_CONTAINS(packed.out(), "502 Bad Gateway");
        VERIFY_CONTAINS(notesOf(packed), "compressed");
    }

    void aServerThatCannotProveItsNameGetsNothing() {
        const Bed bed;
        const WebServer stranger({"stranger.test"});
        const std::string target = fmt::format("web.test:{}", stranger.httpsPort());
        bed.bind({target});
        const std::string command = curl("https://" + target);
        VERIFY_CONTAINS(McpClient(bed).run(command).out(), "not from a trusted authority");
        bed.web.write("ca.pem", stranger.read("ca.pem"));
        VERIFY_CONTAINS(McpClient(bed).run(command).out(), "certificate is not for web.test");
        QVERIFY(stranger.requests().empty());
    }

    void anOpenConnectionDoesNotGetAValueThatIsForAnotherHost() {
        const Bed bed;
        McpClient client(bed);
        const std::string call = startReady(
            client, bed.python("import http.client\n"
                               "web = http.client.HTTPSConnection('web.test', HTTPS)\n"
                               "def get():\n"
                               "    web.request('GET', '/', headers={'Authorization': os.environ['TOKEN']})\n"
                               "    web.getresponse().read()\n"
                               "get(); print('ready'); wait_for('go'); get()"));
        QCOMPARE(bed.lastHeader(), kLentValue);
        bed.bind({bed.web.httpsTarget("other.test")});
        client.run("touch /tmp/go");
        awaitEnd(client, call);
        QCOMPARE(bed.web.requests().size(), 1u);
        QCOMPARE(textAt(bed.awaitClosed().front(), "ending"), "revoked");
    }

    void aLargeReplyToASlowReaderTakesNoMemory() {
        const Bed bed;
        McpClient client(bed);
        const auto peakKiB = [&] {
            const std::string status =
                must(readFile(fmt::format("/proc/{}/status", *bed.brokerId()), 1 << 20));
            return std::stoi(status.substr(status.find("VmHWM:") + 6));
        };
        client.run(curl(bed.web.https()));
        const int before = peakKiB();
        const ToolResult result =
            client.run(curl(bed.web.https("/bytes/134217728"), "--no-include") + " | { sleep 1; wc -c; }");
        QCOMPARE(result.out(), "134217728\n");
        QCOMPARE(bed.lastHeader(), kBearer);
        constexpr int kMostMiB = kUnderAsan ? 64 : 16; // ASan holds freed memory back
        QCOMPARE_LT(peakKiB() - before, kMostMiB * 1024);
    }

    void inspectRecordsEachRequestAndChangesNone() {
        const GateBed bed(rule("net.connect", "web.test:*", "allow", "inspect = true"));
        McpClient client(bed);
        const std::vector urls{bed.web.https("/gzip?a=1"), bed.web.https("/"), bed.web.http("/echo")};
        const ToolResult result = client.run("curl -sS --compressed -d x " + protocol::shellLine(urls));
        VERIFY_CONTAINS(result.out(), "\"url\":\"/gzip?a=1\"");
        QCOMPARE(bed.web.connections(), 2);
        const auto events = bed.eventsOfType("net.request");
        QCOMPARE(events.size(), urls.size());
        for (std::size_t index = 0; index < urls.size(); ++index) {
            QCOMPARE(textAt(events[index], "method"), "POST");
            QVERIFY(std::ranges::count(bed.events({"--type", "net.request", "--search", urls[index]}),
                                       events[index]) == 1);
        }
        QVERIFY(flagAt(bed.awaitClosed().front(), "inspected"));
    }
};

GATEHOUSE_TEST(Lending)

} // namespace gatehouse::test

#include "lending_test.moc"
