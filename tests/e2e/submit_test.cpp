#include "tests/support/reviews.h"
#include "tests/support/suite.h"

namespace gatehouse::test {

class SubmitChanges : public QObject {
    Q_OBJECT

    using Paths = std::vector<std::string>;

    static McpClient::RequestId submit(McpClient& client) {
        return client.start("submit_changes", {{"summary", "Add the files"}});
    }

private slots:
    void allowingItAppliesThePlainChanges() {
        const Testbed bed;
        McpClient client(bed);
        asAgent(client, "echo 1 > file; echo true > .envrc");
        const auto call = submit(client);
        const protocol::ConsentRequest request = bed.awaitRequest();
        QCOMPARE(request.capability, Capability::ChangesApply);
        QCOMPARE(request.target, bed.workspace());
        QVERIFY(!request.rememberable);
        const std::string shown = bed.gatehouse({"consent", "list"}).out;
        for (const char* part : {"wants to have its changes applied", "file", "Add the files (not verified)",
                                 "gatehouse changes diff"})
            VERIFY_CONTAINS(shown, part);
        QCOMPARE(pictureOf(bed.workspace()), "");

        answerNext(bed, {"allow", "--message", "Thank you"});
        const ToolResult result = client.finish(call);
        QVERIFY2(!result.isError, result.text.c_str());
        QCOMPARE(textsAt(result.facts, "applied"), Paths{"file"});
        QCOMPARE(textsAt(result.facts, "left"), Paths{".envrc"});
        QCOMPARE(textAt(result.facts, "message"), "Thank you");
        QCOMPARE(asPerson(bed, "ls -A"), "file\n");
        QCOMPARE(integerAt(bed.eventsOfType("changes.applied").at(0), "authorized_by"),
                 integerAt(bed.eventsOfType("consent.answered").at(0), "seq"));
    }

    void denyingItKeepsTheWorkStaged() {
        const Testbed bed;
        McpClient client(bed);
        asAgent(client, "touch file");
        const ToolResult result = callAnswered(bed, client, "submit_changes", {{"summary", "Done"}},
                                               {"deny", "--message", "Add a test"});
        QVERIFY(result.refused());
        QCOMPARE(textAt(result.facts, "message"), "Add a test");
        QCOMPARE(textsAt(result.facts, "left"), Paths{"file"});
        QCOMPARE(pictureOf(bed.workspace()), "");
        QCOMPARE(stagedInShort(bed), "added file");
    }

    void unansweredItStaysStaged() {
        const Testbed bed;
        bed.writePolicy("version = 1\n[consent]\ntimeout = '50ms'\n");
        McpClient client(bed);
        asAgent(client, "touch file");
        const ToolResult result = client.finish(submit(client));
        QVERIFY(result.refused());
        QCOMPARE(textsAt(result.facts, "left"), Paths{"file"});
        QCOMPARE(stagedInShort(bed), "added file");
    }

    void thePersonsOwnApplyOrDiscardAnswersIt() {
        const Testbed bed;
        McpClient client(bed);
        asAgent(client, "echo 1 > wanted; echo 2 > unwanted");
        auto call = submit(client);
        bed.awaitRequest();
        changes(bed, {"apply", "wanted", "--message", "Only that one"});
        ToolResult result = client.finish(call);
        QCOMPARE(textsAt(result.facts, "applied"), Paths{"wanted"});
        QCOMPARE(textsAt(result.facts, "left"), Paths{"unwanted"});
        QCOMPARE(textAt(result.facts, "message"), "Only that one");
        QVERIFY(bed.pendingRequests().empty());

        call = submit(client);
        bed.awaitRequest();
        changes(bed, {"discard", "--message", "Start again"});
        result = client.finish(call);
        QCOMPARE(textsAt(result.facts, "applied"), Paths{});
        QCOMPARE(textAt(result.facts, "message"), "Start again");
        QCOMPARE(asPerson(bed, "ls"), "wanted\n");
    }

    void whatChangesWhileItWaitsIsNotAppliedUnseen() {
        const Testbed bed;
        McpClient client(bed);
        asAgent(client, "echo seen > file");
        const auto call = submit(client);
        bed.awaitRequest();
        asAgent(client, "echo unseen | tee file late");
        answerNext(bed, {"allow"});
        client.finish(call);
        VERIFY_LACKS(pictureOf(bed.workspace()), "unseen");
        QCOMPARE(asAgent(client, "cat file late"), "unseen\nunseen\n");
        QCOMPARE(stagedChanges(bed).size(), 2U);
    }

    void withNothingStagedNobodyIsAsked() {
        const Testbed bed;
        McpClient client(bed);
        const ToolResult result = client.finish(submit(client));
        QVERIFY2(!result.isError, result.text.c_str());
        QVERIFY(bed.eventsOfType("consent.requested").empty());
    }

    void aRuleCanAllowItButNeverWhatIsRisky() {
        const Testbed bed;
        bed.writePolicy("version = 1\n" + rule("changes.apply", "**", "allow"));
        McpClient client(bed);
        asAgent(client, "echo 1 > file; echo true > .envrc");
        QCOMPARE(textsAt(client.finish(submit(client)).facts, "applied"), Paths{"file"});
        QCOMPARE(asPerson(bed, "ls -A"), "file\n");
    }
};

GATEHOUSE_TEST(SubmitChanges)

} // namespace gatehouse::test

#include "submit_test.moc"
