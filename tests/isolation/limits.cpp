#include "tests/isolation/conformance.h"

namespace gatehouse::test {

void Conformance::timeIsLimited() {
    const ToolResult result = session().run("trap '' TERM; sleep 600", {{"timeout_ms", 300}});
    QVERIFY2(flagAt(result.facts, "timed_out"), result.text.c_str());
    QCOMPARE(outcomeOfCall(result.call()), "timeout");
    QCOMPARE(inside("echo fine"), "fine\n");
}

void Conformance::outputIsLimited() {
    const ToolResult result = session().run("yes $(printf %01000d 0)");
    QVERIFY(result.isError && flagAt(result.facts, "truncated"));
    VERIFY_CONTAINS(notesOf(result), "64 MiB of output");
    QCOMPARE(inside("echo fine"), "fine\n");
}

void Conformance::processesAreLimited() {
    writePolicy("limits.processes = 24");
    // Unlike bash, sh gives up at once when it cannot fork.
    const auto starting = [](int count, int seconds) {
        return fmt::format("sh -c 'for n in $(seq {}); do sleep 600 & done; sleep {}; echo survived'", count,
                           seconds);
    };
    QCOMPARE(inside(starting(4, 0)), "survived\n");
    const ToolResult result = session().run(starting(60, 20));
    QCOMPARE(result.out(), "");
    // Either the kernel refuses one more, or the broker ends the call.
    QVERIFY2(result.err().contains("fork") || result.text.contains("limits.processes"), result.text.c_str());
    QCOMPARE(inside("echo fine | cat"), "fine\n");
}

void Conformance::memoryIsLimited() {
    // With no line break, tail must hold all that it reads.
    const auto holding = [](std::string_view size) {
        return fmt::format("head -c {} /dev/zero | tail >/dev/null && echo survived", size);
    };
    QCOMPARE(inside(holding("16M")), "survived\n");
    const ToolResult result = session().run(holding("2G"));
    QCOMPARE(result.out(), "");
    VERIFY_CONTAINS(result.text, "limits.memory");
    QCOMPARE(inside("echo fine"), "fine\n");
}

} // namespace gatehouse::test
