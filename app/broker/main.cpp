// gatehouse-broker [--detach] [--home DIR]. `gatehouse` starts it.

#include "broker/server/broker.h"
#include "broker/tools/built_in.h"
#include "sandbox/os/files.h"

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

Result<> serve(std::span<char*> words) {
    const Arguments arguments = TRY(readArguments(words));
    server::Options options{protocol::Home::locate(arguments.home), tools::makeBuiltInTools};
    TRY(check(::chdir("/"), "leave the current folder"));
    Fd starter = arguments.detach ? TRY(detach()) : Fd();
    options.onListening = [&] {
        if (starter) return reportReady(starter);
        fmt::print(stderr, "gatehouse: serving from {}\n", options.home.state);
    };
    const auto served = server::runBroker(options);
    if (served || !starter || served.error().code != EWOULDBLOCK) return served;
    reportReady(starter); // another broker is as good as this one
    return {};
}

} // namespace

int main(int argc, char** argv) {
    const auto served = serve({argv, static_cast<std::size_t>(argc)});
    if (served) return 0;
    fmt::print(stderr, "{}\n", served.error().message);
    return std::to_underlying(served.error().fault);
}
