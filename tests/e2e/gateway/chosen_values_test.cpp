#include "tests/e2e/gateway/gateway_bed.h"

#include <csignal>

namespace gatehouse::test {

class ChosenValuesTest : public QObject {
    Q_OBJECT

    static json::object mailTo(std::string_view recipient, std::string_view text = "Hello") {
        return {{"to", recipient}, {"text", text}};
    }

private slots:
    void anAnswerForOneRecipientCoversNoOtherAndOutlastsTheBroker() {
        const GatewayBed bed;
        bed.ask(bed.server("mail"));
        {
            McpClient client(bed);
            const auto first = client.start("mail__echo", mailTo("zoé@x.test"));
            const std::string id = bed.awaitRequest().id;
            VERIFY_CONTAINS(bed.gatehouse({"consent", "list"}).out, "│ to: zoé@x.test\n");

            const CommandResult once = bed.gatehouse({"consent", "allow", id, "--same", "to"});
            QCOMPARE(once.status, 2);
            VERIFY_CONTAINS(once.err, "add --for");
            const CommandResult lacking =
                bed.gatehouse({"consent", "allow", id, "--for", "always", "--same", "to", "cc"});
            QCOMPARE(lacking.status, 2);
            VERIFY_CONTAINS(lacking.err, "no argument \"cc\"");

            QCOMPARE(bed.gatehouse({"consent", "allow", id, "--for", "always", "--same", "to"}).status, 0);
            QVERIFY(!client.finish(first).isError);
        }
        bed.endBroker(SIGTERM);
        VERIFY_CONTAINS(bed.gatehouse({"grants", "list"}).out, "mail__echo with to = \"zoé@x.test\"\n");

        McpClient client(bed);
        VERIFY_CONTAINS(client.call("mail__echo", mailTo("zoé@x.test", "Again")).text, "Again");
        const auto other = client.start("mail__echo", mailTo("b@y.test"));
        answerNext(bed, {"deny", "--for", "always", "--same", "to"});
        QVERIFY(client.finish(other).isError);
        VERIFY_CONTAINS(client.call("mail__echo", mailTo("b@y.test", "Again")).text, "denied this earlier");
        QVERIFY(!client.call("mail__echo", mailTo("zoé@x.test")).isError);
        QCOMPARE(bed.eventsOfType("consent.requested").size(), 2U);
    }

    void aRuleSeesTheCallsArguments() {
        const GatewayBed bed;
        bed.ask("consent.timeout = '0s'\n" + bed.server("mail") + rule("tool.call", "mail__echo", "allow") +
                "arguments.to = '*@x.test'\n");
        McpClient client(bed);
        QVERIFY(!client.call("mail__echo", mailTo("a@x.test")).isError);
        VERIFY_CONTAINS(client.call("mail__echo", mailTo("b@y.test, a@x.test")).text,
                        "needs the user's approval");
    }
};

GATEHOUSE_TEST(ChosenValuesTest)

} // namespace gatehouse::test

#include "chosen_values_test.moc"
