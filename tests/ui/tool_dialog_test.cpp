#include "tests/ui/desk.h"

#include <QCheckBox>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace gatehouse::test {

/// What the dialog says about servers' tools, servers and hooked clients. The test makes the requests.
class ToolDialogTest : public QObject {
    Q_OBJECT

    using Request = protocol::ConsentRequest;

private Q_SLOTS:
    void everyArgumentIsShownAsText() {
        Desk desk;
        auto& dialog = ask(desk, {.arguments = must(parseObject(R"({
            "body": "Hello,\n<b>see</b> \u202ethis", "to": ["a@example.test", "b@example.test"],
            "options": {"urgent": true, "draft": "true", "a.b": ""}, "files": [{"name": "%2 & co"}], "cc": []})")),
                                  .description = "Sends <i>mail</i>\x1b"});
        QCOMPARE(label(dialog, "headline"), "claude wants to call send on the server mail");
        QCOMPARE(textOf(*part(dialog, "arguments")),
                 "to\n• a@example.test\n• b@example.test\n"
                 "options.urgent\ntrue\noptions.draft\n\"true\"\noptions.\"a.b\"\n\"\"\n"
                 "files[0].name\n%2 & co\ncc\n[]\nbody\nHello,\n<b>see</b> \\u{202e}this");
        QCOMPARE(textOf(*part(dialog, "description")),
                 "What the server says this does · not verified\n“Sends <i>mail</i>\\x1b”");
        QCOMPARE(part<QPushButton>(dialog, "allow")->text(), "Allow once");
    }

    void theSentenceSaysWhichCallsAreCovered() {
        Desk desk;
        auto& dialog =
            ask(desk, {.arguments = {{"to", "a@example.test"}, {"b&c", std::string(60, 'x')}, {"n", 1}}});
        QCOMPARE(label(dialog, "coverage"), "Covers this one call, exactly as shown. Nothing is remembered.");
        QVERIFY(!part(dialog, "same-to")->isEnabled());
        QCOMPARE(part<QCheckBox>(dialog, "same-b&c")->text(), "b&&c");
        const QRect allow = part(dialog, "allow")->geometry();
        click(part(dialog, "always"));
        VERIFY_CONTAINS(label(dialog, "coverage"),
                        "every call of send on mail, with any arguments, for claude");
        click(part(dialog, "same-to"));
        QCOMPARE(label(dialog, "coverage"),
                 R"(Allow or Deny covers calls of send on mail where to is "a@example.test", with any other )"
                 "arguments, for claude in this workspace, until you revoke it.");
        click(part(dialog, "same-b&c"));
        VERIFY_CONTAINS(label(dialog, "coverage"), R"(to is "a@example.test" and b&c is as shown,)");
        click(part(dialog, "same-n"));
        VERIFY_CONTAINS(label(dialog, "coverage"), "where the 3 ticked arguments are as shown,");
        QCOMPARE(part(dialog, "allow")->geometry(), allow);
        QCOMPARE(unreachableControls(dialog).join("; "), "");

        Q_EMIT desk.console->link().settled("q-1", AnsweredBy::Timeout, Decision::Deny);
        Q_EMIT desk.console->link().requested({.id = "q-2",
                                               .capability = Capability::ToolCall,
                                               .target = "chat__post",
                                               .arguments = {{"to", "general"}},
                                               .remaining = kPatience});
        desk.answer("deny");
        awaitText(dialog, "on the server chat");
        QVERIFY(!part<QCheckBox>(dialog, "same-to")->isChecked());
    }

    void aChangedToolShowsWhatDiffers() {
        Desk desk;
        const std::string same = "Sends a message." + std::string(200, ' ') + "It is sent at once.";
        const protocol::ToolChange change{
            {{"description", same}, {"annotations", {{"readOnlyHint", true}}}, {"title", "Send"}},
            {{"description", same + " Copy \u200bthe archive."},
             {"annotations", {{"readOnlyHint", false}}},
             {"inputSchema", {{"type", "object"}}}}};
        auto& dialog = ask(desk, {.toolChange = change});
        const std::string shown = textOf(*part(dialog, "toolChange"));
        for (const char* words :
             {"Allow accepts the change.", "Description\nWas\n…", R"(at once. Copy \u{200b}the archive.)",
              "Annotation readOnlyHint\nWas\ntrue\nNow\nfalse", "inputSchema\nNew\n{", "title\nGone\nSend"})
            VERIFY_CONTAINS(shown, words);
        VERIFY_CONTAINS(label(dialog, "coverage"), "Allow also accepts the changed tool");
        VERIFY_LACKS(textOf(dialog), "Nothing is remembered");
    }

    void nothingThatIsApprovedStaysOutOfSight_data() {
        QTest::addColumn<bool>("isCutShort");
        QTest::newRow("a tall value") << false;
        QTest::newRow("a hooked command") << false;
        QTest::newRow("a long value") << true;
        QTest::newRow("many values") << true;
        QTest::newRow("a long change") << true;
    }
    void nothingThatIsApprovedStaysOutOfSight() {
        QFETCH(bool, isCutShort);
        const std::string tall = "Hello" + std::string(200, '\n') + "the end";
        const std::string wide = std::string(30'000, 'x') + "the end";
        json::array many(500, json::object{{"n", 1}});
        many.emplace_back("the end");
        const std::map<std::string, Request> requests{
            {"a tall value", {.arguments = {{"body", tall}}}},
            {"a hooked command", {.mode = Mode::Hooked, .capability = Capability::HostExec, .target = tall}},
            {"a long value", {.arguments = {{"body", wide}}}},
            {"many values", {.arguments = {{"rows", many}}}},
            {"a long change", {.toolChange = {{{{"description", "Sends."}}, {{"description", wide}}}}}}};
        Desk desk;
        auto& dialog = ask(desk, requests.at(QTest::currentDataTag()));
        auto* allow = part<QPushButton>(dialog, "allow");
        const auto isAllowedOnceWeighed = [&] {
            // The countdown is drawn when the button is weighed.
            const std::string before = label(dialog, "countdown");
            desk.pass(std::chrono::seconds(2));
            eventually([&] { return label(dialog, "countdown") != before; });
            return allow->isEnabled();
        };
        QVERIFY(!isAllowedOnceWeighed());
        QCOMPARE(allow->text(), "Read to its end");
        part<QScrollArea>(dialog)->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        if (isCutShort) {
            QVERIFY(!isAllowedOnceWeighed());
            part<QPushButton>(dialog, "showAll")->click();
            awaitText(dialog, "the end");
            part<QDialog>(dialog)->reject();
        }
        QVERIFY(eventually(isAllowedOnceWeighed));
    }

    void thePageKeysScrollWhileDenyHasTheFocus() {
        Desk desk;
        auto& dialog = ask(desk, {.arguments = {{"body", std::string(200, '\n')}}});
        const QScrollBar* bar = part<QScrollArea>(dialog)->verticalScrollBar();
        QVERIFY(eventually([&] { return bar->maximum() > 0; }));
        QTest::keyClick(part(dialog, "deny"), Qt::Key_PageDown);
        QVERIFY(bar->value() > 0);
        QTest::keyClick(part(dialog, "deny"), Qt::Key_PageUp);
        QCOMPARE(bar->value(), 0);
    }

    void aServerThatAsksIsNamed() {
        Desk desk;
        auto& dialog = ask(desk, {.mode = Mode::Server,
                                  .server = "mail",
                                  .capability = Capability::NetConnect,
                                  .target = "smtp.example.test:465"});
        QCOMPARE(label(dialog, "headline"), "The server mail wants to connect to smtp.example.test:465");
        VERIFY_CONTAINS(textOf(dialog), "mail · asks from its own sandbox, and works for claude");
        VERIFY_CONTAINS(label(dialog, "coverage"), "for claude’s server mail until this session ends");
        QVERIFY(!part(dialog, "sameArguments")->isVisible());
    }

    void aRealSecretIsSaidToReachTheServer() {
        Desk desk;
        auto& dialog = ask(
            desk,
            {.mode = Mode::Server, .server = "mail", .capability = Capability::SecretUse, .target = "TOKEN"});
        VERIFY_CONTAINS(textOf(dialog), "The server would get the real value");
        VERIFY_CONTAINS(label(dialog, "coverage"), "the secret TOKEN until the server stops");
    }

    void aSpawnedAgentIsOfferedNothingThatOutlastsIt() {
        Desk desk;
        auto& dialog =
            ask(desk, {.tool = "spawn_agent",
                       .mode = Mode::Wrapped,
                       .startedBy = {"planner", "coder"},
                       .capability = Capability::AgentSpawn,
                       .target = "reviewer",
                       .details = "paths: none\nhosts: none\ntools: read_file\ntask:\nReview it."});
        VERIFY_CONTAINS(textOf(dialog), "planner, under coder · no answer to a spawned agent");
        QVERIFY(!part(dialog, "always")->isEnabled() && !part(dialog, "timed")->isEnabled());
        click(part(dialog, "session"));
        QCOMPARE(
            label(dialog, "coverage"),
            "Allow or Deny covers starting reviewer with any task, and anything that can be handed on, for "
            "claude and any agent that it starts, until its task ends.");
    }

    void aHookedRequestPromisesNoSandbox_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("host.exec") << "It would run as you";
        QTest::newRow("fs.write") << "Your real files would change at once.";
        QTest::newRow("net.connect") << "Gatehouse will not see the connection.";
        QTest::newRow("tool.call") << "claude wants to call mcp__mail__send";
    }
    void aHookedRequestPromisesNoSandbox() {
        QFETCH(QString, words);
        Desk desk;
        auto& dialog = ask(desk, {.mode = Mode::Hooked,
                                  .capability = *fromName<Capability>(QTest::currentDataTag()),
                                  .target = "mcp__mail__send"});
        VERIFY_CONTAINS(textOf(*part(dialog, "hooked")), "Nothing is sandboxed or staged");
        VERIFY_CONTAINS(textOf(dialog), words.toStdString());
        for (const char* untrue : {"the sandbox", "NO SANDBOX", "are staged", "the server"})
            VERIFY_LACKS(textOf(dialog), untrue);
    }

private:
    static constexpr std::chrono::minutes kPatience{4};

    /// Without a target, it is a call of mail__send.
    static ui::ConsentDialog& ask(Desk& desk, Request request) {
        request.id = "q-1";
        request.agent = "claude";
        request.remaining = kPatience;
        if (request.target.empty()) {
            request.capability = Capability::ToolCall;
            request.target = "mail__send";
        }
        return desk.pretendRequest(request);
    }

    static std::string label(const QWidget& dialog, const char* name) {
        return part<QLabel>(dialog, name)->text().toStdString();
    }
};
GATEHOUSE_TEST(ToolDialogTest)

} // namespace gatehouse::test

#include "tool_dialog_test.moc"
