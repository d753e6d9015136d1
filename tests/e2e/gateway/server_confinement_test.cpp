#include "tests/e2e/gateway/gateway_bed.h"
#include "tests/support/servers.h"

namespace gatehouse::test {

class ServerConfinement : public QObject {
    Q_OBJECT

    static void setSecret(const Testbed& bed, const std::string& value) {
        const CommandResult set = bed.gatehouse({"secret", "set", "PASSWORD"}, {.input = value});
        if (set.status != 0) throw std::runtime_error(set.err);
    }

private slots:
    void eachHasItsOwnFilesAndSecrets() {
        const GatewayBed bed;
        bed.write("home/project/file", "real");
        setSecret(bed, "correct horse");
        bed.allow(bed.server("one") + "real_secrets = ['PASSWORD']\n" + bed.server("two"));
        McpClient client(bed);
        const std::string look = fmt::format(
            "['read', '~/note'], ['read', '/tmp/note'], ['length', 'PASSWORD'], ['read', '{}/file']",
            bed.workspace());
        QCOMPARE(act(client, "one", "['write', '~/note', 'a'], ['write', '/tmp/note', 'b'], " + look),
                 "[true,true,'a','b',13,null]");
        QCOMPARE(act(client, "two", look), "[null,null,0,null]");
        QCOMPARE(client.run("cat ~/note /tmp/note; printenv PASSWORD").out(), "");
    }

    void aRealSecretIsRecordedAndNeverShown() {
        const GatewayBed bed;
        const std::string table = bed.server("one") + "real_secrets = { WORD = 'PASSWORD' }\n";
        bed.allow(table);
        McpClient client(bed);
        VERIFY_CONTAINS(client.call("one__echo").text, "gatehouse secret set PASSWORD");
        setSecret(bed, "horse\"battery");
        QCOMPARE(act(client, "one", "['length', 'WORD'], ['env', 'WORD']"), "[13,'**************']");
        const json::object use = bed.eventsOfType("access.decided").at(0);
        QCOMPARE(textAt(use, "capability") + " " + textAt(use, "target"), "secret.use PASSWORD");
        VERIFY_CONTAINS(act(client, "one", "['stderr', 'it is $WORD'], ['exit', 1]"), "it is *************");
        for (const json::object& event : bed.eventsOfType("call.finished"))
            VERIFY_LACKS(bed.gatehouse({"show", textAt(event, "call"), "--json"}).out, "battery");

        QCOMPARE(act(client, "one", "['length', 'WORD']"), "[13]");
        // A weak one is also one of MCP's own words.
        setSecret(bed, "text");
        QCOMPARE(act(client, "one", "['length', 'WORD'], ['env', 'WORD']"), "[4,'****']");
        bed.allow(table + rule("secret.use", "PASSWORD", "deny"));
        VERIFY_CONTAINS(act(client, "one", "['length', 'WORD']"), "may not have the secret PASSWORD");
    }

    void itsWritesAreStagedWithTheAgents() {
        const GatewayBed bed;
        bed.write("home/project/real", "1");
        bed.allow(bed.server("one") + "workspace = true\n");
        McpClient client(bed);
        QCOMPARE(act(client, "one", "['read', 'real'], ['read', 'later']"), "['1',null]");
        asAgent(client, "printf 2 > agents");
        bed.write("home/project/later", "3");
        QCOMPARE(act(client, "one", "['read', 'agents'], ['read', 'later'], ['write', 'servers', '4']"),
                 "['2','3',true]");
        QCOMPARE(stagedInShort(bed), "added agents, added servers");
        QVERIFY(!bed.has("home/project/servers"));
        const json::object changed = bed.eventsOfType("files.changed").back();
        QCOMPARE(textAt(changed, "tool"), "one__act");
        VERIFY_LACKS(json::serialize(changed), "agents");

        callAnswered(bed, client, "submit_changes", {{"summary", "Done"}}, {"allow"});
        QCOMPARE(bed.read("home/project/servers"), "4");
        QCOMPARE(act(client, "one", "['write', 'servers', '5'], ['read', 'servers']"), "[true,'45']");
        QCOMPARE(stagedInShort(bed), "modified servers");
        QCOMPARE(bed.lives("call.started").size(), 1U);

        bed.allow("[defaults]\nwrites = 'auto'\n" + bed.server("one") + "workspace = true\n");
        act(client, "one", "['write', 'landed', '6']");
        QCOMPARE(bed.read("home/project/landed"), "6");
    }

    void aHiddenFileThatComesLaterIsHiddenToo() {
        const GatewayBed bed;
        bed.allow(bed.server("one") + "workspace = true\n" + rule("fs.read", "**/*.key", "deny"));
        McpClient client(bed);
        QCOMPARE(client.call("one__echo").text, "{}");
        bed.write("home/project/new.key", "private");
        bed.write("home/project/new.txt", "public");
        QCOMPARE(act(client, "one", "['read', 'new.key'], ['read', 'new.txt']"), "[null,'public']");
    }

    void itsHostsAreAskedAboutInItsName() {
        const WebServer web;
        const GatewayBed bed;
        bed.allow(web.networkTable() + bed.server("one") + "limits.timeout = '2s'\n");
        McpClient client(bed);
        const auto call = client.start("one__act", stepsOf("['fetch', '" + web.http() + "']"));
        bed.awaitRequest();
        QTest::qSleep(2500); // the time that a person takes does not count
        const protocol::ConsentRequest request = answerNext(bed, {"allow"});
        QCOMPARE(request.server + " " + request.target, "one " + web.httpTarget());
        VERIFY_CONTAINS(client.finish(call).text, "hello");
    }

    void serversEndWithTheSession_data() {
        QTest::addColumn<QString>("how");
        for (const char* how : {"close", "stop the agent", "stop the server", "stop the broker"})
            QTest::newRow(how) << how;
    }

    void serversEndWithTheSession() {
        QFETCH(const QString, how);
        const GatewayBed bed;
        bed.allow(bed.server("one"));
        McpClient client(bed);
        QCOMPARE(client.call("one__echo").text, "{}");
        QCOMPARE(processesWith(bed.script), 1);
        const json::object session = bed.serverSessions().at(0);
        if (how == "close") {
            client.close();
        } else if (how == "stop the broker") {
            QCOMPARE(bed.gatehouse({"stop"}).status, 0);
        } else {
            const std::string id = textAt(session, how == "stop the agent" ? "parent" : "session");
            QCOMPARE(bed.gatehouse({"sessions", "stop", id}).status, 0);
            VERIFY_CONTAINS(client.call("one__echo").text, "stopped");
        }
        QVERIFY(eventually([&] { return !bed.eventsOfType("session.ended").empty(); }));
        QCOMPARE(textAt(bed.eventsOfType("session.ended").at(0), "session"), textAt(session, "session"));
        QCOMPARE(processesWith(bed.script), 0);
    }
};

GATEHOUSE_TEST(ServerConfinement)

} // namespace gatehouse::test

#include "server_confinement_test.moc"
