#include "tests/e2e/gateway/gateway_bed.h"
#include "tests/guard/spawn/spoke_bed.h"

namespace gatehouse::test {

/// Live servers that work for a token's holder or for a spoke.
class WarrantedServersTest : public QObject {
    Q_OBJECT

    static void prepare(const GatewayBed& bed, const std::string& more = {}) {
        bed.write("home/project/src/a", "handed");
        bed.write("home/project/other", "kept back");
        bed.allow(SpokeBed::agents() + bed.server("one") + "workspace = true\n" + bed.server("two") +
                  rule("agent.spawn", "*", "allow") + more);
    }

    static json::array listOf(std::string_view entry) { return {json::value(entry)}; }

private slots:
    void aTokenNarrowsItsServersAndEndsThemWithItsSpokes() {
        const GatewayBed bed;
        prepare(bed, "[agents.bot]\nrequire_token = true\n");
        McpClient bare(bed, {.agent = "bot"});
        QCOMPARE(serverToolsOf(bare), "");
        QVERIFY(bare.call("one__echo").isError);

        const json::value token = bed.gatehouseJson({"token", "issue", "--agent", "bot", "--for", "1h",
                                                     "--tools", "one__act,spawn_agent", "--paths", "src"});
        const std::string file = bed.write("token", json::serialize(token));
        McpClient bearer(bed, {.program = bed.launch({"mcp", "--token-file", file}).arguments});
        QCOMPARE(serverToolsOf(bearer), "one__act");
        QCOMPARE(act(bearer, "one", "['read', 'src/a'], ['read', 'other']"), "['handed',null]");
        QVERIFY(bearer.call("one__echo").isError);
        QVERIFY(bearer.call("two__echo").isError);

        const auto spoke = bearer.start("spawn_agent", taskOf("sleep 600.419"));
        QVERIFY(eventually([] { return processesWith("600.419") > 0; }));
        bed.gatehouse({"token", "revoke", textAt(token.as_object(), "id")});
        QCOMPARE(processesWith("600.419"), 0);
        VERIFY_CONTAINS(bearer.finish(spoke).text, "revoked");
        const auto sessions = bed.eventsOfType("session.started");
        const auto carriesToken = [](const json::object& event) { return event.contains("token"); };
        QCOMPARE(std::ranges::count_if(sessions, carriesToken), 3); // its own, one server's and the spoke's
        QCOMPARE(bed.eventsOfType("session.ended").size(), 3U);
    }

    void aSpokesServerIsItsOwnAndSeesOnlyWhatWasHanded() {
        const GatewayBed bed;
        prepare(bed);
        McpClient hub(bed);
        QCOMPARE(act(hub, "one", "['write', '~/note', 'hubs'], ['read', 'other']"), "[true,'kept back']");
        const auto spawn = [&](std::string_view tool) {
            const json::object steps = stepsOf("['read', '~/note'], ['read', 'other'], ['read', 'src/a'], "
                                               "['write', '~/note', 'spokes']");
            const json::object handed{{"tools", listOf("one__*")}, {"paths", listOf("src")}};
            return answerOf(hub.call("spawn_agent", taskOf(innerCall(tool, steps), handed)));
        };
        for (int round = 0; round < 2; ++round)
            VERIFY_CONTAINS(spawn("one__act"), R"([null, null, \"handed\", true])");
        VERIFY_LACKS(spawn("two__act"), "true]");
        QCOMPARE(act(hub, "one", "['read', '~/note']"), "['hubs']");
    }
};

GATEHOUSE_TEST(WarrantedServersTest)

} // namespace gatehouse::test

#include "warranted_servers_test.moc"
