#include "tests/e2e/gate/gate_bed.h"

#include "broker/protocol/text.h"
#include "tests/support/suite.h"

#include <netinet/in.h>

namespace gatehouse::test {
namespace {

constexpr std::string_view kPythonPrelude = R"py(
import errno, os, socket, time

def dial(order, host='web.test', port=RAW):
    connection = socket.create_connection((host, port))
    connection.sendall(order.encode() + b'\n')
    return connection

def rest(connection):
    return connection.makefile().read()

def outcome(function):
    try:
        return function()
    except OSError as error:
        return errno.errorcode[error.errno] if type(error).__module__ == 'builtins' else type(error).__name__

def ping(host='web.test', port=RAW):
    return outcome(lambda: dial('echo\npong', host, port).makefile().readline().strip())

def wait_for(name):
    while not os.path.exists('/tmp/' + name):
        time.sleep(0.01)
)py";

} // namespace

GateBed::GateBed(std::string_view rules) {
    write("home/project/ca.pem", web.read("ca.pem"));
    setRules(rules);
}

void GateBed::setRules(std::string_view rules) const {
    writePolicy(fmt::format("version = 1\n{}{}", web.networkTable(), rules));
}

std::string GateBed::python(std::string_view program) const {
    return protocol::shellLine({"/usr/bin/python3", "-uc",
                                fmt::format("HTTP, HTTPS, RAW = {}, {}, {}{}{}", web.httpPort(),
                                            web.httpsPort(), web.rawPort(), kPythonPrelude, program)});
}

std::vector<json::object> GateBed::awaitClosed(std::size_t count) const {
    std::vector<json::object> closed;
    if (!eventually([&] { return (closed = eventsOfType("net.closed")).size() >= count; }))
        must<void>(fail("the log has {} closed connections, and not {}", closed.size(), count));
    closed.resize(count);
    return closed;
}

std::string GateBed::targetsAskedAbout() const {
    std::string targets;
    for (const json::object& event : eventsOfType("consent.requested"))
        targets += (targets.empty() ? "" : " ") + textAt(event, "target");
    return targets;
}

std::vector<json::object> GateBed::decisions() const {
    std::vector<json::object> decided = eventsOfType("access.decided");
    std::erase_if(decided,
                  [](const json::object& event) { return !textAt(event, "capability").starts_with("net."); });
    return decided;
}

std::string GateBed::sessionId() const {
    return textAt(gatehouseJson({"status"}).at("sessions").at(0).as_object(), "id");
}

std::string GateBed::grantId() const {
    return textAt(gatehouseJson({"grants", "list"}).at(0).as_object(), "id");
}

HeldPort::HeldPort() : socket(must(own(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket"))) {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    must(check(::bind(socket.get(), reinterpret_cast<sockaddr*>(&address), size), "bind"));
    ::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&address), &size);
    number = ntohs(address.sin_port);
}

std::string allowTestHosts() {
    return rule("net.connect", "*.test:*", "allow");
}

std::string notesOf(const ToolResult& result) {
    std::string notes;
    for (const std::string& note : textsAt(result.facts, "notes"))
        notes += note + '\n';
    return notes;
}

ToolResult runAnswered(const Testbed& bed, McpClient& client, std::string_view command,
                       std::vector<std::string> words) {
    return callAnswered(bed, client, "run_command", {{"command", command}}, std::move(words));
}

} // namespace gatehouse::test
