// gatehouse-broker [--detach] [--home DIR]. `gatehouse` starts it.

#include "broker/server/broker.h"
#include "broker/tools/built_in.h"
#include "sandbox/os/files.h"

#include <malloc.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <cstddef>
#include <cstdlib>
#include <span>

namespace {

using namespace gatehouse;

struct Arguments {
    std::optional<std::string> home;
    bool detach = false;
};

Result<Arguments> readArguments(std::span<char*> words) {
    Arguments arguments;
    for (std::size_t index = 1; index < words.size(); ++index) {
        const std::string_view word = words[index];
        if (word == "--detach")
            arguments.detach = true;
        else if (word == "--home" && ++index < words.size())
            arguments.home = words[index];
        else
            return badInput("start the broker with `gatehouse serve`");
    }
    return arguments;
}

/// Goes on in a child, and gives it the descriptor by which it reports its exit status or, with a 0, that
/// it is ready. The parent exits with that.
Result<Fd> detach() {
    Pipe report = TRY(makePipe());
    const pid_t child = ::fork();
    TRY(check(child, "start the broker"));
    if (child == 0) return std::move(report.writer);
    report.writer.reset();
    char status = std::to_underlying(Fault::Failed);
    std::ignore = TEMP_FAILURE_RETRY(::read(report.reader.get(), &status, 1));
    ::_exit(status);
}

void reportReady(Fd& starter) {
    if (const auto null = openFile("/dev/null", O_WRONLY)) ::dup2(null->get(), STDERR_FILENO);
    std::ignore = writeAll(starter.get(), std::string(1, '\0'));
    starter.reset();
}

/// Where systemd waits to hear that its service is ready. The programs that the broker starts must not know.
std::string takeManagerSocket() {
    const char* named = std::getenv("NOTIFY_SOCKET");
    std::string path = named ? named : "";
    ::unsetenv("NOTIFY_SOCKET");
    return path;
}

/// As in sd_notify(3). Without it, a command right after `systemctl start` could start a rival broker.
void tellManagerReady(const std::string& path) {
    constexpr std::string_view kReady = "READY=1";
    sockaddr_un address{.sun_family = AF_UNIX};
    if (path.empty() || path.size() > sizeof address.sun_path) return;
    path.copy(address.sun_path, path.size());
    if (path.starts_with('@')) address.sun_path[0] = '\0';
    const Fd socket(::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    ::sendto(socket.get(), kReady.data(), kReady.size(), 0, reinterpret_cast<const sockaddr*>(&address),
             static_cast<socklen_t>(offsetof(sockaddr_un, sun_path) + path.size()));
}

Result<> serve(std::span<char*> words) {
    const Arguments arguments = TRY(readArguments(words));
    server::Options options{protocol::Home::locate(arguments.home), tools::makeBuiltInTools};
    TRY(check(::chdir("/"), "leave the current folder"));
    Fd starter = arguments.detach ? TRY(detach()) : Fd();
    const std::string manager = takeManagerSocket();
    options.onListening = [&] {
        if (starter) return reportReady(starter);
        tellManagerReady(manager);
        fmt::print(stderr, "gatehouse: serving from {}\n", options.home.state);
    };
    const auto served = server::runBroker(options);
    if (served || !starter || served.error().code != EWOULDBLOCK) return served;
    reportReady(starter); // another broker is as good as this one
    return {};
}

} // namespace

int main(int argc, char** argv) {
    // With a heap for each thread, what a busy hour freed would stay with the idle broker.
    ::mallopt(M_ARENA_MAX, 1);
    const auto served = serve({argv, static_cast<std::size_t>(argc)});
    if (served) return 0;
    fmt::print(stderr, "{}\n", served.error().message);
    return std::to_underlying(served.error().fault);
}
