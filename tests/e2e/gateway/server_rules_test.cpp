#include "tests/e2e/gateway/gateway_bed.h"

#include <filesystem>

namespace gatehouse::test {

class ServerRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderAroundTheWorkspaceIsWrittenWithoutIt() {
        const GatewayBed bed;
        bed.write("home/code/note", "1");
        const std::string secret = bed.write("home/code/shop/file", "2");
        bed.allow(bed.server("one") + rule("fs.write", "~/code", "allow", "server = 'one'"));
        McpClient client(bed, {.workspace = bed.path("home/code/shop")});
        QCOMPARE(act(client, "one",
                     "['read', '~/code/note'], ['read', '" + secret + "'], ['write', '~/code/new', '3']"),
                 "['1',null,true]");
        QCOMPARE(client.run("cat file ../note ../new").out(), "2");
        QVERIFY(!bed.has("home/code/new"));
        callAnswered(bed, client, "submit_changes", {{"summary", "Done"}}, {"allow"});
        QCOMPARE(bed.read("home/code/new"), "3");
    }

    void whatIsDeniedToAServerStaysHiddenWhenItIsReplaced() {
        const GatewayBed bed;
        bed.write("home/project/public", "2");
        bed.allow(bed.server("one") + "workspace = true\n" +
                  rule("fs.read", "private", "deny", "server = 'one'"));
        McpClient client(bed);
        bed.write("home/project/private", "1");
        QCOMPARE(client.run("cat private").out(), "1");
        for (int save = 0; save < 2; ++save) {
            QCOMPARE(act(client, "one", "['read', 'private'], ['read', 'public']"), "[null,'2']");
            std::filesystem::rename(bed.write("home/draft", "3"), bed.path("home/project/private"));
        }
    }
};

GATEHOUSE_TEST(ServerRulesTest)

} // namespace gatehouse::test

#include "server_rules_test.moc"
