#include "tests/e2e/gate/island.h"

#include "tests/support/suite.h"

namespace gatehouse::test {
namespace {

constexpr const char* kIslandMark = "GATEHOUSE_TEST_ON_ISLAND";
constexpr int kCannotBuild = 77;

// The machine's name-service daemons are kept out as well, since a Unix socket would reach them.
constexpr const char* kBuildIsland = R"sh(
    PATH+=:/usr/sbin:/sbin
    ip link set lo up && ip route add local default dev lo || exit 77
    [[ ! -e /proc/net/if_inet6 ]] || ip -6 route add local default dev lo || exit 77
    echo 'nameserver 127.0.0.1' > resolv.conf
    echo 'hosts: files dns' > nsswitch.conf
    printf '%s\n' '127.0.0.1 localhost loop.test' '10.1.2.3 office.test' '3000::7 public.test' > hosts
    for file in *; do mount --bind $file /etc/$file || exit 77; done
    if [[ -d /run/nscd ]]; then mount -t tmpfs none /run/nscd || exit 77; fi
    exec "$@"
)sh";

constexpr const char* kWitnessScript = R"py(
import contextlib, re, select, socket, sys
family = socket.AF_INET6 if socket.has_dualstack_ipv6() else socket.AF_INET
tcp = socket.create_server(('', int(sys.argv[1])), family=family, dualstack_ipv6=family == socket.AF_INET6)
udp = socket.socket(family, socket.SOCK_DGRAM)
udp.bind(('', 53))
print('ready')
while True:
    if tcp in select.select([tcp, udp], [], [])[0]:
        visitor = tcp.accept()[0]
        print('tcp', visitor.getsockname()[0].removeprefix('::ffff:'))
        with contextlib.suppress(ConnectionError):
            visitor.recv(100)
            visitor.sendall(b'pong\n')
    else:
        query, sender = udp.recvfrom(4096)
        print('udp', b' '.join(re.findall(b'[a-z]+', query)).decode())
        udp.sendto(query[:2] + b'\x81\x83' + query[4:], sender)
)py";

/// Its wildcard addresses are for the island alone.
Launch witnessLaunch() {
    if (!qEnvironmentVariableIsSet(kIslandMark)) must<void>(fail("a witness belongs on the island"));
    return {{"/usr/bin/python3", "-uc", kWitnessScript, std::to_string(Witness::kPort)}};
}

} // namespace

bool isOnIsland() {
    if (qEnvironmentVariableIsSet(kIslandMark)) return true;
    const Scratch files;
    Launch launch{{"/usr/bin/unshare", "--net", "--mount"}, currentEnvironment(), {}, files.path()};
    launch.environment[kIslandMark] = "1";
    // Root's sandboxes run as another user, whom a user namespace of one would lack.
    if (::geteuid() != 0)
        launch.arguments.insert(launch.arguments.end(), {"--map-current-user", "--keep-caps"});
    const QString testClass = QString(QTest::testObject()->metaObject()->className()).section("::", -1);
    launch.arguments.insert(launch.arguments.end(), {"/bin/bash", "-c", kBuildIsland, "island",
                                                     QCoreApplication::applicationFilePath().toStdString(),
                                                     testClass.toStdString(), QTest::currentTestFunction()});

    const CommandResult result = RunningCommand(launch).finish();
    if (result.status == kCannotBuild || result.err.starts_with("unshare:"))
        QTest::qSkip(("this machine allows no network namespace: " + result.err).c_str(), __FILE__, __LINE__);
    else if (result.status != 0)
        QTest::qFail((result.out + result.err).c_str(), __FILE__, __LINE__);
    else if (const std::size_t skip = result.out.find("SKIP"); skip != std::string::npos)
        QTest::qSkip(result.out.substr(skip, result.out.find('\n', skip) - skip).c_str(), __FILE__, __LINE__);
    return false;
}

Witness::Witness() : m_script(witnessLaunch()) {
    if (!eventually([&] { return !(m_script.out() + m_script.err()).empty(); }) || !m_script.err().empty())
        must<void>(fail("the witness did not start: {}", m_script.err()));
}

std::string Witness::testimony() const {
    const std::string printed = m_script.out();
    return printed.substr(printed.find('\n') + 1);
}

} // namespace gatehouse::test
