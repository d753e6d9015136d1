#include "sandbox/guest/gvisor/sockets.h"

#include "sandbox/os/files.h"
#include "sandbox/os/numbers.h"

#include <netinet/tcp.h>

#include <ranges>

namespace gatehouse::sandbox::gvisor {
namespace {

/// Of "ADDRESS:PORT", or of a number by itself.
Port lastHexOf(std::string_view field) {
    return parseNumber<Port>(field.substr(field.rfind(':') + 1), 16).value_or(0);
}

std::vector<std::string> namesAt(const Fd& folder, const std::string& path) {
    const Fd found(::openat(folder.get(), path.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC));
    return found ? listFolder(found).value_or(std::vector<std::string>()) : std::vector<std::string>();
}

} // namespace

std::vector<TcpSocket> openTcpSockets() {
    enum Column { Local = 1, Peer = 2, State = 3, Inode = 9 };
    constexpr std::size_t kLargestTable = 64 << 20;
    std::vector<TcpSocket> sockets;
    for (const char* path : {"/proc/net/tcp", "/proc/net/tcp6"}) {
        const std::string table = readFile(path, kLargestTable).value_or("");
        for (const auto row : std::views::split(table, '\n') | std::views::drop(1)) {
            std::vector<std::string_view> fields;
            for (const auto field : std::views::split(row, ' '))
                if (!field.empty()) fields.emplace_back(field.begin(), field.end());
            if (fields.size() <= Inode) continue;
            sockets.push_back({lastHexOf(fields[Local]), lastHexOf(fields[Peer]),
                               lastHexOf(fields[State]) == TCP_LISTEN, std::string(fields[Inode])});
        }
    }
    return sockets;
}

bool isHeldIn(const Fd& proc, const TcpSocket& socket) {
    const std::string link = fmt::format("socket:[{}]", socket.inode);
    for (const std::string& process : namesAt(proc, ".")) {
        if (!std::isdigit(process[0])) continue;
        for (const std::string& number : namesAt(proc, process + "/fd"))
            if (readLink(proc.get(), fmt::format("{}/fd/{}", process, number)) == link) return true;
    }
    return false;
}

} // namespace gatehouse::sandbox::gvisor
