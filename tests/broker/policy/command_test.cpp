#include "tests/support/suite.h"
#include "tests/support/testbed.h"

namespace gatehouse::policy {

using test::must;

class CommandTest : public QObject {
    Q_OBJECT

    static json::object explain(const test::Testbed& bed, std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"policy", "explain"});
        return bed.gatehouseJson(std::move(arguments)).as_object();
    }

private slots:
    void initTestCase() {
        if (QFile::exists(protocol::Home().adminPolicy.c_str())) QSKIP("this machine has an admin policy");
    }

    void checkSaysWhichPolicyItRead() {
        const test::Testbed bed;
        VERIFY_CONTAINS(bed.gatehouse({"policy", "check"}).out, "Yours would be " + bed.home().policyFile());
        bed.writePolicy("version = 1");
        const auto result = bed.gatehouse({"policy", "check"});
        QCOMPARE(result.status, 0);
        QCOMPARE(result.out, bed.home().policyFile() + " is valid.\n");
        QVERIFY(flagAt(bed.gatehouseJson({"policy", "check"}).as_object(), "ok"));
    }

    void checkPointsAtTheMistake() {
        const test::Testbed bed;
        bed.write("home/project/my é.toml", "[consent]\n  timout = '1s'");
        const auto result = bed.gatehouse({"policy", "check", "my é.toml"});
        QCOMPARE(result.status, 2);
        QCOMPARE(result.err, "gatehouse: my é.toml:2:3: unknown key \"timout\"; did you mean \"timeout\"?\n");

        const auto asJson = bed.gatehouse({"policy", "check", "my é.toml", "--json"});
        QCOMPARE(asJson.status, 2);
        const json::object report = must(parseObject(asJson.out));
        const json::object mistake{{"file", "my é.toml"},
                                   {"line", 2},
                                   {"column", 3},
                                   {"message", "unknown key \"timout\"; did you mean \"timeout\"?"}};
        QVERIFY(!report.at("ok").as_bool());
        QCOMPARE(json::serialize(arrayAt(report, "errors").at(0)), json::serialize(mistake));
    }

    void aLikelySlipDrawsAWarning() {
        const test::Testbed bed;
        bed.writePolicy("[agents.Claude]");
        const std::string warning = bed.home().policyFile() + ":1:9: warning: \"Claude\" is not the agent";
        const auto result = bed.gatehouse({"policy", "check"});
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(result.err, warning);
        VERIFY_CONTAINS(bed.gatehouse({"policy", "explain", "exec", "ls"}).err, warning);
        VERIFY_CONTAINS(bed.gatehouse({"doctor"}).out, ":1:9: warning:");
        const json::object report = bed.gatehouseJson({"policy", "check"}).as_object();
        QVERIFY(flagAt(report, "ok"));
        QCOMPARE(integerAt(arrayAt(report, "warnings").at(0).as_object(), "column"), 9);
    }

    void checkRefusesWhatItCannotRead() {
        const test::Testbed bed;
        QCOMPARE(bed.gatehouse({"policy", "check", "missing.toml"}).status, 2);
        bed.link("gatehouse/policy.toml", "missing.toml");
        const auto result = bed.gatehouse({"policy", "check", "--json"});
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.out, R"("line":null)");
    }

    void explainKnowsServersAndArguments() {
        const test::Testbed bed;
        bed.writePolicy(
            "[servers.my-mail]\ncommand = 'mail'\ntrust_read_only = true\n[servers.chat]\ncommand = 'chat'\n"
            "[[rules]]\nid = 'us'\ncapability = 'tool.call'\nmatch = 'my_mail__send'\n"
            "arguments.to = '*@x.test'\ndecision = 'allow'");
        const json::object withheld = explain(bed, {"--server", "chat", "fs.read", "a"});
        QCOMPARE(textAt(withheld, "rule"), "server.workspace");
        QCOMPARE(textAt(withheld, "server"), "chat");
        QCOMPARE(textAt(explain(bed, {"tool.call", "my-mail__send", "--arguments", R"({"to": "a@x.test"})"}),
                        "rule"),
                 "us");
        QCOMPARE(textAt(explain(bed, {"tool.call", "my_mail__send"}), "decision"), "ask");
        QCOMPARE(textAt(explain(bed, {"tool.call", "my_mail__list", "--read-only"}), "decision"), "allow");
        QCOMPARE(textAt(explain(bed, {"tool.call", "chat__list", "--read-only"}), "decision"), "ask");
        QCOMPARE(textAt(explain(bed, {"tool.call", "chat__resources/read"}), "decision"), "allow");

        const std::pair<std::vector<std::string>, const char*> mistakes[] = {
            {{"policy", "explain", "--server", "caht", "fs.read", "a"}, R"(did you mean "chat"?)"},
            {{"policy", "explain", "--server", "chat", "tool.call", "a"}, "SERVER__TOOL"},
            {{"policy", "explain", "tool.call", "chat__a", "--arguments", "to=a"}, "not valid JSON"},
            {{"policy", "explain", "exec", "ls", "--arguments", "{}"}, "for tool.call"}};
        for (const auto& [words, says] : mistakes) {
            const auto result = bed.gatehouse(words);
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.err, says);
        }
    }

    void explainGivesTheDecisionAndStartsNoBroker() {
        const test::Testbed bed;
        bed.writePolicy(
            "agents.reviewer.tools = 'read_file'\n"
            "[[rules]]\nid = 'env'\ncapability = 'fs.read'\nmatch = '**/.env'\ndecision = 'deny'");
        const json::object denied = explain(bed, {"fs.read", "sub/.env"});
        QCOMPARE(textAt(denied, "decision"), "deny");
        QCOMPARE(textAt(denied, "rule"), "env");
        QCOMPARE(textAt(denied, "target"), bed.workspace() + "/sub/.env");
        VERIFY_CONTAINS(textAt(denied, "reason"), "denies reading this path");
        QCOMPARE(textAt(explain(bed, {"fs.read", "/usr/bin/env"}), "decision"), "allow");
        QCOMPARE(textAt(explain(bed, {"exec", "[ -f a,b ]"}), "target"), "[ -f a,b ]");
        QCOMPARE(textAt(explain(bed, {"--agent", "reviewer", "tool.call", "chat__post"}), "rule"), "tools");
        QVERIFY(!bed.brokerId());
    }

    void explainSeesPathsAsASessionWould() {
        const test::Testbed bed;
        bed.link("home/project/keys", "../.ssh");
        QCOMPARE(textAt(explain(bed, {"fs.read", "keys/id"}), "rule"), "builtin.credentials");
        QCOMPARE(textAt(explain(bed, {"fs.write", "~/other/a"}), "decision"), "ask");
        QCOMPARE(textAt(explain(bed, {"--workspace", "../other", "fs.write", "a"}), "decision"), "allow");
        QCOMPARE(textAt(explain(bed, {"--workspace", "~", "fs.write", "a"}), "decision"), "ask");
    }

    void explainPrintsForPeopleAndExitsByTheDecision() {
        const test::Testbed bed;
        const auto asked = bed.gatehouse({"policy", "explain", "host.exec", "echo \x1b[2J"});
        QCOMPARE(asked.status, 0);
        VERIFY_CONTAINS(asked.out, "Decision   ask, every time\n");
        VERIFY_CONTAINS(asked.out, R"(host.exec echo \x1b[2J)");
        QCOMPARE(bed.gatehouse({"policy", "explain", "fs.read", "/"}).status, 1);
    }

    void explainSpellsAHostAsACallWould() {
        const test::Testbed bed;
        QCOMPARE(textAt(explain(bed, {"net.connect", "[2001:DB8:0::7]:0443"}), "target"),
                 "[2001:db8::7]:443");
        QCOMPARE(textAt(explain(bed, {"net.listen", "080"}), "target"), "80");
    }

    void explainRefusesBadQuestionsAndBrokenPolicies() {
        const test::Testbed bed;
        const auto complaint = [&](const char* capability, const char* target) {
            const auto result = bed.gatehouse({"policy", "explain", capability, target});
            return result.status == 2 ? result.err : "it exited otherwise";
        };
        VERIFY_CONTAINS(complaint("fs.raed", "a"), R"(did you mean "fs.read"?)");
        VERIFY_CONTAINS(complaint("net.connect", "example.com"), "example.com:443");
        VERIFY_CONTAINS(complaint("net.connect", "0x7f.1:80"), "neither a host name nor an address");
        VERIFY_CONTAINS(complaint("net.connect", "https://example.com"), "example.com:443");
        VERIFY_CONTAINS(complaint("net.listen", "70000"), "is not a port");
        bed.writePolicy("version = 2");
        VERIFY_CONTAINS(complaint("exec", "ls"), "policy.toml:1:11: ");
    }
};

GATEHOUSE_TEST(CommandTest)

} // namespace gatehouse::policy

#include "command_test.moc"
