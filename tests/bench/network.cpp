#include "tests/bench/network.h"

#include "broker/protocol/text.h"
#include "tests/bench/timing.h"
#include "tests/support/reviews.h"
#include "tests/support/servers.h"
#include "tests/support/suite.h"

#include <sstream>

namespace gatehouse::bench {
namespace {

/// Prints the seconds that each connection took, but for the first few.
constexpr const char* kConnectScript = R"py(
import socket, sys, time
host, port, untimed, timed = sys.argv[1], *map(int, sys.argv[2:])
socket.getaddrinfo('localhost', port)  # loads the resolver
for index in range(untimed + timed):
    start = time.perf_counter()
    with socket.create_connection((host, port)) as connection:
        connection.sendall(b'echo\n!')
        assert connection.recv(1) == b'!'
        if index >= untimed: print(time.perf_counter() - start)
    time.sleep(0.002)
)py";

Samples fromSeconds(const std::string& printed) {
    Samples samples;
    std::istringstream numbers(printed);
    for (double seconds = 0; numbers >> seconds;)
        samples.push_back(seconds * 1000);
    return samples;
}

/// A server, and a session that may reach it.
class Course {
public:
    Course() {
        m_bed.writePolicy("version = 1\n" + m_web.networkTable() +
                          test::rule("net.connect", "web.test:*", "allow"));
        m_bed.write("home/project/ca.pem", m_web.read("ca.pem"));
        m_client.emplace(m_bed);
    }

    void raceDownloads(const std::string& title, bool isSecure) {
        constexpr std::string_view kRoute = "/bytes/1073741824";
        race({.title = title, .runs = 10, .warmUps = 1}, [&](const std::string& host) {
            return "curl -fsS --cacert ca.pem -o /dev/null -w '%{time_total}' " +
                   (isSecure ? m_web.https(kRoute, host) : m_web.http(kRoute, host));
        });
    }

    void raceConnections(Race plan, int untimed, int timed) {
        race(std::move(plan), [&](const std::string& host) {
            return protocol::shellLine({"/usr/bin/python3", "-Sc", kConnectScript, host,
                                        std::to_string(m_web.rawPort()), std::to_string(untimed),
                                        std::to_string(timed)});
        });
    }

private:
    /// `commandFor` a host prints its own times, so that starting it does not count.
    void race(Race plan, const std::function<std::string(const std::string&)>& commandFor) {
        const auto direct = [&] { return fromSeconds(test::asPerson(m_bed, commandFor("127.0.0.1"))); };
        const auto gated = [&] { return fromSeconds(test::asAgent(*m_client, commandFor("web.test"))); };
        plan.contenders = {{.name = "direct", .timeItself = direct},
                           {.name = "through the gate", .timeItself = gated}};
        run(plan);
    }

    test::WebServer m_web;
    test::Testbed m_bed;
    std::optional<test::McpClient> m_client;
};

} // namespace

void runNetworkRaces(std::string_view wanted) {
    if (const std::string title = "Network: 1 GiB over HTTP"; title.contains(wanted))
        Course().raceDownloads(title, false);
    if (const std::string title = "Network: 1 GiB over HTTPS"; title.contains(wanted))
        Course().raceDownloads(title, true);
    if (const std::string title = "Network: a call's first connection"; title.contains(wanted))
        Course().raceConnections({.title = title, .runs = 100}, 0, 1);
    if (const std::string title = "Network: later connections, 50 a run"; title.contains(wanted))
        Course().raceConnections({.title = title, .runs = 20, .warmUps = 1}, 1, 50);
}

} // namespace gatehouse::bench
