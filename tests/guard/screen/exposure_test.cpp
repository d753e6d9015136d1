#include "tests/guard/screen/screen_bed.h"
#include "tests/support/terminal.h"

#include <csignal>

namespace gatehouse::test {

class ExposedSessions : public QObject {
    Q_OBJECT

private slots:
    void theReviewWarnsEvenUnderAnAllowRule() {
        const ScreenBed bed;
        bed.ask(rule("changes.apply", bed.workspace(), "allow"));
        McpClient client(bed);
        asAgent(client, "echo 1 > before");
        QVERIFY(!client.call("submit_changes", {{"summary", "One."}}).isError);
        QVERIFY(bed.has("home/project/before"));

        const std::string call = readIn(client, "planted.md").call();
        asAgent(client, "echo 2 > after");
        const auto id = client.start("submit_changes", {{"summary", "Two."}});
        VERIFY_CONTAINS(warningsOf(answerNext(bed, {"deny"})),
                        fmt::format("{} {}/planted.md, call {}", kExposed, bed.workspace(), call));
        QVERIFY(client.finish(id).refused());
        QVERIFY(!bed.has("home/project/after"));
    }

    void aWarningAloneLeavesADialogAsItWas() {
        const ScreenBed bed;
        bed.ask(bed.server("demo"));
        McpClient client(bed);
        readIn(client, "planted.md");
        const auto id = client.start("demo__echo");
        VERIFY_CONTAINS(warningsOf(answerNext(bed, {"allow", "--for", "session"})), kExposed);
        QVERIFY(!client.finish(id).isError);
        QVERIFY(!client.call("demo__echo").isError);
    }

    void automaticWritesWaitForAReviewAcrossSessions() {
        const ScreenBed bed;
        bed.ask("[agents.default]\nwrites = 'auto'\n");
        {
            McpClient exposed(bed);
            asAgent(exposed, "echo 1 > before");
            QVERIFY(bed.has("home/project/before"));
            readIn(exposed, "planted.md");
            VERIFY_CONTAINS(exposed.run("echo 2 > after").text, "must review");
        }
        bed.endBroker(SIGTERM);
        McpClient next(bed);
        asAgent(next, "echo 3 > later");
        QVERIFY(!bed.has("home/project/after"));
        const auto id = next.start("submit_changes", {{"summary", "All."}});
        VERIFY_CONTAINS(warningsOf(answerNext(bed, {"allow"})), kExposed);
        next.finish(id);
        QVERIFY(bed.has("home/project/after"));
        asAgent(next, "echo 4 > last");
        QVERIFY(bed.has("home/project/last"));
    }

    void thePersonsOwnCommandsWarn() {
        const ScreenBed bed;
        McpClient client(bed);
        asAgent(client, "echo 1 > one");
        VERIFY_LACKS(changes(bed, {"list"}) + changes(bed, {"apply"}), kExposed);

        readIn(client, "planted.md");
        VERIFY_LACKS(changes(bed, {"list"}), kExposed);
        asAgent(client, "echo 2 > two");
        VERIFY_CONTAINS(changes(bed, {"list"}), kExposed);
        const CommandResult patch = bed.gatehouse({"changes", "diff"});
        VERIFY_CONTAINS(patch.err, kExposed);
        VERIFY_LACKS(patch.out, kExposed);

        Terminal terminal(bed.launch({"changes", "apply"}));
        QVERIFY2(terminal.shows("planted.md") && terminal.shows("[y/N]"), terminal.screen().c_str());
        terminal.type("\n");
        QCOMPARE(terminal.finish(), 1);
        QVERIFY(!bed.has("home/project/two"));
        VERIFY_CONTAINS(changes(bed, {"apply"}), kExposed);
        QVERIFY(bed.has("home/project/two"));
    }

    void aCommitThatLeavesNoFileStagedWaitsToo() {
        const ScreenBed bed;
        bed.ask("[agents.default]\nwrites = 'auto'\n");
        asPerson(bed, "git init -q -b main; git config user.name A; git config user.email a@example.test; "
                      "git add .; git commit -qm First");
        McpClient exposed(bed);
        readIn(exposed, "planted.md");
        asAgent(exposed,
                "git checkout -qb side; touch new; git add new; git commit -qm Side; git checkout -q main");
        VERIFY_CONTAINS(changes(bed, {"list"}), kExposed);

        McpClient next(bed);
        asAgent(next, "touch later");
        QCOMPARE(asPerson(bed, "git branch --list side"), "");
        changes(bed, {"apply"});
        asAgent(next, "touch last");
        QVERIFY(bed.has("home/project/last"));
    }

    void directWritesAskOnce() {
        const ScreenBed bed;
        bed.ask("[agents.default]\nwrites = 'direct'\n");
        McpClient client(bed);
        asAgent(client, "echo 1 > before");
        readIn(client, "planted.md");
        for (const std::string word : {"deny", "allow"}) {
            const auto id = client.start("run_command", {{"command", "echo 2 > after"}});
            QCOMPARE(answerNext(bed, {word}).rule, "guard.exposed");
            client.finish(id);
            QCOMPARE(bed.has("home/project/after"), word == "allow");
        }
        asAgent(client, "echo 3 > later");
    }

    void aHookedClientIsWarnedAndAskedOnceBeforeItWrites() {
        const ScreenBed bed;
        const json::object reading{{"file_path", bed.workspace() + "/planted.md"}};
        const json::object writing{{"file_path", bed.workspace() + "/new.txt"}, {"content", "x"}};
        QCOMPARE(bed.hook("PreToolUse", "Write", writing).finish().out, "");
        bed.hook("PreToolUse", "Read", reading).finish();
        const json::object answer =
            must(parseObject(bed.hook("PostToolUse", "Read", reading, bed.planted).finish().out));
        QCOMPARE(textAt(objectAt(answer, "hookSpecificOutput"), "hookEventName"), "PostToolUse");
        VERIFY_CONTAINS(textAt(objectAt(answer, "hookSpecificOutput"), "additionalContext"), kWarned);

        for (const char* word : {"deny", "allow"}) {
            RunningCommand asked = bed.hook("PreToolUse", "Write", writing);
            const protocol::ConsentRequest request = answerNext(bed, {word});
            QCOMPARE(request.rule, "guard.exposed");
            VERIFY_CONTAINS(warningsOf(request), kExposed);
            VERIFY_CONTAINS(asked.finish().out, word);
        }
        QCOMPARE(bed.hook("PreToolUse", "Write", writing).finish().out, "");
    }
};

GATEHOUSE_TEST(ExposedSessions)

} // namespace gatehouse::test

#include "exposure_test.moc"
