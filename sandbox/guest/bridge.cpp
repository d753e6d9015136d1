#include "sandbox/guest/bridge.h"

#include "sandbox/backends/backend.h"
#include "sandbox/guest/tunnel.h"
#include "sandbox/os/datagram.h"

#include <algorithm>
#include <future>

namespace gatehouse::sandbox {
namespace {

/// Reads a console to its end, so that nothing waits to print, and keeps the last of it on one line.
std::string tailOf(const Fd& console) {
    constexpr std::size_t kKept = 600;
    std::string tail;
    char buffer[4096];
    for (ssize_t count = 0; (count = TEMP_FAILURE_RETRY(::read(console.get(), buffer, sizeof buffer))) > 0;) {
        tail.append(buffer, static_cast<std::size_t>(count));
        tail.erase(0, tail.size() - std::min(tail.size(), kKept));
    }
    std::ranges::replace_if(tail, [](char byte) { return byte < ' ' || byte > '~'; }, ' ');
    return tail.substr(0, tail.find_last_not_of(' ') + 1);
}

std::string causeOfEnd(Machine& machine) {
    constexpr int kBySignal = 128;
    constexpr std::chrono::milliseconds kLingering(100);
    for (Process& process : machine.processes)
        if (const auto status = process.wait(kLingering); status && *status != 0)
            return *status > kBySignal ? fmt::format("it got signal {}", *status - kBySignal)
                                       : fmt::format("it exited with status {}", *status);
    return "it closed its link";
}

} // namespace

Result<> runBridge(Fd keeper) {
    const EngineSpec spec = readEngineSpec(TRY(parseObject(TRY(receiveDatagram(keeper.get())).bytes)));
    Machine machine = TRY(backendFor(spec.level)->boot(spec));
    std::promise<std::string> printed;
    std::future<std::string> tail = printed.get_future();
    std::thread([printed = std::move(printed), console = std::move(machine.console)]() mutable {
        printed.set_value(tailOf(console));
    }).detach();

    std::vector<int> endings;
    endings.reserve(machine.processes.size());
    for (const Process& process : machine.processes)
        endings.push_back(process.handle().get());
    const auto joined = runTunnel(TunnelSide::Engine, machine.link, std::move(keeper), endings);
    const std::string cause = joined ? causeOfEnd(machine) : joined.error().message;
    machine.processes.clear();
    const bool hasTail = tail.wait_for(std::chrono::milliseconds(300)) == std::future_status::ready;
    const std::string last = hasTail ? tail.get() : "";
    return fail("{}: {}{}{}", nameOf(spec.level), cause, last.empty() ? "" : ", after saying: ", last);
}

} // namespace gatehouse::sandbox
