#pragma once

#include "sandbox/os/fd.h"

#include <vector>

namespace gatehouse {

constexpr std::size_t kLargestDatagram = 16 * 1024;
constexpr std::size_t kMostDescriptorsInDatagram = 251; // the kernel takes 253

/// One message on a socket that keeps their boundaries.
struct Datagram {
    std::string bytes;
    std::vector<Fd> descriptors;
};

Result<> sendDatagram(int socket, std::string_view bytes, const std::vector<int>& descriptors);

/// The end of the socket is an error with code EPIPE.
Result<Datagram> receiveDatagram(int socket);

std::vector<int> numbersOf(const std::vector<Fd>& descriptors);

/// For a child that goes on without an exec. Whatever owns one of the others must never close it.
void closeAllBut(std::vector<int> kept);

} // namespace gatehouse
