#include "tests/support/testbed.h"

#include "broker/protocol/client.h"
#include "broker/protocol/text.h"
#include "sandbox/os/files.h"
#include "tests/support/suite.h"

#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <csignal>
#include <sstream>

namespace gatehouse::test {
namespace {

Fd memoryFile() {
    return must(own(::memfd_create("stream", MFD_CLOEXEC), "make a file in memory"));
}

std::string contentsOf(const Fd& file) {
    return must(readFile(pathOf(file), std::string::npos));
}

std::optional<protocol::Client> controlClient(const protocol::Home& home) {
    auto socket = protocol::connectToBroker(home, protocol::Door::Control);
    if (!socket) return std::nullopt;
    const timeval patience{.tv_sec = kPatience.count()};
    ::setsockopt(socket->get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    return protocol::Client(std::move(*socket));
}

/// A handle that is readable once the process has ended; empty if it already has.
Fd handleOf(std::optional<pid_t> id) {
    return Fd(id ? static_cast<int>(::syscall(SYS_pidfd_open, *id, 0)) : -1);
}

bool signalAndWait(const Fd& process, int signal) {
    ::syscall(SYS_pidfd_send_signal, process.get(), signal, nullptr, 0);
    return waitReadable(process.get(), kPatience);
}

} // namespace

bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, static_cast<int>(Duration(kPatience).count()));
}

RunningCommand::RunningCommand(Launch launch, std::string_view input)
    : m_out(memoryFile()), m_err(memoryFile()) {
    const Fd in = memoryFile();
    must(writeAll(in.get(), input));
    ::lseek(in.get(), 0, SEEK_SET);
    const std::array supplied{in.get(), m_out.get(), m_err.get()};
    launch.descriptors.resize(std::max(launch.descriptors.size(), supplied.size()), -1);
    for (std::size_t stream = 0; stream < supplied.size(); ++stream)
        if (launch.descriptors[stream] < 0) launch.descriptors[stream] = supplied[stream];
    m_process = must(Process::start(launch));
}

std::string RunningCommand::out() const {
    return contentsOf(m_out);
}

std::string RunningCommand::err() const {
    return contentsOf(m_err);
}

CommandResult RunningCommand::finish() {
    const auto status = m_process.wait(kPatience);
    if (!status) must<void>(fail("a command did not end; it printed: {}{}", out(), err()));
    return {*status, out(), err()};
}

Testbed::Testbed() {
    folder("home/project");
    folder("gatehouse");
    environment = {{"PATH", currentEnvironment()["PATH"]},
                   {"HOME", userHome()},
                   {"LANG", "C.UTF-8"},
                   {"GATEHOUSE_HOME", home().state}};
}

Testbed::~Testbed() {
    const Fd broker = handleOf(brokerId());
    if (!broker) return;
    if (auto control = controlClient(home())) std::ignore = control->send(protocol::ControlVerb::Stop);
    if (waitReadable(broker.get(), kPatience)) return;
    signalAndWait(broker, SIGKILL);
    QTest::qFail("the broker did not stop when asked", __FILE__, __LINE__);
}

protocol::Home Testbed::home() const {
    return protocol::Home::locate(path("gatehouse"));
}

void Testbed::writePolicy(std::string_view toml) const {
    must(replaceFile(home().policyFile(), toml));
}

Launch Testbed::launch(std::vector<std::string> arguments, const CommandOptions& options) const {
    arguments.insert(arguments.begin(), protocol::programPath(protocol::Program::CommandLine));
    Environment variables = options.variables;
    variables.insert(environment.begin(), environment.end());
    return {.arguments = std::move(arguments),
            .environment = std::move(variables),
            .folder = options.folder.empty() ? workspace() : options.folder,
            .newSession = true}; // away from the terminal that runs the tests
}

RunningCommand Testbed::start(std::vector<std::string> arguments, const CommandOptions& options) const {
    return RunningCommand(launch(std::move(arguments), options), options.input);
}

CommandResult Testbed::gatehouse(std::vector<std::string> arguments, const CommandOptions& options) const {
    return start(std::move(arguments), options).finish();
}

json::value Testbed::gatehouseJson(std::vector<std::string> arguments) const {
    arguments.emplace_back("--json");
    const CommandResult result = gatehouse(arguments);
    auto value = parseJson(result.out);
    if (result.status > 1 || !value)
        must<void>(fail("`gatehouse {}` exited with {}: {}{}", protocol::shellLine(arguments), result.status,
                        result.out, result.err));
    return std::move(*value);
}

std::vector<protocol::ConsentRequest> Testbed::pendingRequests() const {
    auto control = controlClient(home());
    if (!control) return {};
    const json::value listed = must(control->ask(protocol::ControlVerb::ConsentList));
    std::vector<protocol::ConsentRequest> requests;
    for (const json::value& request : listed.as_array())
        requests.push_back(must(protocol::readConsentRequest(request.as_object())));
    return requests;
}

protocol::ConsentRequest Testbed::awaitRequest() const {
    std::vector<protocol::ConsentRequest> requests;
    if (!eventually([&] { return !(requests = pendingRequests()).empty(); }))
        must<void>(fail("no request came to wait for an answer"));
    return requests.front();
}

std::vector<json::object> Testbed::events(std::vector<std::string> filters) const {
    filters.insert(filters.begin(), {"log", "--json"});
    const CommandResult result = gatehouse(std::move(filters));
    if (result.status != 0) must<void>(fail("cannot read the log: {}", result.err));
    std::vector<json::object> found;
    std::istringstream lines(result.out);
    for (std::string line; std::getline(lines, line);)
        found.push_back(must(parseObject(line)));
    return found;
}

std::optional<pid_t> Testbed::brokerId() const {
    auto control = controlClient(home());
    if (!control) return std::nullopt;
    const auto status = control->ask(protocol::ControlVerb::Status);
    if (!status) return std::nullopt;
    return integerAt(status->as_object(), "pid");
}

void Testbed::endBroker(int signal) const {
    const Fd broker = handleOf(brokerId());
    if (broker && !signalAndWait(broker, signal)) must<void>(fail("the broker did not end"));
}

} // namespace gatehouse::test
