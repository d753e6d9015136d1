#include "tests/guard/spawn/spoke_bed.h"
#include "tests/support/reviews.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

#include <filesystem>

namespace gatehouse::test {

class HandoverTest : public QObject {
    Q_OBJECT

    static json::object handing(std::string_view list, std::string_view entry,
                                std::string_view agent = "helper") {
        return {{"agent", agent}, {list, json::array{json::value(entry)}}};
    }

private slots:
    void itIsOfferedOnceAnAgentHasACommandAndAsksWithWhatIsHanded() {
        const Testbed bed;
        McpClient client(bed);
        VERIFY_LACKS(json::serialize(client.request("tools/list")), "spawn_agent");
        bed.writePolicy("version = 1\n" + SpokeBed::agents());
        VERIFY_CONTAINS(json::serialize(client.request("tools/list")), "The agents are: helper, reader.");

        const auto call = client.start("spawn_agent", taskOf("echo héllo", handing("hosts", "Web.test")));
        const protocol::ConsentRequest asked = answerNext(bed, {"allow"});
        QCOMPARE(asked.target, "helper");
        VERIFY_CONTAINS(asked.details, "paths: none\nhosts: web.test:443\ntools: run_command");
        VERIFY_CONTAINS(asked.details, "task:\necho héllo");
        const ToolResult result = client.finish(call);
        QCOMPARE(answerOf(result), "héllo\n");

        const auto sessions = bed.eventsOfType("session.started");
        QCOMPARE(textAt(sessions.at(1), "parent"), textAt(sessions.at(0), "session"));
        QCOMPARE(textAt(sessions.at(1), "spawned_by"), result.call());
        QCOMPARE(integerAt(sessions.at(1), "depth"), 1);
        QCOMPARE(textsAt(objectAt(sessions.at(1), "handed"), "hosts").at(0), "web.test:443");
        QCOMPARE(textAt(bed.eventsOfType("call.finished").back(), "child"),
                 textAt(sessions.at(1), "session"));
    }

    void aClientIsToldWhenTheAgentsChange() {
        const SpokeBed bed;
        McpClient client(bed);
        VERIFY_LACKS(json::serialize(client.request("tools/list")), "third");
        bed.writePolicy("version = 1\n[agents.third]\ncommand = ['cat']\n" + SpokeBed::agents());
        VERIFY_CONTAINS(json::serialize(client.request("tools/list")), "third");
        client.awaitNotification("notifications/tools/list_changed");
    }

    void aSpokesRequestSaysWhoseItIsAndHowLongAnAnswerLasts() {
        const SpokeBed bed(rule("exec", "*", "ask", "agent = 'helper'"));
        McpClient client(bed);
        const auto call = client.start("spawn_agent", taskOf("echo ran"));
        const protocol::ConsentRequest asked = bed.awaitRequest();
        QCOMPARE(asked.startedBy, std::vector<std::string>{"default"});
        QVERIFY(asked.offers(Scope::Session) && !asked.offers(Scope::Always));
        VERIFY_CONTAINS(bed.gatehouse({"consent", "allow", asked.id, "--for", "always"}).out,
                        "only while this spawned agent runs");
        QCOMPARE(answerOf(client.finish(call)), "ran\n");
    }

    void aStagedLinkHandsOnNothingMore() {
        const SpokeBed bed;
        McpClient client(bed);
        const auto passedOn = [&](std::string_view path) {
            const json::object below = taskOf(fmt::format("cat {}", path), handing("paths", path));
            json::object handed = handing("paths", "src");
            handed["tools"] = json::array{json::value("spawn_agent")};
            return answerOf(client.call("spawn_agent", taskOf(innerCall("spawn_agent", below), handed)));
        };
        asAgent(client, "ln -s ../other.txt src/link; ln -s .. src/up");
        VERIFY_CONTAINS(passedOn("src/a.txt"), R"(handed\n)");
        VERIFY_LACKS(passedOn("src/link"), "kept back");
        VERIFY_LACKS(passedOn("src/up/other.txt"), "kept back");
    }

    void aWorkspaceInAToolchainShowsOnlyWhatIsHanded() {
        const SpokeBed bed;
        bed.write("home/kit/bin/tool", "");
        bed.write("home/kit/pyvenv.cfg", "");
        bed.write("home/kit/lib/project/a", "a\n");
        bed.write("home/kit/lib/project/b", "b\n");
        McpClient client(bed, {.workspace = bed.path("home/kit/lib/project"),
                               .variables = {{"PATH", bed.path("home/kit/bin") + ":/usr/bin:/bin"}}});
        QCOMPARE(answerOf(client.call("spawn_agent", taskOf("ls -A; ls ../../bin"))), "tool\n");
        QCOMPARE(answerOf(client.call("spawn_agent", taskOf("ls -A", handing("paths", "a")))), "a\n");
    }

    void itSeesOnlyTheHandedPathsAsStagedAndWritesToItsParentsStage() {
        const SpokeBed bed;
        McpClient client(bed);
        asAgent(client, "echo staged >> src/a.txt; mkdir draft; echo new > draft/d; echo mine > beside");
        const auto spawn = [&](std::string_view script, json::object handed) {
            return answerOf(client.call("spawn_agent", taskOf(script, std::move(handed))));
        };
        QCOMPARE(spawn("ls -A", {}), "");
        QCOMPARE(spawn("ls -A; cat src/a.txt; echo b > src/b.txt", handing("paths", "src")),
                 "src\nhanded\nstaged\n");
        QCOMPARE(spawn("cat draft/d", handing("paths", "draft")), "new\n");
        QCOMPARE(spawn("cat draft/d; touch draft/e || echo no", handing("paths", "draft", "reader")),
                 "new\nno\n");
        QCOMPARE(spawn("cat beside; touch f || echo no", handing("paths", ".", "reader")), "mine\nno\n");

        QCOMPARE(asAgent(client, "cat src/b.txt other.txt"), "b\nkept back\n");
        QVERIFY(!bed.has("home/project/src/b.txt"));
        VERIFY_CONTAINS(stagedInShort(bed, {"--agent", "default"}), "src/b.txt");
    }

    void whatOnlyTheSpokeIsDeniedStaysInItsParentsSight() {
        const SpokeBed bed(rule("fs.read", "other.txt", "deny", "agent = ['helper', 'reader']"));
        McpClient client(bed);
        asAgent(client, "touch mine");
        QCOMPARE(answerOf(client.call("spawn_agent",
                                      taskOf("cat other.txt src/a.txt", handing("paths", ".", "reader")))),
                 "handed\n");
        const auto call =
            client.start("spawn_agent", taskOf("cat other.txt; touch up; until [ -e go ]; do sleep .02; done",
                                               handing("paths", ".")));
        QCOMPARE(asAgent(client, "until [ -e up ]; do sleep .02; done; cat other.txt; touch go"),
                 "kept back\n");
        QCOMPARE(answerOf(client.finish(call)), "");
    }

    void itHasNoStateBeforeOrAfter() {
        const SpokeBed bed;
        McpClient client(bed);
        asAgent(client, "touch ~/mark /tmp/mark");
        for (int round = 0; round < 2; ++round) {
            const ToolResult result =
                client.call("spawn_agent", taskOf("ls ~/mark /tmp/mark; touch ~/mark /tmp/mark src/x",
                                                  handing("paths", ".")));
            QVERIFY2(!result.isError, result.text.c_str());
            QCOMPARE(answerOf(result), "");
        }
        QCOMPARE(asPerson(bed, "grep -rls helper stages homes || true", bed.home().state), "");
    }

    void itHasExactlyTheToolsHanded() {
        const SpokeBed bed;
        McpClient client(bed);
        const auto toolsWith = [&](json::object handed) {
            const ToolResult result =
                client.call("spawn_agent", taskOf(innerRequest("tools/list"), std::move(handed)));
            std::string tools;
            const json::object reply = must(parseObject(answerOf(result)));
            for (const json::value& tool : arrayAt(objectAt(reply, "result"), "tools"))
                tools += textAt(tool.as_object(), "name") + ' ';
            return tools;
        };
        QCOMPARE(toolsWith(handing("tools", "read_file")), "read_file ");
        QCOMPARE(toolsWith({}), "run_command read_output stop_process read_file write_file edit_file "
                                "list_directory search_files ");
        const std::string all = toolsWith(handing("tools", "*"));
        VERIFY_CONTAINS(all, "spawn_agent");
        VERIFY_LACKS(all, "submit_changes");
    }

    void whatTheParentIsDeniedIsRefusedUpFront() {
        const SpokeBed bed(rule("fs.read", "other.txt", "deny", "agent = 'default'") +
                           rule("net.connect", "web.test:*", "deny", "agent = 'default'") +
                           "[agents.default]\ntools = ['spawn_agent', 'read_file']\n");
        bed.link("home/project/link", "other.txt");
        McpClient client(bed);
        const auto ruleFor = [&](json::object handed) {
            return textAt(client.call("spawn_agent", taskOf("true", std::move(handed))).facts, "rule");
        };
        QCOMPARE(ruleFor(handing("paths", "other.txt")), "spawn.denied");
        QCOMPARE(ruleFor(handing("paths", "link")), "spawn.denied");
        QCOMPARE(ruleFor(handing("hosts", "web.test")), "spawn.denied");
        QCOMPARE(ruleFor(handing("tools", "run_command")), "spawn.denied");
        QCOMPARE(ruleFor(handing("tools", "submit_changes")), "spawn.tool");
        QCOMPARE(ruleFor(handing("tools", "read_file", "nobody")), "spawn.unknown");
        QCOMPARE(ruleFor(handing("paths", "missing")), "malformed");
        QCOMPARE(ruleFor({{"paths", "src"}}), "malformed");
        QCOMPARE(bed.eventsOfType("session.started").size(), 1U);
        QCOMPARE(
            answerOf(client.call("spawn_agent", taskOf("cat other.txt src/a.txt", handing("paths", ".")))),
            "handed\n");
    }

    void answersPassDownButNotUpOrOn() {
        const SpokeBed bed;
        const std::string notes = bed.folder("home/notes");
        const json::object reading{{"path", bed.write("home/notes/n", "note\n")}};
        const json::object task = taskOf("cat " + notes + "/n", handing("paths", notes));
        const json::object folder{{"capability", "fs.read"}, {"target", notes}, {"reason", "to read"}};
        {
            McpClient earlier(bed, {.agent = "helper"});
            QVERIFY(
                !callAnswered(bed, earlier, "request_access", folder, {"allow", "--for", "always"}).isError);
        }
        McpClient client(bed);
        QCOMPARE(answerOf(callAnswered(bed, client, "spawn_agent", task, {"allow", "--for", "always"})),
                 "note\n");
        QCOMPARE(bed.gatehouseJson({"grants", "list"}).as_array().size(), 1U);
        QVERIFY(callAnswered(bed, client, "spawn_agent", task, {"deny"}).refused());
        QVERIFY(callAnswered(bed, client, "read_file", reading, {"deny"}).refused());

        QVERIFY(!callAnswered(bed, client, "request_access", folder, {"allow", "--for", "session"}).isError);
        QCOMPARE(answerOf(client.call("spawn_agent", task)), "note\n");

        const auto call = client.start("spawn_agent", taskOf("sleep 600.731", handing("paths", notes)));
        QVERIFY(eventually([] { return processesWith("600.731") > 0; }));
        const json::value grants = bed.gatehouseJson({"grants", "list"});
        bed.gatehouse({"grants", "revoke", textAt(grants.as_array().back().as_object(), "id")});
        VERIFY_CONTAINS(client.finish(call).text, "no longer allowed");
    }

    void itReachesOnlyHandedHostsUntilItsParentIsCut() {
        const WebServer web;
        const SpokeBed bed(rule("net.connect", "*", "allow") + web.networkTable());
        McpClient client(bed);
        const std::string fetch = "curl -s " + web.http();
        const json::object handed = handing("hosts", web.httpTarget());
        client.call("spawn_agent", taskOf(fetch));
        QCOMPARE(web.requests().size(), 0U);
        QCOMPARE(answerOf(client.call("spawn_agent", taskOf(fetch, handed))), "hello\n");

        bed.gatehouse({"sessions", "cut", textAt(bed.sessions().at(0).as_object(), "id")});
        client.call("spawn_agent", taskOf(fetch, handing("hosts", "*")));
        QCOMPARE(web.requests().size(), 1U);
    }

    void itsProgramStartsFromOutsideTheSystemAndShowsNoMore() {
        const Testbed bed;
        const auto program = [&](std::string_view name, std::string_view script) {
            std::string path = bed.write(name, fmt::format("#!/bin/sh\ncd \"${{0%/*}}\"; {}\n", script));
            std::filesystem::permissions(path, std::filesystem::perms::owner_all);
            return path;
        };
        bed.write("home/bin/beside", "");
        bed.write("home/kit/data", "");
        bed.write("home/kit/denied.key", "");
        bed.write("home/project/beside", "");
        bed.writePolicy(fmt::format(
            "version = 1\n[agents.lone]\ncommand = ['{}']\n[agents.kit]\ncommand = ['{}']\n"
            "read = ['~/kit']\n[agents.near]\ncommand = ['./near']\n"
            "[agents.lost]\ncommand = ['no-such-program']\n"
            "[agents.wide]\ncommand = ['~/bin/lone']\nread = ['~']\n{}",
            program("home/bin/lone", "ls"), program("home/kit/kit", "ls"),
            rule("agent.spawn", "*", "allow") + rule("fs.read", "**/*.key", "deny", "agent = 'default'")));
        program("home/project/near", "ls");
        McpClient client(bed);
        const auto start = [&](std::string_view agent) {
            return answerOf(client.call("spawn_agent", taskOf("", {{"agent", agent}})));
        };
        QCOMPARE(start("lone"), "lone\n");
        QCOMPARE(start("wide"), "lone\n");
        QCOMPARE(start("kit"), "data\nkit\n");
        QCOMPARE(start("near"), "near\n");
        VERIFY_CONTAINS(start("lost"), "[agents.lost]");
    }
};

GATEHOUSE_TEST(HandoverTest)

} // namespace gatehouse::test

#include "handover_test.moc"
