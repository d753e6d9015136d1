#include "broker/protocol/client.h"

#include "sandbox/os/files.h"
#include "sandbox/os/paths.h"
#include "sandbox/os/process.h"
#include "sandbox/spec.h"

#include <sys/socket.h>
#include <sys/syscall.h>

#include <thread>

namespace gatehouse::protocol {
namespace {

using namespace std::chrono_literals;

constexpr auto kStartPatience = 30s;
constexpr auto kExitPatience = 5s;

Failure lostBroker() {
    return Failure(
        Error{"the connection to the Gatehouse broker was lost; the next call or command starts a new broker",
              Fault::Failed, EPIPE});
}

Result<> startBroker(const Home& home) {
    Pipe complaints = TRY(makePipe());
    Launch launch{.arguments = {programPath(Program::Broker), "--detach"},
                  .environment = currentEnvironment(),
                  .descriptors = {-1, -1, complaints.writer.get()},
                  .newSession = true};
    launch.environment.erase("GATEHOUSE_HOME"); // it may be relative to a folder that the broker leaves
    for (const std::string& argument : home.arguments())
        launch.arguments.push_back(argument);
    Process starter = TRY(Process::start(launch));
    complaints.writer.reset();

    const auto status = starter.wait(kStartPatience);
    if (status == 0) return {};
    if (!status) return fail("the broker did not start in time; run `gatehouse serve` to see why");
    std::string why = readAll(complaints.reader.get(), 64 * 1024).value_or("");
    why.erase(why.find_last_not_of('\n') + 1);
    return fail("the broker could not start: {}", why.empty() ? "run `gatehouse serve` to see why" : why);
}

} // namespace

Result<SocketAddress> addressOf(const Home& home, Door door) {
    SocketAddress where{.address = {.sun_family = AF_UNIX}};
    std::string path = home.socket(door);
    if (path.size() >= sizeof where.address.sun_path) {
        where.folder = TRY(openFile(home.state, O_PATH | O_DIRECTORY));
        path = joinPath(pathOf(where.folder), baseName(path));
    }
    path.copy(where.address.sun_path, path.size());
    return where;
}

Result<Fd> connectToBroker(const Home& home, Door door) {
    const Failure notRunning(Error{"the broker is not running", Fault::Failed, ECONNREFUSED});
    const auto where = addressOf(home, door);
    if (!where) return where.error().code == ENOENT ? notRunning : Failure(where.error());
    Fd socket = TRY(own(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket"));
    const auto* address = reinterpret_cast<const sockaddr*>(&where->address);
    if (TEMP_FAILURE_RETRY(::connect(socket.get(), address, sizeof where->address)) != 0)
        return errno == ENOENT || errno == ECONNREFUSED ? notRunning
                                                        : systemError("connect to", home.socket(door));

    // A session sends its environment, so it must not talk to a socket that someone else put there.
    ucred broker{};
    socklen_t size = sizeof broker;
    TRY(check(::getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &broker, &size), "identify the broker"));
    if (broker.uid != ::geteuid()) return fail("the broker in {} belongs to another user", home.state);
    return socket;
}

Result<Fd> connectOrStartBroker(const Home& home, Door door) {
    const auto deadline = std::chrono::steady_clock::now() + kStartPatience;
    // The broker that a starter found may be on its way in or out, so keep trying.
    for (auto pause = 0ms;; pause = std::min(2 * pause + 5ms, 200ms)) {
        auto socket = connectToBroker(home, door);
        if (socket || socket.error().code != ECONNREFUSED) return socket;
        if (std::chrono::steady_clock::now() > deadline)
            return fail("a broker holds {} but does not answer; end its process and try again", home.state);
        std::this_thread::sleep_for(pause);
        TRY(startBroker(home));
    }
}

bool isInsideSandbox() {
    return ::access(sandbox::kInnerProgram, X_OK) == 0;
}

Result<Fd> connectToOwnSession() {
    sockaddr_un address{.sun_family = AF_UNIX};
    std::string_view(sandbox::kInnerAgentSocket).copy(address.sun_path, sizeof address.sun_path - 1);
    Fd socket = TRY(own(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket"));
    TRY(check(TEMP_FAILURE_RETRY(
                  ::connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address)),
              "reach this sandbox's session"));
    return socket;
}

Result<bool> stopBroker(const Home& home) {
    auto socket = connectToBroker(home, Door::Control);
    if (!socket && socket.error().code == ECONNREFUSED) return false;
    Client broker(TRY(std::move(socket)));
    const auto status = broker.ask(ControlVerb::Status);
    if (!status) return status.error().code == EPIPE ? Result<bool>(true) : Failure(status.error());
    // Its sockets close a moment before it lets go of its files.
    const auto id = integerAt(status->as_object(), "pid").value_or(0);
    const Fd process(static_cast<int>(::syscall(SYS_pidfd_open, static_cast<pid_t>(id), 0)));

    const auto asked = broker.ask(ControlVerb::Stop);
    if (!asked && asked.error().code != EPIPE) return Failure(asked.error());
    while (broker.receive()) {
    }
    if (process) waitReadable(process.get(), kExitPatience);
    return true;
}

Result<> Client::receive() {
    char buffer[64 * 1024];
    const ssize_t count = TEMP_FAILURE_RETRY(::read(fd(), buffer, sizeof buffer));
    if (count <= 0) return lostBroker();
    m_reader.feed({buffer, static_cast<std::size_t>(count)});
    while (auto frame = TRY(m_reader.next()))
        m_received.push_back(std::move(*frame));
    return {};
}

std::optional<Frame> Client::next() {
    if (m_received.empty()) return std::nullopt;
    Frame frame = std::move(m_received.front());
    m_received.pop_front();
    return frame;
}

Result<> Client::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(::send(fd(), bytes.data(), bytes.size(), MSG_NOSIGNAL));
        if (count < 0) return lostBroker();
        bytes.remove_prefix(static_cast<std::size_t>(count));
    }
    return {};
}

Result<json::value> Client::awaitReply(std::int64_t id) {
    for (std::size_t seen = 0;; ++seen) {
        while (seen == m_received.size())
            TRY(receive());
        if (m_received[seen].lane != Lane::Message) continue;
        json::object message = TRY(parseObject(m_received[seen].bytes));
        if (integerAt(message, "id") != id) continue;
        m_received.erase(m_received.begin() + static_cast<std::ptrdiff_t>(seen));
        return openReply(std::move(message));
    }
}

} // namespace gatehouse::protocol
