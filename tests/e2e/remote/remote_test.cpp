#include "tests/e2e/remote/remote_bed.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

class RemoteServers : public QObject {
    Q_OBJECT

    static constexpr const char* kToken = "sk-far/7Qw9ZrT2mVx8Lp4N";

    static std::string echo(McpClient& client, std::string_view text = "hello") {
        return client.call("far__echo", {{"text", text}}).text;
    }

    /// In a session of its own.
    static std::string echo(const Testbed& bed) {
        McpClient client(bed);
        return echo(client);
    }

    bool awaitRequests(std::string_view verbOrMethod, std::size_t count = 1) {
        return eventually([&] { return m_server->headersOf(verbOrMethod).size() >= count; });
    }

    bool awaitNote(std::string_view kind) {
        return eventually([&] { return !m_server->seen(kind).empty(); });
    }

    std::optional<RemoteServer> m_server;

private slots:
    void initTestCase() {
        if (!RemoteServer::isInstalled()) QSKIP(RemoteServer::kMissing);
        m_server.emplace();
    }

    void init() { m_server->clear(); }

    void holdsOneSessionFromStartToEnd() {
        const RemoteBed bed(*m_server, m_server->https(), allowFarTools());
        McpClient client(bed);
        QCOMPARE(echo(client, "héllo\r\n\ndata: x"), "héllo\r\n\ndata: x");
        QCOMPARE(client.call("far__ping").text, "pong");
        QVERIFY(awaitRequests("GET"));

        // Each connection but the GET stream's is recorded while the server lives.
        const std::size_t posts = m_server->headersOf("POST").size();
        QVERIFY(eventually([&] { return bed.eventsOfType("net.closed").size() == posts; }));
        QCOMPARE(textAt(bed.eventsOfType("net.closed").front(), "server"), "far");
        client.close();
        QVERIFY(awaitRequests("DELETE"));
        const std::string session = textAt(m_server->headersOf("tools/call").at(0), "mcp-session-id");
        QVERIFY(!session.empty());
        for (const char* request : {"notifications/initialized", "tools/call", "GET", "DELETE"}) {
            QCOMPARE(textAt(m_server->headersOf(request).at(0), "mcp-session-id"), session);
            QCOMPARE(textAt(m_server->headersOf(request).at(0), "mcp-protocol-version"), "2025-11-25");
        }
        QVERIFY(eventually([&] { return bed.eventsOfType("net.closed").size() == posts + 2; }));
    }

    void takesJsonRepliesFromTheDesktop() {
        const std::string url = m_server->http("/json", "localhost");
        const RemoteBed bed(*m_server, url, "bearer = 'TOKEN'\n" + allowFarTools());
        bed.setSecret("TOKEN", kToken);
        McpClient client(bed);
        QCOMPARE(echo(client), "hello");
        QVERIFY(awaitRequests("GET"));
        QCOMPARE(echo(client), "hello");
        QCOMPARE(m_server->headersOf("initialize").size(), 1U);
        const json::object headers = m_server->headersOf("tools/call").at(0);
        QCOMPARE("http://" + textAt(headers, "host") + "/json", url);
        QCOMPARE(textAt(headers, "authorization"), fmt::format("Bearer {}", kToken));
    }

    void runsCallsSideBySide() {
        const RemoteBed bed(*m_server, m_server->http(), allowFarTools());
        McpClient client(bed);
        std::vector<McpClient::RequestId> calls(20);
        for (auto& call : calls)
            call = client.start("far__gather", {{"count", calls.size()}});
        for (const auto call : calls)
            QCOMPARE(client.finish(call).text, "all here");

        // More than can be open at once, and each waits for a response of ours.
        calls.resize(80);
        for (auto& call : calls)
            call = client.start("far__ping");
        for (const auto call : calls)
            QCOMPARE(client.finish(call).text, "pong");
    }

    void refusesAnOversizedReplyAndGoesOn() {
        for (const char* route : {"/mcp", "/json"}) {
            const RemoteBed bed(*m_server, m_server->http(route), allowFarTools());
            McpClient client(bed);
            VERIFY_CONTAINS(client.call("far__bytes", {{"size", 17 << 20}}).text, "over 16 MiB");
            QCOMPARE(client.call("far__bytes", {{"size", 300'000}}).text.size(), 300'000U);
        }
    }

    void resumesBrokenStreams() {
        const RemoteBed bed(*m_server, m_server->https(), allowFarTools());
        McpClient client(bed);
        QCOMPARE(client.call("far__poll").text, "polled");
        QCOMPARE(m_server->headersOf("tools/call").size(), 1U);

        // The first gives the GET stream an id, and the second is sent while that stream is closed.
        for (const bool isUnheard : {false, true}) {
            m_server->offer(
                fmt::format(R"({{"name": "{}", "inputSchema": {{"type": "object"}}}})", isUnheard));
            client.call("far__announce", {{"unheard", isUnheard}});
            QVERIFY(eventually([&] {
                return json::serialize(client.request("tools/list"))
                    .contains(fmt::format("far__{}", isUnheard));
            }));
        }
        QVERIFY(m_server->headersOf("GET").back().contains("last-event-id"));
    }

    void startsAnewWhenItsSessionIsLost() {
        const RemoteBed bed(*m_server, m_server->http(), allowFarTools());
        McpClient client(bed);
        QCOMPARE(echo(client), "hello");
        QVERIFY(awaitRequests("GET"));
        QCOMPARE(client.call("far__forget").text, "forgotten");
        VERIFY_CONTAINS(echo(client), "no longer knows its session");
        QVERIFY(eventually([&] { return echo(client) == "hello"; }));
        QCOMPARE(m_server->headersOf("initialize").size(), 2U);
        QVERIFY(m_server->headersOf("DELETE").empty());

        // The GET stream finds out too, before any call is lost.
        QVERIFY(awaitRequests("GET", 2));
        client.call("far__forget", {{"hang_up", true}});
        QVERIFY(eventually([&] {
            client.request("tools/list");
            return m_server->headersOf("initialize").size() == 3;
        }));
    }

    void cancels_data() {
        QTest::addColumn<QString>("route");
        QTest::addColumn<bool>("isTold");
        QTest::newRow("with a notification") << "/mcp" << true;
        QTest::newRow("by closing") << "/stateless" << false;
    }

    void cancels() {
        QFETCH(QString, route);
        QFETCH(bool, isTold);
        const RemoteBed bed(*m_server, m_server->http(route.toStdString()), allowFarTools());
        McpClient client(bed);
        const auto call = client.start("far__wait");
        QVERIFY(awaitNote("waiting"));
        client.cancel(call);
        QVERIFY(awaitNote("cancelled"));
        QVERIFY(eventually(
            [&] { return bed.eventsOfType("net.closed").size() == m_server->headersOf("POST").size(); }));
        QCOMPARE(echo(client), "hello");
        QCOMPARE(!m_server->headersOf("notifications/cancelled").empty(), isTold);
    }

    void speaksTheStatelessRevision() {
        const RemoteBed bed(*m_server, m_server->https("/stateless"), allowFarTools());
        QCOMPARE(echo(bed), "hello");
        QCOMPARE(textAt(m_server->headersOf("tools/call").at(0), "mcp-param-text"), "hello");
        QVERIFY(m_server->headersOf("GET").empty());
    }

    void lendsSecretsAndHidesTheirEchoes() {
        const RemoteBed bed(*m_server, m_server->https(),
                            "bearer = 'TOKEN'\nheaders = { X-Key = 'key=${KEY}', X-Team = 'blue' }\n" +
                                allowFarTools());
        bed.setSecret("TOKEN", kToken, {"--host", m_server->https("")});
        bed.setSecret("KEY", "another-long-value");
        const std::string echoed = McpClient(bed).call("far__whoami").text;
        VERIFY_CONTAINS(echoed, "Bearer ********");
        VERIFY_CONTAINS(echoed, "key=********");
        const json::object headers = m_server->headersOf("tools/call").at(0);
        QCOMPARE(textAt(headers, "authorization"), fmt::format("Bearer {}", kToken));
        QCOMPARE(textAt(headers, "x-key"), "key=another-long-value");
        QCOMPARE(textAt(headers, "x-team"), "blue");
        QCOMPARE(textsAt(bed.eventsOfType("net.closed").at(0), "secrets").size(), 2U);
        QVERIFY(bed.events({"--search", kToken}).empty());
    }

    void hidesAnEscapedEcho() {
        const RemoteBed bed(*m_server, m_server->https("/escaping"), "bearer = 'TOKEN'\n" + allowFarTools());
        bed.setSecret("TOKEN", kToken);
        QCOMPARE(echo(bed), "Bearer " + std::string(std::string_view(kToken).size(), '*'));
    }

    void sendsNothingWithAnUnfitSecret() {
        const RemoteBed bed(*m_server, m_server->http(), "bearer = 'TOKEN'\n" + allowFarTools());
        const std::string host = m_server->http("");
        const std::string unset = echo(bed);
        VERIFY_CONTAINS(unset, "TOKEN has not been set");
        VERIFY_CONTAINS(unset, "gatehouse secret set TOKEN --host " + host);
        bed.setSecret("TOKEN", kToken);
        VERIFY_CONTAINS(echo(bed), "without TLS");
        bed.setSecret("TOKEN", kToken, {"--host", m_server->http("", "other.test")});
        VERIFY_CONTAINS(echo(bed), "is bound to other hosts");
        QCOMPARE(m_server->connections(), 0);
        bed.setSecret("TOKEN", kToken, {"--host", host});
        QCOMPARE(echo(bed), "hello");
    }

    void explainsWhatIsNoServer_data() {
        QTest::addColumn<QString>("route");
        QTest::addColumn<QString>("expected");
        QTest::newRow("a redirect within the origin") << "/moved" << "hello";
        QTest::newRow("a redirect elsewhere") << "/away" << "redirect to https://other.test";
        QTest::newRow("endless redirects") << "/loop" << "more than 3 times";
        QTest::newRow("401") << "/locked" << "does not do OAuth logins";
        QTest::newRow("404") << "/sse" << "Streamable HTTP endpoint";
        QTest::newRow("a web page") << "/page" << "without an MCP answer";
    }

    void explainsWhatIsNoServer() {
        QFETCH(QString, route);
        QFETCH(QString, expected);
        const RemoteBed bed(*m_server, m_server->https(route.toStdString() + "?key=private"),
                            allowFarTools());
        const std::string answer = echo(bed);
        VERIFY_CONTAINS(answer, expected.toStdString());
        VERIFY_LACKS(answer, "private");
        VERIFY_LACKS(m_server->read("seen.jsonl"), "other.test");
    }

    void verifiesTheCertificate() {
        const RemoteBed bed(*m_server, m_server->https(), "");
        bed.writePolicy(fmt::format("version = 1\n[servers.far]\nurl = '{}'\n{}",
                                    m_server->https("/mcp", "localhost"), allowFarTools()));
        VERIFY_CONTAINS(echo(bed), "certificate");
        QVERIFY(m_server->seen("request").empty());
    }

    void obeysRulesOnItsHostAndItsSecret() {
        for (const std::string& denial : {rule("net.connect", "remote.test:*", "deny", "id = 'not-there'"),
                                          rule("secret.use", "TOKEN", "deny", "id = 'not-there'")}) {
            const RemoteBed bed(*m_server, m_server->https(),
                                "bearer = 'TOKEN'\n" + allowFarTools() + denial);
            bed.setSecret("TOKEN", kToken);
            VERIFY_CONTAINS(echo(bed), "(rule: not-there)");
            QVERIFY(m_server->seen("request").empty());
        }
    }

    void asksAboutItsHostWhereARuleSaysSo() {
        const RemoteBed bed(*m_server, m_server->http(),
                            allowFarTools() + rule("net.connect", "remote.test:*", "ask"));
        McpClient leaving(bed);
        const auto call = leaving.start("far__echo");
        QCOMPARE(bed.awaitRequest().server, "far");
        leaving.cancel(call);
        leaving.close();
        QVERIFY(eventually([&] { return bed.pendingRequests().empty(); }));
        QCOMPARE(m_server->connections(), 0);

        McpClient client(bed);
        QCOMPARE(callAnswered(bed, client, "far__echo", {{"text", "once"}}, {"allow"}).text, "once");
        QCOMPARE(echo(client), "hello");
    }

    void stopsAtACutAndGoesOnAfterIt() {
        const RemoteBed bed(*m_server, m_server->http(), allowFarTools());
        McpClient client(bed);
        const auto call = client.start("far__wait");
        QVERIFY(awaitNote("waiting") && awaitRequests("GET"));
        const std::string session = textAt(bed.eventsOfType("session.started").at(0), "session");
        QCOMPARE(bed.gatehouse({"sessions", "cut", session}).status, 0);
        VERIFY_CONTAINS(client.finish(call).text, "cut this session's network");
        VERIFY_CONTAINS(echo(client), "network.cut");
        QCOMPARE(m_server->headersOf("tools/call").size(), 1U);

        QCOMPARE(bed.gatehouse({"sessions", "restore", session}).status, 0);
        QCOMPARE(echo(client), "hello");
        QVERIFY(awaitRequests("GET", 2));
    }
};

GATEHOUSE_TEST(RemoteServers)

} // namespace gatehouse::test

#include "remote_test.moc"
