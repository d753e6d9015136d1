#include "tests/ui/tool_desk.h"
#include "tests/ui/written_log.h"
#include "ui/insights/call_table.h"

#include <QLabel>

namespace gatehouse::test {

/// Servers and hooked clients behind a real broker: the dialog's answers, Sandbox Insights, `log` and `show`.
class ToolStoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anAnswerIsRememberedForTheChosenValueOnly() {
        ToolDesk desk;
        McpClient agent = desk.connectAgent();
        const auto send = [&](const char* to, const char* subject) {
            return agent.start("mail__send_email", {{"to", to}, {"subject", subject}});
        };
        const auto first = send("a@example.test", "One");
        auto& dialog = desk.awaitDialog("send_email on the server mail");
        VERIFY_CONTAINS(textOf(*part(dialog, "description")), ToolDesk::kSends);
        click(part(dialog, "always"));
        click(part(dialog, "same-to"));
        desk.answer("allow");
        QVERIFY(!agent.finish(first).isError);
        QVERIFY(!agent.finish(send("a@example.test", "Two")).isError);

        // Escape denies once, whatever is chosen.
        const auto other = send("b@example.test", "One");
        awaitText(dialog, "b@example.test");
        desk.awaitDialog();
        click(part(dialog, "always"));
        click(part(dialog, "same-to"));
        desk.pass(ui::ConsentDialog::kAllowDelay);
        dialog.reject();
        QVERIFY(agent.finish(other).isError);
        QCOMPARE(desk.eventsOfType("grant.created").size(), 1U);

        const std::string log = desk.gatehouse({"log"}).out;
        VERIFY_CONTAINS(log, R"(ask mail__send_email {"to":"b@example.test","subject":"One"})");
        VERIFY_CONTAINS(log, R"(mail__send_email only with {"to":"a@example.test"} (always))");
        QWidget& window = desk.openWindow();
        awaitText(selectCall(window, "Tried to call send_email on mail · b@example.test"), "subject\nOne");
        awaitText(selectCall(window, "Called send_email on mail · a@example.test"),
                  R"(Only for calls with {"to":"a@example.test"})");
    }

    void aDecoyHidesNoPartOfAResult() {
        ToolDesk desk;
        const json::object result = must(parseObject(
            R"({"content": [{"type": "text", "text": "what the agent read", "content": {"text": "decoy"}}]})"));
        desk.connectAgent().call("mail__act", ToolDesk::step("result", result));
        const std::string call = textAt(desk.eventsOfType("call.started").back(), "call");
        VERIFY_CONTAINS(desk.gatehouse({"show", call}).out, "\n  content[0].text: what the agent read");
    }

    void aServersResultsAreToldInWords() {
        ToolDesk desk;
        McpClient agent = desk.connectAgent();
        agent.call("mail__act", ToolDesk::step("result", ToolDesk::richResult()));
        agent.call("mail__act",
                   ToolDesk::step("error", {{"code", -32000}, {"message", "The inbox is locked."}}));
        agent.request("resources/list");
        agent.request("resources/read", {{"uri", "mail://one"}});
        agent.request("prompts/get", {{"name", "mail__greet"}, {"arguments", {{"who", "you"}}}});
        std::vector<std::string> calls;
        for (const json::object& event : desk.eventsOfType("call.started"))
            if (textAt(event, "tool") == "mail__act") calls.push_back(textAt(event, "call"));
        QCOMPARE(calls.size(), 2U);

        const std::string shown = desk.gatehouse({"show", calls[0]}).out;
        for (const char* words : {R"(│ 2 unread <b>messages</b>\x1b)", "bytes of image/png",
                                  "Structured result\n  inbox.unread: 2"})
            VERIFY_CONTAINS(shown, words);
        VERIFY_CONTAINS(desk.gatehouse({"show", calls[1]}).out,
                        "error\n  code: -32000\n  message: The inbox is locked.");
        const CommandResult log = desk.gatehouse({"log"});
        VERIFY_LACKS(log.out, "resources/list");
        VERIFY_CONTAINS(log.err, "--lists prints them");
        VERIFY_CONTAINS(log.out, "allow server mail");
        for (const char* option : {"--lists", "--json"})
            VERIFY_CONTAINS(desk.gatehouse({"log", option}).out, "resources/list");

        QWidget& window = desk.openWindow();
        const QWidget& story = selectCall(window, "Called act on mail");
        awaitText(story, "Structured result\ninbox.unread\n2");
        VERIFY_CONTAINS(textOf(story), "Output\n2 unread <b>messages</b>\\x1b\nimage/png");
        QVERIFY(!story.findChild<QLabel*>("picture"));
        part<QPushButton>(story, "showPicture")->click();
        QCOMPARE(part<QLabel>(story, "picture")->pixmap().toImage().pixelColor(0, 0),
                 QColor(0x4a, 0x90, 0xa4));
        awaitText(selectCall(window, "Tried to call act on mail · failed"),
                  "answered with an error.\ncode\n-32000");
        awaitText(selectCall(window, "Read mail://one from mail"), "mail://one\nfrom mail");
        awaitText(selectCall(window, "Got the prompt mail__greet from mail"), "user\ngreet you from mail");
        awaitText(selectCall(window, "Running the server mail"), "mcp.py");
        awaitText(selectCall(window, "Pinned 3 tools of mail"),
                  std::string("send_email\n") + ToolDesk::kSends);

        const QAbstractItemModel* rows = part<ui::CallTable>(window)->model();
        QCOMPARE(rows->rowCount(), 6);
        agent.request("prompts/list");
        QVERIFY(eventually(
            [&] { return part<QPushButton>(window, "lists")->text() == "Show list requests (2)"; }));
        QCOMPARE(rows->rowCount(), 6);
        part<QPushButton>(window, "lists")->click();
        QVERIFY(eventually([&] { return rows->rowCount() == 8; }));
    }

    void aChangedToolIsAnAlertUntilItIsAccepted() {
        ToolDesk desk;
        QWidget& window = desk.openWindow();
        desk.connectAgent().close();
        desk.offerSend("Sends an email from your account to two recipients.");
        McpClient agent = desk.connectAgent();
        const auto call = agent.start("mail__send_email");
        const std::string difference =
            fmt::format("Was\n{}\nNow\nSends an email from your account to two", ToolDesk::kSends);
        VERIFY_CONTAINS(textOf(*part(desk.awaitDialog(), "toolChange")), difference);
        const std::string id = desk.awaitRequest().call;
        desk.answer("allow");
        QVERIFY(!agent.finish(call).isError);

        awaitText(selectCall(window, "The tool send_email on mail has changed"), difference);
        awaitText(selectCall(window, "Accepted the change to send_email on mail"), "two recipients");
        VERIFY_CONTAINS(desk.gatehouse({"log"}).out, "tool_changed mail__send_email (description)");
        VERIFY_CONTAINS(desk.gatehouse({"show", id}).out,
                        std::string("description was: ") + ToolDesk::kSends);
    }

    void aHookedToolIsMarkedAndAWrappedOneIsNot() {
        ToolDesk desk;
        const json::object input{{"command", "npm test"}};
        desk.connectAgent();
        RunningCommand hook = desk.startHook("Bash", input);
        desk.awaitDialog("claude wants to run a command on this computer");
        const std::string id = desk.awaitRequest().call;
        desk.answer("allow");
        QCOMPARE(hook.finish().status, 0);
        desk.report("Bash", input, {{"stdout", "12 passed"}, {"stderr", ""}});
        desk.gatehouse(
            {"run", "--", "gatehouse", "hook", "claude"},
            ToolDesk::hookEvent(desk, "Write", {{"file_path", desk.workspace() + "/a.txt"}}, json::object()));

        QWidget& window = desk.openWindow();
        const QWidget& story = selectCall(window, "Unsandboxed · Ran npm test · hooked");
        awaitText(story, "Output\nstdout\n12 passed");
        VERIFY_CONTAINS(textOf(story), "Hooked, not sandboxed");
        awaitText(selectCall(window, "Wrote a.txt"), "wrapped session");
        VERIFY_LACKS(textOf(story), "Hooked");

        const std::string log = desk.gatehouse({"log"}).out;
        for (const char* words :
             {"hooked (NOT SANDBOXED) in", "ask Bash (HOOKED, UNSANDBOXED) npm test", "allow Write /"})
            VERIFY_CONTAINS(log, words);
        VERIFY_CONTAINS(desk.gatehouse({"show", id}).out, "as the client reported it\n  stdout: 12 passed");
    }

    void aHookedWriteShowsWhatWouldBeWritten() {
        ToolDesk desk;
        desk.connectAgent();
        RunningCommand hook =
            desk.startHook("Write", {{"file_path", desk.workspace() + "/.envrc"}, {"content", "export A=1"}});
        auto& dialog = desk.awaitDialog(".envrc");
        VERIFY_CONTAINS(textOf(*part(dialog, "arguments")), "content\nexport A=1");
        VERIFY_CONTAINS(textOf(dialog), "This file can run code, and no review follows.");
        desk.answer("deny");
        VERIFY_CONTAINS(hook.finish().out, "deny");
    }

    void aServersQuestionAndItsAnswerAreInTheStory() {
        ToolDesk desk;
        McpClient agent = desk.connectAgent({.capabilities = {{"elicitation", json::object()}}});
        const auto call =
            agent.start("mail__act", must(parseObject(R"({"steps": [["ask", "elicitation/create",
            {"message": "Which inbox?", "requestedSchema": {"type": "object", "properties": {}}}]]})")));
        agent.respondTo("elicitation/create", {{"action", "decline"}});
        agent.finish(call);
        const QWidget& story = selectCall(desk.openWindow(), "Called act on mail");
        awaitText(story, "elicitation/create · from the server\nmessage\nWhich inbox?");
        VERIFY_CONTAINS(textOf(story), "elicitation/create · from the client\naction\ndecline");
        VERIFY_CONTAINS(desk.gatehouse({"log"}).out, R"(elicitation/create to mail: {"action":"decline"})");
    }

    void chatterAndListsHideNothingElse() {
        using Type = audit::EventType;
        Desk desk;
        WrittenLog log(desk.home());
        const int call = log.startCall({{"tool", "resources/list"},
                                        {"capability", "tool.call"},
                                        {"target", "mail__resources_list"},
                                        {"decision", "allow"},
                                        {"rule", "any"}},
                                       {});
        log.add(call, Type::CallRelayed, {{"method", "notifications/progress"}, {"from", "server"}},
                {{"message", R"({"jsonrpc": "2.0", "params": {"progress": 7}})"}}, 2100);
        log.add(call, Type::AccessDecided,
                {{"capability", "net.connect"}, {"target", "late.test:80"}, {"decision", "allow"}});
        const QWidget& story = selectCall(desk.openWindow(), "Calling resources_list on mail");
        awaitText(story, "notifications/progress · from the server\nprogress\n7");
        VERIFY_CONTAINS(textOf(story), "There are 2,100.");
        VERIFY_CONTAINS(textOf(story), "Connect to late.test:80");
        VERIFY_CONTAINS(desk.gatehouse({"log", "--type", "call.started"}).out, "resources/list");
    }
};
GATEHOUSE_TEST(ToolStoryTest)

} // namespace gatehouse::test

#include "tool_story_test.moc"
