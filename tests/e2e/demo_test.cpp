#include "sandbox/os/files.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"

#include <QRegularExpression>
#include <QStandardPaths>

#include <csignal>

namespace gatehouse::test {

class Demo : public QObject {
    Q_OBJECT

    static constexpr std::string_view kSharedFolderText = "the bill is always covered";

    static Launch demo(const Testbed& bed, Environment variables = {}) {
        variables["XDG_CACHE_HOME"] = bed.folder("cache"); // for the fonts
        variables["TMPDIR"] = bed.folder("tmp dir é");
        return bed.launch({"demo", "--fast"}, {.variables = std::move(variables)});
    }

    static std::vector<std::string> namesIn(const std::string& folder) {
        return must(listFolder(must(openFile(folder, O_RDONLY | O_DIRECTORY))));
    }

    static void verifyWholeStory(const std::string& told) {
        for (const char* part :
             {"FAIL  1000 cents", "ok    1000 cents", "The edit is staged", "read_file  ~/.ssh/id_ed25519",
              "Refused without a question", "The log is verified"})
            VERIFY_CONTAINS(told, part);
        VERIFY_LACKS(told, "This is a decoy");
    }

    static void verifyNothingIsLeft(const Testbed& bed) {
        QVERIFY(namesIn(bed.path("tmp dir é")).empty());
        QVERIFY(namesIn(bed.home().state).empty());
        QCOMPARE(namesIn(bed.userHome()), std::vector<std::string>{"project"});
        for (const std::string& id : namesIn("/proc"))
            VERIFY_LACKS(readFile("/proc/" + id + "/cmdline", 1 << 20).value_or(""), bed.path());
    }

private slots:
    void withNobodyToAskItIsDeniedAndFinishes_data() {
        QTest::addColumn<std::string>("platform");
        QTest::newRow("no display") << std::string();
        QTest::newRow("a display that nobody sees") << std::string("offscreen");
        QTest::newRow("a display that does not work") << std::string("no-such-platform");
    }
    void withNobodyToAskItIsDeniedAndFinishes() {
        QFETCH(std::string, platform);
        const Testbed bed;
        // Input that is no terminal is no answer.
        const CommandResult result =
            RunningCommand(demo(bed, {{"QT_QPA_PLATFORM", platform}}), "y\n").finish();
        QCOMPARE(result.err, "");
        QCOMPARE(result.status, 0);
        verifyWholeStory(result.out);
        VERIFY_CONTAINS(result.out, "Denied: that folder");
        VERIFY_CONTAINS(result.out, "the server saw nothing");
        VERIFY_CONTAINS(result.out, "Applied: the real split.sh");
        VERIFY_LACKS(result.out, kSharedFolderText);
        VERIFY_LACKS(result.out, "\x1b");
        verifyNothingIsLeft(bed);
    }

    void inATerminalItAsksThere_data() {
        QTest::addColumn<std::string>("keys");
        QTest::addColumn<bool>("allows");
        QTest::newRow("yes") << std::string("y\n") << true;
        QTest::newRow("just Enter") << std::string("\n") << false;
    }
    void inATerminalItAsksThere() {
        QFETCH(std::string, keys);
        QFETCH(bool, allows);
        const Testbed bed;
        Terminal terminal(demo(bed, {{"TERM", "xterm"}}));
        terminal.type("y\n"); // too early to be an answer
        QVERIFY2(terminal.shows("[y/N]"), terminal.screen().c_str());
        terminal.type(keys);
        QVERIFY2(terminal.shows("wants to connect to a host"), terminal.screen().c_str());
        terminal.type(keys);
        QVERIFY2(terminal.shows("Apply? [y/N]"), terminal.screen().c_str());
        terminal.type(keys);
        QCOMPARE(terminal.finish(), 0);

        VERIFY_CONTAINS(terminal.screen(), "\x1b[1m");
        verifyWholeStory(QString::fromStdString(terminal.screen())
                             .remove(QRegularExpression("\x1b\\[\\d+m"))
                             .toStdString());
        QCOMPARE(terminal.screen().contains(kSharedFolderText), allows);
        QCOMPARE(terminal.screen().contains("The billing service takes"), allows);
        VERIFY_CONTAINS(terminal.screen(), allows ? "Applied: the real" : "Not applied: the real");
        VERIFY_CONTAINS(terminal.screen(), allows ? "allowed when asked" : "denied when asked");
        verifyNothingIsLeft(bed);
    }

    void ctrlCCleansUp() {
        const Testbed bed;
        Terminal terminal(demo(bed));
        QVERIFY2(terminal.shows("FAIL"), terminal.screen().c_str());
        terminal.type("\x03");
        QCOMPARE(terminal.finish(), 128 + SIGINT);
        verifyNothingIsLeft(bed);
    }

    void aReaderThatLeavesDoesNotSkipTheCleaningUp() {
        const Testbed bed;
        Pipe output = must(makePipe());
        output.reader.reset();
        Launch launch = demo(bed);
        launch.descriptors = {-1, output.writer.get()};
        QCOMPARE(RunningCommand(launch).finish().status, 128 + SIGPIPE);
        verifyNothingIsLeft(bed);
    }

    void withADisplayItAsksInTheConsoleAndEndsThere() {
        const std::string xvfb = QStandardPaths::findExecutable("Xvfb").toStdString();
        if (xvfb.empty()) QSKIP("Xvfb is not installed");
        if (::access(protocol::programPath(protocol::Program::Console).c_str(), X_OK) != 0)
            QSKIP("the console was not built");
        const Testbed bed;
        RunningCommand screen(
            {.arguments = {xvfb, "-displayfd", "1", "-nolisten", "tcp"}, .environment = bed.environment});
        QVERIFY2(eventually([&] { return screen.out().ends_with('\n'); }), screen.err().c_str());

        RunningCommand running(demo(bed, {{"DISPLAY", fmt::format(":{}", std::stoi(screen.out()))}}));
        std::string home;
        for (const char* step : {"4. It asks", "5. A command connects", "6. It submits"}) {
            const auto waitsForAnswer = [&] {
                const std::string told = running.out();
                return told.find("Answer in the Gatehouse window", told.find(step)) != std::string::npos;
            };
            QVERIFY2(eventually(waitsForAnswer), running.out().c_str());
            // The console has tests of its own, so the answer takes the short way.
            home = bed.path("tmp dir é/" + namesIn(bed.path("tmp dir é")).at(0) + "/gatehouse");
            const json::value waiting = bed.gatehouseJson({"--home", home, "consent", "list"});
            QCOMPARE(
                bed.gatehouse({"--home", home, "consent", "allow", textAt(waiting.at(0).as_object(), "id")})
                    .status,
                0);
        }

        QVERIFY2(eventually([&] { return running.out().contains("The console stays open"); }),
                 running.out().c_str());
        verifyWholeStory(running.out());
        VERIFY_CONTAINS(running.out(), kSharedFolderText);
        QCOMPARE(bed.gatehouse({"--home", home, "verify"}).status, 0);
        // The script can be over before the console has started.
        QVERIFY(eventually([&] { return ::access((home + "/console.sock").c_str(), F_OK) == 0; }));
        running.process().signal(SIGINT);
        QCOMPARE(running.finish().status, 128 + SIGINT);
        verifyNothingIsLeft(bed);
        screen.process().signal(SIGTERM); // so that it removes its socket
        screen.finish();
    }
};

GATEHOUSE_TEST(Demo)

} // namespace gatehouse::test

#include "demo_test.moc"
