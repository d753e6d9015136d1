#include "tests/broker/forward/rsyslog.h"

#include "sandbox/os/address.h"
#include "sandbox/os/files.h"
#include "tests/support/suite.h"

#include <ranges>
#include <sstream>

namespace gatehouse::test {
namespace {

constexpr const char* kRsyslogd = "/usr/sbin/rsyslogd";

SocketName loopbackAt(int port) {
    return Address::fromV4(0x7f000001).at(static_cast<Port>(port));
}

Fd tcpSocket() {
    return must(own(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket"));
}

int bindToFreePort(const Fd& socket) {
    SocketName name = loopbackAt(0);
    must(check(::bind(socket.get(), name.get(), name.size), "bind"));
    must(check(::getsockname(socket.get(), name.get(), &name.size), "read a port"));
    return name.port();
}

bool isListening(int port) {
    const SocketName name = loopbackAt(port);
    return ::connect(tcpSocket().get(), name.get(), name.size) == 0;
}

} // namespace

bool Rsyslog::canRun() {
    if (::access(kRsyslogd, X_OK) != 0) return false;
    const Scratch scratch;
    const std::string settings = scratch.write("rsyslog.conf", "*.* /dev/null\n");
    return RunningCommand(Launch{.arguments = {kRsyslogd, "-N1", "-f", settings}}).finish().status == 0;
}

Rsyslog::Rsyslog() : LoopbackServer({"logs.test"}) {
    issueCertificate();
    m_names.emplace_back("alias.test");
    const std::array sockets{tcpSocket(), tcpSocket()};
    m_tcpPort = bindToFreePort(sockets[0]);
    m_tlsPort = bindToFreePort(sockets[1]);

    const std::string manual = must(readFile(FORWARDING_MANUAL, 1 << 20));
    const std::size_t from = manual.find("global(");
    QByteArray settings = QByteArray::fromStdString(manual.substr(from, manual.find("```", from) - from));
    const auto put = [&](const char* written, const std::string& ours) {
        settings.replace(written, ours.c_str());
    };
    put("/etc/rsyslog.d", path());
    put("/var/log", path());
    put(R"(port="514")", fmt::format(R"(address="127.0.0.1" port="{}")", m_tcpPort));
    put(R"(port="6514")", fmt::format(R"(address="127.0.0.1" port="{}")", m_tlsPort));
    put("\n}", fmt::format(R"( action(type="omfile" file="{}" template="RSYSLOG_TraditionalFileFormat") }})",
                           path("traditional.log")));
    write("rsyslog.conf", settings.toStdString());
    write("gatehouse.log", "");
}

void Rsyslog::launch() {
    m_daemon.emplace(
        Launch{.arguments = {kRsyslogd, "-n", "-iNONE", "-f", path("rsyslog.conf")}, .folder = path()});
    if (!eventually([&] { return isListening(m_tcpPort) && isListening(m_tlsPort); }))
        must<void>(fail("rsyslog did not start: {}", m_daemon->err()));
}

void Rsyslog::end(int signal) {
    m_daemon->process().signal(signal);
    m_daemon->finish();
    m_daemon.reset();
}

std::string Rsyslog::url(bool isTls, std::string_view name) const {
    return fmt::format("syslog+{}://{}:{}", isTls ? "tls" : "tcp", name, isTls ? m_tlsPort : m_tcpPort);
}

std::string Rsyslog::networkTable(bool isTrusted) const {
    return fmt::format("[network]\n{}{}", hostsSetting(),
                       isTrusted ? fmt::format("ca_files = '{}'\n", path("ca.pem")) : "");
}

std::string Rsyslog::events() const {
    std::map<std::pair<std::int64_t, std::int64_t>, std::string> pieces; // by seq and part
    std::istringstream lines(read("gatehouse.log"));
    for (std::string line; std::getline(lines, line);) {
        line.erase(0, line.find('{'));
        const json::object fields = parseObject(line).value_or(json::object());
        const auto seq = integerAt(fields, "seq");
        const auto part = integerAt(fields, "part");
        if (seq)
            pieces[{*seq, part.value_or(0)}] =
                (part ? textAt(fields, "text") : line) + (part == integerAt(fields, "parts") ? "\n" : "");
    }
    std::string all;
    for (const std::string& piece : pieces | std::views::values)
        all += piece;
    return all;
}

} // namespace gatehouse::test
