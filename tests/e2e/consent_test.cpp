#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <csignal>

namespace gatehouse::test {

class Consent : public QObject {
    Q_OBJECT

    /// A test bed with a folder of the person's outside the workspace.
    struct Bed : Testbed {
        std::string docs = folder("home/docs");
        std::string note = write("home/docs/note.txt", "private");

        json::object reading() const { return {{"path", note}}; }
        json::object asking(std::string_view capability = "fs.read") const {
            return {{"capability", capability}, {"target", docs}, {"reason", "to look things up"}};
        }
        json::array grants() const { return gatehouseJson({"grants", "list"}).as_array(); }
    };

    static std::string catNote(McpClient& client) { return client.run("cat ~/docs/note.txt").out(); }

private slots:
    void anAnswerIsRecordedBeforeItsEffect() {
        const Bed bed;
        McpClient client(bed);
        const ToolResult result = callAnswered(bed, client, "read_file", bed.reading(), {"allow"});
        QCOMPARE(textAt(result.facts, "content"), "private");

        const auto events = bed.events({"--call", result.call()});
        std::string types;
        for (const json::object& event : events)
            types += textAt(event, "type") + " ";
        QCOMPARE(types, "call.started consent.requested consent.answered files.read call.finished ");
        QCOMPARE(textAt(events[0], "decision"), "ask");
        QCOMPARE(textAt(events[2], "by"), "cli");
        QCOMPARE(textAt(events[2], "program"), protocol::programPath(protocol::Program::CommandLine));
        QCOMPARE(integerAt(events[4], "authorized_by"), integerAt(events[2], "seq"));
    }

    void onceCoversOneCall() {
        const Bed bed;
        McpClient client(bed);
        QVERIFY(!callAnswered(bed, client, "read_file", bed.reading(), {"allow"}).isError);
        QCOMPARE(catNote(client), "");
        QVERIFY(callAnswered(bed, client, "read_file", bed.reading(), {"deny"}).refused());

        QVERIFY(
            flagAt(callAnswered(bed, client, "request_access", bed.asking(), {"allow"}).facts, "granted"));
        QCOMPARE(catNote(client), "private");
        const ToolResult again = client.run("cat ~/docs/note.txt");
        QCOMPARE(again.out(), "");
        VERIFY_CONTAINS(textsAt(again.facts, "notes").at(0), "request_access");

        callAnswered(bed, client, "request_access", bed.asking(), {"allow"});
        QCOMPARE(textAt(client.call("read_file", bed.reading()).facts, "content"), "private");
        QVERIFY(bed.grants().empty());
    }

    void oneAnswerServesOneOfTwoParallelCalls() {
        const Bed bed;
        McpClient client(bed);
        callAnswered(bed, client, "request_access", bed.asking(), {"allow"});
        const std::array ids{client.start("read_file", bed.reading()),
                             client.start("read_file", bed.reading())};
        answerNext(bed, {"deny"});
        QVERIFY(client.finish(ids[0]).refused() != client.finish(ids[1]).refused());
    }

    void whatARuleAllowedIsNoAnswer() {
        const Bed bed;
        bed.writePolicy("version = 1\n" + rule("fs.read", "~/docs/**", "allow"));
        McpClient client(bed);
        QVERIFY(flagAt(client.call("request_access", bed.asking()).facts, "granted"));
        bed.writePolicy("version = 1\n[consent]\ntimeout = '0s'\n");
        QVERIFY(client.call("read_file", bed.reading()).refused());
        QCOMPARE(catNote(client), "");
    }

    void aSessionGrantEndsWithItsSession() {
        const Bed bed;
        McpClient client(bed);
        McpClient other(bed);
        callAnswered(bed, client, "request_access", bed.asking(), {"allow", "--for", "session"});
        QCOMPARE(catNote(client), "private");
        QCOMPARE(catNote(other), "");
        VERIFY_CONTAINS(client.run("echo > ~/docs/note.txt").err(), "Read-only");

        const ToolResult read = client.call("read_file", bed.reading());
        QCOMPARE(integerAt(bed.events({"--call", read.call()}).at(0), "authorized_by"),
                 integerAt(bed.eventsOfType("consent.answered").at(0), "seq"));
        client.close();
        QVERIFY(eventually([&] { return bed.grants().empty(); }));
    }

    void aLastingGrantSurvivesACrashAndBindsAgentAndWorkspace() {
        const Bed bed;
        McpClient client(bed);
        callAnswered(bed, client, "request_access", bed.asking(), {"allow", "--for", "always"});
        bed.endBroker(SIGKILL);
        McpClient same(bed);
        McpClient otherAgent(bed, {.agent = "other"});
        McpClient otherWorkspace(bed, {.workspace = bed.folder("home/second")});
        QCOMPARE(catNote(same), "private");
        QCOMPARE(catNote(otherAgent), "");
        QCOMPARE(catNote(otherWorkspace), "");
    }

    void revokingAGrantEndsTheCommandsThatHoldIt() {
        const Bed bed;
        McpClient client(bed);
        const std::string earlier = startReady(client, "echo ready; sleep 600");
        callAnswered(bed, client, "request_access", bed.asking(), {"allow", "--for", "always"});
        const std::string holder = startReady(client, "echo ready; sleep 600");
        QCOMPARE(bed.gatehouse({"grants", "revoke", textAt(bed.grants().at(0).as_object(), "id")}).status, 0);
        QCOMPARE(catNote(client), "");
        VERIFY_CONTAINS(awaitEnd(client, holder).text, "no longer allowed");
        QVERIFY(flagAt(client.call("read_output", {{"call", earlier}}).facts, "running"));
        QCOMPARE(bed.eventsOfType("grant.revoked").size(), 1U);
    }

    void aTimedGrantRunsOut() {
        const Bed bed;
        McpClient client(bed);
        QVERIFY(!callAnswered(bed, client, "request_access", bed.asking(), {"allow", "--for", "1s"}).isError);
        const ToolResult holder = client.run("while test -e ~/docs/note.txt; do sleep 0.1; done");
        QVERIFY(bed.grants().empty());
        QVERIFY(!flagAt(holder.facts, "running"));
        QCOMPARE(catNote(client), "");
    }

    void aRememberedNoAsksNoMoreAndHidesItsPath() {
        const Bed bed;
        bed.write("home/docs/open.txt", "");
        McpClient client(bed);
        const ToolResult denied = callAnswered(bed, client, "read_file", bed.reading(),
                                               {"deny", "--for", "session", "--message", "not that"});
        QVERIFY(denied.refused());
        VERIFY_CONTAINS(denied.text, "not that");
        QVERIFY(client.call("read_file", bed.reading()).refused());
        QCOMPARE(bed.eventsOfType("consent.requested").size(), 1U);

        callAnswered(bed, client, "request_access", bed.asking(), {"allow", "--for", "session"});
        QCOMPARE(client.run("ls ~/docs").out(), "open.txt\n");
    }

    void aGrantNeverSettlesADeny() {
        const Bed bed;
        McpClient client(bed);
        callAnswered(bed, client, "request_access", bed.asking(), {"allow", "--for", "always"});
        bed.writePolicy("version = 1\n" + rule("fs.read", "~/docs/note.txt", "deny"));
        QVERIFY(client.call("read_file", bed.reading()).refused());
        QCOMPARE(catNote(client), "");
    }

    void aDenySavedDuringTheWaitBeatsTheAnswer() {
        const Bed bed;
        McpClient client(bed);
        const auto id = client.start("read_file", bed.reading());
        bed.awaitRequest();
        bed.writePolicy("version = 1\n" + rule("fs.read", "~/docs/**", "deny", "id = 'late'"));
        answerNext(bed, {"allow"});
        QCOMPARE(textAt(client.finish(id).facts, "rule"), "late");
    }

    void grantingTheHomeFolderLeavesItsCredentialsOut() {
        const Bed bed;
        bed.write("home/.ssh/id_ed25519", "key");
        bed.write("home/.config/gatehouse/policy.toml", "");
        McpClient client(bed);
        callAnswered(bed, client, "list_directory", {{"path", "~"}}, {"allow", "--for", "session"});
        QCOMPARE(client.run("cd; touch project/staged; find . -type f | sort").out(),
                 "./docs/note.txt\n./project/staged\n");
        QVERIFY(client.call("read_file", {{"path", "~/.ssh/id_ed25519"}}).refused());
    }

    void kernelFoldersCannotBeAskedFor() {
        const Bed bed;
        McpClient client(bed);
        for (const char* path : {"/", "/proc", "/sys/kernel", "/dev", "/run/user", "/tmp"})
            QVERIFY2(
                client.call("request_access", {{"capability", "fs.read"}, {"target", path}, {"reason", "-"}})
                    .refused(),
                path);
        QVERIFY(bed.eventsOfType("consent.requested").empty());
    }

    void writesOutsideTheWorkspaceAreStagedToo() {
        const Bed bed;
        McpClient client(bed);
        const json::object creating{{"path", "~/new/plan.txt"}, {"content", "a plan"}};
        const auto id = client.start("write_file", creating);
        VERIFY_CONTAINS(answerNext(bed, {"allow", "--for", "session"}).details, "a plan");
        QVERIFY(!client.finish(id).isError);
        QCOMPARE(client.run("cat ~/new/plan.txt ~/docs/note.txt").out(), "a plan");

        callAnswered(bed, client, "request_access", bed.asking("fs.write"), {"allow", "--for", "session"});
        QCOMPARE(client.run("echo ' and more' >> ~/docs/note.txt; cat ~/docs/note.txt").out(),
                 "private and more\n");
        QCOMPARE(bed.read("home/docs/note.txt"), "private");
        QVERIFY(!bed.has("home/new"));
    }

    void stagedWorkShowsThroughWiderAndNarrowerGrants() {
        const Bed bed;
        bed.folder("home/docs/inner");
        McpClient client(bed);
        callAnswered(bed, client, "write_file", {{"path", "~/docs/inner/new"}, {"content", "one "}},
                     {"allow"});
        callAnswered(bed, client, "request_access", bed.asking("fs.write"), {"allow"});
        QCOMPARE(client.run("cd ~/docs; mkdir deep; echo two > deep/new; cat inner/new").out(), "one ");
        const json::object editing{{"path", "~/docs/deep/new"}, {"old_text", "two"}, {"new_text", "three"}};
        QVERIFY(!callAnswered(bed, client, "edit_file", editing, {"allow"}).isError);
    }

    void aGrantThatCannotBeMountedStopsNoOtherWork() {
        if (::geteuid() == 0) QSKIP("root can mount an overlay on a folder that has mounts in it");
        const Bed bed;
        McpClient client(bed);
        const json::object writing{{"path", "/gatehouse-test-file"}, {"content", ""}};
        QVERIFY(callAnswered(bed, client, "write_file", writing, {"allow", "--for", "always"}).isError);
        const ToolResult result = McpClient(bed).run("echo fine");
        QCOMPARE(result.out(), "fine\n");
        VERIFY_CONTAINS(result.text, "/gatehouse-test-file is allowed, but");
    }

    void aGrantedFileFollowsTheEditorsSave() {
        const Bed bed;
        McpClient client(bed);
        callAnswered(bed, client, "read_file", bed.reading(), {"allow", "--for", "session"});
        QCOMPARE(::rename(bed.write("home/docs/note.new", "saved anew").c_str(), bed.note.c_str()), 0);
        QCOMPARE(catNote(client), "saved anew");
    }

    void theSandboxsOwnFilesNeedNoAnswer() {
        const Bed bed;
        McpClient client(bed);
        const std::string temporary = bed.path() + "-own/file";
        QVERIFY(!client.call("write_file", {{"path", temporary}, {"content", "own"}}).isError);
        QCOMPARE(client.run("cp " + temporary + " ~/cached").exitCode(), 0);
        QCOMPARE(textAt(client.call("read_file", {{"path", "~/cached"}}).facts, "content"), "own");
        QVERIFY(bed.eventsOfType("consent.requested").empty());
    }

    void silenceDeniesAndRemembersNothing() {
        const Bed bed;
        bed.writePolicy("version = 1\n[consent]\ntimeout = '200ms'\n");
        const ToolResult result = McpClient(bed).call("read_file", bed.reading());
        QCOMPARE(textAt(result.facts, "rule"), "consent.timeout");
        const json::object answered = bed.eventsOfType("consent.answered").at(0);
        QCOMPARE(textAt(answered, "by"), "timeout");
        QVERIFY(bed.grants().empty());
        QCOMPARE(bed.gatehouse({"consent", "allow", textAt(answered, "request")}).status, 1);
    }

    void identicalRequestsShareOneAnswerAndHoldUpNothing() {
        const Bed bed;
        McpClient client(bed);
        McpClient other(bed, {.agent = "other"});
        std::vector<McpClient::RequestId> ids(50);
        for (auto& id : ids)
            id = client.start("read_file", bed.reading());
        QVERIFY(eventually([&] { return bed.awaitRequest().count == 50; }));
        other.start("read_file", bed.reading());
        QVERIFY(eventually([&] { return bed.pendingRequests().size() == 2; }));
        QCOMPARE(client.run("echo meanwhile").out(), "meanwhile\n");

        client.cancel(ids.back());
        ids.pop_back();
        QVERIFY(eventually([&] { return bed.awaitRequest().count == 49; }));
        answerNext(bed, {"allow"});
        for (const auto id : ids)
            QCOMPARE(textAt(client.finish(id).facts, "content"), "private");
        QCOMPARE(bed.awaitRequest().agent, "other");
        QCOMPARE(bed.eventsOfType("consent.answered").size(), 50U);
    }

    void differentArgumentsAreDifferentRequests() {
        const Bed bed;
        McpClient client(bed);
        for (const char* content : {"one", "two"})
            client.start("write_file", {{"path", bed.note}, {"content", content}});
        QVERIFY(eventually([&] { return bed.pendingRequests().size() == 2; }));
        client.close();
        QVERIFY(eventually([&] { return bed.eventsOfType("consent.answered").size() == 2; }));
        QCOMPARE(textAt(bed.eventsOfType("consent.answered").at(0), "by"), "withdrawn");
    }

    void aGrantSettlesTheWaitingRequestsThatItCovers() {
        const Bed bed;
        McpClient client(bed);
        client.start("request_access", bed.asking());
        bed.awaitRequest();
        const auto reading = client.start("read_file", bed.reading());
        QVERIFY(eventually([&] { return bed.pendingRequests().size() == 2; }));
        answerNext(bed, {"allow", "--for", "session"});
        QCOMPARE(textAt(client.finish(reading).facts, "content"), "private");
    }

    void oneAgentCannotFillTheQueue() {
        const Bed bed;
        McpClient client(bed);
        for (int number = 0; number < 32; ++number)
            client.start("write_file", {{"path", bed.note}, {"content", std::to_string(number)}});
        QVERIFY(eventually([&] { return bed.pendingRequests().size() == 32; }));
        QCOMPARE(textAt(client.call("read_file", bed.reading()).facts, "rule"), "consent.queue");
        McpClient other(bed, {.agent = "other"});
        other.start("read_file", bed.reading());
        QVERIFY(eventually([&] { return bed.pendingRequests().size() == 33; }));
    }

    void thePolicyCanKeepAnswersToTheConsole() {
        const Bed bed;
        bed.writePolicy("version = 1\n[consent]\ncli = false\n");
        McpClient client(bed);
        client.start("read_file", bed.reading());
        const CommandResult result = bed.gatehouse({"consent", "allow", bed.awaitRequest().id});
        VERIFY_CONTAINS(result.err, "only the console");
        QCOMPARE(bed.pendingRequests().size(), 1U);
    }

    void aCommandsTextStaysOutOfEvents() {
        const Bed bed;
        bed.writePolicy("version = 1\n" + rule("exec", "echo *", "ask"));
        McpClient client(bed);
        QCOMPARE(callAnswered(bed, client, "run_command", {{"command", "echo hunter2"}},
                              {"allow", "--for", "always"})
                     .out(),
                 "hunter2\n");
        QCOMPARE(client.run("echo hunter2").out(), "hunter2\n");
        QVERIFY(callAnswered(bed, client, "run_command", {{"command", "echo other"}}, {"deny"}).refused());
        VERIFY_LACKS(bed.gatehouse({"log", "--json"}).out, "hunter2");
    }
};

GATEHOUSE_TEST(Consent)

} // namespace gatehouse::test

#include "consent_test.moc"
