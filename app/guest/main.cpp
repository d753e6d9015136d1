// Both ends of the link to a second kernel: the bridge in the engine's sandbox, and what serves calls inside.

#include "sandbox/guest/bridge.h"
#include "sandbox/guest/guest.h"

#include <csignal>

namespace {

using namespace gatehouse;

Result<> play(std::string_view role) {
    if (role == "gvisor") return sandbox::runInGvisor();
    if (role == "linux") return sandbox::runInLinux();
    if (role != "bridge")
        return badInput("gatehouse-guest serves the Gatehouse broker; try `gatehouse run`.\n");
    std::signal(SIGPIPE, SIG_IGN);
    return sandbox::runBridge(Fd(STDIN_FILENO));
}

} // namespace

int main(int argc, char** argv) {
    const auto played = play(argc == 2 ? argv[1] : "");
    if (played) return 0;
    std::fputs(played.error().message.c_str(), stderr);
    return std::to_underlying(played.error().fault);
}
