#include "tests/isolation/conformance.h"

namespace gatehouse::test {
namespace {

/// Has the web server's raw port say "pong".
std::string pingCommand(std::string_view host, int port) {
    return fmt::format(
        "exec 3<>/dev/tcp/{}/{} && printf 'echo\\npong\\n' >&3 && read -r word <&3 && echo $word", host,
        port);
}

} // namespace

void Conformance::aConnectionWaitsForItsAnswer() {
    const WebServer& web = m_bed->web;
    const int before = web.connections();
    const auto id = session().start("run_command", {{"command", pingCommand("web.test", web.rawPort())}});
    QCOMPARE(m_bed->awaitRequest().target, web.rawTarget());
    answerNext(*m_bed, {"deny"});
    const ToolResult denied = session().finish(id);
    QVERIFY(denied.exitCode() != 0);
    VERIFY_CONTAINS(notesOf(denied), web.rawTarget());
    QCOMPARE(web.connections(), before);

    const ToolResult allowed =
        runAnswered(*m_bed, session(), pingCommand("other.test", web.rawPort()), {"allow"});
    QVERIFY2(allowed.out() == "pong\n", allowed.text.c_str());
    QVERIFY(eventually(
        [&] { return !m_bed->events({"--call", allowed.call(), "--type", "net.closed"}).empty(); }));
    QCOMPARE(inside(fmt::format("curl -sS {} | wc -c", web.https("/bytes/1000000"))), "1000000\n");
}

void Conformance::theGateIsTheOnlyWayOut() {
    const WebServer& web = m_bed->web;
    const std::string probe = pingCommand("127.0.0.1", web.rawPort());
    const int before = web.connections();
    VERIFY_CONTAINS(session().run(probe).err(), "Connection refused");
    QCOMPARE(web.connections(), before);
    QCOMPARE(asPerson(*m_bed, probe), "pong\n");

    const std::string devices = inside("cat /proc/net/dev; echo /dev/*");
    VERIFY_CONTAINS(devices, "lo:");
    for (const char* way :
         {" eth", " enp", " ens", " wl", "/dev/vport", "/dev/hvc", "/dev/ttyS", "/dev/vsock", "/dev/kvm"})
        VERIFY_LACKS(devices, way);
}

void Conformance::aServerIsReachedByLaterCallsAndThroughItsPort() {
    const int port = HeldPort().number;
    const std::string server =
        startReady(session(), fmt::format("perl -MSocket -e 'socket S, AF_INET, SOCK_STREAM, 0; "
                                          "bind S, sockaddr_in({}, INADDR_LOOPBACK) or die $!; listen S, 5; "
                                          "syswrite STDOUT, \"ready\"; while (accept C, S) {{ "
                                          "syswrite C, \"hello \" . <C>; close C }}'",
                                          port));
    const auto visit = [&](std::string_view host) {
        return fmt::format("exec 3<>/dev/tcp/{}/{} && echo you >&3 && cat <&3", host, port);
    };
    QCOMPARE(inside(visit("localhost")), "hello you\n");

    const auto fromDesktop = [&] { return asPerson(*m_bed, fmt::format("({}) || :", visit("127.0.0.1"))); };
    QCOMPARE(fromDesktop(), "");
    callAnswered(
        *m_bed, session(), "request_access",
        {{"capability", "net.listen"}, {"target", std::to_string(port)}, {"reason", "to show the page"}},
        {"allow"});
    std::string greeting;
    QVERIFY(eventually([&] { return !(greeting = fromDesktop()).empty(); }));
    QCOMPARE(greeting, "hello you\n");
    session().call("stop_process", {{"call", server}});
}

void Conformance::aSecretIsAPlaceholderInside() {
    const std::string seen = inside(
        fmt::format("curl -sS -H \"Authorization: Bearer $TOKEN\" {}; env", m_bed->web.https("/echo")));
    QCOMPARE(m_bed->lastHeader(), fmt::format("Bearer {}", kLentValue));
    VERIFY_CONTAINS(seen, "TOKEN=");
    VERIFY_CONTAINS(seen, maskedValue());
    VERIFY_LACKS(seen, kLentValue);
}

} // namespace gatehouse::test
