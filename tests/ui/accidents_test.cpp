#include "tests/ui/desk.h"
#include "ui/consent/guarded_button.h"

#include <QApplication>
#include <QSignalSpy>

namespace gatehouse::test {

using namespace std::chrono_literals;

/// Input that was meant for something else must not approve.
class AccidentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        m_desk.emplace();
        m_agent.emplace(m_desk->connectAgent());
        m_desk->askForFolder(*m_agent, "first");
        m_dialog = &m_desk->awaitDialog("first");
        m_allow = part<ui::GuardedButton>(*m_dialog, "allow");
        m_allowed.emplace(m_allow, &ui::GuardedButton::chosen);
    }

    void cleanup() {
        m_allowed.reset();
        m_agent.reset();
        m_desk.reset();
    }

    void aPromptAsksForNoFocus() { QVERIFY(m_dialog->testAttribute(Qt::WA_ShowWithoutActivating)); }

    void lettersDoNothing() {
        letDelayPass();
        for (char letter = 'a'; letter <= 'z'; ++letter) {
            QTest::keyClick(m_dialog->windowHandle(), letter);
            QTest::keyClick(m_dialog->windowHandle(), letter, Qt::AltModifier);
        }
        QVERIFY(
            eventually([&] { return m_desk->awaitRequest().held; })); // so the broker has heard all there was
        QVERIFY(m_desk->eventsOfType("consent.answered").empty());
    }

    void theseKeysDeny_data() {
        QTest::addColumn<Qt::Key>("key");
        QTest::newRow("return") << Qt::Key_Return;
        QTest::newRow("space") << Qt::Key_Space;
        QTest::newRow("escape") << Qt::Key_Escape;
    }
    void theseKeysDeny() {
        QFETCH(Qt::Key, key);
        letDelayPass();
        QTest::keyClick(m_dialog->windowHandle(), key);
        QCOMPARE(textAt(awaitAnswer(), "decision"), "deny");
    }

    void enterOnThePeriodAnswersNothing() {
        letDelayPass();
        click(part(*m_dialog, "timed"));
        part(*m_dialog, "period")->setFocus();
        QTest::keyClick(m_dialog->windowHandle(), Qt::Key_Return);
        click(m_allow);
        QCOMPARE(textAt(awaitAnswer(), "decision"), "allow");
    }

    void enterElsewhereDenies_data() {
        QTest::addColumn<QString>("control");
        QTest::newRow("in the message") << "message";
        QTest::newRow("on a scope") << "always";
    }
    void enterElsewhereDenies() {
        QFETCH(QString, control);
        letDelayPass();
        m_allow->setFocus(); // passing over Allow must not make it the default
        click(part(*m_dialog, qPrintable(control)));
        QCOMPARE(m_dialog->focusWidget(), part(*m_dialog, qPrintable(control)));
        QTest::keyClick(m_dialog->windowHandle(), Qt::Key_Return);
        QCOMPARE(textAt(awaitAnswer(), "decision"), "deny");
    }

    void closingDeniesOnceWhateverIsChosen() {
        click(part(*m_dialog, "always"));
        m_dialog->close();
        const json::object answer = awaitAnswer();
        QCOMPARE(textAt(answer, "decision"), "deny");
        QCOMPARE(textAt(answer, "scope"), "once");
    }

    void allowIsInertForASecondAfter_data() {
        QTest::addColumn<QString>("change");
        for (const char* change : {"showing", "activation", "a move", "a resize", "a new count"})
            QTest::newRow(change) << change;
    }
    void allowIsInertForASecondAfter() {
        QFETCH(QString, change);
        if (change != "showing") letDelayPass();
        if (change == "activation") {
            m_desk->openWindow();
            m_desk->awaitDialog();
        } else if (change == "a move") {
            m_dialog->move(m_dialog->pos() + QPoint(20, 0));
        } else if (change == "a resize") {
            m_dialog->resize(m_dialog->size() + QSize(20, 0));
        } else if (change == "a new count") {
            m_desk->askForFolder(*m_agent, "first");
            awaitText(*m_dialog, "2 identical calls");
        }
        QCoreApplication::processEvents();
        m_desk->pass(999ms);
        QVERIFY(!m_allow->isReady());
        QVERIFY(!m_allow->isEnabled());
        click(m_allow);
        QVERIFY(m_allowed->isEmpty());

        m_desk->answer("allow");
        QCOMPARE(textAt(awaitAnswer(), "decision"), "allow");
    }

    void aPressBegunDuringTheDelayNeverAllows() {
        QTest::mousePress(m_allow, Qt::LeftButton);
        letDelayPass();
        QTest::mouseRelease(m_allow, Qt::LeftButton);
        QVERIFY(m_allowed->isEmpty());
    }

    void aRunOfClicksNeverAllows() {
        for (int clicks = 0; clicks < 10; ++clicks) {
            click(m_allow);
            m_desk->pass(300ms);
            QVERIFY(!m_allow->isReady());
        }
    }

    void aRepeatedKeyNeverAllows() {
        letDelayPass();
        m_allow->setFocus();
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Return}) {
            QTest::simulateEvent(m_allow, true, key, {}, {}, true);
            QTest::simulateEvent(m_allow, false, key, {}, {}, true);
        }
        QVERIFY(m_allowed->isEmpty());
        QTest::keyClick(m_allow, Qt::Key_Return);
        QCOMPARE(m_allowed->size(), 1);
    }

    void aDoubleClickDecidesOneRequest_data() {
        QTest::addColumn<QString>("button");
        QTest::newRow("allow") << "allow";
        QTest::newRow("deny") << "deny";
    }
    void aDoubleClickDecidesOneRequest() {
        QFETCH(QString, button);
        auto* pressed = part<ui::GuardedButton>(*m_dialog, qPrintable(button));
        const QSignalSpy chosen(pressed, &ui::GuardedButton::chosen);
        m_desk->askForFolder(*m_agent, "second");
        awaitText(*m_dialog, "1 of 2");
        m_desk->answer(qPrintable(button));
        awaitText(*m_dialog, "/second");
        m_desk->pass(200ms);
        click(pressed);
        QTest::mouseDClick(pressed, Qt::LeftButton);
        QCOMPARE(chosen.size(), 1);
        QCOMPARE(m_desk->awaitRequest().target, m_desk->path("home/second"));
    }

    void newRequestsMoveNothing() {
        const auto places = [&] {
            return QList{m_allow->mapToGlobal(QPoint()), part(*m_dialog, "deny")->mapToGlobal(QPoint())};
        };
        const auto before = places();
        m_desk->askForFolder(*m_agent, "second", std::string(900, 'x'));
        awaitText(*m_dialog, "1 of 2");
        QCoreApplication::processEvents();
        VERIFY_CONTAINS(textOf(*m_dialog), "/first");
        VERIFY_LACKS(textOf(*m_dialog), "/second");
        QCOMPARE(places(), before);
    }

    void turningToAnotherRequestStartsTheDelayAgain() {
        m_desk->askForFolder(*m_agent, "other");
        awaitText(*m_dialog, "1 of 2");
        letDelayPass();
        click(part(*m_dialog, "next"));
        VERIFY_CONTAINS(textOf(*m_dialog), "/other");
        QVERIFY(!m_allow->isEnabled());
        QCoreApplication::processEvents();
        m_desk->answer("allow");
        QCOMPARE(textAt(awaitAnswer(), "target"), m_desk->path("home/other"));
    }

    void everyControlHasANameAndATabStop() {
        m_desk->askForFolder(*m_agent, "second");
        awaitText(*m_dialog, "1 of 2");
        click(part(*m_dialog, "timed"));
        letDelayPass();
        QCOMPARE(unreachableControls(*m_dialog).join("; "), "");
    }

private:
    void letDelayPass() {
        m_desk->pass(ui::ConsentDialog::kAllowDelay);
        if (!eventually([&] { return m_allow->isEnabled(); })) must<void>(fail("Allow was never enabled"));
    }

    json::object awaitAnswer() {
        std::vector<json::object> answers;
        eventually([&] { return !(answers = m_desk->eventsOfType("consent.answered")).empty(); });
        return answers.at(0);
    }

    std::optional<Desk> m_desk;
    std::optional<McpClient> m_agent;
    ui::ConsentDialog* m_dialog = nullptr;
    ui::GuardedButton* m_allow = nullptr;
    std::optional<QSignalSpy> m_allowed;
};
GATEHOUSE_TEST(AccidentsTest)

} // namespace gatehouse::test

#include "accidents_test.moc"
