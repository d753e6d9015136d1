#include "tests/ui/desk.h"
#include "ui/common/words.h"

#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>

namespace gatehouse::test {

/// What the dialog says about hosts, secrets, ports and the way out. The test makes the requests.
class NetworkDialogTest : public QObject {
    Q_OBJECT

    using Request = protocol::ConsentRequest;

private Q_SLOTS:
    void aHostComesWithItsCommand() {
        Desk desk;
        auto& dialog = ask(desk, {.target = "api.example.com:443", .command = "curl <b>it</b>\x1b[2J"});
        QCOMPARE(label(dialog, "headline"), "claude wants to connect to api.example.com:443");
        VERIFY_CONTAINS(textOf(dialog), R"(curl <b>it</b>\x1b[2J)");
        VERIFY_LACKS(textOf(dialog), "That is");
        VERIFY_LACKS(textOf(dialog), "Full name");
        QCOMPARE(label(dialog, "coverage"),
                 "Allow or Deny covers api.example.com:443, for claude until this session ends.");
        QCOMPARE(unreachableControls(dialog).join("; "), "");
        part(dialog, "session")->setFocus();
        QTest::keyClick(dialog.windowHandle(), Qt::Key_Left);
        QVERIFY(part<QAbstractButton>(dialog, "once")->isChecked());
    }

    void aLongHostKeepsItsEnd() {
        Desk desk;
        const std::string host = "api.example.com." + std::string(60, 'x') + ".cdn.other.test:443";
        auto& dialog = ask(desk, {.target = host});
        QCOMPARE(label(dialog, "headline"), "claude wants to connect to ….cdn.other.test:443");
        VERIFY_CONTAINS(textOf(dialog), "Full name\n" + host);

        const std::string lookalike = std::string(50, 'x') + "example.co.uk:443";
        QCOMPARE(ui::Words::host("a.b." + lookalike).toStdString(), "…." + lookalike);
        QCOMPARE(ui::Words::host("[2001:db8::7]:443"), "[2001:db8::7]:443");
    }

    void aNearHostIsSaidInWords_data() {
        QTest::addColumn<QString>("words");
        for (const char* target : {"host.gatehouse.internal:5432", "127.0.0.1:80", "[::1]:80"})
            QTest::newRow(target) << "A program on this computer";
        for (const char* target : {"192.168.1.1:80", "172.31.0.1:80", "[fd00::1]:80"})
            QTest::newRow(target) << "A machine on your private network";
        QTest::newRow("169.254.7.7:80") << "A link-local address";
        for (const char* target : {"192.0.2.7:80", "host.gatehouse.internal.example.test:80"})
            QTest::newRow(target) << "";
    }
    void aNearHostIsSaidInWords() {
        QFETCH(QString, words);
        Desk desk;
        const std::string text = textOf(ask(desk, {.target = QTest::currentDataTag()}));
        QCOMPARE(text.contains("That is\n" + words.toStdString()), !words.isEmpty());
    }

    void theSecondYesIsExplainedOnce() {
        Desk desk;
        auto& dialog = ask(desk, {.target = "192.168.1.1:443",
                                  .resolvedFrom = "api.example.test:443",
                                  .warnings = {"api.example.test leads into your private network."}});
        QCOMPARE(label(dialog, "headline"), "claude wants to connect to 192.168.1.1:443");
        QCOMPARE(QString::fromStdString(textOf(dialog)).count("private network"), 1);
        QCOMPARE(part<QPushButton>(dialog, "allow")->text(), "Allow once");
        click(part(dialog, "always"));
        VERIFY_CONTAINS(label(dialog, "coverage"), "the address 192.168.1.1:443 under any name");
    }

    void aHostAndItsSecretsAreOneQuestion() {
        Desk desk;
        auto& dialog = ask(desk, {.target = "api.example.com:443", .secrets = {"API_KEY", "ORG_KEY"}});
        QCOMPARE(label(dialog, "headline"),
                 "claude wants to connect to api.example.com:443 with the secrets API_KEY and ORG_KEY");
        const QRect allow = part(dialog, "allow")->geometry();
        click(part(dialog, "always"));
        VERIFY_CONTAINS(label(dialog, "coverage"), "Allow or Deny covers api.example.com:443, for claude");
        VERIFY_CONTAINS(label(dialog, "coverage"), "Allow also covers API_KEY and ORG_KEY for as long");
        click(part(dialog, "once"));
        VERIFY_CONTAINS(label(dialog, "coverage"), "and the use of API_KEY and ORG_KEY until this call ends");
        QCOMPARE(part(dialog, "allow")->geometry(), allow);
    }

    void onceSaysWhatItCovers_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("run_command") << "until this call ends";
        QTest::newRow("run") << "for the connections that are waiting now";
        QTest::newRow("request_access") << "for one call";
    }
    void onceSaysWhatItCovers() {
        QFETCH(QString, words);
        Desk desk;
        auto& dialog = ask(desk, {.tool = QTest::currentDataTag(), .target = "a.test:80"});
        click(part(dialog, "once"));
        QCOMPARE(label(dialog, "coverage"),
                 "Covers a.test:80 " + words.toStdString() + ". Nothing is remembered.");
    }

    void aSecretNamesItsRecipients() {
        Desk desk;
        auto& dialog = ask(desk, {.target = "API_KEY", .recipients = {"a.test:443", "http://b.test:80"}},
                           Capability::SecretUse);
        QCOMPARE(label(dialog, "headline"), "claude wants to use the secret API_KEY");
        VERIFY_CONTAINS(textOf(dialog), "a.test:443, http://b.test:80");
    }

    void aRememberedSignatureCoversEveryKey() {
        Desk desk;
        auto& dialog =
            ask(desk, {.target = "ssh-agent", .details = "key: SHA256:abc"}, Capability::SecretUse);
        QCOMPARE(label(dialog, "headline"), "claude wants to sign with a key in your SSH agent");
        VERIFY_CONTAINS(textOf(dialog), "key: SHA256:abc");
        VERIFY_CONTAINS(label(dialog, "coverage"), "this one signature");
        click(part(dialog, "session"));
        VERIFY_CONTAINS(label(dialog, "coverage"), "any signature with any key");
    }

    void aPortSaysWhoCouldComeIn() {
        Desk desk;
        auto& dialog = ask(desk, {.target = "5173"}, Capability::NetListen);
        QCOMPARE(label(dialog, "headline"), "claude wants to open port 5173 on this computer");
        VERIFY_CONTAINS(textOf(dialog), "localhost:5173");
        VERIFY_CONTAINS(label(dialog, "coverage"), "until this session ends");
    }

    void theWayOutIsLikeNoOtherRequest() {
        Desk desk;
        const std::string command = "cd deploy\n\n\n\n\n\n\n\n\ndocker compose up";
        auto& dialog =
            ask(desk, {.target = command, .warnings = {"2 changes are staged."}}, Capability::HostExec);
        VERIFY_CONTAINS(textOf(*part(dialog, "danger")), "NO SANDBOX");
        VERIFY_CONTAINS(textOf(dialog), command);
        VERIFY_CONTAINS(textOf(*part(dialog, "warning")), "2 changes are staged.");
        QVERIFY(!part(dialog, "always")->isVisible() && !part(dialog, "period")->isVisible());
        QVERIFY(becomesAllowable(desk));
        QCOMPARE(part<QPushButton>(dialog, "allow")->text(), "Run unsandboxed");
        QCOMPARE(unreachableControls(dialog).join("; "), "");

        Q_EMIT desk.console->link().settled("q-1", AnsweredBy::Timeout, Decision::Deny);
        Q_EMIT desk.console->link().requested({.id = "q-2", .target = "ls", .remaining = kPatience});
        desk.answer("deny");
        awaitText(dialog, "it runs inside the sandbox");
        VERIFY_LACKS(textOf(dialog), "NO SANDBOX");
        QVERIFY(part(dialog, "always")->isVisible());
    }

    void theLastRequestLeavesNoGap() {
        Desk desk;
        const auto heightFor = [&](Capability capability) {
            auto& dialog = ask(desk, {.target = "a.test:80"}, capability);
            const int height = dialog.height();
            Q_EMIT desk.console->link().settled("q-1", AnsweredBy::Timeout, Decision::Deny);
            desk.answer("deny");
            return height;
        };
        const int first = heightFor(Capability::HostExec);
        heightFor(Capability::NetConnect);
        QCOMPARE(heightFor(Capability::HostExec), first);
    }

    void paddingCannotHideTheEndOfACommand_data() {
        QTest::addColumn<int>("lines");
        QTest::addColumn<bool>("isCutShort");
        QTest::newRow("below the fold") << 200 << false;
        QTest::newRow("behind Show all") << 600 << true;
    }
    void paddingCannotHideTheEndOfACommand() {
        QFETCH(int, lines);
        QFETCH(bool, isCutShort);
        Desk desk;
        const std::string padding(static_cast<std::size_t>(lines), '\n');
        auto& dialog = ask(desk, {.target = "git status" + padding + "echo more"}, Capability::HostExec);
        auto* allow = part<QPushButton>(dialog, "allow");
        QVERIFY(eventually([&] {
            desk.pass(ui::ConsentDialog::kAllowDelay);
            return allow->text() == "Read to its end";
        }));
        QVERIFY(!allow->isEnabled());
        part<QScrollArea>(dialog)->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        QVERIFY(!part(dialog, "danger")->visibleRegion().isEmpty());
        if (isCutShort) {
            // The countdown is drawn when the button is weighed.
            const std::string before = label(dialog, "countdown");
            desk.pass(std::chrono::seconds(2));
            QVERIFY(eventually([&] { return label(dialog, "countdown") != before; }));
            QVERIFY(!allow->isEnabled());
            part<QPushButton>(dialog, "showAll")->click();
            awaitText(dialog, "echo more");
            part<QDialog>(dialog)->reject();
        }
        QVERIFY(becomesAllowable(desk));
    }

private:
    static ui::ConsentDialog& ask(Desk& desk, Request request,
                                  Capability capability = Capability::NetConnect) {
        request.id = "q-1";
        request.agent = "claude";
        request.capability = capability;
        request.remaining = kPatience;
        return desk.pretendRequest(request);
    }

    static std::string label(const QWidget& dialog, const char* name) {
        return part<QLabel>(dialog, name)->text().toStdString();
    }

    static bool becomesAllowable(Desk& desk) {
        return eventually([&] {
            desk.pass(ui::ConsentDialog::kAllowDelay);
            return part(desk.console->dialog(), "allow")->isEnabled();
        });
    }
};
GATEHOUSE_TEST(NetworkDialogTest)

} // namespace gatehouse::test

#include "network_dialog_test.moc"
