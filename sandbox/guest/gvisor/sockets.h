#pragma once

#include "sandbox/os/address.h"
#include "sandbox/os/fd.h"

#include <vector>

// What /proc says of the session's TCP sockets.
namespace gatehouse::sandbox::gvisor {

struct TcpSocket {
    Port port = 0;
    Port peerPort = 0;
    bool listens = false;
    std::string inode;
};

/// Those that some process has open.
std::vector<TcpSocket> openTcpSockets();

/// Whether one of the processes in this /proc has it open.
bool isHeldIn(const Fd& proc, const TcpSocket& socket);

} // namespace gatehouse::sandbox::gvisor
