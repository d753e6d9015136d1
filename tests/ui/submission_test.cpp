#include "tests/ui/review_desk.h"
#include "ui/changes/submission_box.h"
#include "ui/window/main_window.h"

#include <QSignalSpy>

namespace gatehouse::test {

/// An agent's submit_changes, from the dialog to the page and back to the agent.
class SubmissionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theDialogLeadsToThePageWhoseApplyAnswers() {
        ReviewDesk desk;
        const auto call = submit(desk);
        auto& dialog = desk.awaitDialog("wants to apply");
        QCOMPARE(part<QPushButton>(dialog, "allow")->text(), "Review changes…");
        VERIFY_LACKS(textOf(dialog), "How long");
        QWidget& page = goToReview(desk);
        QVERIFY(!dialog.isVisible());
        QVERIFY(!desk.hasReal("a.txt"));
        QCOMPARE(desk.pendingRequests().size(), 1U);
        VERIFY_CONTAINS(textOf(*part(page, "claim")), "not verified\n“Adds <b>two</b> files\\u{202e}”");

        desk.clickBox("b.txt");
        QTest::keyClicks(part(page, "message"), "Only the first");
        desk.press("apply");
        const ToolResult result = desk.coder().finish(call);
        QCOMPARE(textsAt(result.facts, "applied"), std::vector<std::string>{"a.txt"});
        QCOMPARE(textsAt(result.facts, "left"), std::vector<std::string>{"b.txt"});
        QCOMPARE(textAt(result.facts, "message"), "Only the first");
        awaitText(page, "Applied 1 file.");
        QVERIFY(eventually([&] { return !part(page, "submission")->isVisible(); }));

        desk.console->window()->showCall(result.call());
        awaitText(*part(*page.window(), "story"), "Submitted “Adds <b>two</b> files");
    }

    void sendingBackDeniesAndKeepsTheChanges() {
        ReviewDesk desk;
        const auto call = submit(desk);
        QWidget& page = goToReview(desk);
        QTest::keyClicks(part(page, "message"), "Add a test");
        desk.press("sendBack");
        const ToolResult result = desk.coder().finish(call);
        QVERIFY(result.refused());
        QCOMPARE(textAt(result.facts, "message"), "Add a test");
        awaitText(page, "Sent back to coder.");
        QVERIFY(!desk.hasReal("a.txt"));
        QCOMPARE(desk.coder().run("ls").out(), "a.txt\nb.txt\n");
    }

    void discardAnswersToo() {
        ReviewDesk desk;
        const auto call = submit(desk);
        QTest::keyClicks(part(goToReview(desk), "message"), "Start again");
        desk.press("discard");
        desk.confirmDiscard();
        const ToolResult result = desk.coder().finish(call);
        QVERIFY(textsAt(result.facts, "applied").empty());
        QCOMPARE(textAt(result.facts, "message"), "Start again");
    }

    void theClockStopsWhileThePageIsInUse() {
        ReviewDesk desk;
        const auto call = submit(desk);
        QWidget& page = goToReview(desk);
        const auto isHeld = [&] { return desk.pendingRequests().at(0).held; };
        awaitText(page, "Clock stopped at");
        QVERIFY(isHeld());
        desk.pass(ui::SubmissionBox::kUseLasts);
        awaitText(page, "Stops waiting in");
        QVERIFY(!isHeld());
        QTest::keyClick(&desk.files(), Qt::Key_Down);
        awaitText(page, "Clock stopped at");
        QVERIFY(isHeld());

        desk.coder().cancel(call);
        awaitText(page, "coder no longer waits.");
        desk.press("apply");
        awaitText(page, "Applied 2 files.");
    }

    void usingThePageTakesTheRequestFromTheDialog() {
        ReviewDesk desk;
        desk.work("touch a.txt");
        QWidget& page = desk.openChanges();
        desk.awaitRow("a.txt");
        desk.coder().start("submit_changes", {{"summary", "One file"}});
        awaitText(page, "coder is waiting for your review");
        QVERIFY(desk.console->dialog().isVisible());
        QTest::keyClick(&desk.files(), Qt::Key_Up);
        QVERIFY(!desk.console->dialog().isVisible());
    }

    void aConsoleStartedForRequestsStaysForTheReview() {
        ReviewDesk desk;
        desk.console.reset();
        const auto call = submit(desk);
        desk.awaitRequest();
        desk.startConsole();
        const QSignalSpy finished(&*desk.console, &ui::Console::finished);
        desk.console->open(ui::Purpose::Requests);
        desk.awaitDialog();
        QVERIFY(!desk.console->window());
        goToReview(desk).window()->close(); // which answers nothing, so the dialog is back
        QWidget& page = goToReview(desk);
        QVERIFY(finished.isEmpty());

        desk.press("apply");
        page.window()->close(); // which waits for the apply
        QCOMPARE(textsAt(desk.coder().finish(call).facts, "applied").size(), 2U);
        QVERIFY(eventually([&] { return !finished.isEmpty(); }));
    }

private:
    static McpClient::RequestId submit(ReviewDesk& desk) {
        desk.work("echo one > a.txt; echo two > b.txt");
        return desk.coder().start("submit_changes", {{"summary", "Adds <b>two</b> files\u202e"}});
    }

    static QWidget& goToReview(ReviewDesk& desk) {
        desk.awaitDialog();
        desk.answer("allow");
        desk.awaitRow("[x] b.txt");
        return desk.page();
    }
};
GATEHOUSE_TEST(SubmissionTest)

} // namespace gatehouse::test

#include "submission_test.moc"
