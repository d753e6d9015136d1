#include "broker/protocol/text.h"
#include "tests/ui/desk.h"
#include "tests/ui/written_log.h"
#include "ui/consent/guarded_button.h"
#include "ui/evidence/live_check.h"
#include "ui/insights/story_pane.h"
#include "ui/story/rule_dialog.h"

#include <QClipboard>
#include <QLabel>

namespace gatehouse::test {

/// The detail pane by itself.
class StoryTest : public QObject {
    Q_OBJECT

    class OfBundle : public ui::LiveCheck {
    public:
        using LiveCheck::LiveCheck;
        bool isOfBundle() const override { return true; }
    };

    template <typename Check = ui::LiveCheck>
    struct Shown {
        explicit Shown(const Testbed& bed) : check(bed.home()), pane(bed.home(), check) {
            theme();
            pane.resize(420, 900);
            pane.show();
            QObject::connect(&pane, &ui::StoryPane::callsWanted,
                             [this](const auto& filter) { calls = filter; });
            QObject::connect(&pane, &ui::StoryPane::rowWanted, [this](audit::Seq seq) { pane.tell(seq); });
        }

        void tell(const json::object& event, std::string_view words) {
            pane.tell(integerAt(event, "seq"));
            awaitText(pane, words);
        }

        void follow(const QString& words) {
            for (QAbstractButton* link : pane.findChildren<QAbstractButton*>())
                if (link->accessibleName().contains(words)) return click(link);
            must<void>(fail("no link says \"{}\" in:\n{}", words.toStdString(), textOf(pane)));
        }

        audit::CallFilter callsBehind(const QString& words) {
            calls.reset();
            follow(words);
            eventually([this] { return calls.has_value(); });
            return calls.value();
        }

        Check check;
        ui::StoryPane pane;
        std::optional<audit::CallFilter> calls;
    };

private Q_SLOTS:
    void aRuleIsCopiedOrAddedAfterAConfirmation() {
        const Testbed bed;
        const std::string policy = "version = 1 # mine\n[defaults]\notherwise = { 'fs.read' = 'deny' }\n";
        bed.writePolicy(policy);
        const std::string file = bed.write("home/notes/todo.txt", "milk");
        McpClient agent(bed);
        QVERIFY(agent.call("read_file", {{"path", file}}).refused());
        const json::object started = bed.eventsOfType("call.started").at(0);
        Shown<OfBundle> ofBundle(bed);
        ofBundle.tell(started, "[[rules]]");
        QVERIFY(!ofBundle.pane.findChild<QWidget*>("addRule"));

        Shown shown(bed);
        shown.tell(started, "It could not read " + file);
        QVERIFY(QTest::qWaitForWindowActive(&shown.pane));
        QCOMPARE(unreachableControls(shown.pane).join("; "), "");
        click(part(shown.pane, "copyRule"));
        const std::string toml = QGuiApplication::clipboard()->text().toStdString();
        VERIFY_CONTAINS(toml, "match = \"" + file + "\"\n");

        click(part(shown.pane, "addRule"));
        QTest::keyClick(part<ui::RuleDialog>(shown.pane), Qt::Key_Return);
        QVERIFY(eventually([&] { return !shown.pane.findChild<ui::RuleDialog*>(); }));
        QCOMPARE(bed.read("gatehouse/policy.toml"), policy);

        shown.tell(started, "[[rules]]");
        click(part(shown.pane, "addRule"));
        VERIFY_CONTAINS(textOf(*part<ui::RuleDialog>(shown.pane)), toml);
        auto* confirm = part<ui::GuardedButton>(shown.pane, "confirm");
        QVERIFY(eventually([&] { return confirm->isReady(); }));
        click(confirm);
        auto* writing = part<ui::RuleDialog>(shown.pane);
        writing->reject(); // too late to look as if nothing were added
        QVERIFY(writing->isVisible());
        awaitText(shown.pane, "The policy allows this now.");
        QCOMPARE(bed.read("gatehouse/policy.toml"), policy + '\n' + toml);
        VERIFY_CONTAINS(agent.call("read_file", {{"path", file}}).text, "milk");
    }

    void itShowsWhatTheApproverSawAndWhoErasedIt() {
        const Testbed bed;
        const std::string file = bed.write("home/notes/todo.txt", "milk");
        McpClient agent(bed);
        const auto call = agent.start(
            "request_access",
            {{"capability", "fs.read"}, {"target", bed.path("home/notes")}, {"reason", "For the shopping"}});
        bed.gatehouse({"consent", "allow", bed.awaitRequest().id, "--for", "session"});
        const std::string asker = agent.finish(call).call();
        agent.call("read_file", {{"path", file}});

        Shown shown(bed);
        shown.tell(bed.eventsOfType("call.started").at(1), "milk");
        QCOMPARE(shown.callsBehind("todo.txt").path, file);
        shown.follow("Show the call that asked");
        awaitText(shown.pane, "not verified: “For the shopping”");
        shown.follow("See what the person saw");
        QWidget* request = part(shown.pane, "recordedRequest");
        VERIFY_CONTAINS(textOf(*request), "What Gatehouse knows");
        VERIFY_CONTAINS(textOf(*request), "For the shopping");
        request->close();

        QCOMPARE(bed.gatehouse({"erase", "--call", asker, "--yes"}).status, 0);
        const json::object erasure = bed.eventsOfType("payload.erased").at(0);
        shown.pane.refresh();
        awaitText(shown.pane, " by " + textAt(erasure, "user") + ".");
        VERIFY_LACKS(textOf(shown.pane), "shopping");
        shown.follow("Show the erasure");
        awaitText(shown.pane, textAt(erasure, "user") + ", on the command line\nOf\nOne call");
    }

    void anApplyTellsItsFiles() {
        const Testbed bed;
        McpClient(bed).run("echo new > made.txt");
        QCOMPARE(bed.gatehouse({"changes", "apply"}).status, 0);
        Shown shown(bed);
        shown.tell(bed.eventsOfType("changes.applied").at(0), "on the command line");
        QCOMPARE(shown.callsBehind("made.txt · added").path, bed.workspace() + "/made.txt");
        shown.tell(bed.eventsOfType("broker.started").at(0), "As recorded");
        shown.pane.tell(1'000'000);
        awaitText(shown.pane, "the log has no event 1000000");
    }

    void hostileTextStaysInertInEveryPart() {
        using audit::EventType;
        const Testbed bed;
        const std::string hostile = std::string("<img src=x>&b%2\x1b[2J\u202e\xff") + '\0';
        const std::string path = "/srv/" + hostile;
        const json::array files{json::object{{"path", path}, {"from", path}, {"kind", "renamed"}}};
        const protocol::ConsentRequest request{.id = "q-1",
                                               .agent = hostile,
                                               .tool = hostile,
                                               .workspace = path,
                                               .capability = Capability::FsRead,
                                               .target = path,
                                               .details = hostile,
                                               .reason = hostile,
                                               .rule = hostile,
                                               .warnings = {hostile}};
        const auto about = [&](const char* capability, const std::string& target, const char* decision) {
            return json::object{
                {"capability", capability}, {"target", target}, {"decision", decision}, {"rule", hostile},
                {"reason", hostile},        {"user", hostile},  {"by", "cli"}};
        };
        WrittenLog log(bed.home());
        log.add(9, EventType::SessionStarted,
                {{"workspace", "/work"}, {"mode", "connected"}, {"isolation", hostile}});
        log.add(0, EventType::CallStarted, about("tool.call", hostile, "allow"),
                {{"input", json::serialize(json::object{{hostile, hostile}})},
                 {"meta", json::serialize(json::object{{"trace", "meta " + hostile}})}});
        log.add(0, EventType::AccessDecided, about("fs.read", path, "ask"));
        log.add(0, EventType::ConsentRequested, about("fs.read", path, "ask"),
                {{"shown", json::serialize(protocol::toJson(request))}});
        log.add(0, EventType::ConsentAnswered, about("fs.read", path, "deny"), {{"message", hostile}});
        log.add(0, EventType::AccessDecided, about("fs.write", "/srv/<b>&\u202e\x1b", "deny"));
        log.add(0, EventType::AccessDecided, about("syscall", hostile, "deny"));
        log.add(0, EventType::NetClosed, {{"target", "web.test:443"}, {"ending", hostile}});
        log.add(0, EventType::FilesChanged, {{"files", files}});
        log.add(0, EventType::AlertRaised, {{"kind", "quota"}, {"reason", hostile}});
        log.add(0, EventType::ChangesApplied, {{"files", files}, {"by", hostile}, {"reason", hostile}});
        log.add(0, EventType::CallFinished, {{"outcome", "ok"}, {"programs", json::array{hostile}}},
                {{"stdout", hostile}});

        Shown shown(bed);
        const auto verifyInert = [&] {
            const std::string text = textOf(shown.pane);
            VERIFY_CONTAINS(text, "<img src=x>&b%2\\x1b[2J\\u{202e}");
            QCOMPARE(protocol::printable(text, protocol::Layout::Paragraph), text);
            for (const QWidget* widget : shown.pane.findChildren<QWidget*>()) {
                const auto* label = qobject_cast<const QLabel*>(widget);
                QVERIFY(!label || label->textFormat() == Qt::PlainText);
                QVERIFY(!widget->toolTip().contains("<img") && !widget->toolTip().contains(QChar(0x202e)));
            }
        };
        shown.tell(bed.eventsOfType("call.started").at(0), "Sent with it as _meta\ntrace\nmeta <img");
        VERIFY_CONTAINS(textOf(shown.pane), R"(match = "/srv/<b>&\u202e\u001b")");
        QCOMPARE(shown.callsBehind("web.test").host, "web.test:443");
        QCOMPARE(shown.callsBehind("kind of alert").alert, "quota");
        QCOMPARE(shown.callsBehind("s-1").session, "s-1");
        shown.follow("See what the person saw");
        verifyInert();
        part(shown.pane, "recordedRequest")->close();
        shown.tell(bed.eventsOfType("changes.applied").at(0), "What was done");
        verifyInert();
    }
};

GATEHOUSE_TEST(StoryTest)

} // namespace gatehouse::test

#include "story_test.moc"
