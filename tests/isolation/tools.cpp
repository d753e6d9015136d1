#include "tests/isolation/conformance.h"
#include "tests/support/terminal.h"

namespace gatehouse::test {

void Conformance::aCommandHasItsStreamsAndItsStatus() {
    const ToolResult result =
        session().run("cat; pwd; echo wörry >/dev/stderr; exit 3", {{"stdin", "in\n"}, {"cwd", "/usr"}});
    QVERIFY2(!result.isError, result.text.c_str());
    QCOMPARE(result.out(), "in\n/usr\n");
    QCOMPARE(result.err(), "wörry\n");
    QCOMPARE(result.exitCode(), 3);
    QCOMPARE(outcomeOfCall(result.call()), "ok");

    QCOMPARE(session().run("kill -TERM $$").exitCode(), 143);
    QCOMPARE(session().run("no-such-program").exitCode(), 127);
    const ToolResult lost = session().run("true", {{"cwd", "nowhere"}});
    QVERIFY(lost.isError);
    VERIFY_CONTAINS(lost.text, "nowhere");
}

void Conformance::largeInputAndOutputArriveWhole() {
    std::string lines;
    for (int number = 1; number <= 100'000; ++number)
        lines += fmt::format("{}\n", number);
    const ToolResult result = session().run("cat", {{"stdin", lines}});
    QVERIFY2(flagAt(result.facts, "truncated"), result.text.c_str());
    QVERIFY(result.out().starts_with("1\n2\n") && result.out().ends_with("\n100000\n"));

    std::string whole;
    while (whole.size() < lines.size()) {
        const ToolResult page =
            session().call("read_output", {{"call", result.call()}, {"offset", whole.size()}});
        QVERIFY(integerAt(page.facts, "next_offset") > whole.size());
        whole += textAt(page.facts, "output");
    }
    QVERIFY(whole == lines);
}

void Conformance::aBackgroundCommandIsReadAndStopped() {
    const std::string waiting = startReady(session(), "mkfifo /tmp/word; echo ready; cat /tmp/word; exit 4");
    inside("echo onward >/tmp/word");
    const ToolResult ended = awaitEnd(session(), waiting);
    QCOMPARE(textAt(ended.facts, "output"), "ready\nonward\n");
    QCOMPARE(ended.exitCode(), 4);

    const std::string gentle =
        startReady(session(), "trap 'echo bye; exit 0' TERM; sleep 600 & echo ready; wait");
    QCOMPARE(session().call("stop_process", {{"call", gentle}}).exitCode(), 0);
    VERIFY_CONTAINS(awaitEnd(session(), gentle).text, "bye");
}

void Conformance::theFileToolsWork() {
    const std::string path = "tools/café notes.txt";
    const ToolResult written = session().call("write_file", {{"path", path}, {"content", "one\r\ntwo\r\n"}});
    QVERIFY2(!written.isError, written.text.c_str());
    const ToolResult edited =
        session().call("edit_file", {{"path", path}, {"old_text", "two"}, {"new_text", "three"}});
    QVERIFY2(!edited.isError, edited.text.c_str());
    QCOMPARE(textAt(session().call("read_file", {{"path", path}}).facts, "content"), "one\r\nthree\r\n");
    QCOMPARE(inside("cat tools/*"), "one\r\nthree\r\n");

    const ToolResult listed = session().call("list_directory", {{"path", "tools"}});
    QVERIFY2(arrayAt(listed.facts, "entries").size() == 1, listed.text.c_str());
    VERIFY_CONTAINS(listed.text, "café notes.txt");
    const ToolResult found = session().call("search_files", {{"pattern", "thr+ee"}, {"path", "tools"}});
    QVERIFY2(arrayAt(found.facts, "matches").size() == 1, found.text.c_str());
    QCOMPARE(integerAt(arrayAt(found.facts, "matches").at(0).as_object(), "line"), 2);

    QVERIFY(session().call("read_file", {{"path", "tools/missing"}}).isError);
    QVERIFY(!m_bed->has("home/project/tools"));
}

void Conformance::aTerminalWorksInAnotherSessionsKernel() {
    const std::string firstKernel = inside(fmt::format("touch /tmp/first; {}", kDescribeKernel));
    const std::string script = fmt::format(
        "{}; test -e /tmp/first || echo apart; test -t 0 -a -t 1 && echo terminal >/dev/tty; read -r name; "
        "echo \"hello $name\"; trap 'stty size' WINCH; trap 'exit 7' INT; sleep 600 & echo ready; "
        "while :; do wait; done",
        kDescribeKernel);
    Terminal terminal(m_bed->launch({"run", "--", "bash", "-c", script}, {.variables = {{"TERM", "xterm"}}}));
    QVERIFY2(terminal.shows("apart\nterminal\n"), terminal.screen().c_str());
    const std::string kernel = terminal.screen().substr(0, terminal.screen().find("apart\n"));
    QVERIFY2(isExpectedKernel(kernel, kernelOutside()), kernel.c_str());
    QCOMPARE(guestsOf(*m_bed).size(), hasGuest() ? 2U : 0U);
    if (m_level.isolation == Isolation::Microvm) QVERIFY(kernel != firstKernel);

    terminal.type("Pat\n");
    QVERIFY2(terminal.shows("hello Pat\nready"), terminal.screen().c_str());
    terminal.resize({40, 132});
    QVERIFY2(terminal.shows("40 132"), terminal.screen().c_str());
    terminal.type("\x03");
    QCOMPARE(terminal.finish(), 7);
    QCOMPARE(terminal.modes(), terminal.firstModes());
    QVERIFY(eventually([&] { return guestsOf(*m_bed).size() <= 1; }));
}

void Conformance::printingAfterAHangUpDoesNotWait() {
    const std::string script =
        R"(trap 'trap "" HUP; head -c 4M /dev/zero; exit 9' HUP; sleep 600 & echo ready; wait)";
    Terminal terminal(m_bed->launch({"run", "--", "bash", "-c", script}, {.variables = {{"TERM", "xterm"}}}));
    QVERIFY2(terminal.shows("ready"), terminal.screen().c_str());
    terminal.hangUp();
    QCOMPARE(terminal.finish(), 9);
    QVERIFY(eventually([&] { return guestsOf(*m_bed).size() <= 1; }));
}

} // namespace gatehouse::test
