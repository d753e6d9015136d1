#include "tests/support/scenes.h"
#include "tests/support/suite.h"
#include "tests/support/terminal.h"

#include <csignal>

#define VERIFY_SHOWS(terminal, text) QVERIFY2((terminal).shows(text), (terminal).screen().c_str())

namespace gatehouse::test {
namespace {

Launch sandboxed(const Testbed& bed, const std::string& script) {
    return bed.launch({"run", "--", "bash", "-c", script}, {.variables = {{"TERM", "xterm"}}});
}

/// A shell outside, with `gatehouse` on its PATH.
Launch personsShell(const Testbed& bed, std::vector<std::string> arguments) {
    Launch launch = bed.launch({}, {.variables = {{"TERM", "xterm"}, {"PS1", "outside> "}}});
    const std::string& program = launch.arguments.front();
    launch.environment["PATH"].insert(0, program.substr(0, program.rfind('/')) + ':');
    arguments.insert(arguments.begin(), {"/bin/bash", "--norc"});
    launch.arguments = std::move(arguments);
    return launch;
}

Launch personsScript(const Testbed& bed, const std::string& script) {
    return personsShell(bed, {"-c", script});
}

bool turnsRaw(const Terminal& terminal) {
    return eventually([&] { return terminal.modes() != terminal.firstModes(); });
}

} // namespace

class RunInATerminal : public QObject {
    Q_OBJECT

private slots:
    void theCommandControlsATerminalOfItsOwn() {
        const Testbed bed;
        Terminal terminal(personsScript(
            bed,
            "export outer=$(stat -L -c %d /dev/stdin); gatehouse run -- bash -c \"test -t 0 -a -t 1 -a -t 2 "
            "&& test \\$(stat -L -c %d /dev/stdin) != $outer && echo own >/dev/tty; tput setaf 1; exit 3\""));
        QCOMPARE(terminal.finish(), 3);
        QCOMPARE(terminal.bytes(), "own\r\n\x1b[31m");
        QCOMPARE(terminal.modes(), terminal.firstModes());
    }

    void itHasThePersonsModesAndSize() {
        const Testbed bed;
        Terminal terminal(personsScript(
            bed, "stty erase ^H -ixon rows 31 columns 97; stty -g >modes; gatehouse run -- bash -c 'stty -g "
                 "| cmp - "
                 "modes && stty size; trap \"stty size; exit\" WINCH; echo ready; sleep 600 & wait'"));
        VERIFY_SHOWS(terminal, "31 97\nready");
        terminal.resize({40, 132});
        VERIFY_SHOWS(terminal, "40 132");
    }

    void aShellsPromptSaysWhereItIs() {
        const Testbed bed;
        // Not every bash reads this file by itself, as Debian's does.
        Terminal terminal(bed.launch({"run", "--", "bash", "--rcfile", "/etc/bash.bashrc"}));
        VERIFY_SHOWS(terminal, "(sandbox) ~/project");
    }

    void aTerminalsOwnDescriptionComesAlong() {
        const Testbed bed;
        bed.write("home/project/entry", "rare|a terminal that brings its own entry,\n\tcolors#256,\n");
        bed.write("home/.terminfo/n/notes", "not an entry");
        Terminal terminal(personsScript(bed, "tic -o ~/.terminfo entry; TERM=rare gatehouse run tput colors; "
                                             "TERM=notes gatehouse run test -e /etc/terminfo"));
        QCOMPARE(terminal.finish(), 1);
        QCOMPARE(terminal.screen(), "256\n");
    }

    void theTerminalIsRestoredHoweverItEnds() {
        const Testbed bed;
        const std::function<void(Terminal&)> endings[] = {
            [](Terminal& terminal) { terminal.type("\x03"); },
            [](Terminal& terminal) { terminal.program().signal(SIGTERM); },
            [](Terminal& terminal) { terminal.program().signal(SIGUSR1); },
            [&](Terminal&) { bed.endBroker(SIGKILL); }};
        for (const auto& end : endings) {
            Terminal terminal(
                sandboxed(bed, "stty -echo; tput smcup; tput civis; echo ready; exec sleep 600"));
            VERIFY_SHOWS(terminal, "ready");
            QVERIFY(turnsRaw(terminal));
            end(terminal);
            QVERIFY(terminal.finish() != 0);
            QCOMPARE(terminal.modes(), terminal.firstModes());
            VERIFY_CONTAINS(terminal.screen(), "\x1b[?25h\x1b[?1049l");
        }
    }

    void allOutputArrivesBeforeTheEnd() {
        const Testbed bed;
        Terminal terminal(bed.launch({"run", "seq", "20000"}));
        QCOMPARE(terminal.finish(), 0);
        QCOMPARE(std::ranges::count(terminal.screen(), '\n'), 20000);
    }

    void inputTypedAheadArrivesWithItsEnd() {
        const Testbed bed;
        Terminal terminal(bed.launch({"run", "wc", "-c"}));
        terminal.type("abcdef\n\x04");
        QCOMPARE(terminal.finish(), 0);
        VERIFY_CONTAINS(terminal.screen(), "7\n");
    }

    void redirectedStreamsKeepTheirBytes() {
        const Testbed bed;
        Terminal terminal(personsScript(
            bed, "gatehouse run -- bash -c 'printf \"a\\nb\"; echo shown >&2' >out; gatehouse run -- bash -c "
                 "'echo apart >&2' 2>err; printf 'x\\r\\3\\4' | gatehouse run -- od -An -tx1 | cat >piped"));
        QCOMPARE(terminal.finish(), 0);
        QCOMPARE(terminal.screen(), "shown\n");
        QCOMPARE(bed.read("home/project/out"), "a\nb");
        QCOMPARE(bed.read("home/project/err"), "apart\n");
        QCOMPARE(bed.read("home/project/piped"), " 78 0d 03 04\n");
    }

    void aPipelineKeepsTheKeyboardUntilTheCommandWantsIt() {
        const Testbed bed;
        Terminal paged(personsScript(bed,
                                     "gatehouse run -- bash -c 'echo first; exec sleep 600' | { read line; "
                                     "read -s -p key: key </dev/tty; echo got $key; } 2>&1"));
        VERIFY_SHOWS(paged, "key:");
        paged.type("q\n");
        VERIFY_SHOWS(paged, "got q");

        Terminal asking(personsScript(bed, "echo piped | gatehouse run -- bash -c 'read a; read b </dev/tty; "
                                           "echo $a $b'"));
        QVERIFY(turnsRaw(asking));
        asking.type("typed\r");
        VERIFY_SHOWS(asking, "piped typed");

        Terminal polling(personsScript(bed, "gatehouse run -- python3 -c 'import select; select.select([0], "
                                            "[], []); print(input() * 2)' | cat"));
        polling.type("ab\n");
        VERIFY_SHOWS(polling, "abab");
    }

    void aPasswordIsNotRecorded() {
        const Testbed bed;
        Terminal terminal(
            sandboxed(bed, "read -p name: a; stty -echo; read -p password: b; echo length ${#b}"));
        VERIFY_SHOWS(terminal, "name:");
        terminal.type("visible\r");
        VERIFY_SHOWS(terminal, "password:");
        terminal.type("hunter22\r");
        QCOMPARE(terminal.finish(), 0);
        VERIFY_LACKS(terminal.screen(), "hunter22");
        const std::string call = textAt(bed.eventsOfType("call.finished").at(0), "call");
        const std::string record = bed.gatehouse({"show", call}).out;
        VERIFY_CONTAINS(record, "visible");
        VERIFY_CONTAINS(record, "length 8");
        VERIFY_LACKS(record, "hunter22");
    }

    void outputIsRecordedWhileItRuns() {
        const Testbed bed;
        Terminal terminal(sandboxed(bed, "echo $((6 * 7))nd; sleep 600"));
        QVERIFY(eventually([&] { return !bed.eventsOfType("call.output").empty(); }));
        VERIFY_CONTAINS(bed.gatehouse({"show", textAt(bed.eventsOfType("call.output").at(0), "call")}).out,
                        "42nd");
    }

    void whatWasAppliedMeanwhileIsNotCalledStaged() {
        const Testbed bed;
        Terminal terminal(sandboxed(bed, "echo x >made; echo ready; read"));
        VERIFY_SHOWS(terminal, "ready");
        QCOMPARE(bed.gatehouse({"changes", "apply"}).status, 0);
        QCOMPARE(bed.read("home/project/made"), "x\n");
        terminal.type("\r");
        QCOMPARE(terminal.finish(), 0);
        VERIFY_LACKS(terminal.screen(), "staged");
    }

    void unreadAnswersDoNotReachThePersonsShell() {
        const Testbed bed;
        bed.write("home/project/then", "read -r line; echo \"shell read <$line>\"");
        Terminal terminal(personsScript(
            bed, "gatehouse run -- bash -c 'printf \"\\e[6nready\"; sleep 600'; echo back; . ./then"));
        VERIFY_SHOWS(terminal, "ready");
        // With the broker held still, one frame is taken and the rest stays unread.
        const pid_t broker = bed.brokerId().value();
        ::kill(broker, SIGSTOP);
        terminal.type("taken");
        QVERIFY(eventually([&] { return terminal.unread() == 0; }));
        terminal.type("\x1b[1;1Ranswer");
        QVERIFY(eventually([&] { return terminal.unread() > 0; }));
        ::kill(broker, SIGKILL);
        VERIFY_SHOWS(terminal, "back");
        terminal.type("mine\n");
        VERIFY_SHOWS(terminal, "shell read <mine>");
    }

    void aNoticeIsLinesOrATitle() {
        const Testbed bed;
        const std::string connect = "exec 3<>/dev/tcp/web.test/80";
        Terminal plain(sandboxed(bed, "printf partial; read -s; " + connect));
        VERIFY_SHOWS(plain, "partial");
        plain.type("\r");
        VERIFY_SHOWS(plain, "allow|deny");
        VERIFY_CONTAINS(plain.bytes(),
                        "partial\r\ngatehouse: waiting for an answer to net.connect web.test:80\r\n");
        answerNext(bed, {"deny"});
        plain.finish();

        Terminal drawn(sandboxed(bed, "tput smcup; printf drawn; read -s; " + connect));
        VERIFY_SHOWS(drawn, "drawn");
        drawn.type("\r");
        VERIFY_SHOWS(drawn, "\x1b\\\a");
        VERIFY_CONTAINS(drawn.bytes(), "drawn\x1b[22;2t\x1b]2;gatehouse: waiting for an answer");
        VERIFY_LACKS(drawn.bytes(), "\n");
        answerNext(bed, {"deny"});
        drawn.finish();
        VERIFY_CONTAINS(drawn.bytes(), "\x1b[23;2t");
    }
};

class JobControl : public QObject {
    Q_OBJECT

private slots:
    void aShellInsideControlsItsJobs() {
        const Testbed bed;
        Terminal terminal(bed.launch({"run", "--", "env", "PS1=inside> ", "bash", "--norc"}));
        VERIFY_SHOWS(terminal, "inside> ");
        terminal.type("sh -c 'echo $((6 * 7)); exec sleep 600'\r");
        VERIFY_SHOWS(terminal, "42\n");
        terminal.type("\x1a");
        VERIFY_SHOWS(terminal, "Stopped");
        terminal.type("kill -9 %1; wait; sh -c 'echo $((7 * 7)); exec sleep 600'\r");
        VERIFY_SHOWS(terminal, "49\n");
        terminal.type("\x03");
        VERIFY_SHOWS(terminal, "^C");
        terminal.type("echo status $?; exit 5\r");
        QCOMPARE(terminal.finish(), 5);
        VERIFY_CONTAINS(terminal.screen(), "status 130");
        VERIFY_LACKS(terminal.screen(), "no job control");
    }

    void ctrlZSuspendsToThePersonsShell() {
        const Testbed bed;
        Terminal terminal(personsShell(bed, {"-i"}));
        terminal.type("gatehouse run -- sh -c 'echo $((6 * 7)); read word; echo got $word'\n");
        VERIFY_SHOWS(terminal, "42\n");
        terminal.type("\x1a");
        VERIFY_SHOWS(terminal, "Stopped");
        terminal.type("echo $((7 * 7)); fg\n");
        VERIFY_SHOWS(terminal, "49\n");
        terminal.type("on\n");
        VERIFY_SHOWS(terminal, "got on");
    }

    void withNoShellAboveAStoppedCommandGoesOn() {
        const Testbed bed;
        Terminal terminal(sandboxed(bed, "kill -STOP $$; trap 'echo resumed; exit' CONT; echo ready; read"));
        VERIFY_SHOWS(terminal, "ready");
        terminal.type("\x1a");
        VERIFY_SHOWS(terminal, "resumed");
    }

    void ctrlCEndsThePersonsScriptToo() {
        const Testbed bed;
        Terminal terminal(
            personsScript(bed, "gatehouse run -- sh -c 'echo ready; exec sleep 600'; echo went on"));
        VERIFY_SHOWS(terminal, "ready");
        terminal.type("\x03");
        QCOMPARE(terminal.finish(), 128 + SIGINT);
        VERIFY_LACKS(terminal.screen(), "went on");
    }

    void inTheBackgroundItRunsOnAndLeavesTheKeyboardAlone() {
        const Testbed bed;
        Terminal terminal(personsShell(bed, {"-i"}));
        terminal.type("stty tostop; gatehouse run -- sh -c 'stty sane; echo $((6 * 7)); read word; echo got "
                      "$word' &\n");
        VERIFY_SHOWS(terminal, "42\n");
        terminal.type("jobs; echo $((7 * 7)); fg\n");
        VERIFY_SHOWS(terminal, "49\n");
        VERIFY_CONTAINS(terminal.screen(), "Running");
        terminal.type("on\n");
        VERIFY_SHOWS(terminal, "got on");
    }

    void aHangUpReachesTheCommand() {
        const Testbed bed;
        Terminal terminal(sandboxed(bed, "trap 'echo bye; exit 9' HUP; echo ready; sleep 600 & wait"));
        VERIFY_SHOWS(terminal, "ready");
        terminal.hangUp();
        QCOMPARE(terminal.finish(), 9);
    }
};

GATEHOUSE_TEST(RunInATerminal)
GATEHOUSE_TEST(JobControl)

} // namespace gatehouse::test

#include "terminal_test.moc"
