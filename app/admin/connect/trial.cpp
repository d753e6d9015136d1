#include "app/admin/connect/trial.h"

#include "app/shared/hints.h"
#include "app/shared/output.h"
#include "app/shared/requests.h"
#include "broker/protocol/client.h"
#include "broker/protocol/trial_client.h"
#include "sandbox/os/files.h"
#include "sandbox/os/process.h"

#include <poll.h>
#include <sys/mman.h>
#include <termios.h>

#include <algorithm>
#include <set>

namespace gatehouse::app {
namespace {

using namespace std::chrono_literals;
using TrialClock = std::chrono::steady_clock;

/// Longer than the gateway gives a server, since the gateway can say more about why.
constexpr std::chrono::seconds kTrialPatience = 5min;
constexpr std::chrono::milliseconds kTrialTick = 100ms;
constexpr std::size_t kLongestComplaint = 64 * 1024;
constexpr std::int64_t kNoSuchMethod = -32601;

/// The gateway's reason on one line, without its advice to an agent.
std::string forPerson(std::string reason) {
    constexpr std::string_view kLead = "is not running. ";
    reason.erase(std::min(reason.rfind("\nTry again in"), reason.size()));
    if (const std::size_t lead = reason.find(kLead); lead != std::string::npos)
        reason.erase(0, lead + kLead.size());
    std::ranges::replace(reason, '\n', ' ');
    return reason;
}

/// Shows the requests of one server, and on a terminal takes the answers.
class Usher {
public:
    Usher(const ServerTrial& trial, Fd broker) : m_trial(trial), m_broker(std::move(broker)) {}

    bool isAsking() const { return !m_asking.empty(); }

    /// Whether any request of the server's waits.
    Result<bool> look() {
        std::vector<protocol::ConsentRequest> waiting;
        const json::value requests = TRY(m_broker.ask(protocol::ControlVerb::ConsentList));
        for (const json::value& each : requests.as_array()) {
            protocol::ConsentRequest request = TRY(protocol::readConsentRequest(each.as_object()));
            if (request.agent == m_trial.agent && request.server == m_trial.server)
                waiting.push_back(std::move(request));
        }
        if (isAsking() && std::ranges::count(waiting, m_asking, &protocol::ConsentRequest::id) == 0) {
            m_asking.clear();
            fmt::print(stderr, "\n");
        }
        for (const protocol::ConsentRequest& request : waiting)
            if (!isAsking() && m_shown.insert(request.id).second) show(request);
        return !waiting.empty();
    }

    void takeAnswer() {
        const protocol::ConsentAnswer answer{.id = std::exchange(m_asking, ""),
                                             .decision = readYes() ? Decision::Allow : Decision::Deny,
                                             .scope = Scope::Session};
        if (const auto taken = m_broker.ask(protocol::ControlVerb::ConsentAnswer, toJson(answer)); !taken)
            printNotice(taken.error().message);
    }

private:
    void show(const protocol::ConsentRequest& request) {
        fmt::print(stderr, "\n{}", describeRequest(request));
        if (!::isatty(STDIN_FILENO) || !::isatty(STDERR_FILENO)) {
            printNotice(fmt::format(
                "answer in the console, or with: {}",
                commandToType(m_trial.home, {"consent", "allow", request.id, "--for", "session"})));
            return;
        }
        // What was typed before the question is no answer to it.
        ::tcflush(STDIN_FILENO, TCIFLUSH);
        fmt::print(stderr, "Allow it for this trial? [y/N] ");
        m_asking = request.id;
    }

    const ServerTrial& m_trial;
    protocol::Client m_broker;
    std::set<std::string> m_shown;
    std::string m_asking;
};

/// The least of an MCP client.
class TrialClient {
public:
    TrialClient(Usher usher, const Fd& signals) : m_usher(std::move(usher)), m_signals(signals) {}

    Result<> start(const ServerTrial& trial) {
        Pipe input = TRY(makePipe());
        Pipe output = TRY(makePipe());
        m_complaints = TRY(own(::memfd_create("stderr", MFD_CLOEXEC), "make a file in memory"));
        Launch launch{.arguments = {protocol::programPath(protocol::Program::CommandLine), "mcp", "--agent",
                                    trial.agent, "--workspace", trial.workspace, "--only", trial.server},
                      .environment = currentEnvironment(),
                      .descriptors = {input.reader.get(), output.writer.get(), m_complaints.get()},
                      .newSession = true};
        std::ranges::move(trial.home.arguments(), std::back_inserter(launch.arguments));
        m_process = TRY(Process::start(launch));
        m_input = std::move(input.writer);
        m_output = std::move(output.reader);
        return {};
    }

    Result<> tell(json::object message) {
        message["jsonrpc"] = "2.0";
        return writeAll(m_input.get(), json::serialize(message) + '\n') ? Result<>() : ended();
    }

    Result<> ask(std::string_view method, const json::object& params) {
        TRY(tell({{"id", method}, {"method", method}, {"params", params}}));
        while (true) {
            const json::object message = parseObject(TRY(nextLine())).value_or(json::object());
            if (message.contains("method") || textAt(message, "id") != method) continue;
            const json::object& error = objectAt(message, "error");
            // A server need not have tools.
            if (error.empty() || (method == "tools/list" && integerAt(error, "code") == kNoSuchMethod))
                return {};
            return fail("{}", forPerson(textAt(error, "message")));
        }
    }

private:
    Result<std::string> nextLine() {
        for (auto deadline = TrialClock::now() + kTrialPatience; !m_received.contains('\n');) {
            if (TRY(m_usher.look())) deadline = TrialClock::now() + kTrialPatience;
            if (TrialClock::now() > deadline)
                return fail("it did not answer in {} s", kTrialPatience.count());
            std::array watched{pollfd{m_signals.get(), POLLIN, 0}, pollfd{m_output.get(), POLLIN, 0},
                               pollfd{m_usher.isAsking() ? STDIN_FILENO : -1, POLLIN, 0}};
            ::poll(watched.data(), watched.size(), static_cast<int>(kTrialTick.count()));
            if (watched[0].revents)
                return Failure(
                    Error{"interrupted; the client's settings were not changed", Fault::Refused, EINTR});
            if (watched[2].revents) m_usher.takeAnswer();
            if (!watched[1].revents) continue;
            char buffer[16 * 1024];
            const ssize_t count = ::read(m_output.get(), buffer, sizeof buffer);
            if (count <= 0) return ended();
            m_received.append(buffer, static_cast<std::size_t>(count));
        }
        std::string line = m_received.substr(0, m_received.find('\n'));
        m_received.erase(0, line.size() + 1);
        return line;
    }

    Failure ended() const {
        std::string said = readFile(pathOf(m_complaints), kLongestComplaint).value_or("");
        while (said.ends_with('\n'))
            said.pop_back();
        return fail("{}", said.empty() ? "`gatehouse mcp` ended without an answer" : said);
    }

    Usher m_usher;
    const Fd& m_signals;
    Process m_process;
    Fd m_input;
    Fd m_output;
    Fd m_complaints;
    std::string m_received;
};

} // namespace

Result<> tryServer(const ServerTrial& trial, const Fd& signals) {
    TrialClient client(Usher(trial, TRY(protocol::connectOrStartBroker(trial.home, protocol::Door::Control))),
                       signals);
    TRY(client.start(trial));
    const json::object identity{{"name", protocol::kTrialClient}, {"version", protocol::productVersion()}};
    TRY(client.ask(
        "initialize",
        {{"protocolVersion", "2025-11-25"}, {"capabilities", json::object()}, {"clientInfo", identity}}));
    TRY(client.tell({{"method", "notifications/initialized"}}));
    return client.ask("tools/list", {});
}

} // namespace gatehouse::app
